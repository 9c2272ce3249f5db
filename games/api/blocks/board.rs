//! The guesses at a secret, and their clues.

use std::ops::RangeInclusive;

use crate::api::Hint;

/// Where a round of guessing stands. It holds only what the player has been told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub field: Field,
    /// A row for each attempt that has been used.
    pub rows: Vec<Row>,
}

/// What the secret is chosen from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Pegs {
        pegs: usize,
        /// The colours' names. Each is typed as its first letter.
        colours: &'static [&'static str],
    },
    /// So many different digits.
    Digits { digits: usize },
    Numbers {
        all: RangeInclusive<i64>,
        /// The stretch that the guesses' clues leave open. Hints may rule out numbers in it.
        open: RangeInclusive<i64>,
        /// The nearest first, or none if the clues are only higher and lower.
        zones: Vec<Zone>,
    },
}

impl Field {
    /// How many places a guess fills, if it is a row of pegs or digits.
    pub fn places(&self) -> Option<usize> {
        match *self {
            Self::Pegs { pegs: places, .. } | Self::Digits { digits: places } => Some(places),
            Self::Numbers { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Guess(Candidate, Clue),
    /// A hint that was bought with a guess.
    Hint(Hint),
}

/// Something that the secret could be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Candidate {
    /// A letter or a digit for each peg.
    Pegs(String),
    Number(i64),
}

/// What a guess was told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// How many pegs are in the right place, and how many more have a right colour.
    Pegs { exact: u8, misplaced: u8 },
    /// How many digits are in the right place, and how many more are in another.
    Bulls { bulls: u8, cows: u8 },
    /// Which way the secret number lies, and how far if the game tells that.
    Towards(Direction, Option<Zone>),
    /// It was the secret number.
    Found,
}

impl Clue {
    /// The key pegs that show it: those for a right place, and those for a wrong one.
    pub fn keys(&self) -> Option<(u8, u8)> {
        match *self {
            Self::Pegs { exact, misplaced } => Some((exact, misplaced)),
            Self::Bulls { bulls, cows } => Some((bulls, cows)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Higher,
    Lower,
}

/// How near a number came to the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    /// An emoji, which only repeats the name.
    pub symbol: &'static str,
    pub name: &'static str,
    pub meaning: &'static str,
    pub distances: RangeInclusive<i64>,
}
