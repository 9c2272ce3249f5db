//! The hint and the explanation of a plain sum.

use super::columns::Columns;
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

/// See [`Game::in_columns`](crate::api::Game::in_columns).
pub(super) fn in_columns(sum: &Expression, wrong: Option<&str>) -> Option<Vec<String>> {
    let [step] = sum.steps()[..] else { return None };
    let Columns { rows, mut notes } = Columns::of(step)?;
    let Some(wrong) = wrong else {
        // Nobody writes down a table fact, or the adding of one digit.
        let is_written =
            if step.op == Op::Mul { step.a.max(step.b) > 12 } else { step.a.min(step.b) > 9 };
        return (is_written && step.value >= 0).then_some(rows);
    };
    let slip = slip::in_regrouping(step, typed::number(wrong).ok()?)?;
    let sign =
        (step.value < 0).then(|| true_minus(format!("{step} is below zero: {}.", step.value)));
    notes.truncate(if sign.is_some() { 1 } else { 2 });
    Some([slip].into_iter().chain(rows).chain(notes).chain(sign).collect())
}
