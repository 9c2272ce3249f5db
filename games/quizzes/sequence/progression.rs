//! Progressions that people bring, whose terms need not be whole.

use super::Sequence;
use super::row::Row;
use super::rules::CONSTANT_STEP;
use crate::api::Game;
use crate::maths::read;
use crate::text::{Refusal, refuse};

/// Works out a `question` that has been `refused` as a progression of whole numbers.
pub(crate) fn work_out(question: &str, refused: Refusal) -> Result<(Vec<String>, String), Refusal> {
    let row = match read::row(question) {
        Ok(list) if list.gap.is_some() => Row::from(list),
        _ => return Err(refused),
    };
    let is_whole = !row.in_decimals && row.shown.iter().all(|term| term.is_whole());
    // The step is known to be constant, so two terms are enough.
    match (CONSTANT_STEP.fill)(&row)? {
        Some(hidden) if is_whole && !hidden.is_whole() => Err(refused),
        Some(hidden) => {
            let sequence = Sequence { row, rule: &CONSTANT_STEP, hidden };
            Ok((sequence.working()?, sequence.solution()))
        }
        None => {
            refuse!("That is not arithmetic: the step is not constant. Try 'explain sequence'.")
        }
    }
}
