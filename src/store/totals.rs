//! Figures over all of a player's rounds in one game.

use std::time::Duration;

use brain_games::Entry;
use brain_games::modes::HOT_SEAT;
use rusqlite::params;

use super::history::{MISSED, OWN, solo_rounds};
use super::{Result, Store};
use crate::name::Name;

pub struct Totals {
    pub rounds: u32,
    pub correct: u32,
    pub median: Duration,
}

/// The rounds of one game in which a player took turns with others at one secret.
#[derive(Default)]
pub struct Shared {
    pub rounds: u32,
    pub won: u32,
}

impl Store {
    /// None if the player has never finished a round of the game alone.
    pub fn totals(&self, player: &Name, game: Entry) -> Result<Option<Totals>> {
        let (key, solo) = (player.key(), solo_rounds(game));
        // Counting the misses in their own small index is faster than reading every round.
        let sql = format!(
            "SELECT (SELECT count(*) FROM {solo}),
                    (SELECT count(*) FROM rounds INDEXED BY misses WHERE {OWN} AND game = ?2 {MISSED})"
        );
        let counts = self.select_one(&sql, [&key, game.name()], |row| row.try_into())?;
        let Some((rounds @ 1.., misses)): Option<(u32, u32)> = counts else { return Ok(None) };

        let sql =
            format!("SELECT avg(ms) FROM (SELECT ms FROM {solo} ORDER BY ms LIMIT ?3 OFFSET ?4)");
        let middle = params![key, game.name(), 2 - rounds % 2, (rounds - 1) / 2];
        let median: f64 = self.select_one(&sql, middle, |row| row.get(0))?.unwrap_or_default();

        let shared = self.shared(player, game)?.unwrap_or_default();
        let correct = rounds.saturating_sub(misses.saturating_sub(shared.rounds - shared.won));
        Ok(Some(Totals { rounds, correct, median: Duration::from_millis(median as u64) }))
    }

    /// The rounds that every other query of a player's history leaves out, if there are any.
    pub fn shared(&self, player: &Name, game: Entry) -> Result<Option<Shared>> {
        if !game.description().is_shared() {
            return Ok(None);
        }
        let sql = format!(
            "SELECT count(*), total(correct <> 0) FROM rounds
             WHERE {OWN} AND game = ?2 AND mode = '{HOT_SEAT}'"
        );
        let count = |row: &rusqlite::Row| {
            Ok(Shared { rounds: row.get(0)?, won: row.get::<_, f64>(1)? as u32 })
        };
        let counts = self.select_one(&sql, [&player.key(), game.name()], count)?;
        Ok(counts.filter(|shared| shared.rounds > 0))
    }
}
