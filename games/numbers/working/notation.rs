//! One number: how it was typed, and how to write it.

use crate::api::values::Op;
use crate::numbers::answer::{self, Wanted};
use crate::numbers::exact::Exact;
use crate::text::{Refusal, quote, refuse, typed};

/// No decimal that ends has more places, since the bottom of its fraction fits an `i64`.
const MOST_PLACES: usize = 63;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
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
pub(super) struct Number {
    pub(super) value: Exact,
    pub(super) form: Form,
}

impl Number {
    pub(super) fn whole(value: i64) -> Self {
        Self { value: value.into(), form: Form::Whole }
    }

    pub(super) fn fraction(whole: i64, top: i64, bottom: i64) -> Result<Self, Refusal> {
        let value = Exact::mixed(whole, top, bottom)?;
        Ok(Self { value, form: Form::Fraction { whole, top, bottom } })
    }

    /// Digits, with any separators between the thousands and any decimal point or comma.
    pub(super) fn read(text: &str) -> Result<Self, Refusal> {
        let Some(answer::Reading { value, .. }) = answer::read(text, Wanted::Decimal) else {
            refuse!("{} is not one number, or has too many digits.", quote(text));
        };
        typed::operand(&(value.top() / value.bottom()).to_string())?;
        let is_whole = value.is_whole() && typed::number(text) == Ok(value.top());
        Ok(Self {
            value,
            form: if is_whole && !text.contains('.') { Form::Whole } else { Form::Decimal },
        })
    }

    pub(super) fn is_fraction(self) -> bool {
        matches!(self.form, Form::Fraction { .. })
    }

    pub(super) fn written(self) -> String {
        match self.form {
            Form::Whole | Form::Decimal => Notation::Decimals.write(self.value),
            Form::Fraction { whole: 0, top, bottom } => format!("{top}/{bottom}"),
            Form::Fraction { whole, top, bottom } => format!("{whole} {top}/{bottom}"),
        }
    }
}

/// How the working and the answer write a number that is not whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Notation {
    Fractions,
    /// Decimals wherever they end.
    Decimals,
}

impl Notation {
    pub(super) fn write(self, value: Exact) -> String {
        let decimal = value.as_decimal_within(MOST_PLACES).filter(|_| self == Self::Decimals);
        decimal.unwrap_or_else(|| value.to_string())
    }

    /// As it is written after the sign of `op`, with brackets where it could be misread.
    pub(super) fn after(self, op: Op, value: Exact) -> String {
        let text = self.write(value);
        let needs_brackets = value.top() < 0 || (op == Op::Div && text.contains('/'));
        if needs_brackets { format!("({text})") } else { text }
    }

    /// As it is written in a power or a root, or before a percent sign.
    pub(super) fn enclosed(self, value: Exact) -> String {
        self.after(Op::Div, value)
    }

    pub(super) fn sum(self, a: Exact, op: Op, b: Exact) -> String {
        format!("{} {} {}", self.write(a), op.sign(), self.after(op, b))
    }
}
