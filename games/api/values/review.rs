//! How well a round of guessing was played.

use super::Answer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// A step for each attempt.
    pub steps: Vec<Step>,
    pub verdict: Judgement,
}

/// One move, beside the best that there was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// None for a hint that was bought with a guess.
    pub played: Option<Answer>,
    pub best: Answer,
    /// What the guess tells on average, as a percentage of what the best one tells.
    pub skill: Option<u32>,
    /// The index of the first earlier step whose clue had ruled the guess out.
    pub contradicts: Option<usize>,
    /// How many secrets were possible before the move.
    pub before: u64,
    /// How many were possible after it.
    pub after: u64,
}

/// The verdict on a whole round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The player looked at the secret.
    Cheated,
    /// The first guess won.
    PureLuck { one_in: u64 },
    /// `skill` is the mean percentage over the guesses.
    Rated { skill: u32, luck: Luck },
}

/// Whether the clues told more or less than such guesses do on average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Good,
    Average,
    Bad,
}
