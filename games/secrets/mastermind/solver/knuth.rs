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
    let floor = |spread: usize| spread.div_ceil(misses) as u32;
    let symmetry = position.symmetry();
    let possible =
        Pool::new(candidates.iter().copied().filter(|code| symmetry.is_canonical(code)).collect());
    let (largest, guess) = solver
        .scorer
        .minimax(&possible, candidates, floor(candidates.len() - 1), u32::MAX)
        .expect("the lowest candidate is canonical");
    // Any other guess has one more candidate to spread, and must be strictly better.
    let floor = floor(candidates.len());
    if largest <= floor {
        return guess;
    }
    let better = solver.scorer.minimax(&solver.guesses(position), candidates, floor, largest);
    better.map_or(guess, |(_, guess)| guess)
}
