//! What one player has done in one game.

use std::time::Duration;

use brain_games::Entry;
use brain_games::training::Past;
use rusqlite::params;

use super::{Result, SavedRound, Store};
use crate::name::Name;

const ROUNDS: &str = "rounds JOIN players ON player = id WHERE key = ?1 AND game = ?2";
/// How many of the latest rounds tell how someone plays now.
const RECENT_ROUNDS: u32 = 600;

pub struct Totals {
    pub rounds: u32,
    pub correct: u32,
    pub median: Duration,
}

impl Store {
    /// None if the player has never finished a round of the game.
    pub fn totals(&self, player: &Name, game: Entry) -> Result<Option<Totals>> {
        let (key, game) = (player.key(), game.name());
        let sql = format!("SELECT count(*), coalesce(sum(correct), 0) FROM {ROUNDS}");
        let counts = self.select(&sql, [&key, game], |row| <(u32, u32)>::try_from(row))?;
        let [(rounds @ 1.., correct)] = counts[..] else { return Ok(None) };
        let sql =
            format!("SELECT avg(ms) FROM (SELECT ms FROM {ROUNDS} ORDER BY ms LIMIT ?3 OFFSET ?4)");
        let middle = params![key, game, 2 - rounds % 2, (rounds - 1) / 2];
        let median: Option<f64> = self.select(&sql, middle, |row| row.get(0))?.pop();
        Ok(median.map(|ms| Totals { rounds, correct, median: Duration::from_millis(ms as u64) }))
    }

    /// The latest rounds, the oldest first.
    pub fn recent(&self, player: &Name, game: Entry) -> Result<Vec<SavedRound>> {
        let mut rounds = self.latest(player, game, "", RECENT_ROUNDS)?;
        rounds.reverse();
        Ok(rounds)
    }

    /// The latest lost rounds of any of `games`, the newest first.
    pub fn misses(&self, player: &Name, games: &[Entry], limit: usize) -> Result<Vec<SavedRound>> {
        let mut misses = Vec::new();
        for &game in games {
            misses.extend(self.latest(player, game, "AND NOT correct", limit as u32)?);
        }
        misses.sort_by_key(|miss| std::cmp::Reverse(miss.at.millisecond()));
        misses.truncate(limit);
        Ok(misses)
    }

    fn latest(
        &self,
        player: &Name,
        game: Entry,
        filter: &str,
        limit: u32,
    ) -> Result<Vec<SavedRound>> {
        let sql =
            format!("SELECT * FROM {ROUNDS} {filter} ORDER BY at DESC, rounds.rowid DESC LIMIT ?3");
        self.select(&sql, params![player.key(), game.name(), limit], SavedRound::from_row)
    }
}

impl SavedRound {
    /// The round as the trainer sees it, if it was a quiz.
    pub fn past(&self) -> Option<Past> {
        let game = brain_games::find(&self.game)?;
        let level = game.levels().find(|level| level.level_name() == self.level);
        Some(Past {
            question: game.parse(&self.question).ok()?,
            level: level.as_ref().map(|level| level.level()),
            has_options: !self.options.is_empty(),
            correct: self.correct,
            assisted: self.assisted,
            time: Duration::from_millis(self.ms.into()),
        })
    }
}
