//! Numbers that need not be whole, held exactly.

use std::fmt;

use num_rational::Ratio;

use crate::api::blocks::Op;
use crate::text::{Refusal, refuse, tr};

/// A decimal with more places than this is written as a fraction.
const MOST_PLACES: usize = 18;

/// A fraction in lowest terms whose top and bottom each fit an `i64`.
///
/// They are held twice as wide, so that no single operation can overflow before it is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Exact(Ratio<i128>);

impl From<i64> for Exact {
    fn from(whole: i64) -> Self {
        Self(Ratio::from_integer(whole.into()))
    }
}

impl Exact {
    pub(crate) fn fraction(top: i64, bottom: i64) -> Result<Self, Refusal> {
        Self::from(top).apply(Op::Div, bottom.into())
    }

    pub(crate) fn mixed(whole: i64, top: i64, bottom: i64) -> Result<Self, Refusal> {
        Self::fraction(top, bottom)?.apply(Op::Add, whole.into())
    }

    /// `digits` with the point this many `places` from the right: 375 and 3 make 0.375.
    pub(crate) fn decimal(digits: i64, places: u32) -> Result<Self, Refusal> {
        match 10_i64.checked_pow(places) {
            Some(scale) => Self::fraction(digits, scale),
            None => refuse!("That has too many decimal places."),
        }
    }

    pub(crate) fn apply(self, op: Op, other: Self) -> Result<Self, Refusal> {
        // Most numbers are whole, and then there is nothing to reduce.
        let are_whole = self.is_whole() && other.is_whole();
        let (a, b) = (self.0.numer(), other.0.numer());
        let value = match op {
            Op::Add if are_whole => (a + b).into(),
            Op::Sub if are_whole => (a - b).into(),
            Op::Mul if are_whole => (a * b).into(),
            Op::Add => self.0 + other.0,
            Op::Sub => self.0 - other.0,
            Op::Mul => self.0 * other.0,
            Op::Div if other.top() == 0 => refuse!("Nothing can be divided by 0."),
            Op::Div => self.0 / other.0,
        };
        if value.numer().abs().max(*value.denom()) > i64::MAX.into() {
            refuse!(
                "{a} {sign} {b} overflows: it is too big to work out.",
                a = self,
                sign = op.sign(),
                b = other
            );
        }
        Ok(Self(value))
    }

    pub(crate) fn negated(self) -> Self {
        Self(-self.0)
    }

    pub(crate) fn size(self) -> Self {
        self.max(self.negated())
    }

    /// The largest whole number that is not above it.
    pub(crate) fn floor(self) -> i64 {
        self.0.floor().to_integer() as i64
    }

    /// The top in lowest terms, which carries the sign.
    pub(crate) fn top(self) -> i64 {
        *self.0.numer() as i64
    }

    pub(crate) fn bottom(self) -> i64 {
        *self.0.denom() as i64
    }

    pub(crate) fn is_whole(self) -> bool {
        self.0.is_integer()
    }

    /// `0.375`, if its decimal comes to an end.
    pub(crate) fn as_decimal(self) -> Option<String> {
        self.as_decimal_within(MOST_PLACES)
    }

    /// How many places that decimal has.
    pub(crate) fn places(self) -> Option<usize> {
        Some(self.as_decimal()?.split_once('.').map_or(0, |(_, places)| places.len()))
    }

    /// `0.375`, however many places that takes.
    pub(crate) fn as_long_decimal(self) -> Option<String> {
        // No decimal that ends has more, since the bottom of its fraction fits an `i64`.
        self.as_decimal_within(63)
    }

    /// With zeros added up to this many `places`. It never rounds.
    pub(crate) fn with_places(self, places: u32) -> String {
        let Some(decimal) = self.as_long_decimal() else { return self.as_mixed() };
        match (decimal.split_once('.').unwrap_or((&decimal, "")), places as usize) {
            (_, 0) => decimal,
            ((whole, rest), places) => format!("{whole}.{rest:0<places$}"),
        }
    }

    /// `1 1/2`, or just a whole number or a fraction.
    pub(crate) fn as_mixed(self) -> String {
        match (self.0.to_integer(), self.top().abs() % self.bottom()) {
            (0, _) | (_, 0) => self.to_string(),
            (whole, top) => format!("{whole} {top}/{}", self.bottom()),
        }
    }

    /// The step from a mixed number to this value, which is above 1.
    pub(crate) fn as_one_fraction(self) -> String {
        let (bottom, part) = (self.bottom(), self.top() % self.bottom());
        let (whole, pieces) = (self.top() / bottom, self.top() - part);
        let mixed = self.as_mixed();
        tr!(
            "As one fraction: {whole} × {bottom} + {part} = {top}, so {mixed} is {fraction}.",
            whole,
            bottom,
            part,
            mixed,
            fraction = self,
            top = pieces + part
        )
    }

    /// As people give an amount: a decimal if that ends, and otherwise a mixed number.
    pub(crate) fn as_amount(self) -> String {
        self.as_decimal().unwrap_or_else(|| self.as_mixed())
    }

    /// Its decimal, if that ends within this many places.
    fn as_decimal_within(self, most_places: usize) -> Option<String> {
        let (size, bottom) = (self.0.numer().abs(), *self.0.denom());
        let (mut places, mut rest) = (String::new(), size % bottom);
        while rest > 0 && places.len() < most_places {
            places += &(rest * 10 / bottom).to_string();
            rest = rest * 10 % bottom;
        }
        let sign = if self.top() < 0 { "-" } else { "" };
        let point = if places.is_empty() { "" } else { "." };
        (rest == 0).then(|| format!("{sign}{}{point}{places}", size / bottom))
    }
}

/// A whole number, or else a fraction in lowest terms.
impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
