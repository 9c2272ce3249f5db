//! The lesson for one operation on fractions.

use super::slip::Slip;
use super::sum::Sum;
use super::written::Written;
use super::{bars, method, of_a_wrong_value, slip};
use crate::api::Skill;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::methods::Lesson;
use crate::maths::problem::{Form, Problem};
use crate::text::{msg, tr, translated};

pub(crate) fn teach(problem: &Problem) -> Option<Box<dyn Lesson>> {
    let (left, op, right) = problem.sum(&[Form::Fraction, Form::Mixed])?.parts()?;
    let (left, right) = (Written::of(left)?, Written::of(right)?);
    Some(Box::new(Sum::new(left, op, right).filter(|_| !(left.is_whole() && right.is_whole()))?))
}

impl Lesson for Sum {
    fn answer(&self) -> Answer {
        Answer::number(self.value(), if self.has_mixed() { Form::Mixed } else { Form::Fraction })
    }

    fn hint(&self) -> String {
        translated(match self.op {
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
        })
    }

    fn working(&self) -> Vec<String> {
        method::of(self)
    }

    fn at_length(&self) -> Vec<String> {
        let reason = bars::of(self.left, self.op, self.right).map(bars::reason).unwrap_or_default();
        // The reason says at length what the first line does.
        let replaced = usize::from(!reason.is_empty());
        reason.into_iter().chain(self.working().into_iter().skip(replaced)).collect()
    }

    fn slip(&self, wrong: &str) -> Vec<String> {
        let slip = of_a_wrong_value(self, wrong, |given| slip::of(self, given));
        let lines = |slip: Slip| {
            vec![
                translated(slip.words),
                tr!("That way goes: {way}, which gave {wrong}.", wrong, way = slip.way),
            ]
        };
        slip.or_else(|| slip::over_zero(self, wrong)).map(lines).unwrap_or_default()
    }

    fn wrong_results(&self) -> Vec<String> {
        slip::classic(self)
            .into_iter()
            .filter_map(|slip| slip.leads_to)
            .map(|it| it.to_string())
            .collect()
    }

    fn topic(&self) -> Option<&'static str> {
        Some(match self.op {
            Op::Add => msg!("adding fractions"),
            Op::Sub => msg!("subtracting fractions"),
            Op::Mul => msg!("multiplying fractions"),
            Op::Div => msg!("dividing fractions"),
        })
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(match (self.op, self.has_mixed()) {
            (Op::Sub, _) if self.borrows() => msg!("breaking up a whole to subtract"),
            (Op::Add | Op::Sub, true) => msg!("adding and subtracting mixed numbers"),
            (Op::Add | Op::Sub, _) if self.is_alike() => {
                msg!("adding and subtracting like fractions")
            }
            (Op::Add | Op::Sub, _) => msg!("finding a common bottom"),
            (Op::Mul | Op::Div, true) => msg!("multiplying and dividing mixed numbers"),
            (Op::Mul, false) => msg!("multiplying fractions"),
            (Op::Div, false) => msg!("dividing fractions"),
        })]
    }
}
