//! Numbers as they are written with a point, for working that counts places.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use num_rational::Ratio;

use super::exact::Exact;
use crate::api::blocks::Op;
use crate::text::{Refusal, refuse, tr};

/// The most digits of a number in a question. With so few, no step of the working can overflow.
const MOST_DIGITS: u32 = 7;
/// A division that has not ended after this many further places is given up.
const FURTHER_PLACES: i32 = 8;

/// `digits` with the point this many `places` from the right, and no zero at the end of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decimal {
    pub(crate) digits: i128,
    pub(crate) places: i32,
}

impl Decimal {
    /// 375 and 3 make 0.375; 4 and -1 make 40.
    pub(crate) fn new(digits: impl Into<i128>, places: i32) -> Self {
        match digits.into() {
            digits if places < 0 => Self::new(digits * 10, places + 1),
            digits if places > 0 && digits % 10 == 0 => Self::new(digits / 10, places - 1),
            digits => Self { digits, places },
        }
    }

    pub(crate) fn whole(number: impl Into<i128>) -> Self {
        Self::new(number, 0)
    }

    /// Whether it is short enough to teach with, and not below zero.
    pub(crate) fn is_operand(self) -> bool {
        (0..10_i128.pow(MOST_DIGITS)).contains(&self.digits) && self.places < MOST_DIGITS as i32
    }

    /// The same value, if its decimal soon ends.
    pub(crate) fn of(value: Exact) -> Option<Self> {
        Self::whole(value.top()).over(Self::whole(value.bottom()))
    }

    /// The nearest to `value` with this many `places`.
    pub(crate) fn nearest(value: Exact, places: u32) -> Self {
        let scaled = Ratio::new(value.top().into(), value.bottom().into()) * 10_i128.pow(places);
        Self::new(scaled.round().to_integer(), places as i32)
    }

    pub(crate) fn exact(self) -> Result<Exact, Refusal> {
        match i64::try_from(self.digits) {
            Ok(digits) => Exact::decimal(digits, self.places.unsigned_abs()),
            Err(_) => refuse!("{number} is too big to work with.", number = self),
        }
    }

    /// The quotient, if there is one and its decimal soon ends.
    pub(crate) fn over(self, divisor: Self) -> Option<Self> {
        (0..=FURTHER_PLACES).find_map(|further| {
            let top = self.digits * 10_i128.pow(further.unsigned_abs());
            (top.checked_rem(divisor.digits)? == 0)
                .then(|| Self::new(top / divisor.digits, self.places + further - divisor.places))
        })
    }

    pub(crate) fn apply(self, op: Op, other: Self) -> Result<Self, Refusal> {
        match op {
            Op::Add => Ok(self + other),
            Op::Sub => Ok(self - other),
            Op::Mul => Ok(self * other),
            Op::Div if other.digits == 0 => refuse!("Nothing can be divided by 0."),
            Op::Div => self.over(other).ok_or_else(|| {
                Refusal::new(tr!(
                    "{number} ÷ {other} does not come out as a short decimal.",
                    number = self,
                    other
                ))
            }),
        }
    }

    /// Multiplied by ten this many times.
    pub(crate) fn shifted(self, times: i32) -> Self {
        Self::new(self.digits, self.places - times)
    }

    /// How many times it must be multiplied by ten to make `other`, if that ever does.
    pub(crate) fn shift_to(self, other: Self) -> Option<i32> {
        (-6..=6).find(|&times| self.digits != 0 && self.shifted(times) == other)
    }

    /// Names the slip if `given` has the digits of this answer, with the point somewhere else.
    pub(crate) fn misplaced_point(self, given: Self) -> Option<String> {
        let shift = self.shift_to(given)?;
        let times = Self::new(1, -shift.abs());
        Some(match shift > 0 {
            true => tr!(
                "The point is in the wrong place: {given} is {times} times too big.",
                given,
                times
            ),
            false => tr!(
                "The point is in the wrong place: {given} is {times} times too small.",
                given,
                times
            ),
        })
    }

    /// Its digits from the right, when it is written with at least this many `places`.
    pub(crate) fn columns(self, places: i32) -> Vec<i128> {
        let written = format!("{self:.*}", places as usize);
        written.chars().rev().filter_map(|digit| digit.to_digit(10).map(i128::from)).collect()
    }

    /// The part before the point, and the rest.
    pub(crate) fn split(self) -> (Self, Self) {
        let whole = Self::whole(self.digits / 10_i128.pow(self.places.unsigned_abs()));
        (whole, self - whole)
    }

    pub(crate) fn is_whole(self) -> bool {
        self.places == 0
    }

    pub(crate) fn is_below(self, other: Self) -> bool {
        (self - other).digits < 0
    }
}

impl Add for Decimal {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let places = self.places.max(other.places);
        Self::new(self.shifted(places).digits + other.shifted(places).digits, places)
    }
}

impl Sub for Decimal {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(Self { digits: -other.digits, ..other })
    }
}

impl Mul for Decimal {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.places + other.places)
    }
}

/// A precision, as in `{:.2}`, adds zeros. It never rounds.
impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = self.places.unsigned_abs() as usize;
        let digits = format!("{:01$}", self.digits.abs(), places + 1);
        let (whole, rest) = digits.split_at(digits.len() - places);
        let shown = f.precision().unwrap_or(0).max(places);
        let (sign, point) =
            (if self.digits < 0 { "-" } else { "" }, if shown > 0 { "." } else { "" });
        write!(f, "{sign}{whole}{point}{rest:0<shown$}")
    }
}
