//! What a weak guess overlooked in the clues before it.

use super::known::Known;
use super::words::Words;
use super::{Code, Feedback, Position};
use crate::text::{lines, list, the, tr};

/// What the player had to go on.
pub(super) struct Evidence<'a> {
    pub(super) words: Words,
    pub(super) clues: &'a [(Code, Feedback)],
    /// What was known after each of the clues.
    pub(super) known: &'a [Known],
    pub(super) position: &'a Position,
}

impl Evidence<'_> {
    /// The main thing that `guess` overlooked and `best` did not, as a clause.
    pub(super) fn overlooked(&self, guess: &Code, best: &Code) -> Option<String> {
        self.repeat(guess)
            .or_else(|| self.last_code())
            .or_else(|| self.absent_colours(guess, best))
            .or_else(|| self.wrong_places(guess, best))
            .or_else(|| self.missed_chance(guess, best))
    }

    fn repeat(&self, guess: &Code) -> Option<String> {
        let index = self.clues.iter().position(|(earlier, _)| earlier == guess)?;
        Some(tr!("you had already played it as guess {number}", number = index + 1))
    }

    fn absent_colours(&self, guess: &Code, best: &Code) -> Option<String> {
        let known = self.known.last()?;
        let wasted = |code: &Code| Vec::from_iter(code.colours().filter(|&c| known.rules_out(c)));
        let mut colours = wasted(guess);
        if !self.explains(colours.len(), wasted(best).len(), guess) {
            return None;
        }
        colours.sort_unstable();
        colours.dedup();
        let names = list(colours.iter().map(|&colour| self.words.name(colour)), "and");
        self.ruled_out(names, |known| colours.iter().all(|&c| known.rules_out(c)))
    }

    fn last_code(&self) -> Option<String> {
        let [only] = self.position.candidates() else { return None };
        Some(tr!(
            "the clues had already left only {code}",
            code = lines::pegs(self.words.write(*only))
        ))
    }

    fn wrong_places(&self, guess: &Code, best: &Code) -> Option<String> {
        let known = self.known.last()?;
        let wasted = |code: &Code| {
            Vec::from_iter(code.colours().enumerate().filter(|&(at, c)| !known.allows_at(at, c)))
        };
        let mut pegs = wasted(guess);
        // One peg in a ruled-out place still tests its colour, so this is only blamed when over
        // half of the pegs are in such places.
        let is_most = 2 * pegs.len() > guess.colours().count();
        if !is_most || !self.explains(pegs.len(), wasted(best).len(), guess) {
            return None;
        }
        pegs.truncate(2);
        let named = |&(at, c): &_| {
            tr!("{colour} at {place}", colour = self.words.name(c), place = self.words.place(at))
        };
        self.ruled_out(list(pegs.iter().map(named), "and"), |known| {
            pegs.iter().all(|&(at, c)| !known.allows_at(at, c))
        })
    }

    /// Says that the guess could not have won. This is only named as its fault if it splits the
    /// codes as well as the best one does.
    fn missed_chance(&self, guess: &Code, best: &Code) -> Option<String> {
        let largest = |code| self.position.group_sizes(code).max();
        if !self.position.allows(best) || largest(guess) > largest(best) {
            return None;
        }
        let index = self.clues.iter().position(|(earlier, told)| guess.score(earlier) != *told)?;
        let (secret, clue) = (the(self.words.code), index + 1);
        Some(tr!(
            "clue {clue} had ruled it out, while {code} could be {secret}",
            clue,
            secret,
            code = lines::pegs(self.words.write(*best))
        ))
    }

    /// Says which clues had ruled out `what`: those up to the one after which `holds` is true.
    fn ruled_out(&self, what: String, holds: impl Fn(&Known) -> bool) -> Option<String> {
        Some(match self.known.iter().position(holds)? + 1 {
            1 => tr!("clue 1 had already ruled out {what}", what),
            2 => tr!("clues 1 and 2 had already ruled out {what}", what),
            last => tr!("clues 1 to {last} had already ruled out {what}", last, what),
        })
    }

    /// Whether `wasted` pegs explain why a guess was weak. Good guesses also spend some pegs on what
    /// is known, so at least half must be wasted, and more than the best guess wastes. If the guess
    /// told nothing, they must all be.
    fn explains(&self, wasted: usize, wasted_by_best: usize, guess: &Code) -> bool {
        let (pegs, codes) = (guess.colours().count(), self.position.candidates().len());
        let told_nothing = self.position.group_sizes(guess).any(|left| left == codes);
        wasted > wasted_by_best && wasted >= if told_nothing { pegs } else { pegs.div_ceil(2) }
    }
}
