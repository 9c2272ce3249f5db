//! Writing a term: as the parts of a question, and as a line of working.

use std::fmt;

use super::term::{COMPOUND, COUNTED, Number, Style, Term};
use crate::api::blocks::{Op, Part};
use crate::text::{join, msg, translated};

/// How firmly a term holds together without brackets, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Hold {
    Words,
    Sum,
    Negative,
    Product,
    Fraction,
    Power,
    Percent,
    Number,
}

impl Number {
    pub(crate) fn part(self) -> Part {
        match self.style {
            Style::Fraction { whole: 0, top, bottom } => {
                Part::Fraction(Part::Number(top).into(), Part::Number(bottom).into())
            }
            Style::Fraction { whole, top, bottom } => Part::Mixed(whole, top, bottom),
            _ if self.value.is_whole() => Part::Number(self.value.top()),
            _ => Part::Decimal(self.value.as_amount()),
        }
    }
}

impl Term {
    /// Its numbers, signs and English words in reading order, with only the brackets that are needed.
    pub(crate) fn written(&self) -> Vec<Part> {
        let text = |text: &str| vec![Part::Text(text.to_owned())];
        match self {
            Self::Number(number) => vec![number.part()],
            Self::Gap('?') => vec![Part::Unknown],
            Self::Gap(letter) => text(&letter.to_string()),
            Self::Time(time) => text(&time.to_string()),
            Self::Quotient(quotient) => text(&quotient.to_string()),
            Self::Measure(amount, unit) => {
                match self.quantity().filter(|_| amount.decimal().is_some()) {
                    Some(quantity) => text(&quantity.to_string()),
                    None => text(&unit.after(&join(amount.held(Hold::Fraction), ""))),
                }
            }
            Self::Negative(size) => match size.written()[..] {
                [Part::Number(whole @ 1..)] => vec![Part::Number(-whole)],
                _ => [text("-"), size.held(Hold::Product)].concat(),
            },
            Self::Percent(rate) => [rate.held(Hold::Number), text("%")].concat(),
            Self::Root(degree, inner) => {
                [text(if *degree == 3 { "∛" } else { "√" }), inner.held(Hold::Number)].concat()
            }
            Self::Power(a, b) => [a.held(Hold::Number), text("^"), b.held(Hold::Number)].concat(),
            Self::Operation(a, Op::Mul, b)
                if a.decimal().is_some() && matches!(**b, Self::Gap('a'..='z')) =>
            {
                [a.written(), b.written()].concat()
            }
            Self::Operation(a, op, b) => {
                // Without brackets, one could not tell which stroke of 3/4 / 2/3 is the division.
                let (left, right) = match op {
                    Op::Add | Op::Sub => (Hold::Sum, Hold::Product),
                    Op::Div if a.hold() == Hold::Fraction => (Hold::Power, Hold::Power),
                    Op::Div => (Hold::Negative, Hold::Power),
                    Op::Mul => (Hold::Negative, Hold::Fraction),
                };
                [a.held(left), vec![Part::Sign(*op)], b.held(right)].concat()
            }
            Self::Of(a, b) => match &**a {
                Self::Percent(rate) => {
                    [rate.held(Hold::Fraction), text(msg!("% of ")), b.held(Hold::Fraction)]
                        .concat()
                }
                _ => [a.held(Hold::Fraction), text(msg!(" of ")), b.held(Hold::Fraction)].concat(),
            },
            Self::Over(a, b) => match (&a.held(Hold::Number)[..], &b.held(Hold::Number)[..]) {
                ([top], [bottom]) => {
                    vec![Part::Fraction(top.clone().into(), bottom.clone().into())]
                }
                (top, bottom) => [top, &text("/"), bottom].concat(),
            },
            Self::Change(base, op, rate) => {
                let words =
                    if *op == Op::Add { msg!(" increased by ") } else { msg!(" decreased by ") };
                [base.held(Hold::Fraction), text(words), rate.held(Hold::Number), text(msg!("%"))]
                    .concat()
            }
            Self::Equation(left, right) => {
                [left.written(), vec![Part::Equals], right.written()].concat()
            }
            Self::Call(COMPOUND, measures) => text(&join(measures, " ")),
            Self::Call(COUNTED, terms) => {
                text(&format!("({})", join(terms.chunks(2).map(|pair| join(pair, " × ")), " + ")))
            }
            Self::Call(name, terms) => text(&format!("{name}({})", join(terms, "; "))),
        }
    }

    fn hold(&self) -> Hold {
        match self {
            Self::Change(..) | Self::Equation(..) | Self::Quotient(_) => Hold::Words,
            Self::Operation(_, op, _) if !op.binds_tightly() => Hold::Sum,
            Self::Negative(_) => Hold::Negative,
            Self::Operation(..) | Self::Of(..) => Hold::Product,
            Self::Over(..) | Self::Number(Number { style: Style::Fraction { .. }, .. }) => {
                Hold::Fraction
            }
            Self::Power(..) | Self::Root(..) => Hold::Power,
            Self::Percent(_) | Self::Measure(..) => Hold::Percent,
            Self::Number(_) | Self::Gap(_) | Self::Time(_) | Self::Call(..) => Hold::Number,
        }
    }

    /// In brackets, unless it holds at least so firmly.
    fn held(&self, least: Hold) -> Vec<Part> {
        match self.hold() < least {
            true => [vec![Part::OpenBracket], self.written(), vec![Part::CloseBracket]].concat(),
            false => self.written(),
        }
    }

    /// With schoolbook signs and in the player's language, and each whole number as `name` gives it.
    pub(crate) fn spelled(&self, name: fn(i64) -> String) -> String {
        let in_print = |part| match part {
            Part::Sign(op) => format!(" {} ", op.sign()),
            Part::Number(number) => name(number),
            Part::Text(words) if words.ends_with(' ') => translated(&words),
            part => part.to_string(),
        };
        self.written().into_iter().map(in_print).collect()
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled(|number| number.to_string()))
    }
}
