//! The hint and the explanation of a plain sum.

use super::method::Method;
use super::slip;
use crate::api::Hint;
use crate::numbers::expression::{Expression, Step};
use crate::text::{Refusal, join, refuse, typed};

pub(super) fn hint(sum: &Expression) -> Result<Hint, Refusal> {
    Ok(Hint::free(match sum.steps()[..] {
        [only] => Method::of(only).advice,
        [first, ..] => format!("Start with {first}."),
        [] => refuse!("There is nothing to work out."),
    }))
}

pub(super) fn explain(sum: &Expression, wrong: Option<&str>) -> Vec<String> {
    let given = wrong.and_then(|wrong| typed::number(wrong).ok());
    let mut lines = Vec::from_iter(given.and_then(|given| slip::name(sum, given)));
    match sum.steps()[..] {
        [only] => {
            let method = Method::of(only);
            let working = format!("{}.", method.working(sum));
            lines.extend([method.advice, working]);
        }
        ref steps if steps.len() <= 3 => {
            for (opening, step) in ["First", "Then", "Then"].iter().zip(steps) {
                lines.push(format!("{opening} {}.", Method::of(*step).working(step)));
            }
        }
        ref steps => {
            let plainly = |step: &Step| format!("{step} = {}", step.value);
            for steps in steps.chunks(steps.len().div_ceil(3)) {
                lines.push(format!("{}.", join(steps.iter().map(plainly), ", then ")));
            }
        }
    }
    lines
}
