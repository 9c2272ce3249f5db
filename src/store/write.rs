//! Adding to the records.

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::players::HAS_RECORDS;
use super::{Batch, Cause, Record, Result, Store, waiting};
use crate::name::Name;

/// A bulk change touches pages all over the indexes. Without a large cache, SQLite would write the
/// same pages again and again.
const BULK_CACHE_KIB: i32 = 24 * 1024;

impl Store {
    /// Runs `work` so that all of it is on disk afterwards, or none of it.
    pub(super) fn change<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T> {
        let _turn = waiting::turn_to_write();
        self.query(|db| {
            self.refuse_if_damaged()?;
            // Taking the write lock at once keeps two copies from deadlocking over it later.
            let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
            let result = work(&transaction)?;
            transaction.commit()?;
            Ok(result)
        })
    }

    /// A change that is not play, with a backup before it. There is one after it too, or a repair
    /// would go back to the time before it.
    pub(super) fn change_between_backups<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T> {
        if !self.players()?.is_empty() {
            self.back_up()?;
        }
        let result = self.change(|db| {
            prepare_for_bulk(db)?;
            let result = work(db)?;
            drop_players_without_records(db)?;
            Ok(result)
        })?;
        // The change is made, so it must not be reported as failed. The next visit tries again.
        let _ = self.back_up();
        Ok(result)
    }
}

pub(super) fn prepare_for_bulk(db: &Connection) -> rusqlite::Result<()> {
    db.pragma_update(None, "cache_size", -BULK_CACHE_KIB)
}

pub(super) fn drop_players_without_records(db: &Connection) -> rusqlite::Result<()> {
    db.execute(&format!("DELETE FROM players WHERE NOT {HAS_RECORDS}"), []).map(drop)
}

pub(super) fn add_batch(db: &Connection, batch: &Batch) -> rusqlite::Result<()> {
    add_all(db, &batch.rounds)?;
    add_all(db, &batch.results)?;
    add_all(db, &batch.memos)?;
    add_all(db, &batch.dailies).map(drop)
}

fn add_all<T: Record>(db: &Connection, rows: &[T]) -> rusqlite::Result<usize> {
    insert(db, rows, T::ON_CONFLICT)
}

/// Returns how many of `rows` changed the records.
pub(super) fn insert<T: Record>(
    db: &Connection,
    rows: &[T],
    on_conflict: &str,
) -> rusqlite::Result<usize> {
    let (mut statement, mut changed) =
        (db.prepare_cached(&format!("{} {on_conflict}", T::INSERT))?, 0);
    for rows in rows.chunk_by(|a, b| a.player() == b.player()) {
        let player = player_id(db, rows[0].player())?;
        for row in rows {
            changed += row.write(&mut statement, player)?;
        }
    }
    Ok(changed)
}

/// The player with this name, who is added if they are new.
pub(super) fn player_id(db: &Connection, name: &Name) -> rusqlite::Result<i64> {
    let key = name.key();
    let mut add = db.prepare_cached("INSERT OR IGNORE INTO players (name, key) VALUES (?, ?)")?;
    add.execute([&name.to_string(), &key])?;
    db.prepare_cached("SELECT id FROM players WHERE key = ?")?.query_row([key], |row| row.get(0))
}
