//! One player's finished sprints or exams, and the rounds that they were made of.

use brain_games::engine::Leaderboard;
use rusqlite::params;

use super::history::WHOLE_ROUND;
use super::leaderboards::results;
use super::{Moment, PlayId, Record, Result, SavedRound, Store};
use crate::name::Name;

/// A run's clock stops while the records are busy, so its rounds can reach back further than
/// its length.
const SLACK_MS: i64 = 6 * 60 * 60 * 1000;

pub struct Run {
    pub at: Moment,
    pub score: i32,
    ms: u32,
    play: PlayId,
}

/// No index starts with the play, so its rounds are looked for around its time. The plus keeps
/// SQLite from going through all of the player's rounds instead.
fn rounds_sql() -> String {
    format!(
        "SELECT {WHOLE_ROUND} FROM rounds WHERE at BETWEEN ?1 AND ?2 AND play = ?3
         AND +player = (SELECT id FROM players WHERE key = ?4)"
    )
}

impl Store {
    /// The player's runs of one `kind`, the oldest first.
    pub fn runs(&self, leaderboard: Leaderboard, kind: &str, player: &Name) -> Result<Vec<Run>> {
        let sql = format!(
            "SELECT at, utc_offset, count, coalesce(ms, 0), play FROM ({} AND key = ?3) ORDER BY at",
            results(leaderboard)
        );
        self.select(&sql, [leaderboard.name, kind, &player.key()], |row| {
            let at = Moment::from_row(row)?;
            Ok(Run { at, score: row.get(2)?, ms: row.get(3)?, play: row.get(4)? })
        })
    }

    pub fn rounds_of_runs(&self, player: &Name, runs: &[Run]) -> Result<Vec<SavedRound>> {
        let (sql, mut rounds) = (rounds_sql(), Vec::new());
        for Run { at, ms, play, .. } in runs {
            let (start, end) = (at.millisecond() - i64::from(*ms), at.millisecond());
            let its = params![start - SLACK_MS, end + SLACK_MS, play.0.cast_signed(), player.key()];
            rounds.extend(self.select(&sql, its, SavedRound::from_row)?);
        }
        Ok(rounds)
    }
}
