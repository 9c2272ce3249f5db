//! A sum with one of its numbers left out: `? + 1/4 = 2/3`.

use super::Form;
use super::sum::{Sum, operand};
use super::written::Written;
use crate::api::blocks::{Op, Part};
use crate::maths::exact::Exact;
use crate::maths::operation::Side;
use crate::text::{msg, tr};

/// The working leaves room for the name of a slip if it is no longer than this.
const SHORT_WORKING: usize = 3;

pub(super) struct MissingNumber {
    hidden: Side,
    op: Op,
    known: Written,
    result: Written,
    /// The sum that gives the missing number.
    inverse: Sum,
}

impl MissingNumber {
    /// Nothing if the missing number would be below zero.
    pub(super) fn new(hidden: Side, op: Op, known: Written, result: Written) -> Option<Self> {
        let (from, back, by) = op.undo(hidden, known, result);
        Some(Self { hidden, op, known, result, inverse: Sum::new(from, back, by)? })
    }
}

impl Form for MissingNumber {
    fn parts(&self) -> Vec<Part> {
        let (left, right) = self.hidden.arrange(vec![Part::Unknown], operand(self.known, self.op));
        [left, vec![Part::Sign(self.op)], right, vec![Part::Equals, self.result.as_part()]].concat()
    }

    fn value(&self) -> Exact {
        self.inverse.value()
    }

    fn solution(&self) -> String {
        self.inverse.solution()
    }

    fn hint(&self) -> &'static str {
        msg!("Work backwards: which sum of the two numbers that you have gives the third?")
    }

    fn method(&self) -> Vec<String> {
        let Sum { left, op, right, .. } = self.inverse;
        let opening =
            tr!("The missing number is {sum}.", sum = format!("{left} {} {right}", op.sign()));
        [vec![opening], self.inverse.method()].concat()
    }

    fn slip(&self, given: Exact) -> Option<String> {
        self.inverse.slip(given).filter(|_| self.method().len() <= SHORT_WORKING)
    }

    fn slips(&self) -> Vec<Exact> {
        self.inverse.slips()
    }

    fn topic(&self) -> &'static str {
        msg!("missing numbers")
    }

    fn skill(&self) -> &'static str {
        self.inverse.skill()
    }
}
