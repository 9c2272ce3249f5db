//! A worksheet as one web page that needs no other file.

use brain_games::Question;
use brain_games::values::{Op, Part};

use super::{Section, Sheet, TITLE};

const STYLE: &str = include_str!("print.css");
/// The characters that fit across A4, and those that a number and a blank take beside a question.
const PAGE_WIDTH: usize = 72;
const AROUND_A_QUESTION: usize = 15;
const MOST_COLUMNS: usize = 3;

pub fn page(sheet: &Sheet) -> String {
    let name = sheet.name.as_ref().map(|name| escaped(&name.to_string())).unwrap_or_default();
    let questions = String::from_iter(sheet.sections.iter().map(section));
    let all = sheet.sections.iter().flat_map(|section| &section.questions);
    let key = String::from_iter(
        all.map(|(number, question)| item(*number, &escaped(&question.solution()))),
    );
    let source = escaped(&sheet.source);
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>{TITLE}</title>
<style>
{STYLE}</style>
</head>
<body>
<h1>{TITLE}</h1>
<p class="who">Name: <bdi>{name}</bdi> Date: <bdi></bdi></p>
{questions}<section class="key">
<h1>Answer key</h1>
<ol>
{key}</ol>
<p>{source}</p>
</section>
</body>
</html>"#
    )
}

fn section(section: &Section) -> String {
    let widest = section.widest();
    let columns = (PAGE_WIDTH / (widest + AROUND_A_QUESTION)).clamp(1, MOST_COLUMNS);
    let items =
        section.questions.iter().map(|(number, question)| item(*number, &typeset(question)));
    format!(
        "<section class=\"questions\">\n<h2>{}</h2>\n<ol style=\"--columns: {columns}\">\n{}</ol>\n</section>\n",
        heading(section.game.rules),
        String::from_iter(items),
    )
}

fn item(number: usize, html: &str) -> String {
    format!("<li><b>{number}.</b> <span>{html}</span></li>\n")
}

/// Paper can have the signs that are taught at school, and room between listed numbers.
fn typeset(question: &Question) -> String {
    question.question_parts().iter().map(in_print).collect()
}

fn in_print(part: &Part) -> String {
    match part {
        Part::Sign(op) => format!(" {} ", op.sign()),
        Part::Comma => ", ".to_owned(),
        _ => escaped(&part.to_string()),
    }
}

/// A game's rules, with any sign that they mention printed as it is in the questions.
fn heading(rules: &str) -> String {
    let signs = Op::ALL.map(Part::Sign);
    signs.iter().fold(escaped(rules), |text, sign| text.replace(&sign.to_string(), &in_print(sign)))
}

fn escaped(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(text.to_owned(), |text, (sign, entity)| text.replace(*sign, entity))
}
