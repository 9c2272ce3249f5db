//! A worksheet as plain text, with a form feed before the key.

use crate::console::wrap;
use brain_games::blocks::Op;
use brain_games::text::{is_divisor_on_the_right, tr, translated};

use super::task::{Key, Piece, Task};
use super::{Sheet, TITLE};
use crate::console::{Room, style};
use crate::ui::Drawing;

/// Its colour only keeps marks for the player's own entries out of the answer key.
const PAPER: Room = Room { width: 70, height: 24, is_coloured: true };
const RULE: &str = "______________";
const GAP: &str = "[      ]";
/// Written sums stand side by side, each this wide.
const SUMS_ACROSS: usize = 3;
const SUM_WIDTH: usize = 24;

pub fn page(sheet: &Sheet) -> String {
    let name = sheet.name.as_ref().map_or(RULE.repeat(2), ToString::to_string);
    let mut lines = vec![format!(
        "{}\n\n{} {name}    {} {RULE}",
        translated(TITLE),
        tr!("Name:"),
        tr!("Date:")
    )];
    for section in &sheet.sections {
        lines
            .push(format!("\n\n{}", wrap(&translated(section.game.rules_on_paper), 80).join("\n")));
        let is_written = |(_, task): &(usize, Task)| matches!(task, Task::Written { .. });
        for alike in section.tasks(sheet.in_columns).chunk_by(|a, b| is_written(a) && is_written(b))
        {
            lines.extend(alike.chunks(SUMS_ACROSS).map(side_by_side));
        }
    }
    if sheet.has_key {
        lines.push(format!("\x0c\n{}\n", tr!("Answer key")));
        let answers = sheet.answers().map(|(number, answer)| match answer {
            Key::Words(words) => format!("{number:>4}.  {words}"),
            Key::Grid(grid) => side_by_side(&[(number, Task::Grid(grid))]),
        });
        lines.extend(answers);
    }
    lines.push(format!("\n{}", sheet.source));
    lines.join("\n").replace('\u{a0}', " ")
}

fn side_by_side(tasks: &[(usize, Task)]) -> String {
    let blocks =
        Vec::from_iter(tasks.iter().map(|(number, task)| (format!("{number:>4}.  "), rows(task))));
    let row = |at: usize| {
        let cells = blocks.iter().map(|(label, rows)| {
            let label = if at == 0 { label.clone() } else { " ".repeat(label.len()) };
            format!("{:SUM_WIDTH$}", label + rows.get(at).map_or("", String::as_str))
        });
        format!("\n{}", String::from_iter(cells).trim_end())
    };
    (0..blocks.iter().map(|(_, rows)| rows.len()).max().unwrap_or(0)).map(row).collect()
}

fn rows(task: &Task) -> Vec<String> {
    let sum = match task {
        Task::Line(pieces) if is_a_story(pieces) => return wrap(&line(pieces), PAPER.width),
        Task::Line(pieces) => return vec![line(pieces)],
        Task::Grid(grid) => {
            return Drawing::new(grid, PAPER)
                .rows(None)
                .iter()
                .map(|row| style::plain(row))
                .collect();
        }
        Task::Written { first, op: Op::Div, second } if is_divisor_on_the_right() => {
            let under = |row: &str| format!("{:1$} {row}", "", first.len());
            vec![format!("{first} | {second}"), under("+-------"), under("|")]
        }
        Task::Written { first, op: Op::Div, second } => {
            let roof = format!("{:1$}{2}", "", second.len() + 1, "_".repeat(first.len() + 3));
            vec![String::new(), roof, format!("{second} ) {first}")]
        }
        Task::Written { first, op, second } => {
            let width = first.len().max(second.len()) + 1;
            vec![
                format!("  {first:>width$}"),
                format!("{} {second:>width$}", op.sign()),
                "-".repeat(width + 2),
            ]
        }
    };
    [sum, vec![String::new(); task.working_rows()]].concat()
}

/// Only words may be broken over several rows.
fn is_a_story(pieces: &[Piece]) -> bool {
    matches!(pieces, [Piece::Text(words), _, Piece::Rule] if words.contains(char::is_alphabetic))
}

pub fn line(pieces: &[Piece]) -> String {
    pieces.iter().map(piece).collect()
}

fn piece(piece: &Piece) -> String {
    match piece {
        Piece::Text(text) => text.clone(),
        Piece::Gap => GAP.to_owned(),
        Piece::Rule => RULE.to_owned(),
        Piece::Fraction(top, bottom) => format!("{}/{}", self::piece(top), self::piece(bottom)),
    }
}
