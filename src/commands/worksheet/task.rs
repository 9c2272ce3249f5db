//! A question as a schoolbook writes it, with a place for the answer.

use brain_games::blocks::{Board, Grid, Op, Part};
use brain_games::text::{decimal_mark, list, tr, true_minus};
use brain_games::{Move, Question, Verdict};

use crate::ui::layout;

const LEAST_WORKING_ROWS: usize = 4;

pub enum Task {
    Line(Vec<Piece>),
    Grid(Grid),
    /// One number over the other, or for a division the divisor to the left.
    Written {
        first: String,
        op: Op,
        second: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    /// A box to write a number in.
    Gap,
    /// A line to write an answer on.
    Rule,
    Fraction(Box<Piece>, Box<Piece>),
}

/// What the answer key has for a question.
pub enum Key {
    Words(String),
    Grid(Grid),
}

impl Key {
    pub fn of(question: &Question) -> Self {
        let solved = question.board(&[Move::Answer(Verdict::giving_up())]);
        match solved.as_ref().and_then(Board::grid) {
            Some(grid) => Self::Grid(grid.clone()),
            None => Self::Words(with_minus(question.description().shown(&question.solution()))),
        }
    }
}

impl Task {
    pub fn of(question: &Question, in_columns: bool) -> Self {
        if let Some(grid) = question.board(&[]).as_ref().and_then(Board::grid) {
            return Self::Grid(grid.clone());
        }
        let parts = question.question_parts();
        written(question, &parts)
            .filter(|_| in_columns)
            .unwrap_or_else(|| Self::Line(line(question, &parts)))
    }

    /// The empty rows that its written method takes.
    pub fn working_rows(&self) -> usize {
        let Self::Written { first, op, second } = self else { return 0 };
        let digits =
            |number: &str| number.replace(decimal_mark(), "").trim_start_matches('0').len();
        let is_long =
            second.replace(decimal_mark(), "").parse().is_ok_and(|divisor: u64| divisor > 12);
        let rows = match op {
            // Each digit of the answer takes a product, a rule and what is left.
            Op::Div if is_long => 3 * (digits(first) + 1).saturating_sub(digits(second)) + 2,
            Op::Mul => digits(second) + 3,
            _ => 0,
        };
        rows.max(LEAST_WORKING_ROWS)
    }
}

/// The same text with the minus sign that is printed in books.
pub fn with_minus(text: impl ToString) -> String {
    true_minus(text.to_string())
}

fn text(text: impl ToString) -> Piece {
    Piece::Text(with_minus(text))
}

fn line(question: &Question, parts: &[Part]) -> Vec<Piece> {
    let mut pieces = Vec::from_iter(parts.iter().flat_map(|part| pieces_of(question, part)));
    let needs_a_place = !pieces.iter().any(Piece::has_gap);
    let is_a_sum = parts.len() > 1 && !parts.contains(&Part::Space);
    if question.description().is_yes_no() {
        pieces.push(text(format!("    {} / {}", tr!("yes"), tr!("no"))));
    } else if needs_a_place && is_a_sum {
        pieces.push(text(Part::Equals));
        pieces.extend(
            question.view(&[], "").answer.iter().flat_map(|part| pieces_of(question, part)),
        );
    } else if needs_a_place {
        pieces.extend([text("  "), Piece::Rule]);
    }
    pieces
}

fn pieces_of(question: &Question, part: &Part) -> Vec<Piece> {
    let stacked = |top, bottom| Piece::Fraction(Box::new(top), Box::new(bottom));
    let single = |part: &Part| if *part == Part::Unknown { Piece::Gap } else { text(part) };
    match part {
        Part::Gap | Part::Unknown => vec![Piece::Gap],
        Part::Sign(op) => vec![text(format!(" {} ", op.sign()))],
        Part::Comma => {
            vec![text(tr!("between the terms of a row" => ",").trim_end().to_owned() + " ")]
        }
        Part::Space => vec![text(list(["", ""], "and"))],
        Part::Fraction(top, bottom) => vec![stacked(single(top), single(bottom))],
        Part::Mixed(whole, top, bottom) => {
            vec![text(format!("{whole} ")), stacked(text(top), text(bottom))]
        }
        _ => vec![Piece::Text(true_minus(layout::part(question, part)))],
    }
}

impl Piece {
    fn has_gap(&self) -> bool {
        match self {
            Self::Gap => true,
            Self::Fraction(top, bottom) => top.has_gap() || bottom.has_gap(),
            Self::Text(_) | Self::Rule => false,
        }
    }
}

/// Columns suit one operation on two numbers, where nothing is below zero.
fn written(question: &Question, parts: &[Part]) -> Option<Task> {
    let number = |part: &Part| {
        matches!(part, Part::Number(0..) | Part::Decimal(_)).then(|| part.to_string())
    };
    let [first, Part::Sign(op), second] = parts else { return None };
    let (mut first, mut second) = (number(first)?, number(second)?);
    if question.description().is_yes_no()
        || [&first, &second, &question.solution()].iter().any(|n| n.starts_with('-'))
    {
        return None;
    }
    if *op == Op::Mul && second.len() > first.len() {
        std::mem::swap(&mut first, &mut second);
    }
    if matches!(op, Op::Add | Op::Sub) {
        // The points go one over the other.
        let tail = |number: &str| number.find('.').map_or(0, |point| number.len() - point);
        let longest = tail(&first).max(tail(&second));
        for number in [&mut first, &mut second] {
            *number += &" ".repeat(longest - tail(number));
        }
    }
    let [first, second] = [first, second].map(|it| it.replace('.', &decimal_mark().to_string()));
    Some(Task::Written { first, op: *op, second })
}
