//! Choosing guesses. `docs/methods.md` explains the methods.

mod best;
mod climb;
mod cost;
mod knuth;
mod notebook;
mod position;
mod scoring;
mod shortlist;
mod survey;
mod symmetry;

use std::borrow::Cow;
use std::sync::OnceLock;

use super::{Code, Size};
use crate::api::Rng;
pub use position::Position;
use scoring::{Pool, Scorer};
pub use survey::Survey;

/// With fewer candidates than this, scoring redundant guesses is quicker than weeding them out.
const WORTH_WEEDING: usize = 100;
const FEW_PROBES: usize = 512;

/// The first guess for this many pegs and colours.
type Opener = (usize, usize, &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The fewest guesses on average that a bounded search finds.
    Best,
    /// Knuth's rule: the smallest worst case after one move.
    Knuth,
}

/// What is worth keeping between the moves of games of one size.
pub struct Solver {
    size: Size,
    scorer: Scorer,
    costs: cost::Costs,
    every_code: OnceLock<Pool>,
    probes: OnceLock<[Pool; 2]>,
}

impl Solver {
    pub fn new(size: Size) -> Self {
        let size = size.in_colours();
        Self {
            size,
            scorer: Scorer::new(size),
            costs: cost::Costs::new(size),
            every_code: OnceLock::new(),
            probes: OnceLock::new(),
        }
    }

    /// The next guess. It depends on nothing but the position.
    pub fn choose(&self, strategy: Strategy, position: &Position) -> Code {
        let (openers, choose): (_, fn(&Self, &Position) -> Code) = match strategy {
            Strategy::Best => (best::OPENERS, best::choose),
            Strategy::Knuth => (knuth::OPENERS, knuth::choose),
        };
        match position.candidates() {
            [first] | [first, _] => *first,
            all if all.len() == self.size.count() => {
                self.opener(openers).unwrap_or_else(|| choose(self, position))
            }
            _ => choose(self, position),
        }
    }

    fn opener(&self, openers: &[Opener]) -> Option<Code> {
        let (.., code) =
            openers.iter().find(|&&(pegs, colours, _)| Size::new(pegs, colours) == self.size)?;
        self.size.parse_code(code).ok()
    }

    fn every_guess(&self) -> &Pool {
        self.every_code.get_or_init(|| Pool::new(self.size.codes().collect()))
    }

    /// The guesses that `best` looks ahead with: first a few codes, which lets it play out many
    /// lines, and then all of them, which finds the rare guess that the few lack.
    fn probes(&self) -> &[Pool] {
        self.probes.get_or_init(|| {
            let mut codes = Vec::from_iter(self.size.codes());
            // Shuffling also means that a guess which tells all the candidates apart is met sooner.
            Rng::new(0).shuffle(&mut codes);
            let few = codes.iter().copied().take(FEW_PROBES).collect();
            [Pool::new(few), Pool::new(codes)]
        })
    }

    /// Guesses in ascending order, among them the lowest of every set of equivalent ones.
    fn guesses(&self, position: &Position) -> Cow<'_, Pool> {
        if position.candidates().len() < WORTH_WEEDING {
            return Cow::Borrowed(self.every_guess());
        }
        let symmetry = position.symmetry();
        Cow::Owned(Pool::new(
            self.size.codes().filter(|guess| symmetry.is_canonical(guess)).collect(),
        ))
    }
}
