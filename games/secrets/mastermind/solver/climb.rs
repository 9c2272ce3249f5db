//! Finding good guesses where there are too many to try them all: start from some
//! candidates, and keep trying small changes to the best guess not yet changed.

use super::cost::Cost;
use super::scoring::Pool;
use super::{Position, Solver};
use crate::secrets::mastermind::{Code, Size};

const STARTS: usize = 256;
const STEPS: usize = 40;

/// The best guesses found, the best first, rated on `sample`; and how many were rated.
pub(super) fn shortlist(
    solver: &Solver,
    position: &Position,
    sample: &[Code],
) -> (Vec<(Cost, Code)>, usize) {
    let (mut best, mut changed, mut rated) = (Vec::new(), Vec::new(), 0);
    let mut guesses = position.sample(STARTS).into_owned();
    for _ in 0..STEPS {
        rated += guesses.len();
        let pool = Pool::new(guesses);
        let worst = best.get(STEPS - 1).map(|&(cost, _)| cost);
        let costs = solver.scorer.weighed_groups(&pool, sample, &solver.costs.0);
        best.extend(
            costs
                .filter(|(cost, _)| worst.is_none_or(|worst| *cost < worst))
                .map(|(cost, guess)| (cost, *guess)),
        );
        best.sort();
        best.dedup();
        best.truncate(STEPS);
        let Some(&(_, next)) = best.iter().find(|(_, guess)| !changed.contains(guess)) else {
            break;
        };
        changed.push(next);
        guesses = neighbours(solver.size, next);
    }
    (best, rated)
}

/// The codes that differ by one peg's colour, or by two pegs having traded places.
fn neighbours(size: Size, code: Code) -> Vec<Code> {
    let mut neighbours = Vec::new();
    for (place, colour) in code.colours().enumerate() {
        let recoloured = size.colours_for(code).map(|other| code.with_peg(place, other));
        let traded =
            (0..place).map(|other| code.with_peg(place, code.pegs[other]).with_peg(other, colour));
        neighbours.extend(recoloured.chain(traded).filter(|neighbour| *neighbour != code));
    }
    neighbours
}
