//! Reading all that can be read from a database, whether it is sound or damaged.

mod losses;
mod names;
mod scan;

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags, Row};
use tempfile::{NamedTempFile, TempPath};

use super::renames::Rename;
use super::{
    Cause, Daily, Error, PATIENCE, Record, Result, SavedResult, SavedRound, schema, waiting,
};
use crate::name::Name;
pub use losses::Losses;
use names::Names;

const RENAME: &str = "rename";

/// One snapshot of a database. Nobody can write to the file until this is dropped.
pub struct Salvage {
    db: Connection,
    path: PathBuf,
    names: Names,
    losses: Losses,
    /// What `db` reads, if the file's own first page is of no use.
    copy: Option<TempPath>,
}

impl Salvage {
    /// Opens the records at `path`, in any released format, and never changes them.
    pub fn open(path: &Path) -> Result<Self> {
        let opened = Self::snapshot(path).and_then(|(db, copy)| {
            let names = Names::read(&db)?;
            Ok(Self { db, path: path.to_owned(), names, losses: Losses::default(), copy })
        });
        opened.map_err(|cause| cause.at(path))
    }

    /// Stands in for records that do not exist yet.
    pub(super) fn empty(path: &Path) -> Result<Self> {
        let db = schema::empty().map_err(|cause| cause.at(path))?;
        let (names, losses) = Default::default();
        Ok(Self { db, path: path.to_owned(), names, losses, copy: None })
    }

    fn snapshot(path: &Path) -> Result<(Connection, Option<TempPath>), Cause> {
        let db = begin_reading(path)?;
        match schema::format_of(&db) {
            Ok(0) if fs::metadata(path)?.len() != 1 => return Ok((schema::empty()?, None)),
            Ok(1..) if schema::has_its_tables(&db) => return Ok((db, None)),
            Ok(_) | Err(Cause::Damaged(_)) => schema::refuse_by_header(&db)?,
            Err(cause) => return Err(cause),
        }
        let copy = with_new_first_page(path)?;
        let db = begin_reading(&copy)?;
        schema::format_of(&db)?;
        // Where an open file can be removed, not even a kill leaves the copy behind.
        let _ = fs::remove_file(&copy);
        Ok((db, Some(copy)))
    }

    /// Visits every readable row of one kind, in the order in which they were stored.
    pub fn each<T: Record, E: From<Error>>(
        &mut self,
        mut visit: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let names = &mut self.names;
        let read = |row: &Row| T::read(row, names.of(row.get("player")?));
        // Names are not joined in, since a round must outlive the loss of its player's row.
        let scanned = scan::table(&self.db, T::TABLE, "*", read, &mut visit);
        self.losses.add(T::NOUN, scanned.map_err(|cause| cause.at(&self.path))??);
        self.losses.names = self.names.stand_ins();
        Ok(())
    }

    /// Every readable rename. Format 1 kept none.
    pub fn renames(&mut self) -> Result<Vec<Rename>> {
        let mut renames = Vec::new();
        if self.db.table_exists(None, "renames").unwrap_or(false) {
            let keep = |rename| {
                renames.push(rename);
                Ok::<_, Error>(())
            };
            let scanned = scan::table(&self.db, "renames", "*", Rename::from_row, keep);
            self.losses.add(RENAME, scanned.map_err(|cause| cause.at(&self.path))??);
        }
        Ok(renames)
    }

    /// The players who may have had other names than the records show, among those whose rows
    /// have been visited. If that list or a rename cannot be read, it may be any of them.
    pub(super) fn inherited(&self) -> Vec<&Name> {
        let read = || -> rusqlite::Result<HashSet<i64>> {
            let mut ids = self.db.prepare("SELECT player FROM inherited")?;
            ids.query_map([], |row| row.get(0))?.collect()
        };
        let listed = read().ok().filter(|_| !self.losses.includes(RENAME));
        let is_inherited = |id| listed.as_ref().is_none_or(|ids| ids.contains(id));
        self.names.all().filter(|(id, _)| is_inherited(*id)).map(|(_, name)| name).collect()
    }

    /// What is missing from the rows that have been visited so far.
    pub fn losses(&self) -> &Losses {
        &self.losses
    }

    /// Fails if any page, index or value is damaged.
    pub(super) fn examine(mut self) -> Result<()> {
        self.check(schema::check_fully)?;
        self.each(|_: SavedRound| Ok::<_, Error>(()))?;
        self.each(|_: SavedResult| Ok::<_, Error>(()))?;
        self.each(|_: Daily| Ok::<_, Error>(()))?;
        self.renames()?;
        self.check_losses()
    }

    /// Fails if a page is damaged, even one that no row is read from.
    pub(super) fn check_briefly(&self) -> Result<()> {
        self.check(schema::check_briefly)
    }

    /// Fails if anything was missing from the rows that have been visited.
    pub(super) fn check_losses(&self) -> Result<()> {
        if self.losses.is_empty() { Ok(()) } else { Err(Cause::bad_value().at(&self.path)) }
    }

    fn check(&self, check: fn(&Connection) -> Result<(), Cause>) -> Result<()> {
        let checked = match self.copy {
            Some(_) => Err(Cause::bad_schema()),
            None => check(&self.db),
        };
        checked.map_err(|cause| cause.at(&self.path))
    }
}

fn begin_reading(path: &Path) -> Result<Connection, Cause> {
    // SQLite would read a relative path that starts with `file:` as a URI.
    let path = std::path::absolute(path)?;
    let mut db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    waiting::watch(&mut db, PATIENCE)?;
    // The first pragma makes SQLite accept a file that is cut short, and writes nothing.
    db.execute_batch("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON; BEGIN")?;
    Ok(db)
}

/// A copy of the file with the header and schema of a new one. That finds the tables again,
/// because the first migration puts each on the same page in every file.
fn with_new_first_page(path: &Path) -> Result<TempPath, Cause> {
    const PAGE_COUNT: std::ops::Range<usize> = 28..32;
    let mut copy = NamedTempFile::new()?;
    let page_size = schema::create_first_format(&Connection::open(copy.path())?)?;
    let mut first_page = fs::read(copy.path())?;
    first_page.truncate(page_size);
    // Without a count, SQLite goes by the size of the file.
    first_page[PAGE_COUNT].fill(0);
    copy.as_file().set_len(0)?;
    io::copy(&mut File::open(path)?, copy.as_file_mut())?;
    copy.rewind()?;
    copy.write_all(&first_page)?;
    Ok(copy.into_temp_path())
}
