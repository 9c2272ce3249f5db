//! Knuth's rule: the guess whose largest group is smallest; then one that could be the
//! secret; then the lowest.

use super::scoring::Pool;
use super::{Opener, Position, Solver};
use crate::secrets::mastermind::Code;

/// The published totals for these sizes start from a better opener than the rule picks.
pub(super) const OPENERS: &[Opener] = &[(6, 5, "rrggbb"), (5, 8, "rrggb")];

/// With fewer candidates than this, passing over whole blocks of redundant guesses is quicker
/// than weeding out every one.
const WORTH_WEEDING: usize = 400;

pub(super) fn choose(solver: &Solver, position: &Position) -> Code {
    let (candidates, symmetry) = (position.candidates(), position.symmetry());
    let is_canonical = |guess: &Code| symmetry.is_canonical(guess);
    let minimax = |guesses: &Pool, floor, limit| {
        solver.scorer.minimax(guesses, candidates, is_canonical, floor, limit)
    };
    let misses = solver.size.misses().count();
    let even_split = |codes: usize| codes.div_ceil(misses) as u32;

    let possible = Pool::new(candidates.iter().copied().filter(is_canonical).collect());
    let (largest, guess) = minimax(&possible, even_split(candidates.len() - 1), u32::MAX)
        .expect("the lowest candidate is canonical");
    // Any other guess has one more candidate to split, and must be strictly better.
    let floor = even_split(candidates.len());
    let better = if largest <= floor {
        None
    } else if candidates.len() < WORTH_WEEDING {
        minimax(solver.every_guess(), floor, largest)
    } else {
        minimax(&solver.guesses(position), floor, largest)
    };
    better.map_or(guess, |(_, guess)| guess)
}
