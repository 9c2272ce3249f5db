//! Who has played, and on which days.

use rusqlite::params;

use super::history::{DAY, OWN};
use super::identity::{self, Identity};
use super::{Moment, Result, Store};
use crate::name::Name;

/// A player is listed while anything of theirs is stored. Results have no index by player, and
/// `IN` reads them once for all players.
pub(super) const HAS_RECORDS: &str = "(EXISTS (SELECT 1 FROM rounds WHERE player = id)
    OR id IN (SELECT player FROM results)
    OR EXISTS (SELECT 1 FROM bookmarks WHERE player = id)
    OR EXISTS (SELECT 1 FROM memos WHERE player = id AND value <> 'null'))";

impl Store {
    pub fn players(&self) -> Result<Vec<Name>> {
        self.select(
            &format!("SELECT name FROM players WHERE {HAS_RECORDS} ORDER BY key"),
            [],
            |row| row.get(0),
        )
    }

    /// The player as the records spell them, if they have any.
    pub fn find_player(&self, name: &Name) -> Result<Option<Name>> {
        let sql = format!("SELECT name FROM players WHERE key = ? AND {HAS_RECORDS}");
        self.select_one(&sql, [name.key()], |row| row.get(0))
    }

    /// Who has this name now.
    pub(super) fn identity(&self, name: &Name) -> Result<Option<Identity>> {
        self.query(|db| {
            Ok(identity::called(db, name)?.map(|it| Identity::of(db, it)).transpose()?)
        })
    }

    /// Whoever finished the latest round. One dated in the future counts only if all are.
    /// Before any round, it is whoever has the latest memo, such as a goal.
    pub fn last_player(&self) -> Result<Option<Name>> {
        let sql = "SELECT name FROM rounds JOIN players ON player = id
            WHERE at <= ? ORDER BY at DESC LIMIT 1";
        let last_by = |at: i64| self.select_one(sql, [at], |row| row.get(0));
        let by_memo =
            "SELECT players.name FROM memos JOIN players ON player = id ORDER BY at DESC LIMIT 1";
        match last_by(Moment::now().horizon())?
            .map_or_else(|| last_by(i64::MAX), |it| Ok(Some(it)))?
        {
            None => self.select_one(by_memo, [], |row| row.get(0)),
            last => Ok(last),
        }
    }

    pub fn rounds_of(&self, player: &Name) -> Result<u32> {
        let sql = "SELECT count(*) FROM rounds JOIN players ON player = id WHERE key = ?";
        Ok(self.select_one(sql, [player.key()], |row| row.get(0))?.unwrap_or(0))
    }

    /// The player's last round on each day that they played up to now, the latest first.
    pub fn days_played(&self, player: &Name) -> Result<Vec<Moment>> {
        // One index lookup for each day; grouping would read every round.
        let (key, now) = (player.key(), Moment::now());
        let (mut days, mut before) = (Vec::new(), i64::MAX);
        while let Some(latest) = self.last_round_before(&key, before, now)? {
            // After one day without play, it matters whether the next began at night.
            if let Some(later) = days.last_mut().filter(|_| latest.day() == before - 2) {
                let sql = format!(
                    "SELECT at, utc_offset FROM rounds WHERE {OWN} AND {DAY} = ?2 ORDER BY at LIMIT 1"
                );
                *later = self
                    .select_one(&sql, rusqlite::params![key, before], Moment::from_row)?
                    .unwrap_or(*later);
            }
            before = latest.day().min(before - 1);
            days.push(latest);
        }
        Ok(days)
    }

    /// The first of [`Self::days_played`].
    pub fn last_played(&self, player: &Name) -> Result<Option<Moment>> {
        self.last_round_before(&player.key(), i64::MAX, Moment::now())
    }

    fn last_round_before(&self, key: &str, day: i64, now: Moment) -> Result<Option<Moment>> {
        let sql = format!(
            "SELECT at, utc_offset FROM rounds WHERE {OWN} AND {DAY} < ?2 AND +at <= ?3
             ORDER BY {DAY} DESC, at DESC LIMIT 1"
        );
        // A round from across the date line may be dated up to two days after today.
        let day = day.min(now.day() + 3);
        self.select_one(&sql, params![key, day, now.horizon()], Moment::from_row)
    }

    /// A known player whose name is an accent or a letter away from `name`, if `name` is new.
    pub fn near_player(&self, name: &Name) -> Result<Option<Name>> {
        if self.find_player(name)?.is_some() {
            return Ok(None);
        }
        let near =
            self.players()?.into_iter().filter_map(|known| Some((name.slips_from(&known)?, known)));
        Ok(near.min_by_key(|(slips, _)| *slips).map(|(_, known)| known))
    }
}
