//! How well a round of guessing was played.

use super::Candidate;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// A step for each attempt.
    pub steps: Vec<RatedMove>,
    /// A sentence on each of the one or two moves that cost most. Backticks mark pegs.
    pub lessons: Vec<String>,
    pub verdict: Judgement,
}

/// One move, beside the best that there was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedMove {
    /// None for a hint that was bought with a guess.
    pub played: Option<Candidate>,
    /// The played move itself, if it is provably as good as the hint's.
    pub best: Candidate,
    /// What the guess tells on average, as a percentage of what the best one tells.
    /// Only the best move has 100.
    pub skill: Option<u32>,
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
    /// Every guess was the best, but some attempts went on hints, which are not rated.
    BestGuessesWithHints,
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
