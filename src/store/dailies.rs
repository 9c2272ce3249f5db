//! Tries at the daily challenge.

use jiff::civil::Date;

use super::{Daily, Result, Store, streak};
use crate::name::Name;

const DAILIES: &str = "SELECT * FROM dailies JOIN players ON player = id WHERE key = ?1";

impl Daily {
    /// A past day that is played later is outside the streak.
    pub fn is_in_streak(&self) -> bool {
        self.done && self.at.date() == self.date
    }
}

impl Store {
    pub fn daily(&self, player: &Name, date: Date) -> Result<Option<Daily>> {
        let sql = format!("{DAILIES} AND date = ?2");
        Ok(self.select(&sql, [player.key(), date.to_string()], Daily::from_row)?.pop())
    }

    /// How many days in a row had been done when `daily` was.
    pub fn daily_streak(&self, daily: &Daily) -> Result<usize> {
        let sql = format!("{DAILIES} AND date <= ?2 ORDER BY date DESC");
        let tries =
            self.select(&sql, [daily.player.key(), daily.date.to_string()], Daily::from_row)?;
        Ok(streak(daily.at, tries.iter().filter(|done| done.is_in_streak()).map(|done| done.at)))
    }
}
