//! Which leaderboards there are, and what they are called.

use crate::engine::{Leaderboard, Ranking};
use crate::text::{msg, named, tr};

/// Gives the names of a leaderboard's levels.
type Levels = fn() -> Vec<&'static str>;

/// The leaderboards that belong to a mode, not to a game.
const OF_MODES: [(Leaderboard, Levels); 2] = [
    (Leaderboard::SPRINT, || vec![Leaderboard::STANDARD]),
    (Leaderboard::EXAM, || super::EXAMS.iter().map(|exam| exam.name).collect()),
];

impl Leaderboard {
    /// The sprints.
    pub const SPRINT: Self = Self { name: msg!("sprint"), ranking: Ranking::HighestScore };

    /// The exams.
    pub const EXAM: Self = Self { name: msg!("exam"), ranking: Ranking::HighestScore };

    /// The only level of sprint that is listed.
    pub const STANDARD: &str = msg!("standard");

    /// Those of the games, and then those of the modes.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_games = crate::CATALOGUE.iter().map(|game| Self::of(game.description()));
        of_games.chain(OF_MODES.map(|(leaderboard, _)| leaderboard))
    }

    /// The one that is stored under `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|leaderboard| leaderboard.name == name)
    }

    /// The levels that it lists.
    pub fn levels(self) -> Vec<&'static str> {
        match crate::find(self.name) {
            Some(game) => game.description().levels.iter().map(|level| level.name).collect(),
            None => {
                OF_MODES.iter().filter(|(it, _)| *it == self).flat_map(|(_, of)| of()).collect()
            }
        }
    }

    /// What the list at `level` is called: `calc, level 3`, `exam tables` or `sprint`.
    pub fn title(self, level: &str) -> String {
        let (board, level) = (named(self.name), named(level));
        match crate::find(self.name) {
            Some(_) => tr!("{board}, level {level}", board, level),
            None if self == Self::SPRINT => board,
            None => format!("{board} {level}"),
        }
    }

    /// The program's arguments that play for the list at `level`.
    pub fn command(self, level: &str) -> String {
        match crate::find(self.name) {
            Some(_) => format!("{} --level {level}", self.name),
            None if self == Self::SPRINT => self.name.to_owned(),
            None => format!("{} {level}", self.name),
        }
    }
}
