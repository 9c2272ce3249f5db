//! Arithmetic with decimals, and fractions written as decimals.

mod generate;
mod method;
mod slip;

use crate::api::blocks::{Op, Part};
use crate::api::{Description, Game, Hint, Level, Move, Rng, Settings, Skill, Verdict};
use crate::maths::answer::{self, Wanted};
use crate::maths::decimal::Decimal;
use crate::maths::lesson::{self, Arithmetic};
use crate::maths::operation::Side;
use crate::maths::read::{Ask, Missing, Problem};
use crate::text::{Refusal, join, msg, refuse, translated};

static DESCRIPTION: Description = Description {
    rules_on_paper: msg!("Work it out, and write the answer as a decimal, such as 0.25."),
    levels: &Level::one_to_ten([
        msg!("tenths, below one"),
        msg!("tenths past one, times 10"),
        msg!("times 100, dividing by 10"),
        msg!("hundredths, missing numbers"),
        msg!("times 1000, dividing by 2 to 9"),
        msg!("tenths times tenths"),
        msg!("hundredths times tenths"),
        msg!("dividing by hundredths"),
        msg!("two digits times two digits"),
        msg!("times 0.125, and longer sums"),
    ]),
    ..Description::new(
        msg!("decimals"),
        msg!("sums with a decimal point"),
        msg!("Work it out, and type the answer as a decimal, such as 0.25."),
    )
};

#[derive(Clone, Copy)]
enum Form {
    /// `0.3 + 0.4`
    Sum(Decimal, Op, Decimal),
    /// `3/8 = ?`
    Fraction(Decimal, Decimal),
    /// `? - 0.4 = 1.2` or `66 * ? = 138.6`: the hidden side, the known number and the result.
    Missing(Side, Op, Decimal, Decimal),
}

impl Form {
    /// The plain sum that gives the answer.
    fn sum(self) -> (Decimal, Op, Decimal) {
        match self {
            Self::Sum(a, op, b) => (a, op, b),
            Self::Fraction(top, bottom) => (top, Op::Div, bottom),
            Self::Missing(hidden, op, known, result) => op.undo(hidden, known, result),
        }
    }
}

/// 2 for 100, and -1 for 0.1.
fn power_of_ten(number: Decimal) -> Option<i32> {
    Decimal::whole(1).shift_to(number).filter(|&power| power != 0)
}

pub(crate) struct Decimals {
    form: Form,
    answer: Decimal,
}

impl Decimals {
    fn new(form: Form) -> Result<Self, Refusal> {
        let (a, op, b) = form.sum();
        if let Form::Missing(_, Op::Div, known, _) = form
            && known.digits == 0
        {
            refuse!("With 0 in that division, no single number fits.");
        }
        Ok(Self { form, answer: a.apply(op, b)? })
    }

    /// The skill that it needs, and a first step.
    fn skill_and_hint(&self) -> (&'static str, &'static str) {
        let (a, op, b) = match self.form {
            Form::Sum(a, op, b) => (a, op, b),
            Form::Fraction(..) => {
                let hint =
                    msg!("Make it tenths or hundredths, or start from a fraction that you know.");
                return (msg!("writing a fraction as a decimal"), hint);
            }
            Form::Missing(..) => {
                let hint = match self.form.sum().1 {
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

impl Arithmetic for Decimals {
    fn matching(problem: &Problem) -> Option<Self> {
        let number = Decimal::operand;
        let form = if let Some(Missing { hidden, op, known, result }) = problem.missing() {
            Form::Missing(hidden, op, number(known)?, number(result)?)
        } else {
            let term = problem.sum(Some(Ask::Decimal))?;
            match term.parts() {
                Some((a, op, b)) => Form::Sum(number(a)?, op, number(b)?),
                None => Decimal::fraction(term).map(|(top, bottom)| Form::Fraction(top, bottom))?,
            }
        };
        Self::new(form).ok()
    }
}

impl Game for Decimals {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        generate::question(settings.level(), rng)
    }

    fn check_answer(&self, typed: &str) -> Result<Verdict, Refusal> {
        answer::judge(typed, self.answer.exact()?, Wanted::Decimal)
    }

    fn question(&self) -> String {
        join(self.question_parts(), "")
    }

    fn question_parts(&self) -> Vec<Part> {
        use Part::{Equals, Fraction, Sign, Unknown};
        match self.form {
            Form::Sum(a, op, b) => vec![a.part(), Sign(op), b.part()],
            Form::Fraction(top, bottom) => {
                vec![Fraction(top.part().into(), bottom.part().into()), Equals, Unknown]
            }
            Form::Missing(hidden, op, known, result) => {
                let (a, b) = hidden.arrange(Unknown, known.part());
                vec![a, Sign(op), b, Equals, result.part()]
            }
        }
    }

    fn solution(&self) -> String {
        self.answer.to_string()
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        lesson::parse(question, msg!("0.3 + 0.4, 3/8 = ? or 6 * ? = 1.8"))
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        Ok(Hint::free(translated(self.skill_and_hint().1)))
    }

    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let slip = wrong.and_then(|wrong| self.diagnose(wrong).into_iter().next());
        slip.into_iter().chain(method::lines(self.form, self.answer)).collect()
    }

    fn diagnose(&self, wrong: &str) -> Vec<String> {
        let given = answer::read(wrong, Wanted::Decimal).and_then(|it| Decimal::of(it.value));
        given.map(|given| slip::diagnose(self.form, self.answer, given)).unwrap_or_default()
    }

    fn work_out(question: &str) -> Result<(Vec<String>, String), Refusal> {
        lesson::work_out::<Self>(question)
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(self.skill_and_hint().0)]
    }

    fn slips(&self) -> Vec<String> {
        slip::results(self.form).iter().map(Decimal::to_string).collect()
    }

    fn topic(&self) -> Option<&'static str> {
        Some(match self.form {
            Form::Sum(_, op, _) => op.name(),
            Form::Fraction(..) => msg!("fractions as decimals"),
            Form::Missing(..) => msg!("missing numbers"),
        })
    }
}
