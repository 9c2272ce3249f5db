//! A player's games at the standard levels, which their ladders follow from.

use std::time::Duration;

use brain_games::Entry;
use brain_games::modes::{Attempt, Ladder, Marks};
use rusqlite::{Connection, Row};

use super::history::{OWN, level_called};
use super::rows::DRAWN;
use super::{Moment, Result, Store};
use crate::name::Name;

/// The rows of `attempts` that the rounds after the rowid `?1` come to. Of the dailies it has the
/// puzzles, whose one round is their first. `NOT INDEXED` keeps a save from reading older rounds.
fn sums() -> String {
    format!(
        "SELECT player, game, coalesce(begun_as, play), level, max(at), count(*), sum(correct <> 0),
            sum(tags = '{DRAWN}'), max(assisted), total(ms), total(attempts), max(mode = 'daily')
         FROM rounds NOT INDEXED
         WHERE rowid > ?1 AND options = '' AND (mode = 'classic' OR mode = 'daily' AND number = 1)
         GROUP BY 1, 2, 3, 4"
    )
}

/// Takes in the rounds that have been added since the rowid `last`.
pub(super) fn add_up_after(db: &Connection, last: i64) -> rusqlite::Result<()> {
    let sql = format!(
        "INSERT INTO attempts {} ON CONFLICT DO UPDATE SET
            at = max(at, excluded.at), rounds = rounds + excluded.rounds,
            wins = wins + excluded.wins, draws = draws + excluded.draws,
            assisted = max(assisted, excluded.assisted), ms = ms + excluded.ms,
            moves = moves + excluded.moves, daily = max(daily, excluded.daily)",
        sums()
    );
    db.prepare_cached(&sql)?.execute([last]).map(drop)
}

/// Fills the table again. Call it after rounds have been imported, moved or removed.
pub(super) fn add_up_afresh(db: &Connection) -> rusqlite::Result<()> {
    db.execute("DELETE FROM attempts", [])?;
    add_up_after(db, 0)
}

pub(super) fn match_the_rounds(db: &Connection) -> rusqlite::Result<bool> {
    let lacks = |a: &str, b: &str| db.prepare(&format!("{a} EXCEPT {b}"))?.exists([0]);
    let (sums, stored) = (sums(), "SELECT * FROM attempts");
    Ok(!lacks(&sums, stored)? && !lacks(stored, &sums)?)
}

/// Reads the columns of `attempts` from `level` on, but for `at`. Nothing for a level that this
/// version does not have.
fn attempt(game: Entry, row: &Row) -> rusqlite::Result<Option<Attempt>> {
    let Some(level) = level_called(game, row.get_ref(0)?.as_str()?) else { return Ok(None) };
    Ok(Some(Attempt {
        level,
        rounds: row.get(1)?,
        wins: row.get(2)?,
        draws: row.get(3)?,
        is_helped: row.get(4)?,
        time: Duration::from_millis(row.get::<_, f64>(5)? as u64),
        moves: row.get::<_, f64>(6)? as u32,
        is_daily: row.get(7)?,
    }))
}

impl Store {
    /// Each with the millisecond of its last round, the oldest first.
    pub fn attempts(&self, player: &Name, game: Entry) -> Result<Vec<(i64, Attempt)>> {
        let sql = format!(
            "SELECT level, rounds, wins, draws, assisted, ms, moves, daily, at
             FROM attempts WHERE {OWN} AND game = ?2"
        );
        let read = |row: &Row| Ok(Some(row.get(8)?).zip(attempt(game, row)?));
        let all = self.select(&sql, [&player.key(), game.name()], read)?;
        let mut attempts = Vec::from_iter(all.into_iter().flatten());
        attempts.sort_by_key(|&(at, _)| at);
        Ok(attempts)
    }

    pub fn ladder(&self, player: &Name, game: Entry) -> Result<Ladder> {
        Ok(Ladder::of(game, self.attempts(player, game)?.into_iter().map(|(_, attempt)| attempt)))
    }

    /// The marks of [`Self::ladder`], from only the best win at each level and length of game.
    /// The least time and the fewest moves may be of two games, since a par is for one of them.
    pub fn marks(&self, player: &Name, game: Entry) -> Result<Marks> {
        let sql = format!(
            "SELECT level, rounds, rounds AS won, 0 AS drawn, false AS helped, min(ms), min(moves),
                false AS is_daily
             FROM attempts INDEXED BY wins
             WHERE {OWN} AND game = ?2 AND wins = rounds AND NOT assisted GROUP BY level, rounds"
        );
        let best = self.select(&sql, [&player.key(), game.name()], |row| attempt(game, row))?;
        Ok(Marks::of(game, best.into_iter().flatten()))
    }

    pub fn marks_in(&self, player: &Name, games: &[Entry]) -> Result<Vec<Marks>> {
        games.iter().map(|&game| self.marks(player, game)).collect()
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
