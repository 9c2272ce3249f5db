//! Proving that a guess is as good as the hint's.

use super::{Code, Feedback, Position, Size, Solver, Strategy};

/// Both guesses are played out while the candidates times the codes are at most this many.
const WORTH_PLAYING_OUT: usize = 1 << 17;

/// A position, with the clues that led to it.
pub(super) struct Comparison<'a> {
    pub(super) size: Size,
    pub(super) solver: &'a Solver,
    pub(super) clues: &'a [(Code, Feedback)],
    pub(super) position: &'a Position,
}

impl Comparison<'_> {
    pub(super) fn is_as_good(&self, guess: &Code, best: &Code) -> bool {
        self.mirrors(guess, best)
            || self.splits_alike(guess, best)
            || self.is_quick_to_play_out(guess, best)
                && self.total(self.position, guess) <= self.total(self.position, best)
    }

    /// Whether reordering places and renaming colours turns one guess into the other, and
    /// leaves every earlier guess as it was.
    fn mirrors(&self, guess: &Code, best: &Code) -> bool {
        let columns = |last: &Code| {
            let rows = || self.clues.iter().map(|(earlier, _)| earlier).chain([last]);
            let column = |place| rows().filter_map(|row| row.colours().nth(place)).collect();
            Vec::from_iter((0..self.size.pegs).map(column))
        };
        can_pair(&columns(guess), &columns(best), &[])
    }

    /// Whether both guesses sort the candidates into the very same groups.
    fn splits_alike(&self, guess: &Code, best: &Code) -> bool {
        let mut pairs = Vec::new();
        self.position.allows(guess) == self.position.allows(best)
            && (self.position.candidates().iter())
                .all(|code| pair_off(&mut pairs, code.score(guess), code.score(best)))
    }

    fn is_quick_to_play_out(&self, guess: &Code, best: &Code) -> bool {
        let needs_no_search = |code| self.position.group_sizes(code).all(|group| group <= 2);
        self.position.candidates().len().saturating_mul(self.size.count()) <= WORTH_PLAYING_OUT
            || needs_no_search(guess) && needs_no_search(best)
    }

    /// The guesses that it takes to find every candidate, by `guess` and then the hints.
    fn total(&self, position: &Position, guess: &Code) -> usize {
        let groups = self.size.misses().filter_map(|feedback| position.after(guess, feedback));
        let rest = groups.map(|left| self.total(&left, &self.solver.choose(Strategy::Best, &left)));
        position.candidates().len() + rest.sum::<usize>()
    }
}

/// Adds a pair to a one-to-one matching, unless either side already has another partner.
fn pair_off<T: Copy + PartialEq>(pairs: &mut Vec<(T, T)>, left: T, right: T) -> bool {
    match pairs.iter().find(|pair| pair.0 == left || pair.1 == right) {
        Some(&pair) => pair == (left, right),
        None => {
            pairs.push((left, right));
            true
        }
    }
}

/// Whether the columns pair off under one renaming of colours that extends `renaming`.
fn can_pair(from: &[Vec<u8>], to: &[Vec<u8>], renaming: &[(u8, u8)]) -> bool {
    let Some((column, rest)) = from.split_first() else { return true };
    (0..to.len()).filter(|&index| !to[..index].contains(&to[index])).any(|index| {
        let mut renaming = renaming.to_vec();
        column.iter().zip(&to[index]).all(|(&old, &new)| pair_off(&mut renaming, old, new))
            && can_pair(rest, &[&to[..index], &to[index + 1..]].concat(), &renaming)
    })
}
