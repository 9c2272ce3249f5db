//! The hint and the explanation of a plain sum.

use super::method::Way;
use super::slip;
use crate::api::Hint;
use crate::api::blocks::Op;
use crate::numbers::expression::{Expression, Step};
use crate::text::{Refusal, join, refuse, true_minus, typed};

pub(super) fn hint(sum: &Expression) -> Result<Hint, Refusal> {
    Ok(Hint::free(true_minus(match sum.steps()[..] {
        [only] => Way::of(only).advice,
        [first, ..] => format!("Start with {first}."),
        [] => refuse!("There is nothing to work out."),
    })))
}

pub(super) fn explain(sum: &Expression, wrong: Option<&str>) -> Vec<String> {
    let given = wrong.and_then(|wrong| typed::number(wrong).ok());
    let mut lines = Vec::from_iter(given.and_then(|given| slip::name(sum, given)));
    match sum.steps()[..] {
        [only] => lines.extend(Way::of(only).lines(only)),
        [first, last] if last.op == Op::Sub && (0..last.b).contains(&last.a) => {
            lines.push(format!("First {}.", Way::of(first).chain(first)));
            lines.extend(Way::of(last).groundwork.map(|gap| format!("Then {gap}")));
            lines.push(format!("You end below zero: {last} = {}.", last.value));
        }
        ref steps if steps.len() <= 3 => {
            let jumps_the_queue = sum.parts().is_some_and(|(_, op, right)| {
                !op.binds_tightly() && right.parts().is_some_and(|(_, op, _)| op.binds_tightly())
            });
            let rule = "Multiply and divide before you add or take away.";
            lines.extend((jumps_the_queue && steps.len() == 2).then(|| rule.to_owned()));
            for (opening, &step) in ["First", "Then", "Then"].iter().zip(steps) {
                lines.push(format!("{opening} {}.", Way::of(step).chain(step)));
            }
        }
        ref steps => {
            let plainly = |step: &Step| format!("{step} = {}", step.value);
            for steps in steps.chunks(steps.len().div_ceil(3)) {
                lines.push(format!("{}.", join(steps.iter().map(plainly), ", then ")));
            }
        }
    }
    lines.into_iter().map(true_minus).collect()
}
