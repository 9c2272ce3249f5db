//! A sum with one of its numbers left out: `7 * ? = 56`.

use super::form::{Form, by_way_of};
use super::options::OP_NAMES;
use super::slip;
use crate::api::blocks::{Op, Part};
use crate::api::{Hint, Skill, Verdict};
use crate::maths::expression::{Expression, Step};
use crate::maths::operation::Side;
use crate::maths::read::Problem;
use crate::text::{Refusal, msg, tr, typed};

const SKILLS: [&str; 4] = [
    msg!("missing numbers in addition"),
    msg!("missing numbers in subtraction"),
    msg!("missing numbers in multiplication"),
    msg!("missing numbers in division"),
];

pub(super) struct Missing {
    step: Step,
    hidden: Side,
    /// The sum that gives the missing number.
    inverse: Expression,
}

impl Missing {
    /// `known` and a number on the `hidden` side make `value`, if just one whole number does.
    fn new(known: i64, op: Op, hidden: Side, value: i64) -> Option<Self> {
        let (from, back, by) = op.undo(hidden, known, value);
        let inverse = Expression::of(from, back, by).ok()?;
        let (a, b) = hidden.arrange(inverse.value(), known);
        let step = Step { a, op, b, value };
        (known >= 0 && op.apply(a, b) == Ok(value)).then_some(Self { step, hidden, inverse })
    }

    /// None if any number would do, as in `0 * ? = 0`.
    pub(super) fn hiding(hidden: Side, Step { a, op, b, value }: Step) -> Option<Self> {
        Self::new(if hidden == Side::Left { b } else { a }, op, hidden, value)
    }

    pub(super) fn matching(problem: &Problem) -> Option<Self> {
        let missing = problem.missing()?;
        Self::new(missing.known.whole()?, missing.op, missing.hidden, missing.result.whole()?)
    }

    fn known(&self) -> i64 {
        if self.hidden == Side::Left { self.step.b } else { self.step.a }
    }

    /// The way to the missing number, without the number.
    fn advice(&self) -> String {
        let (known, value, sum) = (self.known(), self.step.value, self.inverse.steps()[0]);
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

    fn slip(&self, given: i64) -> Option<String> {
        let (known, Step { op, value, .. }) = (self.known(), self.step);
        if given == value {
            return Some(tr!(
                "{given} is the result. The ? is the number that leads to it.",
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
        slip::name(&self.inverse, given).or_else(|| {
            let (a, b) = self.hidden.arrange(given, known);
            let tried = Step { a, op, b, value: op.apply(a, b).ok()? };
            Some(tr!(
                "{given} does not fit: {tried} = {result}, not {value}.",
                given,
                tried,
                value,
                result = tried.value
            ))
        })
    }
}

impl Form for Missing {
    fn question_parts(&self) -> Vec<Part> {
        let (a, b) = self.hidden.arrange(Part::Unknown, Part::Number(self.known()));
        vec![a, Part::Sign(self.step.op), b, Part::Equals, Part::Number(self.step.value)]
    }

    fn solution(&self) -> String {
        self.inverse.value().to_string()
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Verdict::of_number(answer, self.inverse.value())
    }

    fn hint(&self) -> Result<Hint, Refusal> {
        Ok(Hint::free(self.advice()))
    }

    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let given = wrong.and_then(|wrong| typed::number(wrong).ok());
        let slip =
            given.filter(|&given| given != self.inverse.value()).and_then(|given| self.slip(given));
        let check = tr!("Check: {step} = {value}.", step = self.step, value = self.step.value);
        by_way_of(slip.into_iter().chain([self.advice()]).collect(), &self.inverse, check)
    }

    fn slips(&self) -> Vec<i64> {
        slip::results(&self.inverse)
    }

    fn topic(&self) -> Option<&'static str> {
        Some(msg!("missing numbers"))
    }

    fn topic_flags(&self) -> String {
        "--missing".to_owned()
    }

    fn skills(&self) -> Vec<Skill> {
        let op = self.step.op;
        let skill = Skill::new(SKILLS[op as usize]);
        vec![skill.drilled_by(format!("--missing --ops {}", OP_NAMES[op as usize]))]
    }
}
