//! Figures over all of a player's rounds in one game, from one pass through an index.

use std::ops::Range;
use std::time::Duration;

use brain_games::Entry;
use rusqlite::params;

use super::history::{MISSED, WHOSE, solo_rounds};
use super::{Result, Store, milliseconds};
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

/// The rounds that were faster than a pivot, the others, and the misses. Counting the misses in
/// their own small index is faster than looking at `correct` in every round.
pub(super) fn count_sql(game: Entry) -> String {
    let rounds = solo_rounds(game);
    format!(
        "SELECT (SELECT count(*) FROM {rounds} AND ms < ?3),
                (SELECT count(*) FROM {rounds} AND ms >= ?3),
                (SELECT count(*) FROM rounds INDEXED BY misses {WHOSE} {MISSED})"
    )
}

pub(super) fn shared_sql() -> String {
    format!("SELECT count(*), coalesce(sum(correct), 0) FROM rounds {WHOSE} AND mode = 'hot-seat'")
}

/// The two ways to step away from the pivot.
pub(super) const FASTER: &str = "ms < ?3 ORDER BY ms DESC";
pub(super) const SLOWER: &str = "ms >= ?3 ORDER BY ms";

pub(super) fn times_sql(game: Entry, side: &str) -> String {
    format!("SELECT ms FROM {} AND {side} LIMIT ?4 OFFSET ?5", solo_rounds(game))
}

/// How many steps from the pivot the middle one or two of all rounds are, on each side of it.
fn steps_to_the_middle(faster: u32, rounds: u32) -> [(&'static str, Range<u32>); 2] {
    let Range { start, end } = (rounds - 1) / 2..rounds / 2 + 1;
    [
        (FASTER, faster.saturating_sub(end)..faster.saturating_sub(start)),
        (SLOWER, start.saturating_sub(faster)..end.saturating_sub(faster)),
    ]
}

impl Store {
    /// None if the player has never finished a round of the game alone. `pivot` is a guess at the
    /// median. The result is exact whatever it is, but a close guess makes the query quicker.
    pub fn totals(&self, player: &Name, game: Entry, pivot: Duration) -> Result<Option<Totals>> {
        let (key, pivot) = (player.key(), milliseconds(pivot));
        let counts = self
            .select_one(&count_sql(game), params![key, game.name(), pivot], |row| row.try_into());
        let (faster, slower, misses): (u32, u32, u32) = counts?.unwrap_or_default();
        let rounds @ 1.. = faster + slower else { return Ok(None) };

        let mut middle: Vec<f64> = Vec::new();
        for (side, steps) in steps_to_the_middle(faster, rounds) {
            let wanted = params![key, game.name(), pivot, steps.end - steps.start, steps.start];
            middle.extend(self.select(&times_sql(game, side), wanted, |row| row.get::<_, f64>(0))?);
        }
        let median = middle.iter().sum::<f64>() / middle.len() as f64;

        let shared = self.shared(player, game)?.unwrap_or_default();
        let misses = misses.saturating_sub(shared.rounds.saturating_sub(shared.won));
        let correct = rounds.saturating_sub(misses);
        Ok(Some(Totals { rounds, correct, median: Duration::from_millis(median as u64) }))
    }

    /// The rounds that every other query of a player's history leaves out, if there are any.
    pub fn shared(&self, player: &Name, game: Entry) -> Result<Option<Shared>> {
        if game.description().is_quiz() {
            return Ok(None);
        }
        let count = |row: &rusqlite::Row| Ok(Shared { rounds: row.get(0)?, won: row.get(1)? });
        let counts = self.select_one(&shared_sql(), [&player.key(), game.name()], count)?;
        Ok(counts.filter(|shared| shared.rounds > 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_is_reached_from_any_pivot() {
        for rounds in 1..10 {
            for faster in 0..=rounds {
                let [(_, down), (_, up)] = steps_to_the_middle(faster, rounds);
                let ranks = down.rev().map(|step| faster - 1 - step);
                let ranks = ranks.chain(up.map(|step| faster + step));
                assert!(ranks.eq((rounds - 1) / 2..=rounds / 2), "{faster} of {rounds}");
            }
        }
    }
}
