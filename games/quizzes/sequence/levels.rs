//! What each level deals.

use super::Sequence;
use super::draws::{
    ALTERNATING, CONSTANT_STEP, CUBIC, Draw, GEOMETRIC, INTERLEAVED, MULTIPLY_AND_ADD, PRIMES,
    QUADRATIC, SUM_OF_TWO,
};
use super::row::Row;
use super::rules::RULES;
use crate::api::Rng;

/// No dealt term is further from zero, so that the work can be done in the head.
const LARGEST: i64 = 2000;

/// For each level: the terms in a row, and its rules, each with the size that it is drawn at.
/// Every row shows at least two terms more than it takes to fix its rule.
#[rustfmt::skip]
static LEVELS: [(usize, &[(&Draw, i64)]); 10] = [
    (5, &[(&CONSTANT_STEP, 1), (&CONSTANT_STEP, 1), (&CONSTANT_STEP, 1), (&GEOMETRIC, 1)]),
    (5, &[(&CONSTANT_STEP, 3), (&GEOMETRIC, 2)]),
    (6, &[(&GEOMETRIC, 2), (&ALTERNATING, 2), (&QUADRATIC, 1)]),
    (6, &[(&GEOMETRIC, 3), (&ALTERNATING, 3), (&QUADRATIC, 2), (&SUM_OF_TWO, 2)]),
    (6, &[(&GEOMETRIC, 5), (&ALTERNATING, 5), (&QUADRATIC, 3), (&SUM_OF_TWO, 4), (&PRIMES, 3)]),
    (7, &[(&QUADRATIC, 4), (&SUM_OF_TWO, 4), (&PRIMES, 5), (&MULTIPLY_AND_ADD, 2), (&INTERLEAVED, 3)]),
    (7, &[(&GEOMETRIC, 7), (&ALTERNATING, 9), (&QUADRATIC, 6), (&PRIMES, 7), (&MULTIPLY_AND_ADD, 5), (&INTERLEAVED, 5)]),
    (8, &[(&QUADRATIC, 6), (&SUM_OF_TWO, 6), (&MULTIPLY_AND_ADD, 4), (&INTERLEAVED, 6), (&CUBIC, 2)]),
    (8, &[(&QUADRATIC, 8), (&SUM_OF_TWO, 8), (&PRIMES, 9), (&MULTIPLY_AND_ADD, 7), (&INTERLEAVED, 8), (&CUBIC, 5)]),
    (8, &[(&GEOMETRIC, 10), (&QUADRATIC, 10), (&PRIMES, 10), (&MULTIPLY_AND_ADD, 10), (&INTERLEAVED, 10), (&CUBIC, 10)]),
];

/// A row with one answer, which no simpler rule than the chosen one explains.
pub(super) fn deal(level: usize, rng: &mut Rng) -> Sequence {
    let (len, rules) = LEVELS[level - 1];
    let &(draw, size) = rng.pick(rules);
    loop {
        let mut terms = (draw.terms)(rng, size, len);
        if terms.iter().any(|term| term.abs() > LARGEST) {
            continue;
        }
        let gap = rng.below(len);
        terms.remove(gap);
        let shown = terms.into_iter().map(Into::into).collect();
        match Sequence::solve(Row { shown, gap, in_decimals: false }, &RULES) {
            Ok(Some(sequence)) if sequence.rule.name == draw.rule.name => return sequence,
            _ => {}
        }
    }
}
