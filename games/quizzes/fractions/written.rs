//! A number as a question writes it, which need not be in lowest terms.

use std::fmt;

use num_integer::{gcd, lcm};

use crate::api::blocks::{Op, Part};
use crate::maths::exact::Exact;

/// `3`, `6/8` or `1 1/2`. No field is negative, and the bottom is never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Written {
    pub(super) whole: i64,
    pub(super) top: i64,
    pub(super) bottom: i64,
}

impl Written {
    pub(super) fn whole(whole: i64) -> Self {
        Self { whole, top: 0, bottom: 1 }
    }

    pub(super) fn fraction(top: i64, bottom: i64) -> Self {
        Self { whole: 0, top, bottom }
    }

    pub(super) fn is_whole(self) -> bool {
        self.top == 0
    }

    pub(super) fn is_mixed(self) -> bool {
        self.whole > 0 && self.top > 0
    }

    /// Without its wholes.
    pub(super) fn part(self) -> Self {
        Self { whole: 0, ..self }
    }

    /// `3/2` for `1 1/2`, and `3/1` for `3`.
    pub(super) fn improper(self) -> Self {
        Self::fraction(self.whole * self.bottom + self.top, self.bottom)
    }

    pub(super) fn mixed(self) -> Self {
        Self { whole: self.whole + self.top / self.bottom, top: self.top % self.bottom, ..self }
    }

    /// In lowest terms.
    pub(super) fn simplest(self) -> Self {
        let shared = gcd(self.top, self.bottom);
        let simplest = Self { top: self.top / shared, bottom: self.bottom / shared, ..self };
        if simplest.bottom == 1 { simplest.mixed() } else { simplest }
    }

    pub(super) fn turned_over(self) -> Self {
        Self::fraction(self.bottom, self.improper().top)
    }

    /// Both numbers over the least bottom that they can share.
    pub(super) fn alike(self, other: Self) -> (Self, Self) {
        let bottom = lcm(self.bottom, other.bottom);
        let over = |n: Self| Self { top: n.top * (bottom / n.bottom), bottom, ..n };
        (over(self), over(other))
    }

    pub(super) fn value(self) -> Exact {
        Exact::fraction(self.improper().top, self.bottom).expect("the bottom is not 0")
    }

    /// The result, unless it is a division by 0 or overflows.
    pub(super) fn apply(self, op: Op, other: Self) -> Option<Exact> {
        self.value().apply(op, other.value()).ok()
    }

    pub(super) fn as_part(self) -> Part {
        match self {
            Self { whole, top: 0, .. } => Part::Number(whole),
            Self { whole: 0, top, bottom } => {
                Part::Fraction(Part::Number(top).into(), Part::Number(bottom).into())
            }
            Self { whole, top, bottom } => Part::Mixed(whole, top, bottom),
        }
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_part().fmt(f)
    }
}
