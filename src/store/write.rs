//! Adding to the records.

use std::collections::hash_map::{Entry, HashMap};

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::{Batch, Cause, Record, Result, Store};
use crate::name::Name;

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

/// A bulk change touches pages all over the indexes. Without a large cache, SQLite would write the
/// same pages again and again.
const BULK_CACHE_KIB: i32 = 48 * 1024;

/// How many rows were not there already.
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
    pub fn merge(&self, batch: &Batch) -> Result<()> {
        self.change(|db| Ok(add_batch(db, batch)?))
    }
}

pub(super) fn add_batch(db: &Connection, batch: &Batch) -> rusqlite::Result<()> {
    add_all(db, &batch.rounds)?;
    add_all(db, &batch.results)?;
    add_all(db, &batch.dailies).map(drop)
}

/// Returns how many of `rows` were new.
pub(super) fn add_all<T: Record>(db: &Connection, rows: &[T]) -> rusqlite::Result<usize> {
    let sql = format!("{} {}", T::INSERT, T::ON_CONFLICT);
    let (mut ids, mut added) = (HashMap::new(), 0);
    for row in rows {
        let id = match ids.entry(row.player()) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(player_id(db, row.player())?),
        };
        added += row.write(&mut *db.prepare_cached(&sql)?, id)?;
    }
    Ok(added)
}

/// The player with this name, who is added if they are new.
pub(super) fn player_id(db: &Connection, name: &Name) -> rusqlite::Result<i64> {
    let mut add = db.prepare_cached("INSERT OR IGNORE INTO players (name, key) VALUES (?, ?)")?;
    add.execute([name.to_string(), name.key()])?;
    db.prepare_cached("SELECT id FROM players WHERE key = ?")?
        .query_row([name.key()], |row| row.get(0))
}

/// The name of the player with this id, as the records spell it.
pub(super) fn player_name(db: &Connection, id: i64) -> rusqlite::Result<Name> {
    db.prepare_cached("SELECT name FROM players WHERE id = ?")?.query_row([id], |row| row.get(0))
}
