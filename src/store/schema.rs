//! Recognising the database, migrating it and checking it.

use rusqlite::Connection;

use super::daily::Daily;
use super::identity::Owners;
use super::rows::guess_labels;
use super::{Batch, Cause, Memo, Record, attempts, unfinished, waiting, write};
use brain_games::text::tr;

/// The n-th takes format n - 1 to format n. A released one is never edited.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
];
pub(super) const NEWEST: usize = MIGRATIONS.len();
/// A format this high is a garbled header, and not the work of a later version.
const IMPLAUSIBLE: u32 = 100;
pub(super) const APPLICATION_ID: i32 = i32::from_be_bytes(*b"BrGm");
/// Checking this much takes a few milliseconds.
const SMALL_BYTES: i64 = 1 << 20;

/// 0 for a file with nothing in it yet.
pub(super) fn format_of(db: &Connection) -> Result<usize, Cause> {
    let (application, format, tables): (i32, u32, u32) = db.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (application, format, tables) {
        (APPLICATION_ID, IMPLAUSIBLE.., _) => Err(Cause::bad_value()),
        (APPLICATION_ID, ..) if format as usize > NEWEST => Err(Cause::Newer(format)),
        (APPLICATION_ID, 1.., _) | (0, 0, 0) => Ok(format as usize),
        _ => Err(Cause::Foreign),
    }
}

/// Call it inside a transaction, since another copy may migrate while this one waits for the lock.
pub(super) fn bring_up_to_date(db: &Connection) -> Result<(), Cause> {
    let format = format_of(db)?;
    for migration in &MIGRATIONS[format..] {
        db.execute_batch(migration)?;
    }
    if format < 4 {
        make_bookmarks(db)?;
        label_rounds(db)?;
        attempts::add_up_afresh(db)?;
    }
    db.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(db.pragma_update(None, "user_version", NEWEST as u32)?)
}

/// Part of migration 4. It reads the old rows as an import does, so each game gets one id.
fn make_bookmarks(db: &Connection) -> rusqlite::Result<()> {
    fn all<T: Record>(db: &Connection) -> rusqlite::Result<Vec<T>> {
        let table = T::TABLE;
        let sql =
            format!("SELECT * FROM {table} JOIN players ON player = id ORDER BY {table}.rowid");
        db.prepare(&sql)?.query_map([], T::from_row)?.collect()
    }
    let mut rows = Batch { memos: all::<Memo>(db)?, ..Batch::default() };
    rows.bookmarks.extend(all::<Daily>(db)?.into_iter().map(Into::into));
    rows.bookmarks.extend(unfinished::take_bookmarks(&mut rows.memos));
    write::add(db, &mut Owners::new(db, &[])?, &rows)?;
    db.execute_batch("DROP TABLE dailies")
}

/// Part of migration 4.
fn label_rounds(db: &Connection) -> rusqlite::Result<()> {
    let mut update = db.prepare("UPDATE rounds SET topic = ?, tags = ? WHERE rowid = ?")?;
    let mut select = db.prepare("SELECT rowid, game, question FROM rounds ORDER BY rowid")?;
    let mut rounds = select.query([])?;
    while let Some(round) = rounds.next()? {
        let labels = guess_labels(round.get_ref(1)?.as_str()?, round.get_ref(2)?.as_str()?);
        update.execute((&*labels.topic, &*labels.tags, round.get::<_, i64>(0)?))?;
    }
    Ok(())
}

/// Finds damage before anything is written. In a large file, it shows when a query or a backup
/// meets it.
pub(super) fn check_if_small(db: &Connection) -> Result<(), Cause> {
    if waiting::bytes(db)? > SMALL_BYTES { Ok(()) } else { check_pages(db) }
}

pub(super) fn check_pages(db: &Connection) -> Result<(), Cause> {
    check(db, "quick_check")
}

/// This also compares each index with its table.
pub(super) fn check_fully(db: &Connection) -> Result<(), Cause> {
    check(db, "integrity_check")
}

/// Compares `attempts` with the rounds, as SQLite does for an index.
pub(super) fn check_sums(db: &Connection) -> Result<(), Cause> {
    if format_of(db)? < 4 || attempts::match_the_rounds(db)? {
        Ok(())
    } else {
        Err(Cause::bad_value())
    }
}

fn check(db: &Connection, pragma: &str) -> Result<(), Cause> {
    let verdict: String = db.query_row(&format!("PRAGMA {pragma}(1)"), [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Cause::Damaged(tr!("its pages do not fit together"))) }
}
