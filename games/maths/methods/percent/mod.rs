//! Percentages of amounts, rises and falls, and fractions written as percentages.

mod method;
mod shape;
mod slip;

use super::Lesson;
use crate::api::Skill;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::maths::problem::{Form, Problem};
use crate::maths::typed::{self, Wanted};
use crate::text::{msg, translated};

pub(crate) const HUNDRED: Decimal = Decimal { digits: 100, places: 0 };

/// What a percentage does to the base.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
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

    pub(crate) fn result(self, rate: Decimal, base: Decimal) -> Decimal {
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

/// The shapes of question. Each is named for the number that it asks for.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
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

struct Percent {
    shape: Shape,
    /// Only in a question that the player brings can it be a decimal that never ends.
    answer: Exact,
}

pub(super) fn teach(problem: &Problem) -> Option<Box<dyn Lesson>> {
    let shape = shape::of(problem)?;
    let (dividend, divisor) = match shape {
        Shape::Result { effect, rate, base } => (effect.share(rate) * base, HUNDRED),
        Shape::Rate { effect, base, result } => (effect.portion(base, result).shifted(2), base),
        Shape::Base { effect, rate, result } => (result.shifted(2), effect.share(rate)),
        Shape::FromFraction(top, bottom) => (top.shifted(2), bottom),
        Shape::FromDecimal(number) => (number.shifted(2), Decimal::whole(1)),
    };
    let answer = dividend.exact().ok()?.apply(Op::Div, divisor.exact().ok()?).ok()?;
    (answer.top() >= 0).then(|| Box::new(Percent { shape, answer }) as _)
}

impl Percent {
    /// The skill that it needs, and a first step.
    fn skill_and_hint(&self) -> (&'static str, &'static str) {
        match self.shape {
            Shape::Result { effect: Effect::Of, rate, .. }
                if method::fraction_of(rate).is_some() =>
            {
                (
                    msg!("percentages that are simple fractions"),
                    msg!("Which simple fraction is that percentage?"),
                )
            }
            Shape::Result { effect: Effect::Of, .. } => (
                msg!("finding a percentage of an amount"),
                msg!("Find ten percent or one percent first, and build it from those."),
            ),
            Shape::Result { effect: Effect::Rise, .. } => {
                (msg!("increasing by a percentage"), msg!("Find the rise first, then add it on."))
            }
            Shape::Result { effect: Effect::Fall, .. } => {
                (msg!("decreasing by a percentage"), msg!("Find the fall first, then take it off."))
            }
            Shape::Rate { effect: Effect::Of, .. } => (
                msg!("finding what percentage one number is of another"),
                msg!("Write the part over the whole, and simplify that fraction."),
            ),
            Shape::Rate { .. } => (
                msg!("finding a percentage change"),
                msg!("Find the change, and write it over the number that you started with."),
            ),
            Shape::Base { effect: Effect::Of, .. } => (
                msg!("finding the whole from a percentage"),
                msg!("You have a part. Go from it to a hundred percent in easy steps."),
            ),
            Shape::Base { .. } => (
                msg!("undoing a percentage change"),
                msg!("The start is a hundred percent. What percentage is the new amount?"),
            ),
            Shape::FromFraction(..) => (
                msg!("writing a fraction as a percentage"),
                msg!("Percent means out of a hundred."),
            ),
            Shape::FromDecimal(_) => {
                (msg!("writing a decimal as a percentage"), msg!("How many hundredths is it?"))
            }
        }
    }
}

impl Lesson for Percent {
    fn answer(&self) -> Answer {
        Answer::number(self.answer, self.asks().unwrap_or(Form::Decimal))
    }

    fn asks(&self) -> Option<Form> {
        let is_amount = matches!(self.shape, Shape::Result { .. } | Shape::Base { .. });
        (!is_amount).then_some(Form::Rate { has_sign: false })
    }

    fn hint(&self) -> String {
        translated(self.skill_and_hint().1)
    }

    fn working(&self) -> Vec<String> {
        method::lines(self.shape, self.answer)
    }

    fn slip(&self, wrong: &str) -> Vec<String> {
        let wanted = self.asks().map_or(Wanted::AnyNumber, |_| Wanted::Percentage);
        let given = typed::read(wrong, wanted).and_then(|it| Decimal::of(it.value));
        Vec::from_iter(
            given.and_then(|given| slip::name(self.shape, Decimal::of(self.answer)?, given)),
        )
    }

    /// The answer with its point moved. There are none if the right answer would then stand out as
    /// the only whole number.
    fn wrong_results(&self) -> Vec<String> {
        let Some(answer) = Decimal::of(self.answer) else { return Vec::new() };
        let moved = [-1, 1].map(|times| answer.shifted(times));
        let is_alike = moved[0].is_whole() == answer.is_whole();
        moved.iter().filter(|_| is_alike).map(Decimal::to_string).collect()
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(self.skill_and_hint().0)]
    }

    fn topic(&self) -> Option<&'static str> {
        Some(match self.shape {
            Shape::Result { effect: Effect::Of, .. } => msg!("percentages of amounts"),
            Shape::Rate { effect: Effect::Of, .. } => msg!("finding the percentage"),
            Shape::Base { effect: Effect::Of, .. } => msg!("finding the whole"),
            Shape::FromFraction(..) | Shape::FromDecimal(_) => msg!("conversions"),
            _ => msg!("rises and falls"),
        })
    }
}
