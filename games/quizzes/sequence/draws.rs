//! How a row is drawn for each rule that is dealt.

use super::rules::{self, Rule};
use crate::api::Rng;

pub(super) struct Draw {
    pub(super) rule: &'static Rule,
    /// So many terms that follow the rule, harder as the size goes from 1 to 10.
    pub(super) terms: fn(&mut Rng, i64, usize) -> Vec<i64>,
}

pub(super) static CONSTANT_STEP: Draw = Draw {
    rule: &rules::CONSTANT_STEP,
    terms: |rng, size, len| {
        let (first, step) = (rng.between(1..=8 * size), rng.between(size..=3 * size));
        sometimes_falling(rng, size, unfold(first, len, |_, last| last + step))
    },
};

pub(super) static QUADRATIC: Draw = Draw {
    rule: &rules::QUADRATIC,
    terms: |rng, size, len| {
        let (first, step) = (rng.between(1..=6 * size), rng.between(1..=2 * size));
        let growth = rng.between((size + 1) / 2..=size);
        let terms = unfold(first, len, |place, last| last + step + growth * (place as i64 - 1));
        sometimes_falling(rng, size, terms)
    },
};

pub(super) static CUBIC: Draw = Draw {
    rule: &rules::CUBIC,
    terms: |rng, size, len| {
        let [first, step, change] = [6 * size, size, size].map(|most| rng.between(1..=most));
        let growth = rng.between(1..=size.min(6));
        let changes = unfold(change, len, |_, last| last + growth);
        let steps = unfold(step, len, |place, last| last + changes[place - 1]);
        unfold(first, len, |place, last| last + steps[place - 1])
    },
};

pub(super) static SUM_OF_TWO: Draw = Draw {
    rule: &rules::SUM_OF_TWO,
    terms: |rng, size, len| {
        let mut terms = vec![rng.between(1..=2 * size), rng.between(size..=3 * size)];
        for place in 2..len {
            terms.push(terms[place - 2] + terms[place - 1]);
        }
        terms
    },
};

pub(super) static GEOMETRIC: Draw = Draw {
    rule: &rules::GEOMETRIC,
    terms: |rng, size, len| {
        let ratio = *rng.pick(match size {
            ..=2 => &[2][..],
            3..=6 => &[2, 3],
            _ => &[2, -2, 3, -3],
        });
        let least = if size >= 7 && ratio % 2 == 0 { size - 1 } else { 1 };
        let first = rng.between(least..=(12 * size / (ratio * ratio)).max(3));
        sometimes_falling(rng, size, unfold(first, len, |_, last| last * ratio))
    },
};

pub(super) static MULTIPLY_AND_ADD: Draw = Draw {
    rule: &rules::MULTIPLY_AND_ADD,
    terms: |rng, size, len| {
        let times = if size >= 5 && len <= 7 && rng.chance(40) { 3 } else { 2 };
        let first = rng.between(2..=if times == 3 { 3 } else { size + 3 });
        let plus = rng.between(1..=size.min(9));
        let plus = if size >= 4 && rng.chance(40) { -plus.min(first - 1) } else { plus };
        unfold(first, len, |_, last| last * times + plus)
    },
};

pub(super) static PRIMES: Draw = Draw {
    rule: &rules::PRIMES,
    terms: |rng, size, len| {
        let from = rng.between(size * size / 2..=size * size + 5);
        sometimes_falling(
            rng,
            size,
            (from..).filter(|&number| primal::is_prime(number as u64)).take(len).collect(),
        )
    },
};

pub(super) static ALTERNATING: Draw = Draw {
    rule: &rules::ALTERNATING,
    terms: |rng, size, len| {
        let (up, other) = (rng.between(size + 1..=3 * size + 1), rng.between(1..=size));
        let other = if size >= 3 && rng.chance(60) { -other } else { other };
        let steps: [i64; 2] = rng.either_way(up, other).into();
        unfold(rng.between(size + 1..=8 * size), len, |place, last| last + steps[place % 2])
    },
};

pub(super) static INTERLEAVED: Draw = Draw {
    rule: &rules::INTERLEAVED,
    terms: |rng, size, len| {
        let (up, other) = (rng.between(2..=2 * size), rng.between(2..=2 * size));
        let rising = (rng.between(1..=5 * size), up);
        let high = (rng.between(8 * size..=16 * size), if rng.chance(60) { -other } else { other });
        let rows: [(i64, i64); 2] = rng.either_way(rising, high).into();
        (0..len).map(|place| rows[place % 2].0 + rows[place % 2].1 * (place / 2) as i64).collect()
    },
};

/// `len` terms from `first`, each made by `next` from its place and the term before.
fn unfold(first: i64, len: usize, next: impl Fn(usize, i64) -> i64) -> Vec<i64> {
    let mut terms = vec![first];
    for place in 1..len {
        terms.push(next(place, terms[place - 1]));
    }
    terms
}

/// Reverses a third of the rows from size 3 up, so that they fall.
fn sometimes_falling(rng: &mut Rng, size: i64, mut terms: Vec<i64>) -> Vec<i64> {
    if size >= 3 && rng.chance(33) {
        terms.reverse();
    }
    terms
}
