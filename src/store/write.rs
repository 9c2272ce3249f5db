//! Adding to the records.

use std::collections::HashMap;

use rusqlite::{Connection, ToSql, Transaction, TransactionBehavior, params};

use super::{Batch, Cause, Daily, Result, SavedResult, SavedRound, Store};
use crate::name::Name;

/// Of two tries at one daily, a finished one stands, and otherwise the further one.
const KEEP_FURTHER_DAILY: &str = "
    ON CONFLICT (player, date) DO UPDATE
    SET (at, utc_offset, moves, done, ms) =
        (excluded.at, excluded.utc_offset, excluded.moves, excluded.done, excluded.ms)
    WHERE NOT done AND (excluded.done, length(excluded.moves), excluded.ms) > (done, length(moves), ms)";

/// One order for all tries at a daily, so that a merge gives the same either way round: the one
/// that was finished first, or else the one with more moves. Their content breaks a tie.
pub(super) const BETTER_DAILY_STANDS: &str = "
    ON CONFLICT (player, date) DO UPDATE
    SET (at, utc_offset, moves, done, ms) =
        (excluded.at, excluded.utc_offset, excluded.moves, excluded.done, excluded.ms)
    WHERE (excluded.done,
           iif(excluded.done, -excluded.at,
               length(excluded.moves) - length(replace(excluded.moves, ' ', '')) + (excluded.moves <> '')),
           excluded.ms, excluded.at, excluded.moves, excluded.utc_offset)
        > (done,
           iif(done, -at, length(moves) - length(replace(moves, ' ', '')) + (moves <> '')),
           ms, at, moves, utc_offset)";

/// Rows go all over their indexes. Pages that do not fit in the cache are written again and again.
const BULK_CACHE_KIB: i32 = 48 * 1024;

/// How many rows were not there already.
#[derive(Default)]
pub struct Added {
    pub rounds: usize,
    pub results: usize,
    pub dailies: usize,
}

impl Store {
    /// Runs `work` so that all of it is on disk afterwards, or none of it.
    pub(super) fn change<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T> {
        let transact = |db: &Connection| {
            self.refuse_if_damaged()?;
            // Taking the write lock at once keeps two copies from deadlocking over it later.
            let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
            // Damage may have been met during the wait for the lock.
            self.refuse_if_damaged()?;
            let result = work(&transaction)?;
            transaction.commit()?;
            Ok(result)
        };
        super::waiting::writing(|| self.query(transact))
    }

    /// A change to very many rows.
    pub(super) fn change_in_bulk<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T> {
        self.query(|db| Ok(db.pragma_update(None, "cache_size", -BULK_CACHE_KIB)?))?;
        self.change(work)
    }

    /// Adds whatever of `batch` is new.
    pub fn merge(&self, batch: &Batch) -> Result<Added> {
        self.change(|db| Ok(add_batch(db, batch)?))
    }
}

pub(super) fn add_batch(db: &Connection, batch: &Batch) -> rusqlite::Result<Added> {
    let mut ids = HashMap::new();
    let mut id = |name: &Name| -> rusqlite::Result<i64> {
        if let Some(&id) = ids.get(name) {
            return Ok(id);
        }
        let id = player_id(db, name)?;
        ids.insert(name.clone(), id);
        Ok(id)
    };
    let mut added = Added::default();
    for round in &batch.rounds {
        added.rounds += add_round(db, id(&round.player)?, round)?;
    }
    for result in &batch.results {
        added.results += add_result(db, id(&result.player)?, result)?;
    }
    for daily in &batch.dailies {
        added.dailies += add_daily(db, id(&daily.player)?, daily)?;
    }
    Ok(added)
}

fn add_round(db: &Connection, player: i64, round: &SavedRound) -> rusqlite::Result<usize> {
    let sql =
        "INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    put_round(db, sql, player, round)
}

/// Runs `sql` with the round's values, in the order of the table's columns.
pub(super) fn put_round(
    db: &Connection,
    sql: &str,
    player: impl ToSql,
    round: &SavedRound,
) -> rusqlite::Result<usize> {
    db.prepare_cached(sql)?.execute(params![
        round.at.millisecond(),
        round.at.offset_seconds(),
        round.play.0.cast_signed(),
        round.number,
        player,
        round.game,
        round.level,
        round.options,
        round.mode,
        round.question,
        round.answer,
        round.solution,
        round.correct,
        round.assisted,
        round.attempts,
        round.ms,
    ])
}

fn add_result(db: &Connection, player: i64, result: &SavedResult) -> rusqlite::Result<usize> {
    let sql = "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    put_result(db, sql, player, result)
}

pub(super) fn put_result(
    db: &Connection,
    sql: &str,
    player: impl ToSql,
    result: &SavedResult,
) -> rusqlite::Result<usize> {
    db.prepare_cached(sql)?.execute(params![
        result.at.millisecond(),
        result.at.offset_seconds(),
        result.play.0.cast_signed(),
        result.number,
        player,
        result.board,
        result.level,
        result.count,
        result.ms,
    ])
}

fn add_daily(db: &Connection, player: i64, daily: &Daily) -> rusqlite::Result<usize> {
    let sql = format!("INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?, ?) {KEEP_FURTHER_DAILY}");
    put_daily(db, &sql, player, daily)
}

pub(super) fn put_daily(
    db: &Connection,
    sql: &str,
    player: impl ToSql,
    daily: &Daily,
) -> rusqlite::Result<usize> {
    db.prepare_cached(sql)?.execute(params![
        daily.at.millisecond(),
        daily.at.offset_seconds(),
        player,
        daily.date.to_string(),
        daily.moves,
        daily.done,
        daily.ms,
    ])
}

/// The player with this name, who is added if they are new.
pub(super) fn player_id(db: &Connection, name: &Name) -> rusqlite::Result<i64> {
    let mut add = db.prepare_cached("INSERT OR IGNORE INTO players (name, key) VALUES (?, ?)")?;
    add.execute([name.to_string(), name.key()])?;
    db.prepare_cached("SELECT id FROM players WHERE key = ?")?
        .query_row([name.key()], |row| row.get(0))
}
