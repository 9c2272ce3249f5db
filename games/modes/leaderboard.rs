//! The score boards, and what each is ordered by.

use crate::api::Description;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// Won games of three rounds.
    FastestGame,
    /// Won rounds, by the seconds shown and then by guesses.
    FastestRound,
    /// Won rounds, by guesses. Only the best one is shown.
    FewestGuesses,
    HighestScore,
}

/// The best results of a game or a mode. Each level has a list of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub name: &'static str,
    pub ranking: Ranking,
}

/// Gives the names of a leaderboard's levels.
type Levels = fn() -> Vec<&'static str>;

/// The leaderboards that belong to a mode, not to a game.
const OF_MODES: [(Leaderboard, Levels); 2] = [
    (Leaderboard::SPRINT, || vec![Leaderboard::STANDARD]),
    (Leaderboard::EXAM, || super::EXAMS.iter().map(|exam| exam.name).collect()),
];

impl Leaderboard {
    pub const SPRINT: Self = Self { name: "sprint", ranking: Ranking::HighestScore };

    pub const EXAM: Self = Self { name: "exam", ranking: Ranking::HighestScore };
    /// The only level of sprint that is listed.
    pub const STANDARD: &str = "standard";

    pub fn of(game: &Description) -> Self {
        let ranking = match game.secret() {
            None => Ranking::FastestGame,
            Some(secret) if secret.timed => Ranking::FastestRound,
            Some(_) => Ranking::FewestGuesses,
        };
        Self { name: game.name, ranking }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let of_games = crate::CATALOGUE.iter().map(|game| Self::of(game.description()));
        of_games.chain(OF_MODES.map(|(leaderboard, _)| leaderboard))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|leaderboard| leaderboard.name == name)
    }

    pub fn levels(self) -> Vec<&'static str> {
        match crate::find(self.name) {
            Some(game) => game.description().levels.iter().map(|level| level.name).collect(),
            None => {
                OF_MODES.iter().filter(|(it, _)| *it == self).flat_map(|(_, of)| of()).collect()
            }
        }
    }
}
