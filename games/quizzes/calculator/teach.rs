//! The hint and the explanation of a plain sum.

use super::method::Way;
use super::slip;
use crate::api::Hint;
use crate::api::blocks::Op;
use crate::maths::expression::{Expression, Step};
use crate::text::{Refusal, in_turn, refuse, tr, true_minus, typed};

pub(super) fn hint(sum: &Expression) -> Result<Hint, Refusal> {
    Ok(Hint::free(true_minus(match sum.steps()[..] {
        [only] => Way::of(only).advice,
        [first, ..] => tr!("Start with {first}.", first),
        [] => refuse!("There is nothing to work out."),
    })))
}

pub(super) fn explain(sum: &Expression, wrong: Option<&str>) -> Vec<String> {
    let given = wrong.and_then(|wrong| typed::number(wrong).ok());
    let mut lines = Vec::from_iter(given.and_then(|given| slip::name(sum, given)));
    match sum.steps()[..] {
        [only] => lines.extend(Way::of(only).lines(only)),
        [first, last] if last.op == Op::Sub && (0..last.b).contains(&last.a) => {
            lines.push(in_turn(true, Way::of(first).chain(first)));
            lines.extend(
                Way::of(last).groundwork.map(|gap| in_turn(false, gap.trim_end_matches('.'))),
            );
            lines.push(tr!("You end below zero: {last} = {value}.", last, value = last.value));
        }
        ref steps if steps.len() <= 3 => {
            let jumps_the_queue = sum.parts().is_some_and(|(_, op, right)| {
                !op.binds_tightly() && right.parts().is_some_and(|(_, op, _)| op.binds_tightly())
            });
            let rule = tr!("Multiply and divide before you add or take away.");
            lines.extend((jumps_the_queue && steps.len() == 2).then_some(rule));
            for (at, &step) in steps.iter().enumerate() {
                lines.push(in_turn(at == 0, Way::of(step).chain(step)));
            }
        }
        ref steps => {
            let plainly = |step: &Step| format!("{step} = {}", step.value);
            for steps in steps.chunks(steps.len().div_ceil(3)) {
                let sums = steps
                    .iter()
                    .map(plainly)
                    .reduce(|first, next| tr!("{first}, then {next}", first, next));
                lines.extend(sums.map(|sums| sums + "."));
            }
        }
    }
    lines.into_iter().map(true_minus).collect()
}
