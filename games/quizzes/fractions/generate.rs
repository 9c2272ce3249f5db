//! What each level asks.

use std::ops::RangeInclusive;

use num_integer::{gcd, lcm};

use crate::api::Rng;
use crate::api::blocks::Op::{self, Add, Div, Mul, Sub};
use crate::maths::methods::fractions::sum::Sum;
use crate::maths::methods::fractions::written::Written;
use crate::maths::problem::Problem;
use crate::maths::term::Term;

/// A sort of question.
#[derive(Clone, Copy)]
enum Sort {
    /// `1/4 of 20`
    OnePart,
    /// `3/4 of 20`
    Parts,
    /// `3/4 = ?/8`
    ScaleUp,
    /// `6/8 = ?/4`
    ScaleDown,
    /// `6/8 = ?/12`
    Rescale,
    /// `1/5 + 2/5`
    Like(Op),
    /// `1/2 + 1/4`
    Related(Op),
    /// `2/3 * 9/10`
    Unlike(Op),
    /// `2/3 * 4`
    WithWhole(Op),
    /// `1 1/2 - 3/4`
    OneMixed(Op),
    /// `2 1/2 - 1 3/4`
    TwoMixed(Op),
}
use Sort::*;

struct Syllabus {
    bottoms: &'static [i64],
    /// The most that one part of an amount is, and that a fraction is scaled by.
    most_times: i64,
    /// The greatest common bottom, or product after cancelling, to hold in the head.
    most_held: i64,
    sorts: &'static [Sort],
}

const fn level(
    bottoms: &'static [i64],
    most_times: i64,
    most_held: i64,
    sorts: &'static [Sort],
) -> Syllabus {
    Syllabus { bottoms, most_times, most_held, sorts }
}

const EVERYDAY: &[i64] = &[2, 3, 4, 5, 6, 8, 10];
const TO_TWELVE: &[i64] = &[2, 3, 4, 5, 6, 7, 8, 9, 10, 12];
const TO_TWENTY: &[i64] = &[3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 16, 20];

#[rustfmt::skip]
const LEVELS: [Syllabus; 10] = [
    level(&[2, 3, 4], 6, 4, &[OnePart]),
    level(&[2, 3, 4, 5, 6], 5, 6, &[OnePart, Parts, ScaleUp, Like(Add)]),
    level(EVERYDAY, 5, 10, &[Parts, ScaleUp, ScaleDown, Like(Add), Like(Sub), Related(Add)]),
    level(EVERYDAY, 6, 10, &[Parts, ScaleDown, Like(Sub), Related(Add), Related(Add), Related(Sub)]),
    level(EVERYDAY, 8, 12, &[Parts, ScaleDown, WithWhole(Mul), Related(Add), Related(Sub),
        Unlike(Add), Unlike(Mul), OneMixed(Add), OneMixed(Sub)]),
    level(TO_TWELVE, 9, 24, &[Parts, WithWhole(Div), Unlike(Add), Unlike(Sub), Unlike(Mul),
        Unlike(Div), OneMixed(Sub), TwoMixed(Add)]),
    level(TO_TWELVE, 12, 30, &[Rescale, Unlike(Add), Unlike(Sub), Unlike(Mul), Unlike(Div),
        OneMixed(Sub), OneMixed(Mul), TwoMixed(Add)]),
    level(TO_TWELVE, 15, 36, &[Parts, Unlike(Sub), Unlike(Div), OneMixed(Mul), OneMixed(Div),
        TwoMixed(Add), TwoMixed(Sub)]),
    level(TO_TWENTY, 9, 48, &[Rescale, Unlike(Div), OneMixed(Mul), OneMixed(Div), TwoMixed(Add),
        TwoMixed(Sub), TwoMixed(Mul)]),
    level(TO_TWENTY, 12, 60, &[OneMixed(Mul), OneMixed(Div), TwoMixed(Add), TwoMixed(Sub),
        TwoMixed(Mul), TwoMixed(Div)]),
];

const WHOLES: RangeInclusive<i64> = 1..=4;

pub(super) fn question(level: usize, rng: &mut Rng) -> Problem {
    let level = &LEVELS[level - 1];
    let sort = *rng.pick(level.sorts);
    loop {
        if let Some(question) = level.draw(sort, rng) {
            return question.into();
        }
    }
}

impl Syllabus {
    /// A question of this sort, unless the numbers that were drawn make a poor one.
    fn draw(&self, sort: Sort, rng: &mut Rng) -> Option<Term> {
        let (a, b) = (self.fraction(rng), self.fraction(rng));
        let times = rng.between(2..=self.most_times);
        let mut mixed = |part| Written { whole: rng.between(WHOLES), ..part };
        let share = |top| {
            Term::Of(Term::fraction(0, top, a.bottom).into(), Box::new((a.bottom * times).into()))
        };
        let are_unlike = a.bottom != b.bottom;
        match sort {
            OnePart => Some(share(1)),
            Parts if a.top > 1 => Some(share(a.top)),
            ScaleUp => Some(equal(a, 1, times, rng)),
            ScaleDown => Some(equal(a, times, 1, rng)),
            Rescale => {
                let from = rng.between(2..=6);
                (from % times != 0 && times % from != 0).then(|| equal(a, from, times, rng))
            }
            Like(op) => {
                let b = Written::fraction(rng.between(1..=a.bottom - 1), a.bottom);
                self.sum(a, op, b).filter(|_| op == Sub || a.top + b.top < a.bottom)
            }
            Related(op) if are_unlike && lcm(a.bottom, b.bottom) == a.bottom.max(b.bottom) => {
                self.sum(a, op, b)
            }
            Unlike(op) if are_unlike => self.sum(a, op, b),
            WithWhole(op) => {
                let (a, b) = rng.either_way(a, Written::whole(times));
                self.sum(a, op, b)
            }
            OneMixed(op) => self.sum(mixed(a), op, b),
            TwoMixed(op) if are_unlike => self.sum(mixed(a), op, mixed(b)),
            _ => None,
        }
    }

    /// Less than one, and in lowest terms.
    fn fraction(&self, rng: &mut Rng) -> Written {
        let bottom = *rng.pick(self.bottoms);
        let top = rng.until(|rng| rng.between(1..=bottom - 1), |&top| gcd(top, bottom) == 1);
        Written::fraction(top, bottom)
    }

    fn sum(&self, left: Written, op: Op, right: Written) -> Option<Term> {
        let sum = Sum::new(left, op, right)?;
        let held = match op {
            Add | Sub => lcm(left.bottom, right.bottom),
            Mul | Div => {
                let tops = [left, right, sum.result].map(|number| number.improper().top);
                tops.into_iter().fold(sum.result.bottom, i64::max)
            }
        };
        let is_copied = [left.value(), right.value()].contains(&sum.value());
        // A sprint would take the 1 of 12/12 as the answer, and leave the rest for the next.
        let is_whole = sum.result.is_whole() && (op != Div || sum.result.whole == 1);
        (held <= self.most_held && !is_copied && !is_whole)
            .then(|| Term::operation(left, op, right))
    }
}

/// `simplest` scaled by `from`, and then by `to` with its top or its bottom missing.
fn equal(simplest: Written, from: i64, to: i64, rng: &mut Rng) -> Term {
    let Written { top, bottom, .. } = simplest;
    let (shown_top, shown_bottom): (Term, Term) = match rng.chance(70) {
        true => (Term::GAP, (bottom * to).into()),
        false => ((top * to).into(), Term::GAP),
    };
    Term::equation(
        Term::fraction(0, top * from, bottom * from),
        Term::Over(shown_top.into(), shown_bottom.into()),
    )
}
