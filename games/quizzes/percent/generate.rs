//! What each level asks.

use std::ops::RangeInclusive;

use num_integer::gcd;

use crate::api::Rng;
use crate::maths::decimal::Decimal;
use crate::maths::methods::percent::Effect::{self, Fall, Of, Rise};
use crate::maths::methods::percent::{HUNDRED, Shape};
use crate::maths::problem::Problem;
use Ask::{Amount, Base, FromDecimal, FromFraction, Rate};

/// The effects to choose from, the rates in tenths of a percent, and the bases.
struct Numbers(&'static [Effect], &'static [i64], Multiples);

/// A number, and what it may be multiplied by.
struct Multiples(i64, RangeInclusive<i64>);

enum Ask {
    Amount(Numbers),
    Rate(Numbers),
    Base(Numbers),
    /// One of these bottoms, and a value below this many wholes.
    FromFraction(&'static [i64], i64),
    /// The digits, and how many of them stand after the point.
    FromDecimal(RangeInclusive<i64>, i32),
}

const OF: &[Effect] = &[Of];
const CHANGE: &[Effect] = &[Rise, Fall];

const EASY: &[i64] = &[100, 200, 250, 500];
const TENS: &[i64] = &[200, 300, 400, 600, 700, 800, 900];
const FIVES: &[i64] = &[50, 150, 350, 450, 550, 650, 950];
const ONES: &[i64] = &[20, 30, 40, 60, 70, 80, 90, 110, 120];
const FOURS: &[i64] = &[120, 160, 240, 280, 320, 360, 440, 480, 640, 720];
const EIGHTHS: &[i64] = &[125, 375, 625, 875];
const CHANGES: &[i64] = &[50, 100, 150, 200, 250, 300, 400, 750];

const LEVELS: [&[Ask]; 10] = [
    &[
        Amount(Numbers(OF, &[500], Multiples(2, 1..=10))),
        Amount(Numbers(OF, &[100], Multiples(10, 1..=9))),
    ],
    &[
        Amount(Numbers(OF, &[500], Multiples(2, 6..=25))),
        Amount(Numbers(OF, &[250], Multiples(4, 1..=10))),
        Amount(Numbers(OF, &[10, 100], Multiples(100, 2..=9))),
        FromFraction(&[2, 4, 10, 100], 1),
    ],
    &[
        Amount(Numbers(OF, TENS, Multiples(10, 2..=9))),
        Amount(Numbers(OF, &[250, 750], Multiples(4, 2..=12))),
        FromFraction(&[4, 5, 10, 50], 1),
        FromDecimal(1..=99, 2),
    ],
    &[
        Amount(Numbers(OF, &[50, 150, 300, 750], Multiples(20, 1..=10))),
        Amount(Numbers(CHANGE, &[100, 500], Multiples(10, 2..=12))),
        Rate(Numbers(OF, EASY, Multiples(20, 1..=6))),
        FromFraction(&[5, 20, 25], 1),
    ],
    &[
        Amount(Numbers(OF, FIVES, Multiples(20, 2..=12))),
        Amount(Numbers(CHANGE, EASY, Multiples(20, 1..=10))),
        Rate(Numbers(OF, TENS, Multiples(10, 2..=9))),
        Base(Numbers(OF, EASY, Multiples(5, 2..=16))),
    ],
    &[
        Amount(Numbers(OF, ONES, Multiples(100, 2..=12))),
        Amount(Numbers(CHANGE, CHANGES, Multiples(20, 2..=12))),
        Rate(Numbers(OF, FIVES, Multiples(20, 2..=10))),
        Base(Numbers(OF, TENS, Multiples(10, 2..=12))),
        FromFraction(&[8, 20, 25], 1),
    ],
    &[
        Amount(Numbers(OF, EIGHTHS, Multiples(8, 2..=12))),
        Amount(Numbers(OF, &[1100, 1200, 1250, 1500], Multiples(20, 2..=15))),
        Rate(Numbers(CHANGE, EASY, Multiples(20, 2..=12))),
        Base(Numbers(OF, &[50, 150, 350, 750], Multiples(20, 2..=12))),
        FromDecimal(1..=1499, 3),
    ],
    &[
        Amount(Numbers(OF, FOURS, Multiples(25, 1..=2))),
        Amount(Numbers(CHANGE, &[50, 150, 300, 350], Multiples(10, 5..=30))),
        Rate(Numbers(CHANGE, CHANGES, Multiples(20, 3..=20))),
        Base(Numbers(CHANGE, EASY, Multiples(20, 2..=12))),
        FromFraction(&[8, 40], 2),
    ],
    &[
        Amount(Numbers(OF, &[25, 110, 210, 980, 990], Multiples(20, 3..=30))),
        Amount(Numbers(CHANGE, EIGHTHS, Multiples(8, 6..=30))),
        Rate(Numbers(OF, EIGHTHS, Multiples(8, 3..=25))),
        Base(Numbers(OF, ONES, Multiples(50, 3..=18))),
        Base(Numbers(CHANGE, &[100, 200, 300, 400, 600], Multiples(10, 6..=30))),
    ],
    &[
        Amount(Numbers(OF, &[75, 120, 175, 230, 310, 420], Multiples(20, 6..=32))),
        Amount(Numbers(CHANGE, &[25, 60, 120, 350], Multiples(40, 3..=20))),
        Rate(Numbers(CHANGE, &[25, 75, 125, 350, 375], Multiples(40, 3..=20))),
        Base(Numbers(CHANGE, &[50, 125, 150, 250, 375], Multiples(40, 3..=15))),
        FromFraction(&[16, 40], 1),
    ],
];

impl Numbers {
    /// The effect, and the rate, the base and the result.
    fn draw(&self, rng: &mut Rng) -> (Effect, [Decimal; 3]) {
        let Self(effects, rates, Multiples(unit, times)) = self;
        let (effect, rate) = (*rng.pick(effects), Decimal::new(*rng.pick(rates), 1));
        let base = Decimal::whole(unit * rng.between(times.clone()));
        (effect, [rate, base, effect.result(rate, base)])
    }

    /// With a base of 100, or a number that comes twice, the answer is there to be copied.
    fn draw_fair(&self, needs_whole: bool, rng: &mut Rng) -> (Effect, [Decimal; 3]) {
        rng.until(
            |rng| self.draw(rng),
            |&(_, [rate, base, result])| {
                ![HUNDRED, rate].contains(&base)
                    && rate != result
                    && (result.is_whole() || !needs_whole)
            },
        )
    }
}

pub(super) fn question(level: usize, rng: &mut Rng) -> Problem {
    let shape = match rng.pick(LEVELS[level - 1]) {
        Amount(numbers) => {
            let (effect, [rate, base, _]) = numbers.draw_fair(false, rng);
            Shape::Result { effect, rate, base }
        }
        Rate(numbers) => {
            let (effect, [_, base, result]) = numbers.draw_fair(true, rng);
            Shape::Rate { effect, base, result }
        }
        Base(numbers) => {
            let (effect, [rate, _, result]) = numbers.draw_fair(true, rng);
            Shape::Base { effect, rate, result }
        }
        FromFraction(bottoms, wholes) => {
            let bottom = *rng.pick(bottoms);
            let top =
                rng.until(|rng| rng.between(1..=bottom * wholes - 1), |&top| gcd(top, bottom) == 1);
            Shape::FromFraction(Decimal::whole(top), Decimal::whole(bottom))
        }
        FromDecimal(digits, places) => {
            Shape::FromDecimal(Decimal::new(rng.between(digits.clone()), *places))
        }
    };
    shape.into()
}
