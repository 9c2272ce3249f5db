//! Arithmetic as a tree, and as it is written back.

use std::fmt;

use super::exact::Exact;
use crate::api::blocks::Op;
use crate::text::Refusal;

#[derive(Clone, Debug)]
pub(crate) enum Term {
    Number(Number),
    Gap,
    Negative(Box<Term>),
    Percent(Box<Term>),
    Root(Box<Term>),
    Power(Box<Term>, Box<Term>),
    Operation(Box<Term>, Op, Box<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Whole,
    Decimal,
    /// A mixed number, or a plain fraction if `whole` is 0.
    Fraction {
        whole: i64,
        top: i64,
        bottom: i64,
    },
}

/// A number in a question. A minus sign is no part of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Number {
    pub(crate) value: Exact,
    pub(crate) form: Form,
}

impl Number {
    pub(crate) fn whole(value: i64) -> Self {
        Self { value: value.into(), form: Form::Whole }
    }

    pub(crate) fn fraction(whole: i64, top: i64, bottom: i64) -> Result<Self, Refusal> {
        let value = Exact::mixed(whole, top, bottom)?;
        Ok(Self { value, form: Form::Fraction { whole, top, bottom } })
    }

    /// Whether it is no fraction whose top reaches its bottom.
    pub(crate) fn is_proper(self) -> bool {
        !matches!(self.form, Form::Fraction { top, bottom, .. } if top >= bottom)
    }

    pub(crate) fn is_fraction(self) -> bool {
        matches!(self.form, Form::Fraction { .. })
    }

    pub(crate) fn written(self) -> String {
        match self.form {
            Form::Whole | Form::Decimal => {
                self.value.as_decimal().unwrap_or_else(|| self.value.to_string())
            }
            Form::Fraction { whole: 0, top, bottom } => format!("{top}/{bottom}"),
            Form::Fraction { whole, top, bottom } => format!("{whole} {top}/{bottom}"),
        }
    }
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
    pub(crate) fn operation(a: Self, op: Op, b: Self) -> Self {
        Self::Operation(Box::new(a), op, Box::new(b))
    }

    pub(crate) fn power(base: Self, exponent: Self) -> Self {
        Self::Power(Box::new(base), Box::new(exponent))
    }

    /// `base` after a rise or a fall of `rate` per cent: `80 × (100% + 15%)`.
    pub(crate) fn change(base: Self, op: Op, rate: Self) -> Self {
        let [all, rate] =
            [Self::Number(Number::whole(100)), rate].map(|it| Self::Percent(it.into()));
        Self::operation(base, Op::Mul, Self::operation(all, op, rate))
    }

    /// The last operation and what it works on, if it is one of the four.
    pub(crate) fn parts(&self) -> Option<(&Self, Op, &Self)> {
        match self {
            Self::Operation(a, op, b) => Some((a, *op, b)),
            _ => None,
        }
    }

    /// Its value, if it is just a number that is not written as a fraction.
    pub(crate) fn decimal(&self) -> Option<Exact> {
        match self {
            Self::Number(number) if !number.is_fraction() => Some(number.value),
            Self::Negative(size) => Exact::from(0).apply(Op::Sub, size.decimal()?).ok(),
            _ => None,
        }
    }

    /// Its value, if it is just a whole number.
    pub(crate) fn whole(&self) -> Option<i64> {
        self.decimal().filter(|value| value.is_whole()).map(Exact::top)
    }

    /// Whether `is_it` holds for this term or for any inside it.
    pub(crate) fn has(&self, is_it: fn(&Self) -> bool) -> bool {
        is_it(self)
            || match self {
                Self::Number(_) | Self::Gap => false,
                Self::Negative(inner) | Self::Percent(inner) | Self::Root(inner) => {
                    inner.has(is_it)
                }
                Self::Power(a, b) | Self::Operation(a, _, b) => a.has(is_it) || b.has(is_it),
            }
    }

    /// How many missing numbers it has.
    pub(crate) fn gaps(&self) -> usize {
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
