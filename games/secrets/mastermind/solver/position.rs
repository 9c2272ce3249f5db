//! The codes that still fit the clues.

use std::borrow::Cow;

use super::symmetry::Symmetry;
use crate::api::Rng;
use crate::secrets::mastermind::code::MAX_PEGS;
use crate::secrets::mastermind::{Code, Feedback, Size};

/// A point in a game. At least one code always fits.
#[derive(Clone)]
pub struct Position {
    /// In ascending order.
    candidates: Vec<Code>,
    symmetry: Symmetry,
}

impl Position {
    pub fn start(size: Size) -> Self {
        let mut candidates = Vec::with_capacity(size.count());
        size.codes().for_each(|code| candidates.push(code));
        Self { candidates, symmetry: Symmetry::untouched(size) }
    }

    /// The position after `clues`, unless no code fits them all.
    pub fn from_clues(size: Size, clues: &[(Code, Feedback)]) -> Option<Self> {
        Self::fitting(size.codes(), Symmetry::untouched(size), clues)
    }

    /// The position after one more clue, unless no code fits it.
    pub fn after(&self, guess: &Code, feedback: Feedback) -> Option<Self> {
        Self::fitting(self.candidates.iter().copied(), self.symmetry, &[(*guess, feedback)])
    }

    fn fitting(
        codes: impl Iterator<Item = Code>,
        symmetry: Symmetry,
        clues: &[(Code, Feedback)],
    ) -> Option<Self> {
        let fits =
            |code: &Code| clues.iter().all(|(guess, feedback)| code.score(guess) == *feedback);
        let mut candidates = Vec::new();
        // Unlike `collect`, this runs as plain nested loops over the halves of the codes.
        codes.filter(fits).for_each(|code| candidates.push(code));
        let symmetry = clues.iter().fold(symmetry, |symmetry, (guess, _)| symmetry.after(guess));
        (!candidates.is_empty()).then_some(Self { candidates, symmetry })
    }

    pub fn candidates(&self) -> &[Code] {
        &self.candidates
    }

    pub fn allows(&self, code: &Code) -> bool {
        self.candidates.binary_search(code).is_ok()
    }

    pub(super) fn symmetry(&self) -> Symmetry {
        self.symmetry.among(&self.candidates)
    }

    /// The sizes of the groups that `guess` leaves if it misses.
    pub(crate) fn group_sizes(&self, guess: &Code) -> impl Iterator<Item = usize> + use<> {
        self.tally(guess).into_iter().filter(|&size| size > 0)
    }

    fn tally(&self, guess: &Code) -> [usize; SLOTS] {
        let mut sizes = [0; SLOTS];
        for code in &self.candidates {
            sizes[slot(code.score(guess))] += usize::from(code != guess);
        }
        sizes
    }

    /// The positions that `guess` leads to if it misses.
    pub(super) fn split(&self, guess: &Code) -> Vec<Self> {
        let mut groups = self.tally(guess).map(Vec::with_capacity);
        for code in self.candidates.iter().filter(|&code| code != guess) {
            groups[slot(code.score(guess))].push(*code);
        }
        let symmetry = self.symmetry.after(guess);
        groups
            .into_iter()
            .filter(|group| !group.is_empty())
            .map(|candidates| Self { candidates, symmetry })
            .collect()
    }

    /// At most `most` candidates from all over, and the same ones every time.
    pub(super) fn sample(&self, most: usize) -> Cow<'_, [Code]> {
        let len = self.candidates.len();
        if len <= most {
            return Cow::Borrowed(&self.candidates);
        }
        // One is drawn at random from each stretch. Even steps would keep landing on codes with the
        // same last pegs.
        let mut rng = Rng::new(0);
        let from_stretch = |index: usize| {
            *rng.pick(&self.candidates[index * len / most..(index + 1) * len / most])
        };
        (0..most).map(from_stretch).collect()
    }
}

const SLOTS: usize = slot(Feedback { exact: MAX_PEGS as u8, misplaced: 0 }) + 1;

/// A small number for each feedback: a triangle with a row for each count of matched pegs.
const fn slot(feedback: Feedback) -> usize {
    let matched = (feedback.exact + feedback.misplaced) as usize;
    matched * (matched + 1) / 2 + feedback.exact as usize
}
