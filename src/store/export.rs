//! Writing everything out, from one snapshot and past any damage.

mod table;

use std::collections::HashSet;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use serde::Serialize;
use tempfile::NamedTempFile;

use super::daily::Daily;
use super::record::Played;
use super::salvage::{Losses, Salvage};
use super::{Batch, SavedResult, SavedRound, Store, backups, path, schema};
use crate::exit::Exit;
use crate::name::Name;
use brain_games::text::tr;
pub use table::{csv, excel, io_error, without_formulas};

pub(super) const FORMAT: &str = "brain-games";
/// This stays while the export only gains fields and values, so that older versions can import it.
pub(super) const VERSION: u32 = 1;
const BUFFER_BYTES: usize = 1 << 16;

/// What went wrong with an export.
#[derive(Debug)]
pub enum Error {
    Read(super::Error),
    Write(io::Error),
    /// The export was written, with all that could be read.
    Damaged(super::Error, Losses),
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

impl From<Error> for Exit {
    fn from(error: Error) -> Self {
        match error {
            Error::Read(error) => error.into(),
            Error::Write(error) => error.into(),
            Error::Damaged(error, losses) => Self::Fault(tr!(
                "The export has all that could be read. {losses} {error}",
                losses,
                error
            )),
        }
    }
}

type Result<T = ()> = std::result::Result<T, Error>;
/// [`json`], [`csv()`] or [`excel`].
pub type Format = fn(&mut Salvage, &mut dyn Write) -> Result;

pub fn write(format: Format, out: &mut impl Write) -> Result {
    let path = path()?;
    // Opening the usual way first takes back a write that was cut off.
    let on_opening = match Store::open() {
        Err(error) if !error.is_damage() => return Err(error.into()),
        opened => opened.map(drop),
    };
    let mut records = Salvage::open(&path)?;
    let checked = on_opening.and_then(|()| records.check(schema::check_pages));
    // The snapshot locks games out of saving, so it must not wait for a slow reader of `out`.
    let spooled = tempfile::tempfile().map_err(Error::from).and_then(|mut spool| {
        buffered(format, &mut records, &mut spool)?;
        spool.rewind()?;
        Ok(spool)
    });
    let spool = match spooled {
        Ok(spool) => Some(spool),
        // A full disk is a reason to export, so without room to spool, write straight to `out`.
        Err(Error::Write(_)) => buffered(format, &mut records, out).map(|()| None)?,
        Err(error) => return Err(error),
    };
    let checked = checked.and_then(|()| records.check_losses()).map_err(super::Error::noted);
    let losses = records.losses.clone();
    drop(records);
    if let Some(mut spool) = spool {
        io::copy(&mut spool, out)?;
        out.flush()?;
    }
    match checked {
        Err(error) if error.is_damage() => Err(Error::Damaged(error, losses)),
        checked => Ok(checked?),
    }
}

/// Writes `rows` as an export to a new file in `folder`, which is removed unless it is kept.
pub(super) fn to_a_new_file(rows: &Batch, folder: &Path) -> io::Result<NamedTempFile> {
    let file = tempfile::Builder::new().prefix(backups::DRAFT).tempfile_in(folder)?;
    let mut out = BufWriter::new(file.as_file());
    begin(&mut out)?;
    list(&mut out, "rounds", &rows.rounds)?;
    list(&mut out, "results", &rows.results)?;
    end(&mut out, rows)?;
    out.into_inner()?.sync_all()?;
    Ok(file)
}

fn buffered(format: Format, records: &mut Salvage, out: &mut impl Write) -> Result {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    format(records, &mut out)?;
    Ok(out.flush()?)
}

pub fn json(records: &mut Salvage, out: &mut dyn Write) -> Result {
    let mut names = HashSet::new();
    begin(out)?;
    long_list::<SavedRound>(records, &mut names, out)?;
    long_list::<SavedResult>(records, &mut names, out)?;
    let mut rows = records.small_rows()?;
    names.extend(rows.names().cloned());
    rows.players.retain(|player| names.contains(&player.name));
    Ok(end(out, &rows)?)
}

fn begin(out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{{\"format\":\"{FORMAT}\",\"version\":{VERSION}")
}

/// The short lists. Those that version 1.0 did not have are left out if they are empty.
fn end(out: &mut dyn Write, rows: &Batch) -> io::Result<()> {
    fn if_any(out: &mut dyn Write, name: &str, rows: &[impl Serialize]) -> io::Result<()> {
        if rows.is_empty() { Ok(()) } else { list(out, name, rows) }
    }
    list(out, "dailies", &Vec::from_iter(rows.bookmarks.iter().filter_map(Daily::of)))?;
    if_any(
        out,
        "bookmarks",
        &Vec::from_iter(rows.bookmarks.iter().filter(|it| Daily::of(it).is_none())),
    )?;
    if_any(out, "memos", &rows.memos)?;
    if_any(out, "players", &rows.players)?;
    writeln!(out, "}}")
}

fn list(out: &mut dyn Write, name: &str, rows: &[impl Serialize]) -> io::Result<()> {
    let mut list = List::begin(out, name)?;
    rows.iter().try_for_each(|row| list.add(row))?;
    list.end()
}

/// Writes each row as it is read, and notes its player in `names`.
fn long_list<T: Played + Serialize>(
    records: &mut Salvage,
    names: &mut HashSet<Name>,
    out: &mut dyn Write,
) -> Result {
    let mut list = List::begin(out, T::TABLE)?;
    records.each(|_, row: T| -> Result {
        names.insert(row.player().clone());
        Ok(list.add(&row)?)
    })?;
    Ok(list.end()?)
}

/// A line for each row, so that the line in an error message is enough to find it.
struct List<'a> {
    out: &'a mut dyn Write,
    separator: &'static str,
}

impl<'a> List<'a> {
    fn begin(out: &'a mut dyn Write, name: &str) -> io::Result<Self> {
        write!(out, ",\n\"{name}\":[").map(|()| Self { out, separator: "\n" })
    }

    /// In pure ASCII, which no shell's `>` can garble.
    fn add(&mut self, row: &impl Serialize) -> io::Result<()> {
        self.out.write_all(std::mem::replace(&mut self.separator, ",\n").as_bytes())?;
        let line = serde_json::to_string(row)?;
        if line.is_ascii() {
            return self.out.write_all(line.as_bytes());
        }
        line.encode_utf16().try_for_each(|unit| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => self.out.write_all(&[byte]),
            _ => write!(self.out, "\\u{unit:04x}"),
        })
    }

    fn end(self) -> io::Result<()> {
        write!(self.out, "\n]")
    }
}
