//! What a question is made of, as far as a syllabus cares.

use crate::api::Question;
use crate::api::blocks::{Op, Part};

#[derive(Default)]
pub(super) struct Shape {
    pub(super) game: &'static str,
    pub(super) ops: Vec<Op>,
    /// The whole numbers from left to right, with the answer in its place if it is one.
    pub(super) wholes: Vec<i64>,
    /// The top and the bottom of each fraction.
    pub(super) fractions: Vec<(i64, i64)>,
    /// The places of each decimal.
    pub(super) places: Vec<usize>,
    pub(super) has_mixed_number: bool,
    pub(super) has_equals: bool,
    pub(super) has_gap_before_equals: bool,
    pub(super) starts_with_gap: bool,
    pub(super) has_brackets: bool,
    pub(super) is_below_zero: bool,
    /// Whether the answer is yes.
    pub(super) is_yes: bool,
}

impl Shape {
    pub(super) fn of(question: &Question) -> Self {
        let solution = question.solution();
        let (game, mut answer) = (question.description().name, solution.parse::<i64>().ok());
        let mut shape = Self { game, is_below_zero: solution.starts_with('-'), ..Self::default() };
        let parts = question.question_parts();
        shape.is_yes = solution == "yes";
        shape.starts_with_gap = matches!(parts[..], [Part::Unknown, ..]);
        for part in parts {
            match part {
                Part::Number(number) => shape.wholes.push(number),
                Part::Decimal(text) => {
                    shape.places.extend(text.split_once('.').map(|it| it.1.len()))
                }
                Part::Fraction(top, bottom) => {
                    if let (Part::Number(top), Part::Number(bottom)) = (*top, *bottom) {
                        shape.fractions.push((top, bottom));
                    }
                }
                Part::Mixed(..) => shape.has_mixed_number = true,
                Part::Sign(op) => shape.ops.push(op),
                Part::OpenBracket => shape.has_brackets = true,
                Part::Equals => shape.has_equals = true,
                Part::Unknown => {
                    shape.has_gap_before_equals |= !shape.has_equals;
                    shape.wholes.extend(answer.take());
                }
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

    /// `a`, `b` and `c`, if it is `a op b = c` in whole numbers from zero up, with any one hidden.
    pub(super) fn fact(&self, op: Op) -> Option<[i64; 3]> {
        let is_one = self.game == "calc" && self.ops == [op] && !self.is_below_zero;
        self.wholes[..].try_into().ok().filter(|_| is_one)
    }

    /// The same, where the result is what is asked.
    pub(super) fn sum(&self, op: Op) -> Option<[i64; 3]> {
        self.fact(op).filter(|_| !self.has_equals)
    }

    /// The smaller and the larger factor of a product, or the divisor and the quotient.
    pub(super) fn factors(&self, op: Op) -> Option<(i64, i64)> {
        self.sum(op).map(|[a, b, c]| if op == Op::Div { (b, c) } else { (a.min(b), a.max(b)) })
    }

    /// Whether it carries or borrows in any column.
    pub(super) fn regroups(&self) -> bool {
        // Taking away borrows just where adding back would carry.
        let addends = self.sum(Op::Add).map(|[a, b, _]| (a, b));
        let addends = addends.or(self.sum(Op::Sub).map(|[_, b, c]| (b, c)));
        let mut columns =
            std::iter::successors(addends, |&(a, b)| (a > 9).then_some((a / 10, b / 10)));
        columns.any(|(a, b)| a % 10 + b % 10 >= 10)
    }

    /// Whether it adds or takes away across a ten.
    pub(super) fn crosses_a_ten(&self) -> bool {
        self.sum(Op::Add).is_some_and(|[a, b, _]| a % 10 + b % 10 >= 10)
            || self.sum(Op::Sub).is_some_and(|[a, b, _]| a % 10 < b % 10)
    }
}
