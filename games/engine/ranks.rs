//! Leaderboards, their results, and the reasons for being left off them.

use std::fmt;
use std::time::Duration;

use crate::api::{Description, Ranking};
use crate::text::tr;

/// The best results of a game or a mode. Each level has a list of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    /// The name under which its results are stored.
    pub name: &'static str,
    /// What they are ordered by.
    pub ranking: Ranking,
}

impl Leaderboard {
    /// The leaderboard of `game`.
    pub fn of(game: &Description) -> Self {
        Self { name: game.name, ranking: game.ranking }
    }
}

/// What a mode puts on the leaderboards.
#[derive(Clone, Debug)]
pub enum Ranks {
    /// Nothing, and the player is not told why.
    Nothing,
    /// Each secret that is found and each game of a quiz that is won.
    Wins {
        /// What keeps all of this game's wins off.
        unless: Option<WhyUnranked>,
    },
    /// The points of a game that was played to its end.
    Points {
        /// Where they go.
        leaderboard: Leaderboard,
        /// The list that they are on.
        level: String,
        /// The list that they are on if a hint was taken.
        level_with_hints: String,
    },
}

/// Why a win does not rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyUnranked {
    /// The player may have seen the questions before.
    ChosenSeed,
    /// It was not one of the game's levels.
    OwnOptions,
    /// A quiz had more or fewer rounds than usual.
    OwnLength,
    /// A hint or a cheat was used.
    Assisted,
    /// A move was taken back, in a game that counts them.
    Undone,
    /// The clock did not run between two sittings.
    Resumed,
    /// Plain lines showed what a terminal would have hidden.
    NothingHidden,
}

impl fmt::Display for WhyUnranked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::ChosenSeed => tr!("the questions came from --seed"),
            Self::OwnOptions => tr!("the options were not standard"),
            Self::OwnLength => tr!("only games of the usual length rank"),
            Self::Assisted => tr!("help was used"),
            Self::Undone => tr!("a move was taken back"),
            Self::NothingHidden => tr!("plain lines hide nothing"),
            Self::Resumed => tr!("it was resumed after a break"),
        })
    }
}

/// The part of a game that is left off the leaderboards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unranked {
    /// All of it.
    Game(WhyUnranked),
    /// The rounds with these numbers, from 1. The game's others ranked, or were lost.
    Rounds(Vec<usize>, WhyUnranked),
}

/// A result for a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Whose it is, from 0.
    pub player: usize,
    /// Where it goes.
    pub leaderboard: Leaderboard,
    /// The list that it is on.
    pub level: String,
    /// Guesses or moves used, rounds won or points scored, as the leaderboard has it.
    pub count: i32,
    /// How long it took.
    pub time: Duration,
}
