//! One operation on two numbers: `1 1/2 - 3/4`.

use super::written::Written;
use crate::api::blocks::Op;
use crate::maths::exact::Exact;

#[derive(Clone, Copy)]
pub(crate) struct Sum {
    pub(super) left: Written,
    pub(super) op: Op,
    pub(super) right: Written,
    /// In lowest terms, and mixed if the question has a mixed number.
    pub(crate) result: Written,
}

impl Sum {
    pub(crate) fn value(&self) -> Exact {
        self.result.value()
    }

    /// The sum, if it has a result and that is not below zero.
    pub(crate) fn new(left: Written, op: Op, right: Written) -> Option<Self> {
        let value = left.apply(op, right).filter(|value| value.top() >= 0)?;
        let result = Written::fraction(value.top(), value.bottom()).simplest();
        let sum = Self { left, op, right, result };
        Some(if sum.has_mixed() { Self { result: result.mixed(), ..sum } } else { sum })
    }

    pub(super) fn has_mixed(&self) -> bool {
        self.left.is_mixed() || self.right.is_mixed()
    }

    /// Whether a subtraction has to break up a whole.
    pub(super) fn borrows(&self) -> bool {
        self.op == Op::Sub && self.left.part().value() < self.right.part().value()
    }

    pub(super) fn is_alike(&self) -> bool {
        self.left.bottom == self.right.bottom
    }
}
