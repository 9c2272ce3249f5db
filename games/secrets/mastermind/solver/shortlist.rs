//! Picking the few guesses that are worth playing out.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Position;
use super::cost::Cost;
use crate::secrets::mastermind::Code;

/// A heap, because only the first few are ever wanted in order.
pub(super) type Shortlist = BinaryHeap<Reverse<(Cost, Code)>>;

/// The best `most` of the rated guesses, with only one from each set of equivalent guesses.
pub(super) fn best_of<'a>(
    rated: impl Iterator<Item = (Cost, &'a Code)>,
    position: &Position,
    sample: &[Code],
    most: usize,
) -> Shortlist {
    let (len, symmetry) = (sample.len() as u32, position.symmetry());
    let mut kept = BinaryHeap::<(Cost, Code)>::with_capacity(most + 1);
    for (cost, guess) in rated {
        // This one tells all the candidates apart. Only an obvious guess could do better.
        if cost.floor() == len {
            return Shortlist::from([Reverse((cost, *guess))]);
        }
        let has_room = kept.len() < most || kept.peek().is_some_and(|worst| cost < worst.0);
        if has_room && symmetry.is_canonical(guess) {
            kept.push((cost, *guess));
            if kept.len() > most {
                kept.pop();
            }
        }
    }
    kept.into_iter().map(Reverse).collect()
}
