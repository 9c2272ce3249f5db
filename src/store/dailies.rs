//! Tries at the daily challenge.

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension};

use super::{Daily, Record, Result, Store, streak};
use crate::name::Name;

const DAILIES: &str = "SELECT * FROM dailies JOIN players ON player = id WHERE key = ?1";

impl Daily {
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
    let which = [daily.player.key(), daily.date.to_string()];
    let find = format!("{DAILIES} AND date = ?2");
    match db.query_row(&find, which.clone(), Daily::from_row).optional()? {
        Some(stored) if stored.done || stored.moves != follows => return Ok(Some(stored)),
        Some(stored) if stored.moves != daily.moves => {
            let whose = "player = (SELECT id FROM players WHERE key = ?)";
            db.execute(&format!("DELETE FROM dailies WHERE {whose} AND date = ?"), which)?;
        }
        _ => {}
    }
    Ok(None)
}

impl Store {
    pub fn daily(&self, player: &Name, date: Date) -> Result<Option<Daily>> {
        let sql = format!("{DAILIES} AND date = ?2");
        self.select_one(&sql, [player.key(), date.to_string()], Daily::from_row)
    }

    /// The daily that the player has left most lately, after at least one move.
    pub fn unfinished_daily(&self, player: &Name) -> Result<Option<Daily>> {
        let sql = format!("{DAILIES} AND NOT done AND moves <> '' ORDER BY at DESC LIMIT 1");
        self.select_one(&sql, [player.key()], Daily::from_row)
    }

    /// How many days in a row had been done when `daily` was.
    pub fn daily_streak(&self, daily: &Daily) -> Result<usize> {
        let sql = format!("{DAILIES} AND date <= ?2 ORDER BY date DESC");
        let tries =
            self.select(&sql, [daily.player.key(), daily.date.to_string()], Daily::from_row)?;
        Ok(streak(daily.at, tries.iter().filter(|done| done.is_in_streak()).map(|done| done.at)))
    }
}
