//! How the working writes a number.

use crate::api::blocks::Op;
use crate::maths::exact::Exact;

/// How the working and the answer write a number that is not whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Notation {
    Fractions,
    /// Decimals wherever they end.
    Decimals,
}

impl Notation {
    pub(super) fn write(self, value: Exact) -> String {
        let decimal = value.as_long_decimal().filter(|_| self == Self::Decimals);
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
