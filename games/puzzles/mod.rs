//! The games that are solved step by step.

pub(crate) mod cages;
pub mod target;

use crate::api::Move;

/// A first hint only points the way. One that follows it at once gives a step.
fn is_second_hint(moves: &[Move]) -> bool {
    matches!(moves.last(), Some(Move::Hint(_)))
}
