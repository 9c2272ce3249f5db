//! Writing everything out, as JSON or as CSV.

use std::io::{self, Write};

use rusqlite::{Row, params};
use serde::Serialize;

use super::{Daily, SavedResult, SavedRound, Store};

pub(super) const FORMAT: &str = "brain-games";
pub(super) const VERSION: u32 = 1;
/// Rows are read a page at a time, so that a slow reader never locks a game out of saving.
const PAGE: u32 = 2000;

const CSV_COLUMNS: [&str; 13] = [
    "at", "player", "game", "level", "mode", "question", "answer", "correct", "attempts", "ms",
    "solution", "assisted", "options",
];

/// Why an export stopped.
#[derive(Debug)]
pub enum Error {
    Read(super::Error),
    Write(io::Error),
}

impl From<super::Error> for Error {
    fn from(error: super::Error) -> Self {
        Self::Read(error)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

type Result = std::result::Result<(), Error>;
type Reader<T> = fn(&Row) -> rusqlite::Result<T>;

/// Visits every row of `table`, in the order in which they were stored.
fn each<T>(
    store: &Store,
    table: &str,
    read: Reader<T>,
    mut visit: impl FnMut(T) -> io::Result<()>,
) -> Result {
    let sql = format!(
        "SELECT t.rowid, t.*, name FROM {table} t CROSS JOIN players ON player = id
         WHERE t.rowid > ? ORDER BY t.rowid LIMIT ?"
    );
    let mut after = 0_i64;
    loop {
        let page = store.select(&sql, params![after, PAGE], |row| Ok((row.get(0)?, read(row)?)))?;
        let Some(&(last, _)) = page.last() else { return Ok(()) };
        after = last;
        page.into_iter().try_for_each(|(_, row)| visit(row))?;
    }
}

pub fn json(store: &Store, out: &mut impl Write) -> Result {
    write!(out, "{{\"format\":\"{FORMAT}\",\"version\":{VERSION}")?;
    json_list(store, "rounds", SavedRound::from_row, out)?;
    json_list(store, "results", SavedResult::from_row, out)?;
    json_list(store, "dailies", Daily::from_row, out)?;
    Ok(writeln!(out, "}}")?)
}

/// A line for each row, so that the line in an error message is enough to find it.
fn json_list<T: Serialize>(
    store: &Store,
    table: &str,
    read: Reader<T>,
    out: &mut impl Write,
) -> Result {
    write!(out, ",\n\"{table}\":[")?;
    let mut separator = "\n";
    each(store, table, read, |row| {
        out.write_all(std::mem::replace(&mut separator, ",\n").as_bytes())?;
        Ok(serde_json::to_writer(&mut *out, &row)?)
    })?;
    Ok(write!(out, "\n]")?)
}

pub fn csv(store: &Store, out: &mut impl Write) -> Result {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(CSV_COLUMNS).map_err(io_error)?;
    each(store, "rounds", SavedRound::from_row, |round| {
        let cells: [String; CSV_COLUMNS.len()] = [
            round.at.to_string(),
            as_text(round.player.to_string()),
            round.game,
            as_number_or_text(round.level),
            round.mode,
            as_number_or_text(round.question),
            as_number_or_text(round.answer),
            round.correct.to_string(),
            round.attempts.to_string(),
            round.ms.to_string(),
            as_number_or_text(round.solution),
            round.assisted.to_string(),
            as_text(round.options),
        ];
        writer.write_record(cells).map_err(io_error)
    })?;
    Ok(writer.flush()?)
}

/// The csv crate's own conversion hides a closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

/// A leading apostrophe keeps a spreadsheet from running the cell as a formula.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}

fn as_number_or_text(cell: String) -> String {
    if cell.parse::<i64>().is_ok() { cell } else { as_text(cell) }
}
