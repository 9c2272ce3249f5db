//! Percentages of amounts, rises and falls, and fractions written as percentages.

mod generate;
mod matching;
mod method;
mod slip;

use crate::api::blocks::{Op, Part};
use crate::api::{Description, Game, Hint, Level, Move, Rng, Settings, Skill, Verdict};
use crate::maths::answer::{self, Wanted};
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::maths::lesson;
use crate::text::{Refusal, join, msg, refuse, translated};

static DESCRIPTION: Description = Description {
    aliases: &["percentages"],
    rules_on_paper: msg!("Work out the number that goes in the box."),
    levels: &Level::one_to_ten([
        msg!("50% and 10% of a number"),
        msg!("25% and 1%, fractions as %"),
        msg!("20% to 90%, decimals as %"),
        msg!("rises and falls, finding the %"),
        msg!("finding the whole"),
        msg!("small ones, such as 3%"),
        msg!("12.5%, and more than 100%"),
        msg!("undoing a rise or a fall"),
        msg!("2.5%, 99%, rises of 12.5%"),
        msg!("awkward ones, such as 17.5%"),
    ]),
    ..Description::new(
        msg!("percent"),
        msg!("percentages, rises and falls"),
        msg!("Work out the amount, or the number that ? stands for. The % sign is optional."),
    )
};

const HUNDRED: Decimal = Decimal { digits: 100, places: 0 };

/// What a percentage does to the base.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Of,
    Rise,
    Fall,
}

impl Effect {
    /// The result as a percentage of the base: 115 for a rise of 15.
    fn share(self, rate: Decimal) -> Decimal {
        match self {
            Self::Of => rate,
            Self::Rise => HUNDRED + rate,
            Self::Fall => HUNDRED - rate,
        }
    }

    fn result(self, rate: Decimal, base: Decimal) -> Decimal {
        (self.share(rate) * base).shifted(-2)
    }

    /// The amount that the percentage itself stands for.
    fn portion(self, base: Decimal, result: Decimal) -> Decimal {
        match self {
            Self::Of => result,
            Self::Rise => result - base,
            Self::Fall => base - result,
        }
    }
}

/// The forms of question. Each is named for the number that it asks for.
#[derive(Clone, Copy)]
enum Form {
    /// `15% of 80`, `80 increased by 15%`
    Result { effect: Effect, rate: Decimal, base: Decimal },
    /// `?% of 80 = 12`, `80 increased by ?% = 92`
    Rate { effect: Effect, base: Decimal, result: Decimal },
    /// `20% of ? = 7`, `? increased by 15% = 92`
    Base { effect: Effect, rate: Decimal, result: Decimal },
    /// `3/8 = ?%`
    FromFraction(Decimal, Decimal),
    /// `0.35 = ?%`
    FromDecimal(Decimal),
}

pub(crate) struct Percent {
    form: Form,
    /// Only in a question that the player brings can it be a decimal that never ends.
    answer: Exact,
}

impl Percent {
    fn new(form: Form) -> Result<Self, Refusal> {
        let (dividend, divisor) = match form {
            Form::Result { effect, rate, base } => (effect.share(rate) * base, HUNDRED),
            Form::Rate { effect, base, result } => (effect.portion(base, result).shifted(2), base),
            Form::Base { effect, rate, result } => (result.shifted(2), effect.share(rate)),
            Form::FromFraction(top, bottom) => (top.shifted(2), bottom),
            Form::FromDecimal(number) => (number.shifted(2), Decimal::whole(1)),
        };
        let answer = dividend.exact()?.apply(Op::Div, divisor.exact()?)?;
        if answer.top() < 0 {
            refuse!("That comes out below zero. Check whether it is a rise or a fall.");
        }
        Ok(Self { form, answer })
    }

    fn wanted(&self) -> Wanted {
        match self.form {
            Form::Result { .. } | Form::Base { .. } => Wanted::AnyNumber,
            _ => Wanted::Percentage,
        }
    }

