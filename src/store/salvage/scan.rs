//! Reading a table past its bad pages and bad values.

use rusqlite::types::ValueRef;
use rusqlite::{Connection, Row};

use super::losses::Lost;
use crate::store::Cause;

/// No row takes less of the file than this, with its entry in an index.
const LEAST_ROW_BYTES: i64 = 16;

/// Visits each row that `read` accepts. The inner error is the visitor's own.
pub(super) fn table<T, E>(
    db: &Connection,
    table: &str,
    columns: &str,
    mut read: impl FnMut(&Row) -> rusqlite::Result<T>,
    mut visit: impl FnMut(T) -> Result<(), E>,
) -> Result<Result<Lost, E>, Cause> {
    let sql = format!("SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid");
    let Ok(mut statement) = db.prepare(&sql) else { return Ok(Ok(Lost::Unknown)) };
    let (mut visited, mut unreadable, mut from) = (0, 0, i64::MIN);
    let (mut extent, mut last_reached) = (None, 0);
    loop {
        let mut rows = statement.query([from])?;
        let fault = loop {
            let row = match rows.next() {
                Ok(Some(row)) => row,
                Ok(None) => break None,
                Err(error) => break Some(Cause::from(error)),
            };
            last_reached = row.get(0)?;
            match read(row) {
                Ok(value) if !holds_garbage(row) => match visit(value) {
                    Ok(()) => visited += 1,
                    Err(error) => return Ok(Err(error)),
                },
                _ => unreadable += 1,
            }
        };
        match fault {
            None => break,
            Some(Cause::Damaged(_)) => {}
            Some(cause) => return Err(cause),
        }
        // A seek fails only if its way leads through a bad page, so trying each rowid in turn
        // finds every page that can still be reached, even one between two bad ones.
        let extent = extent.get_or_insert_with(|| Extent::of(db, table));
        from = from.max(last_reached).max(0).saturating_add(1);
        if from >= extent.end.min(last_reached.saturating_add(extent.widest_gap)) {
            break;
        }
    }
    Ok(Ok(match extent.map(|extent| extent.rows) {
        None => Lost::Rows(unreadable),
        Some(Some(rows)) if rows >= visited => Lost::Rows(rows - visited),
        Some(_) => Lost::Unknown,
    }))
}

/// Whether a text has control characters. SQLite does not notice when the end of one is wiped.
fn holds_garbage(row: &Row) -> bool {
    let is_garbage = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    (0..row.as_ref().column_count()).any(
        |at| matches!(row.get_ref(at), Ok(ValueRef::Text(text)) if text.iter().any(is_garbage)),
    )
}

/// What can be known of a table that cannot be read through.
struct Extent {
    rows: Option<i64>,
    /// Past the last rowid.
    end: i64,
    /// Ends the search if the index is lost too.
    widest_gap: i64,
}

impl Extent {
    fn of(db: &Connection, table: &str) -> Self {
        let sql = format!(
            "SELECT count(*), coalesce(max(+rowid), 0) FROM {table} INDEXED BY sqlite_autoindex_{table}_1"
        );
        let indexed: Option<(i64, i64)> = db.query_row(&sql, [], |row| row.try_into()).ok();
        let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
        let bytes = pragma("page_count").unwrap_or(0) * pragma("page_size").unwrap_or(0);
        Self {
            rows: indexed.map(|(rows, _)| rows),
            end: indexed.map_or(i64::MAX, |(_, last)| last.saturating_add(1)),
            widest_gap: bytes / LEAST_ROW_BYTES,
        }
    }
}
