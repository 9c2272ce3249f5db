//! Recognising the database, and migrating it.

use rusqlite::{Connection, TransactionBehavior};

use super::Cause;

/// The n-th takes format n - 1 to format n. A released one is never edited.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"BrGm");
/// Checking this many pages takes a few milliseconds.
const SMALL_PAGES: u32 = 256;
/// Up to this many, a full check is over before a waiting game gives up.
const MODEST_PAGES: u32 = 8192;

/// 0 for a file with nothing in it yet.
pub(super) fn format_of(db: &Connection) -> Result<usize, Cause> {
    let (application, format, tables): (i32, u32, u32) = db.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (application, format, tables) {
        _ if format as usize > MIGRATIONS.len() => Err(Cause::Newer(format)),
        (APPLICATION_ID, 1.., _) | (0, 0, 0) => Ok(format as usize),
        _ => Err(Cause::Foreign),
    }
}

/// For a file whose schema cannot be read: its header may still show that it is not ours.
pub(super) fn refuse_by_header(db: &Connection) -> Result<(), Cause> {
    let header = |field| db.pragma_query_value(None, field, |row| row.get::<_, i32>(0));
    match (header("application_id"), header("user_version")) {
        (Ok(APPLICATION_ID), Ok(format)) if format > MIGRATIONS.len() as i32 => {
            Err(Cause::Newer(format.cast_unsigned()))
        }
        (Ok(application), _) if ![0, APPLICATION_ID].contains(&application) => Err(Cause::Foreign),
        _ => Ok(()),
    }
}

/// Whether the schema still describes the tables and columns that every format has.
pub(super) fn has_its_tables(db: &Connection) -> bool {
    let is_whole = || {
        let first = Connection::open_in_memory()?;
        first.execute_batch(MIGRATIONS[0])?;
        ["players", "rounds", "results", "dailies"].iter().try_for_each(|table| {
            let all = first.prepare(&format!("SELECT * FROM {table}"))?;
            let columns = Vec::from_iter(all.column_names()).join(", ");
            db.prepare(&format!("SELECT {columns} FROM {table}")).map(drop)
        })
    };
    is_whole().is_ok()
}

/// Records with nothing in them, in memory.
pub(super) fn empty() -> Result<Connection, Cause> {
    let mut db = Connection::open_in_memory()?;
    bring_up_to_date(&mut db)?;
    Ok(db)
}

/// Makes `db` an empty file of format 1, and returns the size of its pages.
pub(super) fn create_first_format(db: &Connection) -> Result<usize, Cause> {
    db.execute_batch(&format!(
        "PRAGMA synchronous = OFF; PRAGMA application_id = {APPLICATION_ID};
         PRAGMA user_version = 1; {}",
        MIGRATIONS[0]
    ))?;
    Ok(db.pragma_query_value(None, "page_size", |row| row.get::<_, u32>(0))? as usize)
}

/// Whether the file has records that the next write will migrate.
pub(super) fn is_outdated(db: &Connection) -> Result<bool, Cause> {
    Ok((1..MIGRATIONS.len()).contains(&format_of(db)?))
}

/// Migrates the file. Call it only before a write, since reading must leave a file unchanged.
pub(super) fn bring_up_to_date(db: &mut Connection) -> Result<(), Cause> {
    if format_of(db)? == MIGRATIONS.len() {
        return Ok(());
    }
    super::waiting::announce_migration(db)?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Asked again, since another copy may have migrated while this one waited for the lock.
    for migration in &MIGRATIONS[format_of(&transaction)?..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}

/// Finds damage before anything is written. In a large file, it shows when a query meets it.
pub(super) fn check_if_small(db: &Connection) -> Result<(), Cause> {
    if pages(db)? > SMALL_PAGES { Ok(()) } else { check(db, "quick_check") }
}

/// Checks every page, and the indexes too unless that would keep a game waiting.
pub(super) fn check_briefly(db: &Connection) -> Result<(), Cause> {
    if pages(db)? > MODEST_PAGES { check(db, "quick_check") } else { check_fully(db) }
}

/// Unlike the quick check, this compares each index with its table.
pub(super) fn check_fully(db: &Connection) -> Result<(), Cause> {
    check(db, "integrity_check")
}

fn check(db: &Connection, pragma: &str) -> Result<(), Cause> {
    match db.query_row(&format!("PRAGMA {pragma}(1)"), [], |row| row.get::<_, String>(0))?.as_str()
    {
        "ok" => Ok(()),
        _ => Err(Cause::Damaged("its pages do not fit together".to_owned())),
    }
}

fn pages(db: &Connection) -> Result<u32, Cause> {
    Ok(db.query_row("PRAGMA page_count", [], |row| row.get(0))?)
}
