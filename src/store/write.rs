//! Adding to the records.

use std::collections::HashMap;

use rusqlite::{Connection, Transaction, TransactionBehavior, params};

use super::{Batch, Cause, Result, Store};
use crate::name::Name;

/// Of two tries at one daily, a finished one stands, and otherwise the further one.
pub(super) const KEEP_FURTHER_DAILY: &str = "
    ON CONFLICT (player, date) DO UPDATE
    SET (at, utc_offset, moves, done, ms) =
        (excluded.at, excluded.utc_offset, excluded.moves, excluded.done, excluded.ms)
    WHERE NOT done AND (excluded.done, length(excluded.moves), excluded.ms) > (done, length(moves), ms)";

/// How much of a batch was not there already.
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
        self.query(|db| {
            // Taking the write lock at once keeps two copies from deadlocking over it later.
            let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
            let result = work(&transaction)?;
            transaction.commit()?;
            Ok(result)
        })
    }

    /// Adds whatever of `batch` is new.
    pub fn merge(&self, batch: &Batch) -> Result<Added> {
        self.change(|db| {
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
            for r in &batch.rounds {
                let sql = "INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
                added.rounds += db.prepare_cached(sql)?.execute(params![
                    r.at.millisecond(), r.at.offset_seconds(), r.play.0.cast_signed(), r.number, id(&r.player)?,
                    r.game, r.level, r.options, <&str>::from(r.mode), r.question, r.answer, r.solution,
                    r.correct, r.assisted, r.attempts, r.ms,
                ])?;
            }
            for r in &batch.results {
                let sql = "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
                added.results += db.prepare_cached(sql)?.execute(params![
                    r.at.millisecond(), r.at.offset_seconds(), r.play.0.cast_signed(), r.number, id(&r.player)?,
                    r.board, r.level, r.count, r.ms,
                ])?;
            }
            for d in &batch.dailies {
                let sql = format!("INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?, ?) {KEEP_FURTHER_DAILY}");
                added.dailies += db.prepare_cached(&sql)?.execute(params![
                    d.at.millisecond(), d.at.offset_seconds(), id(&d.player)?, d.date.to_string(), d.moves, d.done, d.ms,
                ])?;
            }
            Ok(added)
        })
    }
}

/// The player with this name, who is added if they are new.
pub(super) fn player_id(db: &Connection, name: &Name) -> rusqlite::Result<i64> {
    let mut add = db.prepare_cached("INSERT OR IGNORE INTO players (name, key) VALUES (?, ?)")?;
    add.execute([name.to_string(), name.key()])?;
    db.prepare_cached("SELECT id FROM players WHERE key = ?")?
        .query_row([name.key()], |row| row.get(0))
}
