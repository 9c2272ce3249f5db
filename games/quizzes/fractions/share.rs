//! A fraction of an amount: `3/4 of 20`.

use super::Form;
use super::written::Written;
use crate::api::blocks::Part;
use crate::maths::exact::Exact;
use crate::text::{msg, tr};

/// The amount is always a multiple of the bottom, so the answer is whole.
pub(super) struct Share {
    pub(super) top: i64,
    pub(super) bottom: i64,
    pub(super) amount: i64,
}

impl Share {
    fn one_part(&self) -> i64 {
        self.amount / self.bottom
    }
}

impl Form for Share {
    fn parts(&self) -> Vec<Part> {
        let fraction = Written::fraction(self.top, self.bottom).as_part();
        vec![fraction, Part::Text(msg!(" of ").to_owned()), Part::Number(self.amount)]
    }

    fn value(&self) -> Exact {
        (self.top * self.one_part()).into()
    }

    fn hint(&self) -> &'static str {
        match self.top {
            1 => msg!("Share the amount into equal parts. The bottom says how many parts to make."),
            _ => {
                msg!("Divide by the bottom to find one part. The top says how many parts to take.")
            }
        }
    }

    fn method(&self) -> Vec<String> {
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
                    value = self.value()
                ),
            ],
        }
    }

    fn slip(&self, given: Exact) -> Option<String> {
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

    fn topic(&self) -> &'static str {
        msg!("fractions of amounts")
    }

    fn skill(&self) -> &'static str {
        match self.top {
            1 => msg!("finding one part of an amount"),
            _ => msg!("finding several parts of an amount"),
        }
    }
}
