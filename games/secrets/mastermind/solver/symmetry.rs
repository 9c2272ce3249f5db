//! Telling which guesses are equivalent, so that only one of them need be rated.
//!
//! Colours that were never played can trade names, and so can places that have always held
//! the same colour as each other. Colours that no candidate has all score alike. Of the
//! guesses that differ only in these ways, the lowest always passes `is_canonical`.

use crate::secrets::mastermind::code::MAX_PEGS;
use crate::secrets::mastermind::{Code, Size};

/// A set of colours or of places, a bit for each.
type Set = u16;

fn colours_of(code: &Code) -> Set {
    code.counts
        .iter()
        .enumerate()
        .fold(0, |set, (colour, &count)| set | Set::from(count > 0) << colour)
}

fn lowest_of(set: Set) -> Set {
    set & set.wrapping_neg()
}

#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    unplayed: Set,
    excluded: Set,
    repeats: bool,
    /// For each place, the earlier places that no guess has told apart from it.
    twins: [Set; MAX_PEGS],
}

impl Symmetry {
    pub(super) fn untouched(size: Size) -> Self {
        Self {
            unplayed: Set::MAX,
            excluded: 0,
            repeats: size.repeats,
            twins: std::array::from_fn(|place| (1 << place) - 1),
        }
    }

    pub(super) fn after(mut self, guess: &Code) -> Self {
        self.unplayed &= !colours_of(guess);
        for (place, twins) in self.twins.iter_mut().enumerate() {
            for earlier in (0..place).filter(|&earlier| guess.pegs[earlier] != guess.pegs[place]) {
                *twins &= !(1 << earlier);
            }
        }
        self
    }

    pub(super) fn among(self, candidates: &[Code]) -> Self {
        Self { excluded: !candidates.iter().fold(0, |set, code| set | colours_of(code)), ..self }
    }

    pub(super) fn is_canonical(&self, guess: &Code) -> bool {
        let (mut unseen, mut excluded) = (self.unplayed, self.excluded);
        guess.colours().enumerate().all(|(place, colour)| {
            let bit = 1 << colour;
            let is_next_in = |set: Set| set & bit == 0 || lowest_of(set) == bit;
            let follows_twin = self.twins[place]
                .checked_ilog2()
                .is_none_or(|twin| guess.pegs[twin as usize] <= colour);
            let is_canonical = follows_twin && is_next_in(unseen) && is_next_in(excluded);
            unseen &= !bit;
            if !self.repeats {
                excluded &= !bit;
            }
            is_canonical
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use crate::api::Rng;
    use crate::secrets::mastermind::{Position, Size};

    #[test]
    fn the_lowest_guess_that_splits_in_each_way_is_canonical() {
        check(Size::new(4, 6));
        check(Size::new(3, 10).without_repeats());
    }

    fn check(size: Size) {
        let mut rng = Rng::new(3);
        let mut skipped = 0;
        for _ in 0..40 {
            let (secret, mut position) = (size.random_code(&mut rng), Position::start(size));
            for _ in 0..rng.between(0..=2) {
                let guess = Size { colours: 4, ..size }.random_code(&mut rng);
                position = position.after(&guess, secret.score(&guess)).unwrap();
            }
            let (symmetry, mut lowest) = (position.symmetry(), HashMap::new());
            for guess in size.codes() {
                let mut shape = Vec::from_iter(
                    position.split(&guess).iter().map(|group| group.candidates().len()),
                );
                shape.sort_unstable();
                lowest.entry(shape).or_insert(guess);
                skipped += usize::from(!symmetry.is_canonical(&guess));
            }
            assert!(lowest.values().all(|guess| symmetry.is_canonical(guess)));
        }
        assert!(skipped > 40 * size.count() / 2);
    }
}
