//! A player's games at the standard levels, which their ladders follow from.

use std::time::Duration;

use brain_games::Entry;
use brain_games::modes::{Attempt, Ladder};
use rusqlite::Row;

use super::history::OWN;
use super::rows::DRAWN;
use super::{Moment, Result, Store};
use crate::name::Name;

/// SQLite uses the index `attempts` only for a query that repeats its condition. Of the dailies it
/// has the puzzles, whose one round is their first.
const IS_AN_ATTEMPT: &str = "options = '' AND (mode = 'classic' OR mode = 'daily' AND number = 1)";

impl Store {
    /// Each with the millisecond of its last round, the oldest first.
    pub fn attempts(&self, player: &Name, game: Entry) -> Result<Vec<(i64, Attempt)>> {
        let sql = format!(
            "SELECT max(at), level, count(*), sum(correct <> 0), sum(tags = '{DRAWN}'),
                max(assisted), total(ms), total(attempts), max(mode = 'daily')
             FROM rounds INDEXED BY attempts WHERE {OWN} AND game = ?2 AND {IS_AN_ATTEMPT}
             GROUP BY coalesce(begun_as, play), level"
        );
        let read = |row: &Row| {
            let name = row.get_ref(1)?.as_str()?;
            let levels = game.description().levels;
            let Some(index) = levels.iter().position(|it| it.name == name) else { return Ok(None) };
            let attempt = Attempt {
                level: index + 1,
                rounds: row.get(2)?,
                wins: row.get(3)?,
                draws: row.get(4)?,
                is_helped: row.get(5)?,
                time: Duration::from_millis(row.get::<_, f64>(6)? as u64),
                moves: row.get::<_, f64>(7)? as u32,
                is_daily: row.get(8)?,
            };
            Ok(Some((row.get(0)?, attempt)))
        };
        let all = self.select(&sql, [&player.key(), game.name()], read)?;
        let mut attempts = Vec::from_iter(all.into_iter().flatten());
        attempts.sort_by_key(|&(at, _)| at);
        Ok(attempts)
    }

    pub fn ladder(&self, player: &Name, game: Entry) -> Result<Ladder> {
        Ok(Ladder::of(game, self.attempts(player, game)?.into_iter().map(|(_, attempt)| attempt)))
    }

    pub fn ladders(&self, player: &Name, games: &[Entry]) -> Result<Vec<Ladder>> {
        games.iter().map(|&game| self.ladder(player, game)).collect()
    }

    /// The games of a sitting for fun of this many `minutes`.
    pub fn fun_plan(&self, player: &Name, minutes: u32, now: Moment) -> Result<Vec<Entry>> {
        let sql = format!("SELECT max(at) FROM rounds WHERE {OWN} AND game = ?2 AND at <= ?3");
        let mut latest = std::collections::HashMap::new();
        for game in brain_games::CATALOGUE {
            let values = rusqlite::params![player.key(), game.name(), now.horizon()];
            latest.insert(game.name(), self.select_one(&sql, values, |row| row.get(0))?.flatten());
        }
        Ok(brain_games::modes::fun::plan(minutes, |game| latest[game.name()]))
    }
}
