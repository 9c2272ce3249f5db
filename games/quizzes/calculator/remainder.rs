//! Division that leaves something over: `17 / 5` is `3 r 2`, and so `? / 5 = 3 r 2` is 17.

use std::fmt;

use super::form::Form;
use crate::api::blocks::{Op, Part};
use crate::api::{Hint, Skill, Verdict};
use crate::maths::read::{Ask, Problem};
use crate::maths::term::Term;
use crate::text::{Refusal, msg, quote, refuse, tr, translated, typed};

/// How many times a number fits, and what is left.
#[derive(Clone, Copy, PartialEq)]
struct Quotient {
    times: i64,
    left: i64,
}

impl Quotient {
    /// `3 r 2`, `3r2`, `3 rem 2` or `3 remainder 2`. A lone number leaves nothing.
    fn read(answer: &str) -> Result<Self, Refusal> {
        let text = typed::normalise(answer);
        let words = ["remainder", "rem.", "rem", "r.", "r"];
        let (times, left) =
            words.iter().find_map(|word| text.split_once(word)).unwrap_or((&text, "0"));
        match [times.trim_end_matches([',', ' ']), left].map(typed::number) {
            [Ok(times), Ok(left)] => Ok(Self { times, left }),
            _ => refuse!(
                "Cannot read {answer}. Type a whole number, then r, then the remainder.",
                answer = quote(answer)
            ),
        }
    }
}

impl fmt::Display for Quotient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.left {
            0 => write!(f, "{}", self.times),
            left => write!(f, "{} r {left}", self.times),
        }
    }
}

/// A division whose remainder is never 0, so that its text is never that of a plain sum.
#[derive(Clone, Copy)]
pub(super) struct Remainder {
    dividend: i64,
    divisor: i64,
}

impl Remainder {
    pub(super) fn new(dividend: i64, divisor: i64) -> Option<Self> {
        (dividend > 0 && divisor > 0 && dividend % divisor != 0)
            .then_some(Self { dividend, divisor })
    }

    pub(super) fn matching(problem: &Problem) -> Option<Self> {
        let (dividend, Op::Div, divisor) = problem.sum(None)?.parts()? else { return None };
        Self::new(dividend.whole()?, divisor.whole()?)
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

    fn slip(&self, Quotient { times, left }: Quotient) -> Option<String> {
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

impl Form for Remainder {
    fn question_parts(&self) -> Vec<Part> {
        vec![Part::Number(self.dividend), Part::Sign(Op::Div), Part::Number(self.divisor)]
    }

    fn answer_parts(&self) -> Vec<Part> {
        vec![Part::Unknown, Part::Text(" r ".to_owned()), Part::Unknown]
    }

    fn solution(&self) -> String {
        self.quotient().to_string()
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Quotient::read(answer)
            .map(|given| Verdict::new(given.to_string(), given == self.quotient()))
    }

    fn legend(&self) -> Vec<String> {
        vec![tr!("Type the remainder after an r: 41 / 20 is 2 r 1.")]
    }

    fn hint(&self) -> Result<Hint, Refusal> {
        Ok(Hint::free(self.advice()))
    }

    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let (Self { dividend, divisor }, quotient) = (*self, self.quotient());
        let given =
            wrong.and_then(|wrong| Quotient::read(wrong).ok()).filter(|&given| given != quotient);
        let Quotient { times, left } = quotient;
        let (used, next) = (times * divisor, (times + 1) * divisor);
        let working = [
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
        ];
        let as_tenths = (wrong == Some(&format!("{times}.{left}")))
            .then(|| tr!("You wrote the remainder after a point, but it is not tenths."));
        given.and_then(|given| self.slip(given)).or(as_tenths).into_iter().chain(working).collect()
    }

    fn topic(&self) -> Option<&'static str> {
        Some(msg!("remainders"))
    }

    fn topic_flags(&self) -> String {
        "--remainders".to_owned()
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(msg!("dividing with a remainder")).drilled_by("--remainders")]
    }
}

/// The same division, asked from its result.
pub(super) struct MissingDividend(pub(super) Remainder);

impl MissingDividend {
    pub(super) fn matching(problem: &Problem) -> Option<Self> {
        let missing = problem.missing().filter(|_| problem.asks == Some(Ask::Dividend))?;
        let (divisor, Term::Number(quotient)) = (missing.known.whole()?, missing.result) else {
            return None;
        };
        Remainder::new(quotient.value.apply(Op::Mul, divisor.into()).ok()?.top(), divisor).map(Self)
    }

    fn advice(&self) -> String {
        let (divisor, Quotient { times, left }) = (self.0.divisor, self.0.quotient());
        tr!(
            "Multiply {times} by {divisor}, then put back the {left} left over.",
            times,
            divisor,
            left
        )
    }
}

impl Form for MissingDividend {
    fn question_parts(&self) -> Vec<Part> {
        let (divisor, quotient) = (Part::Number(self.0.divisor), Part::Text(self.0.solution()));
        vec![Part::Unknown, Part::Sign(Op::Div), divisor, Part::Equals, quotient]
    }

    fn solution(&self) -> String {
        self.0.dividend.to_string()
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Verdict::of_number(answer, self.0.dividend)
    }

    fn hint(&self) -> Result<Hint, Refusal> {
        Ok(Hint::free(self.advice()))
    }

    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let (Remainder { dividend, divisor }, Quotient { times, left }) =
            (&self.0, self.0.quotient());
        let used = dividend - left;
        let slip = match wrong.map(typed::number) {
            Some(Ok(given)) if given == used => Some(msg!("You left out the remainder.")),
            Some(Ok(given)) if given == used - left => {
                Some(msg!("You took the remainder away, but it must be added."))
            }
            _ => None,
        };
        let working = tr!(
            "{times} × {divisor} = {used}, and {used} + {left} = {dividend}.",
            times,
            divisor,
            used,
            left,
            dividend
        );
        slip.map(translated).into_iter().chain([self.advice(), working]).collect()
    }

    fn topic(&self) -> Option<&'static str> {
        self.0.topic()
    }

    fn topic_flags(&self) -> String {
        self.0.topic_flags()
    }

    fn skills(&self) -> Vec<Skill> {
        vec![
            Skill::new(msg!("undoing a division with a remainder"))
                .drilled_by("--missing --remainders"),
        ]
    }
}
