//! A sum with one of its numbers left out: `7 * ? = 56`.

use super::plain::Plain;
use crate::api::Skill;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::methods::Lesson;
use crate::maths::operation::Side;
use crate::maths::problem::{self, Form, Problem};
use crate::maths::term::{Step, Term};
use crate::text::{lines, msg, tr, true_minus, typed};

const MOST_LINES: usize = 4;
const SKILLS: [&str; 4] = [
    msg!("missing numbers in addition"),
    msg!("missing numbers in subtraction"),
    msg!("missing numbers in multiplication"),
    msg!("missing numbers in division"),
];

struct Missing {
    step: Step,
    hidden: Side,
    /// The sum that gives the missing number.
    inverse: Plain,
}

/// It suits if just one whole number fits.
pub(crate) fn teach(problem: &Problem) -> Option<Box<dyn Lesson>> {
    let problem::Missing { hidden, op, known, result } = problem.missing()?;
    let (known, value) = (known.whole()?, result.whole()?);
    let (from, back, by) = op.undo(hidden, known, value);
    let inverse = Plain::new(Term::operation(from, back, by))?;
    let (a, b) = hidden.arrange(inverse.value, known);
    let step = Step { a, op, b, value };
    (known >= 0 && op.apply(a, b) == Ok(value))
        .then(|| Box::new(Missing { step, hidden, inverse }) as _)
}

impl Missing {
    /// The `opening` lines, how to work out the inverse, and a check if there is room for it.
    fn by_way_of_the_inverse(&self, mut opening: Vec<String>) -> Vec<String> {
        let working = self.inverse.working();
        if opening.len() + working.len() <= MOST_LINES {
            opening.extend(working);
        } else {
            opening.push(tr!("That comes to {value}.", value = self.inverse.value));
        }
        opening.push(tr!("Check: {step} = {value}.", step = self.step, value = self.step.value));
        opening.truncate(MOST_LINES);
        opening
    }

    fn known(&self) -> i64 {
        if self.hidden == Side::Left { self.step.b } else { self.step.a }
    }

    /// The way to the missing number, without the number.
    fn advice(&self) -> String {
        let (known, value, sum) = (self.known(), self.step.value, self.inverse.steps[0]);
        match (self.step.op, self.hidden) {
            (Op::Add, _) => tr!("Subtracting undoes adding: work out {sum}.", sum),
            (Op::Mul, _) => tr!("Dividing undoes multiplying: work out {sum}.", sum),
            (Op::Sub, Side::Left) => {
                tr!("Put back the {known} that was taken away: work out {sum}.", known, sum)
            }
            (Op::Div, Side::Left) => tr!("Multiplying undoes dividing: work out {sum}.", sum),
            (Op::Sub, Side::Right) if value < 0 && known > 0 => tr!(
                "Go {known} down to zero, then {further} further: add the two.",
                known,
                further = -value
            ),
            (Op::Sub, Side::Right) => {
                tr!("Find the gap from {known} down to {value}: work out {sum}.", known, value, sum)
            }
            (Op::Div, Side::Right) => {
                tr!("Find how many {value}s make {known}: work out {sum}.", value, known, sum)
            }
        }
    }

    fn name_slip(&self, given: i64) -> Option<String> {
        let (known, Step { op, value, .. }) = (self.known(), self.step);
        if given == value {
            return Some(tr!(
                "{given} is the result, and is already there. We want the missing number.",
                given
            ));
        }
        let mut as_written = [(value, known), (known, value)].into_iter();
        if let Some((a, b)) = as_written.find(|&(a, b)| op.apply(a, b) == Ok(given)) {
            let done = Step { a, op, b, value: given };
            return Some(tr!(
                "{given} is {done}, but {value} is the result: work back from it.",
                given,
                done,
                value
            ));
        }
        self.inverse.name_slip(given).or_else(|| {
            let (a, b) = self.hidden.arrange(given, known);
            let tried = Step { a, op, b, value: op.apply(a, b).ok()? };
            let line = true_minus(tr!(
                "{given} does not fit: {tried} = {result}, not {value}.",
                given,
                tried,
                value,
                result = tried.value
            ));
            lines::fit(std::slice::from_ref(&line)).then_some(line)
        })
    }
}

impl Lesson for Missing {
    fn answer(&self) -> Answer {
        self.inverse.answer()
    }

    fn asks(&self) -> Option<Form> {
        Some(Form::Whole)
    }

    fn hint(&self) -> String {
        self.advice()
    }

    fn working(&self) -> Vec<String> {
        self.by_way_of_the_inverse(vec![self.advice()])
    }

    fn slip(&self, wrong: &str) -> Vec<String> {
        let given = typed::number(wrong).ok().filter(|&given| given != self.inverse.value);
        Vec::from_iter(given.and_then(|given| self.name_slip(given)))
    }

    fn after(&self, wrong: &str) -> Vec<String> {
        self.by_way_of_the_inverse([self.slip(wrong), vec![self.advice()]].concat())
    }

    fn wrong_results(&self) -> Vec<String> {
        self.inverse.wrong_results()
    }

    fn topic(&self) -> Option<&'static str> {
        Some(msg!("missing numbers"))
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(SKILLS[self.step.op as usize])]
    }
}
