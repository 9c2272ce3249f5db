//! What a typed answer can be.

use super::numerals::Marks;
use super::parser::{Parsed, Parser, Reading, Stop};
use super::table::Table;
use super::tokens::{self, Kind, Token};
use super::{ROW, fractions, settled, tidied, with_reading};
use crate::api::blocks::Op;
use crate::maths::term::Term;
use crate::text::Language;
use crate::text::typed::DecimalMark;

/// The one number that a typed answer is, in each way that its commas can be meant.
pub(crate) fn lone_numbers(typed: &str) -> Vec<Term> {
    each_way(typed, |tokens, _, reading| {
        let whole = settled(tokens, reading).ok().filter(|_| reading.marks.splits.is_none());
        Vec::from_iter(whole.and_then(|it| lone_number(&it)))
    })
}

/// Everything that a typed answer can be. A list or a ratio is a call.
pub(crate) fn answer(typed: &str) -> Vec<Term> {
    type Reader = fn(&mut Parser) -> Parsed<Term>;
    let readers: [(bool, Reader); 3] = [
        (true, |it| it.sum()),
        (false, |it| it.ratio().map(|parts| Term::Call("ratio", parts))),
        (false, |it| it.list(false).map(|items| Term::Call(ROW, items))),
    ];
    let others = each_way(typed, |tokens, table, reading| {
        let with = |&(clocks, read): &(bool, Reader)| {
            let whole = |parser: &mut Parser| {
                read(parser).and_then(|it| parser.token().map_or(Ok(it), |_| Err(Stop::Miss)))
            };
            with_reading(tokens, table, Reading { clocks, ..reading }, whole).0.ok()
        };
        readers.iter().filter_map(with).collect()
    });
    [lone_numbers(typed), others].concat()
}

/// What `read` finds in an answer with each meaning of its commas, in each language.
fn each_way(
    typed: &str,
    read: impl Fn(&[Token], Option<&'static Table>, Reading) -> Vec<Term>,
) -> Vec<Term> {
    let Ok(text) = tidied(typed) else { return Vec::new() };
    let text = if text.starts_with(',') { format!("0{text}") } else { text };
    let text = text.strip_suffix('.').unwrap_or(&text);
    let has_words = text.contains(|c: char| c.is_alphabetic() || c == '°');
    let mut languages = vec![Language::current(), Language::ENGLISH];
    languages.dedup();
    let (point, comma) = (DecimalMark::Point, DecimalMark::Comma);
    let ways =
        [(point, None, ""), (comma, None, ","), (point, Some(','), ","), (point, Some(' '), " ")];
    let mut terms = Vec::new();
    for (decimal, splits, _) in ways.into_iter().filter(|(.., needs)| text.contains(needs)) {
        let marks = Marks { decimal, splits, ..Marks::PLAIN };
        let Ok(tokens) = tokens::read(text, marks) else { continue };
        let reading = Reading { marks, joins: true, clocks: false, letter: None };
        if !has_words {
            terms.extend(read(&tokens, None, reading));
        }
        for table in languages.iter().filter(|_| has_words).map(|&it| Table::of(it)) {
            terms.extend(read(&table.look_up(&tokens), Some(table), reading));
        }
    }
    terms
}

/// In an answer any slash makes a fraction, and any fraction after a whole number a mixed one.
fn lone_number(tokens: &[Token]) -> Option<Term> {
    let kinds = Vec::from_iter(tokens.iter().map(|it| it.kind));
    let (sign, rest) = match &kinds[..] {
        [Kind::Sign(op @ (Op::Add | Op::Sub)), rest @ ..] => (*op, rest),
        all => (Op::Add, all),
    };
    let size = rest.strip_suffix(&[Kind::Percent]).unwrap_or(rest);
    let number = Term::Number(fractions::lone_number(size)?);
    let number = if sign == Op::Sub { Term::Negative(number.into()) } else { number };
    Some(if size.len() < rest.len() { Term::Percent(number.into()) } else { number })
}
