//! Powers, roots and logarithms, where they are exact.

use num_integer::Roots;

use super::notation::Notation;
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::text::{Refusal, refuse};

/// No higher power of anything but 0, 1 and -1 fits an [`Exact`].
const HIGHEST: i64 = 62;

pub(super) fn raise(base: Exact, exponent: Exact) -> Result<Exact, Refusal> {
    let [a, b] = [base, exponent].map(|value| Notation::Fractions.enclosed(value));
    if base.top() == 0 && exponent.top() == 0 {
        refuse!("0^0 has no agreed value.");
    }
    if base.top() == 0 && exponent.top() < 0 {
        refuse!("0^{b} means dividing by 0, and nothing can be divided by 0.", b);
    }
    if base.top() < 0 && exponent.bottom() > 1 {
        refuse!("{a}^{b} has no agreed value: it is a root of a number below zero.", a, b);
    }
    let Some(root) = root(base, exponent.bottom()) else {
        refuse!("{a}^{b} is not exact: no fraction or decimal equals it.", a, b);
    };
    match whole_power(root, exponent.top()) {
        Some(value) => Ok(value),
        None => refuse!("{a}^{b} overflows: it has too many digits to work out.", a, b),
    }
}

/// The root of this `degree`, if it is exact. It keeps the sign of `value`.
pub(super) fn root(value: Exact, degree: i64) -> Option<Exact> {
    let of_whole = |whole: i64| {
        if whole <= 1 {
            return Some(whole);
        }
        let degree = u32::try_from(degree).ok()?;
        Some(whole.nth_root(degree)).filter(|root| root.checked_pow(degree) == Some(whole))
    };
    let top = value.top().signum() * of_whole(value.top().abs())?;
    Exact::fraction(top, of_whole(value.bottom())?).ok()
}

/// The power of `base` that makes `value`. The base is above 0, and is not 1.
pub(super) fn logarithm(base: Exact, value: Exact) -> Option<Exact> {
    let (degree, root) =
        (1..=HIGHEST).rev().find_map(|degree| Some((degree, root(base, degree)?)))?;
    let times = (-HIGHEST..=HIGHEST).find(|&times| whole_power(root, times) == Some(value))?;
    Exact::fraction(times, degree).ok()
}

fn whole_power(base: Exact, exponent: i64) -> Option<Exact> {
    // Past the highest power, all that matters is whether the exponent is odd.
    let times = exponent.abs().min(HIGHEST + 2 + exponent.abs() % 2) as u32;
    let power =
        Exact::fraction(base.top().checked_pow(times)?, base.bottom().checked_pow(times)?).ok()?;
    if exponent < 0 { Exact::from(1).apply(Op::Div, power).ok() } else { Some(power) }
}
