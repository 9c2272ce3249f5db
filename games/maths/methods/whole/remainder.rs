//! Division that leaves something over: `17 / 5` is `3 r 2`, and so `? / 5 = 3 r 2` is 17.

use crate::api::blocks::Op;
use crate::api::{Skill, Verdict};
use crate::maths::answer::Answer;
use crate::maths::methods::Lesson;
use crate::maths::problem::{Form, Problem};
use crate::maths::term::{Quotient, Term};
use crate::maths::typed::quotient;
use crate::text::{Refusal, msg, tr, translated, typed};

/// A division whose remainder is never 0, so that its text is never that of a plain sum.
#[derive(Clone, Copy)]
struct Remainder {
    dividend: i64,
    divisor: i64,
}

pub(crate) fn teach(problem: &Problem) -> Option<Box<dyn Lesson>> {
    let (dividend, Op::Div, divisor) = problem.sum(&[Form::Remainder])?.parts()? else {
        return None;
    };
    Some(Box::new(Remainder::new(dividend.whole()?, divisor.whole()?)?))
}

impl Remainder {
    fn new(dividend: i64, divisor: i64) -> Option<Self> {
        let has_room = dividend.checked_add(divisor).is_some();
        (dividend > 0 && divisor > 0 && has_room && dividend % divisor != 0)
            .then_some(Self { dividend, divisor })
    }

    fn quotient(&self) -> Quotient {
        Quotient { times: self.dividend / self.divisor, left: self.dividend % self.divisor }
    }

    fn advice(&self) -> String {
        let Self { dividend, divisor } = self;
        tr!(
            "Find how many whole {divisor}s fit into {dividend}, then what is left over.",
            divisor,
            dividend
        )
    }

    fn name_slip(&self, Quotient { times, left }: Quotient) -> Option<String> {
        let (Self { dividend, divisor }, right) = (*self, self.quotient());
        let used = times.checked_mul(divisor).filter(|&used| used >= 0)?;
        Some(if (times, left) == (right.times, 0) {
            tr!("{times} is right, but something is left over: it goes after an r.", times)
        } else if (left, times) == (right.times, right.left) {
            tr!("You swapped the two numbers: the remainder comes last.")
        } else if left >= divisor {
            tr!("A remainder must be less than {divisor}, or another {divisor} would fit.", divisor)
        } else if used > dividend {
            tr!(
                "{times} is too many: {times} × {divisor} = {used}, which is more than {dividend}.",
                times,
                divisor,
                used,
                dividend
            )
        } else if times < right.times {
            tr!(
                "{times} is too few: {times} × {divisor} = {used}, and another {divisor} still fits.",
                times,
                divisor,
                used
            )
        } else {
            tr!("{times} is right, but the remainder is not {left}.", times, left)
        })
    }
}

impl Lesson for Remainder {
    fn answer(&self) -> Answer {
        Answer::Quotient(self.quotient())
    }

    fn asks(&self) -> Option<Form> {
        Some(Form::Remainder)
    }

    fn judge(&self, typed: &str) -> Result<Verdict, Refusal> {
        quotient(typed).map(|given| Verdict::new(given.to_string(), given == self.quotient()))
    }

    fn hint(&self) -> String {
        self.advice()
    }

    fn working(&self) -> Vec<String> {
        let (Self { dividend, divisor }, quotient) = (*self, self.quotient());
        let Quotient { times, left } = quotient;
        let (used, next) = (times * divisor, (times + 1) * divisor);
        vec![
            self.advice(),
            tr!(
                "{times} × {divisor} = {used} fits, but {more} × {divisor} = {next} is too much.",
                times,
                divisor,
                used,
                next,
                more = times + 1
            ),
            tr!(
                "{dividend} − {used} = {left} is left over, so the answer is {quotient}.",
                dividend,
                used,
                left,
                quotient
            ),
        ]
    }

    fn slip(&self, wrong: &str) -> Vec<String> {
        let right @ Quotient { times, left } = self.quotient();
        let given = quotient(wrong).ok().filter(|&given| given != right);
        let as_tenths = (wrong == format!("{times}.{left}"))
            .then(|| tr!("You wrote the remainder after a point, but it is not tenths."));
        Vec::from_iter(given.and_then(|given| self.name_slip(given)).or(as_tenths))
    }

    fn topic(&self) -> Option<&'static str> {
        Some(msg!("remainders"))
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(msg!("dividing with a remainder"))]
    }
}

/// The same division, asked from its result.
struct MissingDividend(Remainder);

pub(crate) fn teach_dividend(problem: &Problem) -> Option<Box<dyn Lesson>> {
    let missing = problem.missing()?;
    let (divisor, &Term::Quotient(Quotient { times, left })) =
        (missing.known.whole()?, missing.result)
    else {
        return None;
    };
    let dividend = times.checked_mul(divisor)?.checked_add(left)?;
    Some(Box::new(MissingDividend(Remainder::new(dividend, divisor)?)))
}

impl Lesson for MissingDividend {
    fn answer(&self) -> Answer {
        self.0.dividend.into()
    }

    fn asks(&self) -> Option<Form> {
        Some(Form::Whole)
    }

    fn hint(&self) -> String {
        let (divisor, Quotient { times, left }) = (self.0.divisor, self.0.quotient());
        tr!(
            "Multiply {times} by {divisor}, then put back the {left} left over.",
            times,
            divisor,
            left
        )
    }

    fn working(&self) -> Vec<String> {
        let (Remainder { dividend, divisor }, Quotient { times, left }) =
            (self.0, self.0.quotient());
        let working = tr!(
            "{times} × {divisor} = {used}, and {used} + {left} = {dividend}.",
            times,
            divisor,
            used = dividend - left,
            left,
            dividend
        );
        vec![self.hint(), working]
    }

    fn slip(&self, wrong: &str) -> Vec<String> {
        let left = self.0.quotient().left;
        let words =
            match typed::number(wrong).ok().and_then(|given| self.0.dividend.checked_sub(given)) {
                Some(short) if short == left => msg!("You left out the remainder."),
                Some(short) if short == 2 * left => {
                    msg!("You took the remainder away, but it must be added.")
                }
                _ => return Vec::new(),
            };
        vec![translated(words)]
    }

    fn topic(&self) -> Option<&'static str> {
        self.0.topic()
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(msg!("undoing a division with a remainder"))]
    }
}
