//! The sums that each level asks.

use std::ops::RangeInclusive;

use crate::api::Rng;
use crate::api::blocks::Op;
use crate::maths::term::Term;

pub(super) type Pair = [RangeInclusive<i64>; 2];

/// For each level: the ranges of two terms to add, and of two factors to multiply.
const LEVELS: [(Pair, Pair); 10] = [
    ([1..=6, 1..=4], [1..=5, 2..=2]),
    ([4..=12, 2..=8], [2..=6, 2..=5]),
    ([11..=49, 3..=9], [2..=10, 3..=6]),
    ([15..=59, 11..=39], [4..=10, 4..=9]),
    ([21..=99, 12..=99], [7..=19, 4..=9]),
    ([101..=499, 23..=99], [13..=49, 4..=9]),
    ([201..=999, 101..=999], [23..=99, 6..=12]),
    ([1001..=4999, 201..=999], [13..=49, 12..=19]),
    ([1001..=4999, 201..=999], [13..=49, 12..=29]),
    ([2001..=9999, 1001..=9999], [31..=99, 23..=79]),
];
const FIRST_WITH_NEGATIVES: usize = 5;
pub(super) const FIRST_WITH_THREE_NUMBERS: usize = 9;

pub(super) fn from_tables(level: usize, op: Op, tables: &[i64], rng: &mut Rng) -> Term {
    let rows = match level {
        ..=2 => 1..=10,
        3..=7 => 2..=12,
        _ => 6..=20,
    };
    let (table, row) = (*rng.pick(tables), rng.between(rows));
    let (a, b) =
        if matches!(op, Op::Add | Op::Mul) { rng.either_way(row, table) } else { (row, table) };
    forwards_or_reversed(a, op, b)
}

/// A subtraction or a division undoes the first range's number. Zetamac, the web drill that people
/// practise timed tests with, does the same.
pub(super) fn from_ranges(op: Op, ranges: &Pair, rng: &mut Rng) -> Term {
    let [first, second] = ranges.clone().map(|range| rng.between(range));
    match op {
        Op::Add | Op::Mul => forwards_or_reversed(first, op, second),
        Op::Sub | Op::Div => forwards_or_reversed(second, op, first),
    }
}

/// `a + b` or `a * b`, or the subtraction or division by `b` that leads back to `a`.
fn forwards_or_reversed(a: i64, op: Op, b: i64) -> Term {
    match op {
        Op::Add | Op::Mul => Term::operation(a, op, b),
        Op::Sub => Term::operation(a + b, op, b),
        Op::Div => Term::operation(a * b, op, b),
    }
}

pub(super) fn two_numbers(level: usize, op: Op, rng: &mut Rng) -> Term {
    let (terms, factors) = &LEVELS[level - 1];
    let ranges = if op.binds_tightly() { factors } else { terms };
    // Where numbers have two digits, a round one would be a level or two too easy.
    let fits = |number: &i64| level < FIRST_WITH_NEGATIVES || number % 10 != 0;
    let draw = |rng: &mut Rng| {
        ranges.clone().map(|range| rng.until(|rng| rng.between(range.clone()), fits))
    };
    let [a, b] = rng.until(draw, |[a, b]| a != b || op != Op::Sub);
    match op {
        Op::Sub if level < FIRST_WITH_NEGATIVES => forwards_or_reversed(a, op, b),
        Op::Div => forwards_or_reversed(a, op, b),
        _ => {
            let (a, b) = rng.either_way(a, b);
            Term::operation(a, op, b)
        }
    }
}

pub(super) fn three_numbers(level: usize, ops: &[Op], rng: &mut Rng) -> Term {
    let (tight, loose): (Vec<Op>, Vec<Op>) = ops.iter().partition(|op| op.binds_tightly());
    let first = *rng.pick(if tight.is_empty() { &loose } else { &tight });
    let pair = two_numbers(level, first, rng);
    if loose.is_empty() {
        let extra = rng.between(3..=9);
        return match pair.parts().and_then(|(total, _, by)| total.whole().zip(by.whole())) {
            Some((total, by)) if first == Op::Div => {
                Term::operation(Term::operation(total * extra, first, extra), first, by)
            }
            _ => Term::operation(pair, first, extra),
        };
    }
    let (op, extra) =
        (*rng.pick(&loose), rng.between(if level == 10 { 201..=999 } else { 21..=199 }));
    // Mostly the product comes second, where reading from the left goes wrong.
    if first.binds_tightly() && rng.chance(70) {
        Term::operation(extra, op, pair)
    } else {
        Term::operation(pair, op, extra)
    }
}
