//! How well a round was played.

use std::fmt;

use crate::text::{count, tr};

/// Each move of a round beside the best that there was. Backticks mark pegs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// A step for each attempt, in a game of guessing.
    pub steps: Vec<RatedMove>,
    /// A sentence on each of the one or two moves that cost most.
    pub lessons: Vec<String>,
    /// How it went as a whole.
    pub verdict: Judgement,
}

/// One move, beside the best that there was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedMove {
    /// None for a hint that was bought with a guess.
    pub played: Option<String>,
    /// The played move itself, if it is provably as good as the hint's.
    pub best: String,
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
    PureLuck {
        /// How many secrets it could have been.
        one_in: u64,
    },
    /// Every guess was the best, but some attempts went on hints, which are not rated.
    BestGuessesWithHints,
    /// The usual verdict.
    Rated {
        /// The mean percentage over the guesses.
        skill: u32,
        /// How the clues fell.
        luck: Luck,
    },
    /// A puzzle's moves, beside the fewest that solve it.
    BesidePar {
        /// How many were made.
        moves: u32,
        /// How many it takes.
        par: u32,
        /// Whether they solved it.
        is_solved: bool,
    },
    /// A search has proved the lessons.
    Proved,
    /// The same, but some of the moves from the `first` to the `last` were beyond its budget.
    #[allow(missing_docs)]
    Unproved { first: usize, last: usize },
}

/// Whether the clues told more or less than such guesses do on average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// More.
    Good,
    /// About as much.
    Average,
    /// Less.
    Bad,
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Cheated => tr!("Verdict: you saw the secret, so there is nothing to judge."),
            Self::BesidePar { moves, par, is_solved: false } => {
                tr!("Verdict: you gave up after {moves}. Par was {par}.", moves = count(moves, "move"), par)
            }
            Self::BesidePar { moves, par, .. } if moves == par => {
                tr!("Verdict: {moves} moves, which is par. There is no shorter way.", moves)
            }
            Self::BesidePar { moves, par, .. } => {
                tr!("Verdict: {moves} moves, which is {over} over the par of {par}.", moves, over = moves - par, par)
            }
            Self::Proved => tr!("That is proved, for the best play by both sides."),
            Self::Unproved { first, last } if first == last => {
                tr!("Move {first} was too early to work out, so I claim nothing about it.", first)
            }
            Self::Unproved { first, last } => {
                tr!("Moves {first} to {last} were too early to work out, so I claim nothing about them.", first, last)
            }
            Self::PureLuck { one_in } => tr!(
                "Verdict: pure luck! A first guess wins once in {rounds}.",
                rounds = count(one_in, "round")
            ),
            Self::BestGuessesWithHints => {
                tr!("Verdict: full skill (100%) in your guesses. Hints are not rated.")
            }
            Self::Rated { skill: 100, .. } => {
                tr!("Verdict: full skill (100%). No move could have been better.")
            }
            Self::Rated { skill, luck } => {
                let play = match skill {
                    85.. => tr!("strong play"),
                    60.. => tr!("decent play"),
                    _ => tr!("the clues had more to tell you"),
                };
                match luck {
                    Luck::Good => tr!(
                        "Verdict: {play} ({skill}% skill), and luck was on your side.",
                        play,
                        skill
                    ),
                    Luck::Average => {
                        tr!("Verdict: {play} ({skill}% skill), with average luck.", play, skill)
                    }
                    Luck::Bad => tr!(
                        "Verdict: {play} ({skill}% skill), and luck was against you.",
                        play,
                        skill
                    ),
                }
            }
        })
    }
}
