//! The leaderboards.

use brain_games::modes::{Leaderboard, Ranking};
use rusqlite::params;

use super::{Result, SavedResult, Store};
use crate::name::Name;

const RESULTS: &str =
    "SELECT * FROM results JOIN players ON player = id WHERE board = ?1 AND level = ?2";

/// Each follows an index. Among equals, the earlier result stands.
fn order(leaderboard: Leaderboard) -> &'static str {
    match leaderboard.ranking {
        Ranking::FastestGame | Ranking::FastestRound => "ms / 1000, count, ms, at",
        Ranking::FewestGuesses => "count, at",
        Ranking::HighestScore => "count DESC, at",
    }
}

impl Store {
    /// The leaderboard at this level, the best first.
    pub fn top(&self, leaderboard: Leaderboard, level: &str) -> Result<Vec<SavedResult>> {
        let places = if leaderboard.ranking == Ranking::FewestGuesses { 1 } else { 10 };
        let sql = format!("{RESULTS} ORDER BY {} LIMIT {places}", order(leaderboard));
        self.select(&sql, [leaderboard.name, level], SavedResult::from_row)
    }

    pub fn personal_best(
        &self,
        leaderboard: Leaderboard,
        level: &str,
        player: &Name,
    ) -> Result<Option<SavedResult>> {
        let sql = format!("{RESULTS} AND key = ?3 ORDER BY {} LIMIT 1", order(leaderboard));
        Ok(self
            .select(&sql, [leaderboard.name, level, &player.key()], SavedResult::from_row)?
            .pop())
    }

    /// The player's latest results, the newest first.
    pub fn latest_results(
        &self,
        leaderboard: Leaderboard,
        level: &str,
        player: &Name,
        limit: u32,
    ) -> Result<Vec<SavedResult>> {
        let sql = format!("{RESULTS} AND key = ?3 ORDER BY at DESC LIMIT ?4");
        self.select(
            &sql,
            params![leaderboard.name, level, player.key(), limit],
            SavedResult::from_row,
        )
    }
}
