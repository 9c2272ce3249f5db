//! Knuth's rule: the guess whose largest group is smallest; then one that could be the
//! secret; then the lowest.

use super::scoring::Pool;
use super::{Opener, Position, Solver};
use crate::secrets::mastermind::Code;

/// The published totals for these sizes start from a better opener than the rule picks.
pub(super) const OPENERS: &[Opener] = &[(6, 5, "rrggbb"), (5, 8, "rrggb")];

pub(super) fn choose(solver: &Solver, position: &Position) -> Code {
    let candidates = position.candidates();
    let misses = solver.size.misses().count();
    // The guess so far is replaced only by a strictly better one, so order decides ties.
    let improve = |mut best: (u32, Code), guesses: &Pool, spread: usize| {
        let unbeatable = spread.div_ceil(misses) as u32;
        for (largest, guess) in solver.scorer.largest_groups(guesses, candidates) {
            if largest < best.0 {
                best = (largest, *guess);
                if largest <= unbeatable {
                    break;
                }
            }
        }
        best
    };
    let symmetry = position.symmetry();
    let possible =
        Pool::new(candidates.iter().copied().filter(|code| symmetry.is_canonical(code)).collect());
    match improve((u32::MAX, candidates[0]), &possible, candidates.len() - 1) {
        (largest, guess) if largest as usize <= candidates.len().div_ceil(misses) => guess,
        best => improve(best, &solver.guesses(position), candidates.len()).1,
    }
}
