//! The one reader of arithmetic: every question and every typed answer goes through it.
//!
//! `phrases` turns words into signs, and `tokens` reads the signs and the `numerals`. `grammar`
//! makes those into a tree of `term`s, or `list` into a list. A quiz matches on that [`Problem`].

mod fractions;
mod grammar;
mod list;
mod numerals;
mod phrases;
mod tokens;

pub(super) use fractions::lone_number;
pub(crate) use list::List;
pub(super) use tokens::Token;

use super::operation::Side;
use super::term::Term;
use crate::api::blocks::Op;
use crate::text::typed::DecimalMark;
use crate::text::{Refusal, refuse};
use phrases::Plain;

const MOST_NUMBERS: usize = 30;

/// A question that has been read.
pub(crate) struct Problem {
    pub(crate) shape: Shape,
    pub(crate) asks: Option<Ask>,
}

pub(crate) enum Shape {
    Sum(Term),
    Equation(Term, Term),
    List(List),
}

/// What the words of a question ask for, where that is more than its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ask {
    Fraction,
    MixedNumber,
    Decimal,
    Percentage,
    /// So many per cent, as a bare number.
    Rate,
    /// The number that was divided, in `? / 5 = 3 r 2`.
    Dividend,
    /// The value, after words such as "Add:" that rule out a row of numbers.
    Value,
    NextTerm,
    Gcd,
    Prime,
    Even,
}

impl Ask {
    /// By its name in the table of phrases.
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "fraction" => Self::Fraction,
            "mixed" => Self::MixedNumber,
            "decimal" => Self::Decimal,
            "percentage" => Self::Percentage,
            "rate" => Self::Rate,
            "value" => Self::Value,
            "next" => Self::NextTerm,
            "gcd" => Self::Gcd,
            "prime" => Self::Prime,
            "even" => Self::Even,
            _ => return None,
        })
    }
}

/// An equation of one operation with a number missing: `7 * ? = 56`.
pub(crate) struct Missing<'a> {
    pub(crate) hidden: Side,
    pub(crate) op: Op,
    pub(crate) known: &'a Term,
    pub(crate) result: &'a Term,
}

impl Problem {
    pub(crate) fn read(question: &str) -> Result<Self, Refusal> {
        let plain = phrases::rewrite(question)?;
        let as_list = || Ok(Self { shape: Shape::List(list::read(&plain)?), asks: plain.asks });
        match plain.asks {
            Some(Ask::NextTerm | Ask::Gcd) => return as_list(),
            Some(_) => return sum_or_equation(&plain),
            None if list::is_surely_one(&plain.text) => return as_list(),
            None => {}
        }
        // Two numbers side by side are likelier a sum that lacks its sign than a row.
        let is_row = |it: &Self| matches!(&it.shape, Shape::List(list) if list.numbers.len() > 2);
        sum_or_equation(&plain).or_else(|refusal| as_list().ok().filter(is_row).ok_or(refusal))
    }

    /// The term whose value is wanted, unless the question is of another shape or asks for
    /// something other than `allowed`.
    pub(crate) fn sum(&self, allowed: Option<Ask>) -> Option<&Term> {
        match &self.shape {
            Shape::Sum(term) if self.asks.is_none() || self.asks == allowed => Some(term),
            _ => None,
        }
    }

    /// The side of an equation that has the missing number, and the other side.
    pub(crate) fn sides(&self) -> Option<(&Term, &Term)> {
        match &self.shape {
            Shape::Equation(left, right) if left.gaps() > 0 => Some((left, right)),
            Shape::Equation(left, right) => Some((right, left)),
            _ => None,
        }
    }

    /// Whether the answer is so many per cent, as in `?% of 80 = 12`.
    pub(crate) fn wants_a_rate(&self) -> bool {
        let is_rate = |term: &Term| matches!(term, Term::Percent(rate) if rate.gaps() > 0);
        self.asks == Some(Ask::Rate) || self.sides().is_some_and(|(it, _)| it.has(is_rate))
    }

    pub(crate) fn missing(&self) -> Option<Missing<'_>> {
        let (unknown, result) = self.sides()?;
        match unknown.parts()? {
            (Term::Gap, op, known) => Some(Missing { hidden: Side::Left, op, known, result }),
            (known, op, Term::Gap) => Some(Missing { hidden: Side::Right, op, known, result }),
            _ => None,
        }
    }
}

fn sum_or_equation(plain: &Plain) -> Result<Problem, Refusal> {
    let tokens = tokens::read(&plain.text, numerals::decimal_mark(&plain.text)?)?;
    let asks = plain.asks.filter(|asks| *asks != Ask::Value);
    grammar::parse(&fractions::join(&tokens::as_question(tokens))?, asks)
}

/// Reads a question that is known to be a list, so that `120 180` is two numbers.
pub(crate) fn list(question: &str, allowed: Ask) -> Result<List, Refusal> {
    let plain = phrases::rewrite(question)?;
    if plain.asks.is_some_and(|asks| asks != allowed) {
        refuse!("That is a question of another game. Leave out the game's name.");
    }
    list::read(&plain)
}

/// Reads a question that is one whole number.
pub(crate) fn whole_number(question: &str, allowed: Option<Ask>) -> Result<i64, Refusal> {
    match Problem::read(question)?.sum(allowed).and_then(Term::whole) {
        Some(number) => Ok(number),
        None => refuse!("Give one whole number, such as 391."),
    }
}

/// The tokens of a typed answer, in each way that its commas can be meant.
pub(super) fn answer(typed: &str) -> Vec<Vec<Token>> {
    let Ok(Plain { text, asks: None }) = phrases::rewrite(typed) else { return Vec::new() };
    let marks = [Some(DecimalMark::Point), text.contains(',').then_some(DecimalMark::Comma)];
    marks.into_iter().flatten().filter_map(|mark| tokens::read(&text, mark).ok()).collect()
}
