//! Playing every secret. The games share their first moves, so they are played as one tree.

use rayon::prelude::*;

use super::{Position, Solver, Strategy};
use crate::secrets::mastermind::Code;

/// How a strategy did over all secrets.
#[derive(Debug, Default)]
pub struct Survey {
    /// How many secrets were found with 1 guess, with 2, and so on.
    pub distribution: Vec<usize>,
}

impl Survey {
    pub fn secrets(&self) -> usize {
        self.distribution.iter().sum()
    }

    /// The guesses over all secrets, the winning ones included.
    pub fn total(&self) -> usize {
        (1..).zip(&self.distribution).map(|(guesses, secrets)| guesses * secrets).sum()
    }

    pub fn worst(&self) -> usize {
        self.distribution.len()
    }

    fn merged(mut self, other: Self) -> Self {
        self.distribution.resize(self.worst().max(other.worst()), 0);
        self.distribution
            .iter_mut()
            .zip(other.distribution)
            .for_each(|(sum, secrets)| *sum += secrets);
        self
    }
}

impl Solver {
    /// Plays `strategy` against every secret on all cores, calling `found` once for each.
    pub fn survey(
        &self,
        strategy: Strategy,
        first: Option<Code>,
        found: &(impl Fn() + Sync),
    ) -> Survey {
        self.survey_from(&Position::start(self.size), strategy, first, found)
    }

    fn survey_from(
        &self,
        position: &Position,
        strategy: Strategy,
        guess: Option<Code>,
        found: &(impl Fn() + Sync),
    ) -> Survey {
        let guess = guess.unwrap_or_else(|| self.choose(strategy, position));
        let can_win = position.allows(&guess);
        if can_win {
            found();
        }
        let later = position
            .split(&guess)
            .into_par_iter()
            .map(|group| self.survey_from(&group, strategy, None, found));
        let mut survey = later.reduce(Survey::default, Survey::merged);
        survey.distribution.insert(0, can_win.into());
        survey
    }
}
