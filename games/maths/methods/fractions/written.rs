//! A number as a question writes it, which need not be in lowest terms.

use std::fmt;

use num_integer::{gcd, lcm};

use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::maths::term::{Number, Style, Term};

/// With no number above this, no step of the working can overflow.
const LARGEST: i64 = 9999;

/// `3`, `6/8` or `1 1/2`. No field is negative, and the bottom is never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub(crate) whole: i64,
    pub(crate) top: i64,
    pub(crate) bottom: i64,
}

impl Written {
    /// `term`, if it is one such number with no part that is 0 or too large.
    pub(crate) fn of(term: &Term) -> Option<Self> {
        let Term::Number(number) = *term else { return None };
        let fits = |number: &i64| (1..=LARGEST).contains(number);
        match number.style {
            Style::Fraction { whole, top, bottom } => (whole <= LARGEST
                && fits(&top)
                && fits(&bottom))
            .then_some(Self { whole, top, bottom }),
            _ => number.as_whole().filter(fits).map(Self::whole),
        }
    }

    pub(crate) fn whole(whole: i64) -> Self {
        Self { whole, top: 0, bottom: 1 }
    }

    pub(crate) fn fraction(top: i64, bottom: i64) -> Self {
        Self { whole: 0, top, bottom }
    }

    pub(crate) fn is_whole(self) -> bool {
        self.top == 0
    }

    pub(crate) fn is_mixed(self) -> bool {
        self.whole > 0 && self.top > 0
    }

    /// Without its wholes.
    pub(crate) fn part(self) -> Self {
        Self { whole: 0, ..self }
    }

    /// `3/2` for `1 1/2`, and `3/1` for `3`.
    pub(crate) fn improper(self) -> Self {
        Self::fraction(self.whole * self.bottom + self.top, self.bottom)
    }

    pub(crate) fn mixed(self) -> Self {
        Self { whole: self.whole + self.top / self.bottom, top: self.top % self.bottom, ..self }
    }

    /// In lowest terms.
    pub(crate) fn simplest(self) -> Self {
        let shared = gcd(self.top, self.bottom);
        let simplest = Self { top: self.top / shared, bottom: self.bottom / shared, ..self };
        if simplest.bottom == 1 { simplest.mixed() } else { simplest }
    }

    pub(crate) fn turned_over(self) -> Self {
        Self::fraction(self.bottom, self.improper().top)
    }

    /// Both numbers over the least bottom that they can share.
    pub(crate) fn alike(self, other: Self) -> (Self, Self) {
        let bottom = lcm(self.bottom, other.bottom);
        let over = |n: Self| Self { top: n.top * (bottom / n.bottom), bottom, ..n };
        (over(self), over(other))
    }

    pub(crate) fn value(self) -> Exact {
        Exact::fraction(self.improper().top, self.bottom).expect("the bottom is not 0")
    }

    /// The result, unless it is a division by 0 or overflows.
    pub(crate) fn apply(self, op: Op, other: Self) -> Option<Exact> {
        self.value().apply(op, other.value()).ok()
    }
}

impl From<Written> for Term {
    fn from(Written { whole, top, bottom }: Written) -> Self {
        if top == 0 {
            Self::Number(Number::whole(whole))
        } else {
            Self::fraction(whole, top, bottom)
        }
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Term::from(*self).fmt(f)
    }
}
