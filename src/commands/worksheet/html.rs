//! A worksheet as one web page that needs no other file.

use brain_games::blocks::{Grid, Op};
use brain_games::text::{Language, is_divisor_on_the_right, tr, translated};

use super::task::{Key, Piece, Task};
use super::{Section, Sheet, TITLE, text};

const STYLE: &str = include_str!("print.css");
/// The characters that fit across A4, and those that a question's number takes beside it.
const PAGE_WIDTH: usize = 78;
const BEFORE_A_QUESTION: usize = 5;
const SQUARE_WIDTH: usize = 5;
/// A wider grid has smaller squares, so that two stand side by side.
const WIDEST_GRID: usize = 34;
const MOST_COLUMNS: usize = 3;

pub fn page(sheet: &Sheet) -> String {
    let name = sheet.name.as_ref().map(|name| escaped(&name.to_string())).unwrap_or_default();
    let questions =
        String::from_iter(sheet.sections.iter().map(|part| section(part, sheet.in_columns)));
    let key = if sheet.has_key { key(sheet) } else { String::new() };
    let (source, title) = (escaped(&sheet.source), escaped(&translated(TITLE)));
    let (language, who, when) = (Language::current().code(), tr!("Name:"), tr!("Date:"));
    format!(
        r#"<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<h1>{title}</h1>
<p class="who">{who} <bdi>{name}</bdi> {when} <bdi></bdi></p>
{questions}{key}<p class="source">{source}</p>
</body>
</html>"#
    )
}

fn section(section: &Section, in_columns: bool) -> String {
    let tasks = section.tasks(in_columns);
    let widest = tasks.iter().map(|(_, task)| match task {
        Task::Line(pieces) => text::line(pieces).chars().count(),
        Task::Grid(grid) => (SQUARE_WIDTH * grid.columns).min(WIDEST_GRID),
        Task::Written { .. } => 0,
    });
    let across = PAGE_WIDTH / (widest.max().unwrap_or(0) + BEFORE_A_QUESTION);
    format!(
        "<section class=\"questions\">\n<h2>{}</h2>\n<ol style=\"--columns: {}\">\n{}</ol>\n</section>\n",
        escaped(&translated(section.game.rules_on_paper)),
        across.clamp(1, MOST_COLUMNS),
        String::from_iter(tasks.iter().map(|(number, task)| item(*number, &typeset(task)))),
    )
}

fn key(sheet: &Sheet) -> String {
    let word = |word: &str| match word.split_once('/') {
        Some((top, bottom)) => stacked(&escaped(top), &escaped(bottom)),
        None => escaped(word),
    };
    let answers = sheet.answers().map(|(number, answer)| match answer {
        Key::Words(answer) => item(number, &Vec::from_iter(answer.split(' ').map(word)).join(" ")),
        Key::Grid(grid) => item(number, &table(&grid)),
    });
    format!(
        "<section class=\"key\">\n<h1>{}</h1>\n<ol>\n{}</ol>\n</section>\n",
        tr!("Answer key"),
        String::from_iter(answers)
    )
}

fn item(number: usize, html: &str) -> String {
    format!("<li><b>{number}.</b> <span>{html}</span></li>\n")
}

fn typeset(task: &Task) -> String {
    let room = format!("style=\"--rows: {}\"", task.working_rows());
    match task {
        Task::Line(pieces) => {
            let is_fraction = |at: usize| matches!(pieces.get(at), Some(Piece::Fraction(..)));
            let is = |at: usize, sign: &str| pieces.get(at) == Some(&Piece::Text(sign.to_owned()));
            // A stacked fraction needs no brackets to hold it together.
            let opens = |at: usize| is(at, "(") && is_fraction(at + 1) && is(at + 2, ")");
            let is_needless = |at: usize| opens(at) || at.checked_sub(2).is_some_and(opens);
            (0..pieces.len()).filter(|&at| !is_needless(at)).map(|at| piece(&pieces[at])).collect()
        }
        Task::Grid(grid) => table(grid),
        Task::Written { first, op: Op::Div, second } if is_divisor_on_the_right() => {
            format!("<span class=\"sum post\" {room}>{first}<span>{second}</span></span>")
        }
        Task::Written { first, op: Op::Div, second } => {
            format!("<span class=\"sum division\" {room}>{second}<span>{first}</span></span>")
        }
        Task::Written { first, op, second } => {
            let width = first.len().max(second.len());
            format!(
                "<span class=\"sum\" {room}>{first}<span>{} {second:>width$}</span></span>",
                op.sign()
            )
        }
    }
}

/// The walls between regions are thick.
fn table(grid: &Grid) -> String {
    let cell = |row: usize, column: usize| {
        let wall = |other, class| if other == grid.region_at(row, column) { "" } else { class };
        let right = wall(grid.region_at(row, column + 1), "right");
        let below = wall(grid.region_at(row + 1, column), " below");
        let clue = grid.corner(row * grid.columns + column).unwrap_or_default();
        let entry = escaped(&grid.squares[row * grid.columns + column].cell.text);
        let entry = if entry.is_empty() { entry } else { format!("<b>{entry}</b>") };
        format!("<td class=\"{right}{below}\">{clue}{entry}</td>")
    };
    let row =
        |row| format!("<tr>{}</tr>", String::from_iter((0..grid.columns).map(|it| cell(row, it))));
    format!(
        "<table class=\"squares\" style=\"--across: {}\">{}</table>",
        grid.columns,
        String::from_iter((0..grid.rows()).map(row))
    )
}

fn piece(piece: &Piece) -> String {
    match piece {
        Piece::Text(text) => escaped(text),
        Piece::Gap => "<span class=\"gap\"></span>".to_owned(),
        Piece::Rule => "<span class=\"rule\"></span>".to_owned(),
        Piece::Fraction(top, bottom) => stacked(&self::piece(top), &self::piece(bottom)),
    }
}

fn stacked(top: &str, bottom: &str) -> String {
    format!("<span class=\"fraction\"><span>{top}</span><span>{bottom}</span></span>")
}

fn escaped(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(text.to_owned(), |text, (sign, entity)| text.replace(*sign, entity))
}
