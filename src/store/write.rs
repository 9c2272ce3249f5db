//! Adding to the records.

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::identity::Owners;
use super::memos::{self, Stands};
use super::record::Played;
use super::{Batch, CACHE_KIB, Cause, Id, Result, SavedRound, Store, attempts, bookmarks, waiting};

/// A bulk change touches pages all over the indexes. Without a large cache, SQLite would write the
/// same pages again and again.
const BULK_CACHE_KIB: i32 = 24 * 1024;
/// Fewer rounds than this are added in a moment either way.
const MANY_ROUNDS: usize = 1000;
pub(super) const KEEP_WHAT_IS_HERE: &str = "ON CONFLICT DO NOTHING";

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
            // Sorting takes as much memory again as the cache, while an import's rows are still held.
            db.pragma_update(None, "cache_size", -CACHE_KIB)?;
            attempts::add_up_afresh(db)?;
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

/// Runs `fill`, which adds up to `count` rounds. If they would be most of the table, its indexes
/// are made afresh afterwards, since sorting is much faster than finding each round its place.
pub(super) fn adding_rounds<T>(
    db: &Connection,
    count: usize,
    fill: impl FnOnce() -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    let here: u32 = db.query_row("SELECT count(*) FROM rounds", [], |row| row.get(0))?;
    if count <= MANY_ROUNDS.max(2 * here as usize) {
        return fill();
    }
    // The index that keeps a round from being added twice has no `sql`, and stays.
    let sql = "SELECT name, sql FROM sqlite_schema
        WHERE type = 'index' AND tbl_name = 'rounds' AND sql IS NOT NULL";
    let indexes: Vec<(String, String)> =
        db.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    for (name, _) in &indexes {
        db.execute(&format!("DROP INDEX \"{}\"", name.replace('"', "\"\"")), [])?;
    }
    // Sorting takes as much memory again as the cache has. It can use a second thread.
    db.pragma_update(None, "cache_size", -BULK_CACHE_KIB / 2)?;
    db.pragma_update(None, "threads", 1)?;
    let filled = fill()?;
    for (_, create) in &indexes {
        db.execute(create, [])?;
    }
    prepare_for_bulk(db).map(|()| filled)
}

/// Adds what has been played or chosen on this machine.
pub(super) fn add(db: &Connection, owners: &mut Owners, batch: &Batch) -> rusqlite::Result<()> {
    let last = last_rowid::<SavedRound>(db)?;
    if insert(db, owners, &batch.rounds, KEEP_WHAT_IS_HERE)? > 0 {
        attempts::add_up_after(db, last)?;
    }
    insert(db, owners, &batch.results, KEEP_WHAT_IS_HERE)?;
    batch.rounds.last().map(|round| note_visit(db, round.play)).transpose()?;
    memos::put(db, owners, &batch.memos, Stands::New)?;
    for bookmark in &batch.bookmarks {
        bookmarks::put(db, bookmark, owners.of(&bookmark.player)?)?;
    }
    if batch.bookmarks.is_empty() { Ok(()) } else { bookmarks::forget_outdated(db) }
}

/// Every row that is added from now on gets a higher one.
pub(super) fn last_rowid<T: Played>(db: &Connection) -> rusqlite::Result<i64> {
    let sql = format!("SELECT coalesce(max(rowid), 0) FROM {}", T::TABLE);
    db.prepare_cached(&sql)?.query_row([], |row| row.get(0))
}

/// Makes the visit of `play` the latest.
pub(super) fn note_visit(db: &Connection, play: Id) -> rusqlite::Result<()> {
    let sql = "REPLACE INTO visits SELECT ?1
        WHERE ?1 IS NOT (SELECT visit FROM visits ORDER BY rowid DESC LIMIT 1)";
    db.prepare_cached(sql)?.execute([play.visit()]).map(drop)
}

/// Returns how many of `rows` changed the records.
pub(super) fn insert<T: Played>(
    db: &Connection,
    owners: &mut Owners,
    rows: &[T],
    on_conflict: &str,
) -> rusqlite::Result<usize> {
    let (mut statement, mut changed) =
        (db.prepare_cached(&format!("{} {on_conflict}", T::INSERT))?, 0);
    for rows in rows.chunk_by(|a, b| a.player() == b.player()) {
        let player = owners.of(rows[0].player())?;
        for row in rows {
            changed += row.write(&mut statement, player)?;
        }
    }
    Ok(changed)
}
