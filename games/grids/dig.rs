//! Making a puzzle by emptying squares of its solution.

use super::units::{Entries, Squares, each};
use crate::api::Rng;

/// Empties `groups` of squares in a random order, each only if it can be worked out again.
/// It stops at the `fewest` givens.
pub(super) fn dig(
    solution: &Entries,
    mut groups: Vec<Squares>,
    fewest: usize,
    rng: &mut Rng,
    is_solvable: impl Fn(&Entries, Squares) -> bool,
) -> Entries {
    rng.shuffle(&mut groups);
    let mut givens = solution.clone();
    for group in groups {
        let mut fewer = givens.clone();
        each(group).for_each(|square| fewer[square] = 0);
        if fewer.iter().filter(|&&entry| entry != 0).count() >= fewest && is_solvable(&fewer, group)
        {
            givens = fewer;
        }
    }
    givens
}
