//! A sum whose every step is a whole number, as calc and even deal them.

use std::fmt;

use super::term::{Form, Number, Term};
use crate::api::blocks::{Op, Part};
use crate::text::{Refusal, join, refuse};

/// The working for more numbers than this would not fit four lines.
const MOST_NUMBERS: usize = 8;

/// One operation on two known numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) a: i64,
    pub(crate) op: Op,
    pub(crate) b: i64,
    pub(crate) value: i64,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.a, self.op.sign(), bracket_negative(self.b))
    }
}

pub(crate) fn bracket_negative(number: i64) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}

/// An expression that is known to have an exact value.
#[derive(Clone, Debug)]
pub(crate) struct Expression {
    value: i64,
    parts: Option<Box<(Expression, Op, Expression)>>,
}

impl From<i64> for Expression {
    fn from(value: i64) -> Self {
        Self { value, parts: None }
    }
}

impl Expression {
    pub(crate) fn of(a: impl Into<Self>, op: Op, b: impl Into<Self>) -> Result<Self, Refusal> {
        let (a, b) = (a.into(), b.into());
        Ok(Self { value: op.apply(a.value, b.value)?, parts: Some(Box::new((a, op, b))) })
    }

    pub(crate) fn value(&self) -> i64 {
        self.value
    }

    /// The last operation and what it works on, unless this is a bare number.
    pub(crate) fn parts(&self) -> Option<&(Self, Op, Self)> {
        self.parts.as_deref()
    }

    /// The operations in an order in which they can be done.
    pub(crate) fn steps(&self) -> Vec<Step> {
        let Some((a, op, b)) = self.parts() else { return Vec::new() };
        let last = Step { a: a.value, op: *op, b: b.value, value: self.value };
        [a.steps(), b.steps(), vec![last]].concat()
    }

    /// The expression with schoolbook signs, and each number as `name` gives it.
    pub(crate) fn spelled(&self, name: fn(i64) -> String) -> String {
        let in_print = |part| match part {
            Part::Sign(op) => format!(" {} ", op.sign()),
            part => part.to_string(),
        };
        self.write(&|number| Part::Text(name(number))).into_iter().map(in_print).collect()
    }

    /// The numbers and signs in reading order, with only the brackets that are needed.
    pub(crate) fn written(&self) -> Vec<Part> {
        self.write(&Part::Number)
    }

    fn write(&self, number: &impl Fn(i64) -> Part) -> Vec<Part> {
        let Some((a, op, b)) = self.parts() else { return vec![number(self.value)] };
        let inner = |part: &Self| part.parts().map(|(_, op, _)| op.binds_tightly());
        let bracketed = |parts| [vec![Part::OpenBracket], parts, vec![Part::CloseBracket]].concat();
        let (mut left, mut right) = (a.write(number), b.write(number));
        if op.binds_tightly() && inner(a) == Some(false) {
            left = bracketed(left);
        }
        let starts_with_minus = matches!(right[..], [Part::Number(..0), ..]);
        if inner(b).is_some_and(|tight| op.binds_tightly() || !tight) || starts_with_minus {
            right = bracketed(right);
        }
        [left, vec![Part::Sign(*op)], right].concat()
    }

    /// `term`, if it is short and every step of it is whole.
    pub(crate) fn matching(term: &Term) -> Result<Self, Refusal> {
        let expression = match term {
            Term::Number(Number { form: Form::Fraction { whole: 0, top, bottom }, .. }) => {
                Self::of(*top, Op::Div, *bottom)?
            }
            Term::Number(Number { form: Form::Whole, value }) => value.top().into(),
            Term::Negative(inner) => match Self::matching(inner)? {
                Self { value, parts: None } => (-value).into(),
                bracketed => Self::of(-1, Op::Mul, bracketed)?,
            },
            Term::Operation(a, op, b) => Self::of(Self::matching(a)?, *op, Self::matching(b)?)?,
            _ => refuse!("Use whole numbers with +, -, * and /."),
        };
        if expression.steps().len() >= MOST_NUMBERS {
            refuse!(
                "That is too long. Use at most {most_numbers} numbers.",
                most_numbers = MOST_NUMBERS
            );
        }
        Ok(expression)
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(self.written(), ""))
    }
}
