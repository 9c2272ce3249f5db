//! One operation on decimals, or a fraction written as a decimal.

mod method;
mod slip;

use super::Lesson;
use crate::api::Skill;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::maths::operation::Side;
use crate::maths::problem::{Form, Missing, Problem};
use crate::maths::term::Term;
use crate::maths::typed::{self, Wanted};
use crate::text::{msg, translated};

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// `0.3 + 0.4`
    Sum(Decimal, Op, Decimal),
    /// `3/8 = ?`
    Fraction(Decimal, Decimal),
    /// `? - 0.4 = 1.2` or `66 * ? = 138.6`: the hidden side, the known number and the result.
    Missing(Side, Op, Decimal, Decimal),
}

impl Shape {
    /// The plain sum that gives the answer.
    pub(crate) fn sum(self) -> (Decimal, Op, Decimal) {
        match self {
            Self::Sum(a, op, b) => (a, op, b),
            Self::Fraction(top, bottom) => (top, Op::Div, bottom),
            Self::Missing(hidden, op, known, result) => op.undo(hidden, known, result),
        }
    }

    fn of(problem: &Problem) -> Option<Self> {
        if let Some(Missing { hidden, op, known, result }) = problem.missing() {
            // With 0 in a division, no single number fits.
            let known = known.operand().filter(|it| op != Op::Div || it.digits != 0)?;
            return Some(Self::Missing(hidden, op, known, result.operand()?));
        }
        let term = problem.sum(&[Form::Decimal])?;
        match term.parts() {
            Some((a, op, b)) => Some(Self::Sum(a.operand()?, op, b.operand()?)),
            None => term.top_and_bottom().map(|(top, bottom)| Self::Fraction(top, bottom)),
        }
    }
}

impl From<Shape> for Problem {
    fn from(shape: Shape) -> Self {
        Self::from(match shape {
            Shape::Sum(a, op, b) => Term::operation(a, op, b),
            Shape::Fraction(top, bottom) => {
                Term::fraction(0, top.digits as i64, bottom.digits as i64)
            }
            Shape::Missing(hidden, op, known, result) => {
                let (a, b) = hidden.arrange(Term::GAP, known.into());
                Term::equation(Term::operation(a, op, b), result)
            }
        })
    }
}

/// 2 for 100, and -1 for 0.1.
fn power_of_ten(number: Decimal) -> Option<i32> {
    Decimal::whole(1).shift_to(number).filter(|&power| power != 0)
}

struct Decimals {
    shape: Shape,
    answer: Decimal,
    value: Exact,
}

pub(super) fn teach(problem: &Problem) -> Option<Box<dyn Lesson>> {
    let shape = Shape::of(problem)?;
    let (a, op, b) = shape.sum();
    let answer = a.apply(op, b).ok()?;
    Some(Box::new(Decimals { shape, answer, value: answer.exact().ok()? }))
}

impl Decimals {
    /// The skill that it needs, and a first step.
    fn skill_and_hint(&self) -> (&'static str, &'static str) {
        let (a, op, b) = match self.shape {
            Shape::Sum(a, op, b) => (a, op, b),
            Shape::Fraction(..) => {
                let hint =
                    msg!("Make it tenths or hundredths, or start from a fraction that you know.");
                return (msg!("writing a fraction as a decimal"), hint);
            }
            Shape::Missing(..) => {
                let hint = match self.shape.sum().1 {
                    Op::Add => msg!("Work backwards: add back what was taken away."),
                    Op::Sub => msg!("Find the difference between the two numbers that you have."),
                    Op::Mul => msg!("Work backwards: multiplying undoes dividing."),
                    Op::Div => msg!("Turn it into a division of the two numbers that you have."),
                };
                return (msg!("finding a missing decimal"), hint);
            }
        };
        let line_up = msg!("Line up the points, so that tenths go with tenths.");
        match op {
            Op::Add | Op::Sub if a.places != b.places => {
                (msg!("lining up decimal points"), line_up)
            }
            Op::Add => {
                (msg!("adding decimals"), msg!("Count in the last place: tenths, or hundredths."))
            }
            Op::Sub => (
                msg!("subtracting decimals"),
                msg!("Count in the last place: tenths, or hundredths."),
            ),
            _ if power_of_ten(b).is_some() => (
                msg!("multiplying and dividing by 10, 100 and 1000"),
                msg!("The digits stay the same. Which way do they move, and how far?"),
            ),
            Op::Mul => (
                msg!("multiplying decimals"),
                msg!("Multiply in parts, or leave out the points and count the places."),
            ),
            Op::Div if b.is_whole() => (
                msg!("dividing a decimal"),
                msg!("Think of it as so many tenths or hundredths to share."),
            ),
            Op::Div => (
                msg!("dividing by a decimal"),
                msg!("Multiply both numbers by ten until the second one is whole."),
            ),
        }
    }
}

impl Lesson for Decimals {
    fn answer(&self) -> Answer {
        Answer::number(self.value, Form::Decimal)
    }

    fn asks(&self) -> Option<Form> {
        Some(Form::Decimal)
    }

    fn hint(&self) -> String {
        translated(self.skill_and_hint().1)
    }

    fn working(&self) -> Vec<String> {
        method::lines(self.shape, self.answer)
    }

    fn slip(&self, wrong: &str) -> Vec<String> {
        let given = typed::read(wrong, Wanted::Decimal).and_then(|it| Decimal::of(it.value));
        given.map(|given| slip::diagnose(self.shape, self.answer, given)).unwrap_or_default()
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(self.skill_and_hint().0)]
    }

    fn wrong_results(&self) -> Vec<String> {
        slip::results(self.shape).iter().map(Decimal::to_string).collect()
    }

    fn topic(&self) -> Option<&'static str> {
        Some(match self.shape {
            Shape::Sum(_, op, _) => op.name(),
            Shape::Fraction(..) => msg!("fractions as decimals"),
            Shape::Missing(..) => msg!("missing numbers"),
        })
    }
}
