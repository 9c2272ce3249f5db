//! Tries at the daily challenge.

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, params};

use super::history::OWN;
use super::{Daily, Moment, Record, Result, Store, streak};
use crate::name::Name;

const DAILIES: &str = "SELECT * FROM dailies JOIN players ON player = id WHERE key = ?1";

impl Daily {
    /// How many days in a row of `tries`, which has the latest first, lead up to `now`.
    pub fn streak(tries: &[Self], now: Moment) -> usize {
        streak(now, tries.iter().filter(|done| done.is_in_streak()).map(|done| done.at))
    }

    /// A past day that is played later is outside the streak.
    pub fn is_in_streak(&self) -> bool {
        self.done && self.at.date() == self.date
    }
}

/// Clears the stored try, so that `daily` can replace it, if its moves are still those that `daily`
/// `follows`. Otherwise another copy has moved first, and the stored try is returned.
pub(super) fn clear_unless_overtaken(
    db: &Connection,
    daily: &Daily,
    follows: &str,
) -> rusqlite::Result<Option<Daily>> {
    let which = params![daily.player.key(), daily.date.to_string(), daily.puzzle];
    let find = format!("{DAILIES} AND date = ?2 AND puzzle = ?3");
    match db.query_row(&find, which, Daily::from_row).optional()? {
        Some(stored) if stored.done || stored.moves != follows => return Ok(Some(stored)),
        Some(stored) if stored.moves != daily.moves => {
            db.execute(
                &format!("DELETE FROM dailies WHERE {OWN} AND date = ?2 AND puzzle = ?3"),
                which,
            )?;
        }
        _ => {}
    }
    Ok(None)
}

impl Store {
    pub fn daily(&self, player: &Name, date: Date, puzzle: bool) -> Result<Option<Daily>> {
        let sql = format!("{DAILIES} AND date = ?2 AND puzzle = ?3");
        self.select_one(&sql, params![player.key(), date.to_string(), puzzle], Daily::from_row)
    }

    /// The dailies that the player has left after at least one move.
    pub(super) fn unfinished_dailies(&self, player: &Name) -> Result<Vec<Daily>> {
        let sql = format!("{DAILIES} AND NOT done AND moves <> ''");
        self.select(&sql, [player.key()], Daily::from_row)
    }

    /// The player's tries at the challenges or at the puzzles up to `date`, the latest first.
    pub fn dailies(&self, player: &Name, date: Date, puzzle: bool) -> Result<Vec<Daily>> {
        let sql = format!("{DAILIES} AND date <= ?2 AND puzzle = ?3 ORDER BY date DESC");
        self.select(&sql, params![player.key(), date.to_string(), puzzle], Daily::from_row)
    }

    /// How many days in a row had been done when `daily` was.
    pub fn daily_streak(&self, daily: &Daily) -> Result<usize> {
        Ok(Daily::streak(&self.dailies(&daily.player, daily.date, daily.puzzle)?, daily.at))
    }
}
