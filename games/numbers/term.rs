//! Arithmetic as a tree, and as it is written back.

use std::fmt;

use super::number::{Form, Number};
use crate::api::values::Op;

#[derive(Clone, Debug)]
pub(super) enum Term {
    Number(Number),
    Gap,
    Negative(Box<Term>),
    Percent(Box<Term>),
    Root(Box<Term>),
    Power(Box<Term>, Box<Term>),
    Operation(Box<Term>, Op, Box<Term>),
}

/// How firmly a term holds together without brackets, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Hold {
    Sum,
    Negative,
    Product,
    Power,
    Percent,
    Number,
}

impl Term {
    pub(super) fn operation(a: Self, op: Op, b: Self) -> Self {
        Self::Operation(Box::new(a), op, Box::new(b))
    }

    pub(super) fn power(base: Self, exponent: Self) -> Self {
        Self::Power(Box::new(base), Box::new(exponent))
    }

    /// How many missing numbers it has.
    pub(super) fn gaps(&self) -> usize {
        match self {
            Self::Number(_) => 0,
            Self::Gap => 1,
            Self::Negative(inner) | Self::Percent(inner) | Self::Root(inner) => inner.gaps(),
            Self::Power(a, b) | Self::Operation(a, _, b) => a.gaps() + b.gaps(),
        }
    }

    fn hold(&self) -> Hold {
        match self {
            Self::Operation(_, op, _) if !op.binds_tightly() => Hold::Sum,
            Self::Negative(_) => Hold::Negative,
            Self::Operation(..) | Self::Number(Number { form: Form::Fraction { .. }, .. }) => {
                Hold::Product
            }
            Self::Power(..) | Self::Root(_) => Hold::Power,
            Self::Percent(_) => Hold::Percent,
            Self::Number(_) | Self::Gap => Hold::Number,
        }
    }

    /// In brackets, unless it holds at least so firmly.
    fn held(&self, least: Hold) -> String {
        if self.hold() < least { format!("({self})") } else { self.to_string() }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => f.write_str(&number.written()),
            Self::Gap => f.write_str("?"),
            Self::Negative(inner) => write!(f, "-{}", inner.held(Hold::Product)),
            Self::Percent(inner) => write!(f, "{}%", inner.held(Hold::Number)),
            Self::Root(inner) => write!(f, "√{}", inner.held(Hold::Number)),
            Self::Power(a, b) => write!(f, "{}^{}", a.held(Hold::Number), b.held(Hold::Number)),
            Self::Operation(a, op, b) => {
                let (left, right) = match op {
                    Op::Add | Op::Sub => (Hold::Sum, Hold::Product),
                    Op::Mul if matches!(**b, Self::Number(_)) => (Hold::Negative, Hold::Product),
                    Op::Mul | Op::Div => (Hold::Negative, Hold::Power),
                };
                write!(f, "{} {} {}", a.held(left), op.sign(), b.held(right))
            }
        }
    }
}