    /// The skill that it needs, and a first step.
    fn skill_and_hint(&self) -> (&'static str, &'static str) {
        match self.form {
            Form::Result { effect: Effect::Of, rate, .. }
                if method::fraction_of(rate).is_some() =>
            {
                (
                    msg!("percentages that are simple fractions"),
                    msg!("Which simple fraction is that percentage?"),
                )
            }
            Form::Result { effect: Effect::Of, .. } => (
                msg!("finding a percentage of an amount"),
                msg!("Find ten percent or one percent first, and build it from those."),
            ),
            Form::Result { effect: Effect::Rise, .. } => {
                (msg!("increasing by a percentage"), msg!("Find the rise first, then add it on."))
            }
            Form::Result { effect: Effect::Fall, .. } => {
                (msg!("decreasing by a percentage"), msg!("Find the fall first, then take it off."))
            }
            Form::Rate { effect: Effect::Of, .. } => (
                msg!("finding what percentage one number is of another"),
                msg!("Write the part over the whole, and simplify that fraction."),
            ),
            Form::Rate { .. } => (
                msg!("finding a percentage change"),
                msg!("Find the change, and write it over the number that you started with."),
            ),
            Form::Base { effect: Effect::Of, .. } => (
                msg!("finding the whole from a percentage"),
                msg!("You have a part. Go from it to a hundred percent in easy steps."),
            ),
            Form::Base { .. } => (
                msg!("undoing a percentage change"),
                msg!("The start is a hundred percent. What percentage is the new amount?"),
            ),
            Form::FromFraction(..) => (
                msg!("writing a fraction as a percentage"),
                msg!("Percent means out of a hundred."),
            ),
            Form::FromDecimal(_) => {
                (msg!("writing a decimal as a percentage"), msg!("How many hundredths is it?"))
            }
        }
    }
}

fn phrase(effect: Effect, rate: Part, base: Part) -> Vec<Part> {
    let text = |text: &str| Part::Text(text.to_owned());
    match effect {
        Effect::Of => vec![rate, text(msg!("% of ")), base],
        Effect::Rise => vec![base, text(msg!(" increased by ")), rate, text(msg!("%"))],
        Effect::Fall => vec![base, text(msg!(" decreased by ")), rate, text(msg!("%"))],
    }
}

impl Game for Percent {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        generate::question(settings.level(), rng)
    }

    fn check_answer(&self, typed: &str) -> Result<Verdict, Refusal> {
        answer::judge(typed, self.answer, self.wanted())
    }

    fn question(&self) -> String {
        join(self.question_parts(), "")
    }

    fn question_parts(&self) -> Vec<Part> {
        use Part::{Equals, Fraction, Text, Unknown};
        let equal = |left, result: Decimal| [left, vec![Equals, result.part()]].concat();
        let as_percentage = |number| vec![number, Equals, Unknown, Text("%".to_owned())];
        match self.form {
            Form::Result { effect, rate, base } => phrase(effect, rate.part(), base.part()),
            Form::Rate { effect, base, result } => {
                equal(phrase(effect, Unknown, base.part()), result)
            }
            Form::Base { effect, rate, result } => {
                equal(phrase(effect, rate.part(), Unknown), result)
            }
            Form::FromFraction(top, bottom) => {
                as_percentage(Fraction(top.part().into(), bottom.part().into()))
            }
            Form::FromDecimal(number) => as_percentage(number.part()),
        }
    }

    /// The answer with its point moved. There are none if the right answer would then stand out as
    /// the only whole number.
    fn slips(&self) -> Vec<String> {
        let Some(answer) = Decimal::of(self.answer) else { return Vec::new() };
        let moved = [-1, 1].map(|times| answer.shifted(times));
        let is_alike = moved[0].is_whole() == answer.is_whole();
        moved.iter().filter(|_| is_alike).map(Decimal::to_string).collect()
    }

    fn solution(&self) -> String {
        self.answer.as_decimal().unwrap_or_else(|| self.answer.to_string())
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        lesson::parse(question, msg!("15% of 80, ?% of 80 = 12 or 80 increased by 15%"))
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        Ok(Hint::free(translated(self.skill_and_hint().1)))
    }

    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let given = wrong.and_then(|wrong| Decimal::of(answer::read(wrong, self.wanted())?.value));
        let slip = given.and_then(|given| slip::name(self.form, Decimal::of(self.answer)?, given));
        slip.into_iter().chain(method::lines(self.form, self.answer)).collect()
    }

    fn work_out(question: &str) -> Result<(Vec<String>, String), Refusal> {
        lesson::work_out::<Self>(question)
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(self.skill_and_hint().0)]
    }

    fn topic(&self) -> Option<&'static str> {
        Some(match self.form {
            Form::Result { effect: Effect::Of, .. } => msg!("percentages of amounts"),
            Form::Rate { effect: Effect::Of, .. } => msg!("finding the percentage"),
            Form::Base { effect: Effect::Of, .. } => msg!("finding the whole"),
            Form::FromFraction(..) | Form::FromDecimal(_) => msg!("conversions"),
            _ => msg!("rises and falls"),
        })
    }
}
