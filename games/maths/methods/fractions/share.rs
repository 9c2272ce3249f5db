//! A fraction of an amount: `3/4 of 20`.

use super::of_a_wrong_value;
use super::written::Written;
use crate::api::Skill;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::exact::Exact;
use crate::maths::methods::Lesson;
use crate::maths::problem::{Form, Problem};
use crate::text::{msg, tr, translated};

/// The amount is always a multiple of the bottom, so the answer is whole.
struct Share {
    top: i64,
    bottom: i64,
    amount: i64,
}

pub(crate) fn teach(problem: &Problem) -> Option<Box<dyn Lesson>> {
    let (share, Op::Mul, amount) = problem.sum(&[Form::Fraction, Form::Mixed])?.parts()? else {
        return None;
    };
    let (Written { whole: 0, top, bottom }, Written { whole: amount, top: 0, .. }) =
        (Written::of(share)?, Written::of(amount)?)
    else {
        return None;
    };
    (amount % bottom == 0).then(|| Box::new(Share { top, bottom, amount }) as _)
}

impl Share {
    fn one_part(&self) -> i64 {
        self.amount / self.bottom
    }

    fn name_slip(&self, given: Exact) -> Option<String> {
        let (&Self { top, bottom, amount }, each) = (self, self.one_part());
        let is = |number: i64| given == number.into();
        Some(if is(each) {
            tr!("{each} is just one part, and you need {top} of them.", each, top)
        } else if is(amount - top * each) {
            tr!("{given} is what is left after taking {top}/{bottom} away.", given, top, bottom)
        } else if Exact::fraction(amount * bottom, top) == Ok(given) {
            tr!("You multiplied by {bottom}, but the bottom is the number to divide by.", bottom)
        } else if top > 1 && is(amount * top) {
            tr!("You multiplied by {top}, but did not divide by {bottom}.", top, bottom)
        } else if is(amount - bottom) {
            tr!("You took {bottom} away, but the bottom is the number to divide by.", bottom)
        } else {
            return None;
        })
    }
}

impl Lesson for Share {
    fn answer(&self) -> Answer {
        (self.top * self.one_part()).into()
    }

    fn hint(&self) -> String {
        translated(match self.top {
            1 => msg!("Share the amount into equal parts. The bottom says how many parts to make."),
            _ => {
                msg!("Divide by the bottom to find one part. The top says how many parts to take.")
            }
        })
    }

    fn working(&self) -> Vec<String> {
        let (&Self { top, bottom, amount }, each) = (self, self.one_part());

        match (top, bottom) {
            (1, 2) => vec![
                tr!("1/2 is a half: one of 2 equal parts."),
                tr!(
                    "Double what makes {amount}? {each} + {each} = {amount}, so half of {amount} is {each}.",
                    amount,
                    each
                ),
            ],
            (1, _) => vec![
                tr!(
                    "Share {amount} into {bottom} equal parts, and take one of them.",
                    amount,
                    bottom
                ),
                tr!(
                    "{bottom} times what makes {amount}? {bottom} × {each} = {amount}, so each part is {each}.",
                    bottom,
                    amount,
                    each
                ),
            ],
            _ => vec![
                tr!(
                    "Share {amount} into {bottom} equal parts: {amount} ÷ {bottom} = {each}.",
                    amount,
                    bottom,
                    each
                ),
                tr!(
                    "Take {top} of those parts: {top} × {each} = {value}.",
                    top,
                    each,
                    value = top * each
                ),
            ],
        }
    }

    fn slip(&self, wrong: &str) -> Vec<String> {
        Vec::from_iter(of_a_wrong_value(self, wrong, |given| self.name_slip(given)))
    }

    fn topic(&self) -> Option<&'static str> {
        Some(msg!("fractions of amounts"))
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(match self.top {
            1 => msg!("finding one part of an amount"),
            _ => msg!("finding several parts of an amount"),
        })]
    }
}
