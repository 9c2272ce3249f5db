//! What each level asks.

use std::ops::RangeInclusive;

use num_integer::gcd;

use crate::api::Rng;
use crate::api::blocks::Op::{self, Add, Div, Mul, Sub};
use crate::maths::decimal::Decimal;
use crate::maths::methods::decimals::Shape;
use crate::maths::operation::Side;
use crate::maths::problem::Problem;
use Ask::{Fraction, Missing, Sum};
use Numbers::{Among, Digits};

/// Where a number comes from: its digits, and how many of them stand after the point.
enum Numbers {
    Digits(RangeInclusive<i64>, i32),
    Among(&'static [i64], i32),
}

/// A sort of question. In a division, the first `Numbers` give the answer, so that it always comes
/// out exactly.
enum Ask {
    Sum(Numbers, Op, Numbers),
    Missing(Numbers, Op, Numbers),
    /// One of these bottoms, and a value below this many wholes.
    Fraction(&'static [i64], i64),
}

const TENTHS: Numbers = Digits(1..=9, 1);
const TABLE: Numbers = Digits(2..=9, 0);
const TABLE_TENTHS: Numbers = Digits(2..=9, 1);
const TABLE_HUNDREDTHS: Numbers = Digits(2..=12, 2);
const ONES_AND_TENTHS: Numbers = Digits(11..=99, 1);
const HUNDREDTHS: Numbers = Digits(11..=99, 2);
const PRICES: Numbers = Digits(101..=999, 2);
const POWERS: Numbers = Among(&[10, 100, 1000], 0);

const LEVELS: [&[Ask]; 10] = [
    &[Sum(Digits(1..=5, 1), Add, Digits(1..=4, 1)), Sum(TENTHS, Sub, TENTHS)],
    &[
        Sum(Digits(4..=9, 1), Add, Digits(4..=9, 1)),
        Sum(Digits(11..=19, 1), Sub, TENTHS),
        Sum(Digits(1..=49, 1), Mul, Among(&[10], 0)),
        Fraction(&[2, 10], 1),
    ],
    &[
        Sum(Digits(11..=49, 1), Add, Digits(11..=49, 1)),
        Sum(Digits(1..=5, 0), Sub, TENTHS),
        Sum(ONES_AND_TENTHS, Mul, Among(&[10, 100], 0)),
        Sum(ONES_AND_TENTHS, Div, Among(&[10], 0)),
        Fraction(&[4, 5, 100], 1),
    ],
    &[
        Sum(TENTHS, Add, HUNDREDTHS),
        Sum(ONES_AND_TENTHS, Sub, ONES_AND_TENTHS),
        Sum(TABLE_TENTHS, Mul, TABLE),
        Sum(HUNDREDTHS, Div, Among(&[10, 100], 0)),
        Missing(TENTHS, Add, ONES_AND_TENTHS),
    ],
    &[
        Sum(ONES_AND_TENTHS, Add, HUNDREDTHS),
        Sum(TENTHS, Sub, HUNDREDTHS),
        Sum(PRICES, Mul, POWERS),
        Sum(Digits(11..=25, 1), Mul, TABLE),
        Sum(TABLE_TENTHS, Div, TABLE),
        Fraction(&[4, 5, 20, 25, 50], 1),
    ],
    &[
        Sum(ONES_AND_TENTHS, Sub, HUNDREDTHS),
        Sum(TABLE_TENTHS, Mul, TABLE_TENTHS),
        Sum(TABLE, Div, TABLE_TENTHS),
        Sum(TABLE_HUNDREDTHS, Div, TABLE),
        Missing(TABLE, Mul, TABLE_TENTHS),
        Fraction(&[8, 20, 25], 1),
    ],
    &[
        Sum(PRICES, Add, ONES_AND_TENTHS),
        Sum(TABLE_HUNDREDTHS, Mul, TABLE_TENTHS),
        Sum(Among(&[12, 16, 24, 28, 32, 36, 44, 48], 0), Mul, Among(&[25, 50, 150, 250], 2)),
        Sum(TABLE_TENTHS, Div, TABLE_TENTHS),
        Missing(ONES_AND_TENTHS, Sub, HUNDREDTHS),
        Fraction(&[4, 5, 8], 3),
    ],
    &[
        Sum(Digits(101..=299, 1), Sub, PRICES),
        Sum(ONES_AND_TENTHS, Mul, TABLE_TENTHS),
        Sum(Digits(11..=60, 0), Div, Among(&[4, 5, 20, 25, 50], 2)),
        Sum(PRICES, Div, Among(&[1, 10], 2)),
        Missing(TABLE_TENTHS, Mul, TABLE_HUNDREDTHS),
        Fraction(&[8, 40], 2),
    ],
    &[
        Sum(Digits(1001..=4999, 2), Add, PRICES),
        Sum(Digits(13..=49, 0), Mul, Among(&[11, 12, 15, 19, 21, 25, 31], 1)),
        Sum(Digits(11..=25, 1), Div, TABLE_HUNDREDTHS),
        Missing(Digits(13..=39, 0), Mul, Among(&[11, 12, 21, 31], 1)),
        Missing(Digits(11..=25, 0), Div, TABLE_TENTHS),
        Fraction(&[16, 40, 125], 1),
    ],
    &[
        Sum(Digits(1001..=9999, 2), Sub, Digits(1001..=4999, 2)),
        Sum(ONES_AND_TENTHS, Mul, Among(&[11, 12, 15, 19, 21, 25, 29, 31], 1)),
        Sum(Among(&[16, 24, 32, 48, 56, 64, 72, 96], 1), Mul, Among(&[125, 250], 3)),
        Sum(Among(&[11, 12, 21, 22, 31, 41], 0), Div, Digits(13..=49, 2)),
        Missing(Digits(31..=99, 0), Mul, Among(&[11, 12, 21, 22, 31, 41], 1)),
        Fraction(&[16, 40], 2),
    ],
];

impl Numbers {
    fn draw(&self, rng: &mut Rng) -> Decimal {
        match self {
            Among(digits, places) => Decimal::new(*rng.pick(digits), *places),
            Digits(range, places) => rng.until(
                |rng| Decimal::new(rng.between(range.clone()), *places),
                |number| number.places == *places,
            ),
        }
    }
}

/// The two numbers of a sum, and its result, which is above zero.
fn draw_sum(first: &Numbers, op: Op, second: &Numbers, rng: &mut Rng) -> [Decimal; 3] {
    let draw = |rng: &mut Rng| {
        let (a, b) = (first.draw(rng), second.draw(rng));
        match op {
            Add => [a, b, a + b],
            Sub => [a, b, a - b],
            Mul => [a, b, a * b],
            Div => [a * b, b, a],
        }
    };
    rng.until(draw, |[_, _, result]| result.digits > 0)
}

impl Ask {
    fn draw(&self, rng: &mut Rng) -> (Shape, Decimal) {
        match self {
            Sum(first, op, second) => {
                let [a, b, result] = draw_sum(first, *op, second, rng);
                (Shape::Sum(a, *op, b), result)
            }
            Missing(first, op, second) => match draw_sum(first, *op, second, rng) {
                [a, b, result] if *op != Mul && rng.chance(50) => {
                    (Shape::Missing(Side::Left, *op, b, result), a)
                }
                [a, b, result] => (Shape::Missing(Side::Right, *op, a, result), b),
            },
            Fraction(bottoms, wholes) => {
                let bottom = *rng.pick(bottoms);
                let top = rng.until(
                    |rng| rng.between(1..=bottom * wholes - 1),
                    |&top| bottom == 10 || gcd(top, bottom) == 1,
                );
                // Every bottom in the levels divides 10,000.
                let value = Decimal::new(top * (10_000 / bottom), 4);
                (Shape::Fraction(Decimal::whole(top), Decimal::whole(bottom)), value)
            }
        }
    }
}

pub(super) fn question(level: usize, rng: &mut Rng) -> Problem {
    let ask = rng.pick(LEVELS[level - 1]);
    let is_worth_asking = |(shape, answer): &(Shape, Decimal)| {
        let (a, _, b) = shape.sum();
        ![a, b].contains(answer) && [a, b, *answer].iter().any(|number| !number.is_whole())
    };
    rng.until(|rng| ask.draw(rng), is_worth_asking).0.into()
}
