//! Which leaderboards there are, and what they are called.

use crate::engine::{Leaderboard, Ranking};

/// Gives the names of a leaderboard's levels.
type Levels = fn() -> Vec<&'static str>;

/// The leaderboards that belong to a mode, not to a game.
const OF_MODES: [(Leaderboard, Levels); 2] = [
    (Leaderboard::SPRINT, || vec![Leaderboard::STANDARD]),
    (Leaderboard::EXAM, || super::EXAMS.iter().map(|exam| exam.name).collect()),
];

impl Leaderboard {
    /// The sprints.
    pub const SPRINT: Self = Self { name: "sprint", ranking: Ranking::HighestScore };

    /// The exams.
    pub const EXAM: Self = Self { name: "exam", ranking: Ranking::HighestScore };

    /// The only level of sprint that is listed.
    pub const STANDARD: &str = "standard";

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
        self.with_level(level, ", level")
    }

    /// The program's arguments that play for the list at `level`.
    pub fn command(self, level: &str) -> String {
        self.with_level(level, " --level")
    }

    /// A game's level comes after `joint`. A mode's is a name that needs none.
    fn with_level(self, level: &str, joint: &str) -> String {
        match crate::find(self.name) {
            Some(_) => format!("{}{joint} {level}", self.name),
            None if level == Self::STANDARD => self.name.to_owned(),
            None => format!("{} {level}", self.name),
        }
    }
}
