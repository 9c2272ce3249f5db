//! The score boards.

use brain_games::{CATALOGUE, Description};
use rusqlite::params;

use super::{Result, SavedResult, Store};
use crate::name::Name;

const RESULTS: &str =
    "SELECT * FROM results JOIN players ON player = id WHERE board = ?1 AND level = ?2";

#[derive(Clone, Copy, PartialEq)]
pub enum Ranking {
    /// Won games of three rounds.
    FastestGame,
    /// Won rounds, by the seconds shown and then by guesses.
    FastestRound,
    /// Won rounds; only the one best is of interest.
    FewestGuesses,
    HighestScore,
}

/// A game's boards, or the sprint's: one for each level.
#[derive(Clone, Copy)]
pub struct Board {
    pub name: &'static str,
    pub ranking: Ranking,
}

impl Board {
    pub const SPRINT: Self = Self { name: "sprint", ranking: Ranking::HighestScore };
    /// The only level of sprint that has a board.
    pub const STANDARD_SPRINT: &str = "standard";

    pub fn of(game: &Description) -> Self {
        let ranking = match game.secret() {
            None => Ranking::FastestGame,
            Some(secret) if secret.timed => Ranking::FastestRound,
            Some(_) => Ranking::FewestGuesses,
        };
        Self { name: game.name, ranking }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUE.iter().map(|game| Self::of(game.description())).chain([Self::SPRINT])
    }

    pub fn levels(self) -> Vec<&'static str> {
        match brain_games::find(self.name) {
            Some(game) => game.description().levels.iter().map(|level| level.name).collect(),
            None => vec![Self::STANDARD_SPRINT],
        }
    }

    /// Each follows an index. Among equals, the earlier result stands.
    fn order(self) -> &'static str {
        match self.ranking {
            Ranking::FastestGame | Ranking::FastestRound => "ms / 1000, count, ms, at",
            Ranking::FewestGuesses => "count, at",
            Ranking::HighestScore => "count DESC, at",
        }
    }
}

impl Store {
    /// The board at this level, the best first.
    pub fn top(&self, board: Board, level: &str) -> Result<Vec<SavedResult>> {
        let places = if board.ranking == Ranking::FewestGuesses { 1 } else { 10 };
        let sql = format!("{RESULTS} ORDER BY {} LIMIT {places}", board.order());
        self.select(&sql, [board.name, level], SavedResult::from_row)
    }

    pub fn personal_best(
        &self,
        board: Board,
        level: &str,
        player: &Name,
    ) -> Result<Option<SavedResult>> {
        let sql = format!("{RESULTS} AND key = ?3 ORDER BY {} LIMIT 1", board.order());
        Ok(self.select(&sql, [board.name, level, &player.key()], SavedResult::from_row)?.pop())
    }

    /// The player's latest results, the newest first.
    pub fn latest_results(
        &self,
        board: Board,
        level: &str,
        player: &Name,
        limit: u32,
    ) -> Result<Vec<SavedResult>> {
        let sql = format!("{RESULTS} AND key = ?3 ORDER BY at DESC LIMIT ?4");
        self.select(&sql, params![board.name, level, player.key(), limit], SavedResult::from_row)
    }
}
