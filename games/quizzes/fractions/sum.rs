//! One operation on two numbers: `1 1/2 - 3/4`.

use super::slip::Slip;
use super::written::Written;
use super::{Form, method, slip};
use crate::api::blocks::{Op, Part};
use crate::maths::exact::Exact;
use crate::text::{msg, tr, translated};

#[derive(Clone, Copy)]
pub(super) struct Sum {
    pub(super) left: Written,
    pub(super) op: Op,
    pub(super) right: Written,
    /// In lowest terms, and mixed if the question has a mixed number.
    pub(super) result: Written,
}

impl Sum {
    /// The sum, if it has a result and that is not below zero.
    pub(super) fn new(left: Written, op: Op, right: Written) -> Option<Self> {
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

    fn is_alike(&self) -> bool {
        self.left.bottom == self.right.bottom
    }
}

/// Without brackets, one could not tell which stroke of 3/4 / 2/3 is the division.
pub(super) fn operand(number: Written, op: Op) -> Vec<Part> {
    match op {
        Op::Div if !number.is_whole() => {
            vec![Part::OpenBracket, number.as_part(), Part::CloseBracket]
        }
        _ => vec![number.as_part()],
    }
}

impl Form for Sum {
    fn parts(&self) -> Vec<Part> {
        let side = |number| operand(number, self.op);
        [side(self.left), vec![Part::Sign(self.op)], side(self.right)].concat()
    }

    fn value(&self) -> Exact {
        self.result.value()
    }

    fn solution(&self) -> String {
        self.result.to_string()
    }

    fn hint(&self) -> &'static str {
        match self.op {
            Op::Mul | Op::Div if self.has_mixed() => {
                msg!("First write each mixed number as one fraction, with a top above its bottom.")
            }
            Op::Mul if self.left.is_whole() || self.right.is_whole() => {
                msg!("The whole number multiplies only the top.")
            }
            Op::Mul => {
                msg!("Multiply the tops, and multiply the bottoms. Cancel first if you can.")
            }
            Op::Div => msg!("Dividing by a number is multiplying by that number turned over."),
            _ if self.borrows() => {
                msg!("Give both the same bottom, then break up one of the wholes.")
            }
            _ if self.has_mixed() => msg!("Work out the fractions and the wholes separately."),
            _ if self.is_alike() => {
                msg!("The pieces are the same size, so the bottom stays as it is.")
            }
            _ => msg!(
                "Find a number that both bottoms go into, and give both fractions that bottom."
            ),
        }
    }

    fn method(&self) -> Vec<String> {
        method::of(self)
    }

    fn slip(&self, given: Exact) -> Option<String> {
        slip::of(self, given).map(|slip| translated(slip.words))
    }

    fn diagnose(&self, wrong: &str) -> Vec<String> {
        let slip = self.read_wrong(wrong).and_then(|given| slip::of(self, given));
        let lines = |slip: Slip| {
            vec![
                translated(slip.words),
                tr!("That way goes: {way}, which gave {wrong}.", wrong, way = slip.way),
            ]
        };
        slip.or_else(|| slip::over_zero(self, wrong)).map(lines).unwrap_or_default()
    }

    fn slips(&self) -> Vec<Exact> {
        slip::classic(self).into_iter().filter_map(|slip| slip.leads_to).collect()
    }

    fn topic(&self) -> &'static str {
        match self.op {
            Op::Add => msg!("adding fractions"),
            Op::Sub => msg!("subtracting fractions"),
            Op::Mul => msg!("multiplying fractions"),
            Op::Div => msg!("dividing fractions"),
        }
    }

    fn skill(&self) -> &'static str {
        match (self.op, self.has_mixed()) {
            (Op::Sub, _) if self.borrows() => msg!("breaking up a whole to subtract"),
            (Op::Add | Op::Sub, true) => msg!("adding and subtracting mixed numbers"),
            (Op::Add | Op::Sub, _) if self.is_alike() => {
                msg!("adding and subtracting like fractions")
            }
            (Op::Add | Op::Sub, _) => msg!("finding a common bottom"),
            (Op::Mul | Op::Div, true) => msg!("multiplying and dividing mixed numbers"),
            (Op::Mul | Op::Div, false) => self.topic(),
        }
    }
}
