//! Doing one operation, and undoing it to find a missing number.

use crate::api::blocks::Op;
use crate::text::{Refusal, msg, refuse};

pub(crate) const OP_NAMES: [&str; 4] = ["add", "sub", "mul", "div"];

impl Op {
    /// Whether it is done before adding and subtracting.
    pub fn binds_tightly(self) -> bool {
        matches!(self, Self::Mul | Self::Div)
    }

    /// `addition`, `subtraction` and so on.
    pub(crate) fn name(self) -> &'static str {
        [msg!("addition"), msg!("subtraction"), msg!("multiplication"), msg!("division")]
            [self as usize]
    }

    /// As `calc --ops` names it.
    pub(crate) fn flag(self) -> &'static str {
        OP_NAMES[self as usize]
    }

    pub(crate) fn opposite(self) -> Self {
        [Self::Sub, Self::Add, Self::Div, Self::Mul][self as usize]
    }

    /// The sum that finds the number on the `hidden` side, from the `known` one and the `result`.
    pub(crate) fn undo<T>(self, hidden: Side, known: T, result: T) -> (T, Self, T) {
        match (self, hidden) {
            (Self::Sub | Self::Div, Side::Right) => (known, self, result),
            _ => (result, self.opposite(), known),
        }
    }

    pub(crate) fn apply(self, a: i64, b: i64) -> Result<i64, Refusal> {
        let value = match self {
            Self::Add => a.checked_add(b),
            Self::Sub => a.checked_sub(b),
            Self::Mul => a.checked_mul(b),
            Self::Div if b == 0 => refuse!("Nothing can be divided by 0."),
            Self::Div if a % b != 0 => {
                refuse!("{a} ÷ {b} is not exact: it leaves a remainder.", a, b)
            }
            Self::Div => a.checked_div(b),
        };
        // The working negates numbers, and negating `i64::MIN` would overflow.
        match value.filter(|&value| value != i64::MIN) {
            Some(value) => Ok(value),
            None => refuse!(
                "{a} {sign} {b} overflows: it is too big to work out.",
                a,
                b,
                sign = self.sign()
            ),
        }
    }
}

/// Which of an operation's two numbers is missing.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    /// The left and the right, with `this` on this side.
    pub(crate) fn arrange<T>(self, this: T, other: T) -> (T, T) {
        if self == Self::Left { (this, other) } else { (other, this) }
    }
}
