//! The rules that a row may follow. A new one is a value in [`RULES`].

mod adding;
mod multiplying;
mod primes;
mod stepping;
mod two_ways;

pub(super) use adding::{CONSTANT_STEP, CUBIC, QUADRATIC, SUM_OF_TWO};
pub(super) use multiplying::{GEOMETRIC, MULTIPLY_AND_ADD};
pub(super) use primes::PRIMES;
pub(super) use two_ways::{ALTERNATING, INTERLEAVED};

use super::row::Row;
use super::working::{Working, differences};
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::text::{Refusal, tr};

/// The simplest first: of those that fit, the first explains the row.
pub(super) static RULES: [&Rule; 9] = [
    &CONSTANT_STEP,
    &GEOMETRIC,
    &PRIMES,
    &SUM_OF_TWO,
    &ALTERNATING,
    &QUADRATIC,
    &MULTIPLY_AND_ADD,
    &INTERLEAVED,
    &CUBIC,
];

/// These are not dealt, and are tried only where no other rule fits, so that they make no dealt
/// row unclear.
pub(super) static RARER_RULES: [&Rule; 3] =
    [&stepping::GROWING_MULTIPLIER, &stepping::TWO_OPERATIONS, &adding::SUM_OF_THREE];

pub(crate) struct Rule {
    /// As in "spotting a constant step".
    pub(super) name: &'static str,
    /// How many terms it takes to fix the rule's start, steps and ratios.
    pub(super) fixed_by: usize,
    /// Where to look. It holds no number, so it cannot hold the answer.
    pub(super) hint: &'static str,
    /// What the rule puts in the gap, if the whole row then follows it.
    pub(super) fill: fn(&Row) -> Result<Option<Exact>, Refusal>,
    /// At most three lines, which leaves one for a slip.
    pub(super) explain: fn(&Working) -> Result<Vec<String>, Refusal>,
    /// Names a wrong answer that is typical of this rule.
    pub(super) slip: fn(&Working, Exact) -> Option<String>,
}

impl Rule {
    /// Its answer, if it fits: more terms must agree with it than it takes to fix it.
    pub(super) fn answer(&self, row: &Row) -> Result<Option<Exact>, Refusal> {
        if row.shown.len() > self.fixed_by { (self.fill)(row) } else { Ok(None) }
    }
}

/// Fills the gap so that every run of terms, each times its weight, adds up to nothing.
/// A constant step has the weights 1, -2, 1, since `a - 2b + c` is then 0.
fn fill_by_weights(row: &Row, weights: &[i64]) -> Result<Option<Exact>, Refusal> {
    let zero = Exact::from(0);
    let weigh = |run: &[Exact]| {
        run.iter().zip(weights).try_fold(zero, |total, (term, &weight)| {
            total.apply(Op::Add, term.apply(Op::Mul, weight.into())?)
        })
    };
    let unfilled = row.filled(zero);
    let with_gap = unfilled.windows(weights.len()).enumerate().find_map(|(start, run)| {
        let weight = *weights.get(row.gap.checked_sub(start)?)?;
        (weight != 0).then_some((run, weight))
    });
    let Some((run, weight)) = with_gap else { return Ok(None) };
    let value = weigh(run)?.apply(Op::Div, (-weight).into())?;
    for run in row.filled(value).windows(weights.len()) {
        if weigh(run)? != zero {
            return Ok(None);
        }
    }
    Ok(Some(value))
}

/// The slip of taking the step next to the gap once more.
fn same_step_again(working: &Working, given: Exact) -> Option<String> {
    let (near, far) = match working.terms.split_at(working.gap) {
        ([.., far, near], _) | ([], [_, near, far, ..]) => (*near, *far),
        _ => return None,
    };
    (given.apply(Op::Sub, near).ok()? == near.apply(Op::Sub, far).ok()?).then(|| {
        tr!(
            "{given} takes the same step again, but here the step changes.",
            given = working.write(given)
        )
    })
}
