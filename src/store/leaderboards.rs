//! The leaderboards.

use brain_games::engine::{Leaderboard, Ranking};
use rusqlite::params;

use super::history::{OWN, WHOLE_ROUND};
use super::{Record, Result, SavedResult, SavedRound, Store};
use crate::name::Name;

/// A game's clock stops while the records are busy, so its rounds can reach back further than its
/// length.
const SLACK_MS: i64 = 6 * 60 * 60 * 1000;

/// The results at a level, without those that an import has brought and play cannot produce.
fn results(leaderboard: Leaderboard) -> String {
    // The plus keeps SQLite from choosing an index by the count.
    let possible = match leaderboard.ranking {
        Ranking::FastestGame => "ms IS NOT NULL AND +count >= 3",
        Ranking::FastestRound | Ranking::FastestPuzzle | Ranking::FewestMoves => {
            "ms IS NOT NULL AND +count >= 1"
        }
        Ranking::FewestGuesses => "+count >= 1",
        Ranking::HighestScore => "(+count >= 0 OR level <> 'standard')",
    };
    format!(
        "SELECT * FROM results JOIN players ON player = id
         WHERE board = ?1 AND level = ?2 AND {possible}"
    )
}

/// Each order matches an index. Of equal results the earlier wins, whichever was stored first.
fn order(leaderboard: Leaderboard) -> &'static str {
    match leaderboard.ranking {
        Ranking::FastestGame | Ranking::FastestRound | Ranking::FastestPuzzle => {
            "ms / 1000, count, ms, at, key"
        }
        Ranking::FewestMoves => "count, ms, at, key",
        Ranking::FewestGuesses => "count, at, key",
        Ranking::HighestScore => "count DESC, at, key",
    }
}

impl Store {
    /// The leaderboard at this level, the best first.
    pub fn top(&self, leaderboard: Leaderboard, level: &str) -> Result<Vec<SavedResult>> {
        let places = if leaderboard.ranking == Ranking::FewestGuesses { 1 } else { 10 };
        self.first(leaderboard, level, places)
    }

    /// [`Self::top`], cut to its first place.
    pub fn leader(&self, leaderboard: Leaderboard, level: &str) -> Result<Vec<SavedResult>> {
        self.first(leaderboard, level, 1)
    }

    fn first(
        &self,
        leaderboard: Leaderboard,
        level: &str,
        places: u32,
    ) -> Result<Vec<SavedResult>> {
        let sql =
            format!("{} ORDER BY {} LIMIT {places}", results(leaderboard), order(leaderboard));
        self.select(&sql, [leaderboard.name, level], SavedResult::from_row)
    }

    pub fn personal_best(
        &self,
        leaderboard: Leaderboard,
        level: &str,
        player: &Name,
    ) -> Result<Option<SavedResult>> {
        let sql = format!(
            "{} AND key = ?3 ORDER BY {} LIMIT 1",
            results(leaderboard),
            order(leaderboard)
        );
        self.select_one(&sql, [leaderboard.name, level, &player.key()], SavedResult::from_row)
    }

    /// The rounds that made these `results`.
    pub fn rounds_behind(&self, results: &[SavedResult]) -> Result<Vec<SavedRound>> {
        // No index starts with the play, so its rounds are looked for around its time. The plus
        // keeps SQLite from going through all of the player's rounds instead.
        let sql = format!(
            "SELECT {WHOLE_ROUND} FROM rounds WHERE +{OWN} AND play = ?2 AND at BETWEEN ?3 AND ?4"
        );
        let mut rounds = Vec::new();
        for SavedResult { at, ms, play, player, .. } in results {
            let (start, end) = (at.millisecond() - i64::from(ms.unwrap_or(0)), at.millisecond());
            let its = params![player.key(), play, start - SLACK_MS, end + SLACK_MS];
            rounds.extend(self.select(&sql, its, SavedRound::from_row)?);
        }
        Ok(rounds)
    }

    /// The levels at which the player has results, the latest played first.
    pub fn levels_played(&self, leaderboard: Leaderboard, player: &Name) -> Result<Vec<String>> {
        let sql = "SELECT level FROM results JOIN players ON player = id
            WHERE board = ?1 AND key = ?2 GROUP BY level ORDER BY max(at) DESC";
        self.select(sql, [leaderboard.name, &player.key()], |row| row.get(0))
    }

    /// The player's latest results, the newest first.
    pub fn latest_results(
        &self,
        leaderboard: Leaderboard,
        level: &str,
        player: &Name,
        limit: u32,
    ) -> Result<Vec<SavedResult>> {
        let sql = format!("{} AND key = ?3 ORDER BY at DESC LIMIT ?4", results(leaderboard));
        self.select(
            &sql,
            params![leaderboard.name, level, player.key(), limit],
            SavedResult::from_row,
        )
    }
}
