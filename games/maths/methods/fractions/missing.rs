//! A sum with one of its numbers left out: `? + 1/4 = 2/3`.

use super::sum::Sum;
use super::written::Written;
use crate::api::Skill;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::methods::Lesson;
use crate::maths::problem::{Missing, Problem};
use crate::text::{msg, tr, translated};

/// The working leaves room for the name of a slip if it is no longer than this.
const SHORT_WORKING: usize = 3;

struct MissingNumber {
    /// The sum that gives the missing number.
    inverse: Sum,
}

/// It does not suit if the missing number would be below zero.
pub(crate) fn teach(problem: &Problem) -> Option<Box<dyn Lesson>> {
    let Missing { hidden, op, known, result } = problem.missing()?;
    let (known, result) = (Written::of(known)?, Written::of(result)?);
    if known.is_whole() && (op == Op::Div || result.is_whole()) {
        return None;
    }
    let (from, back, by) = op.undo(hidden, known, result);
    Some(Box::new(MissingNumber { inverse: Sum::new(from, back, by)? }))
}

impl Lesson for MissingNumber {
    fn answer(&self) -> Answer {
        self.inverse.answer()
    }

    fn hint(&self) -> String {
        translated(msg!(
            "Work backwards: which sum of the two numbers that you have gives the third?"
        ))
    }

    fn working(&self) -> Vec<String> {
        let Sum { left, op, right, .. } = self.inverse;
        let opening =
            tr!("The missing number is {sum}.", sum = format!("{left} {} {right}", op.sign()));
        [vec![opening], self.inverse.working()].concat()
    }

    fn slip(&self, wrong: &str) -> Vec<String> {
        let has_room = self.working().len() <= SHORT_WORKING;
        self.inverse.slip(wrong).into_iter().take(has_room.into()).collect()
    }

    fn wrong_results(&self) -> Vec<String> {
        self.inverse.wrong_results()
    }

    fn topic(&self) -> Option<&'static str> {
        Some(msg!("missing numbers"))
    }

    fn skills(&self) -> Vec<Skill> {
        self.inverse.skills()
    }
}
