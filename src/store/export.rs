//! Writing everything out, from one snapshot and past any damage.

mod table;

use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use serde::Serialize;
use tempfile::NamedTempFile;

use super::salvage::{Losses, Salvage};
use super::{Batch, Daily, Memo, Record, SavedResult, SavedRound, Store, path, schema};
use crate::exit::Exit;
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
pub(super) fn to_a_new_file(
    rows: &Batch,
    folder: &Path,
    prefix: &str,
) -> io::Result<NamedTempFile> {
    #[derive(Serialize)]
    struct Export<'a> {
        format: &'a str,
        version: u32,
        #[serde(flatten)]
        rows: &'a Batch,
    }
    let file = tempfile::Builder::new().prefix(prefix).suffix(".json").tempfile_in(folder)?;
    let mut out = BufWriter::new(file.as_file());
    serde_json::to_writer(&mut out, &Export { format: FORMAT, version: VERSION, rows })?;
    out.into_inner()?.sync_all()?;
    Ok(file)
}

fn buffered(format: Format, records: &mut Salvage, out: &mut impl Write) -> Result {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    format(records, &mut out)?;
    Ok(out.flush()?)
}

pub fn json(records: &mut Salvage, out: &mut dyn Write) -> Result {
    write!(out, "{{\"format\":\"{FORMAT}\",\"version\":{VERSION}")?;
    json_list::<SavedRound>(records, out)?;
    json_list::<SavedResult>(records, out)?;
    json_list::<Daily>(records, out)?;
    let mut has_memos = false;
    records.each(|_: Memo| -> Result {
        has_memos = true;
        Ok(())
    })?;
    // Without any, an export is just what earlier versions wrote.
    if has_memos {
        json_list::<Memo>(records, out)?;
    }
    Ok(writeln!(out, "}}")?)
}

/// A line for each row, so that the line in an error message is enough to find it.
fn json_list<T: Record + Serialize>(records: &mut Salvage, out: &mut dyn Write) -> Result {
    write!(out, ",\n\"{}\":[", T::TABLE)?;
    let (mut separator, mut line) = ("\n", Vec::new());
    records.each(|row: T| -> Result {
        line.clear();
        line.extend(std::mem::replace(&mut separator, ",\n").as_bytes());
        serde_json::to_writer(&mut line, &row).map_err(io::Error::from)?;
        Ok(out.write_all(&line)?)
    })?;
    Ok(write!(out, "\n]")?)
}
