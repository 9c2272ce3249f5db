//! What a question is made of, as far as a timed test cares.

use crate::api::Question;
use crate::api::blocks::{Op, Part};

#[derive(Default)]
pub(super) struct Shape {
    pub(super) game: &'static str,
    pub(super) ops: Vec<Op>,
    /// The whole numbers from left to right, with the answer in its place if it is one.
    pub(super) wholes: Vec<i64>,
    pub(super) has_mixed_number: bool,
    pub(super) has_equals: bool,
    pub(super) is_below_zero: bool,
}

impl Shape {
    pub(super) fn of(question: &Question) -> Self {
        let solution = question.solution();
        let (game, mut answer) = (question.description().name, solution.parse::<i64>().ok());
        let mut shape = Self { game, is_below_zero: solution.starts_with('-'), ..Self::default() };
        for part in question.question_parts() {
            match part {
                Part::Number(number) => shape.wholes.push(number),
                Part::Mixed(..) => shape.has_mixed_number = true,
                Part::Sign(op) => shape.ops.push(op),
                Part::Equals => shape.has_equals = true,
                Part::Unknown => shape.wholes.extend(answer.take()),
                _ => {}
            }
        }
        shape.wholes.extend(answer);
        shape.is_below_zero |= shape.wholes.iter().any(|&number| number < 0);
        shape
    }

    pub(super) fn is_within(&self, most: i64) -> bool {
        self.wholes.iter().all(|number| number.unsigned_abs() <= most.unsigned_abs())
    }

    /// `a`, `b` and `c`, if it asks for the `c` of `a op b = c` in whole numbers from zero up.
    pub(super) fn sum(&self, op: Op) -> Option<[i64; 3]> {
        let is_one = self.game == "calc" && self.ops == [op] && !self.is_below_zero;
        self.wholes[..].try_into().ok().filter(|_| is_one && !self.has_equals)
    }

    /// The smaller and the larger factor of a product, or the divisor and the quotient.
    pub(super) fn factors(&self, op: Op) -> Option<(i64, i64)> {
        self.sum(op).map(|[a, b, c]| if op == Op::Div { (b, c) } else { (a.min(b), a.max(b)) })
    }
}
