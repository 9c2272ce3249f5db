//! Reading all that can be read from a database, whether it is sound or damaged.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

use brain_games::text::{count, join, plural, tr};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags, Row};

use super::daily::Daily;
use super::identity::{Identity, PlayerRow};
use super::{
    Batch, Bookmark, Cause, Error, Memo, PATIENCE, Record, Result, SavedResult, SavedRound,
};
use super::{schema, unfinished, waiting};
use crate::name::Name;

/// No row takes less of the file than this, with its entries in the indexes.
const LEAST_ROW_BYTES: u64 = 32;

/// One snapshot of a database in any format. Nobody can write to the file until this is dropped.
pub struct Salvage {
    db: Connection,
    path: PathBuf,
    pub(super) names: BTreeMap<PlayerRow, Name>,
    pub(super) losses: Losses,
    /// It is 0 for a new file, and unknown if the header is damaged.
    pub(super) format: Option<usize>,
}

/// What could not be read.
#[derive(Clone, Debug, Default)]
pub struct Losses {
    /// How many rows of each kind, if that is known.
    rows: Vec<(&'static str, Option<usize>)>,
    /// What the players whose names are lost are called instead.
    stand_ins: BTreeMap<PlayerRow, Name>,
}

impl Salvage {
    /// Opens the records at `path`, which need not exist, and never changes them.
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let mut db = match std::fs::exists(path)? {
                // SQLite would read a relative path that starts with `file:` as a URI.
                true => Connection::open_with_flags(
                    std::path::absolute(path)?,
                    OpenFlags::SQLITE_OPEN_READ_ONLY,
                )?,
                false => Connection::open_in_memory()?,
            };
            waiting::watch(&mut db, PATIENCE)?;
            // The first pragma makes SQLite accept a file that is cut short, and writes nothing.
            db.execute_batch("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON; BEGIN")?;
            let format = match schema::format_of(&db) {
                Ok(format) => {
                    path.metadata().map_or(true, |file| file.len() != 1).then_some(format)
                }
                Err(Cause::Damaged(_)) => None,
                Err(cause) => return Err(cause),
            };
            let (names, losses) = Default::default();
            Ok(Self { db, path: path.to_owned(), names, losses, format })
        };
        let mut salvage = open().map_err(|cause| cause.at(path))?;
        let mut names = BTreeMap::new();
        let read = |row: &Row| Ok((row.get(0)?, row.get("name")?, row.get("key")?));
        salvage.scan(
            "players",
            "*",
            read,
            |_, (id, name, key): (_, Name, String)| -> Result<()> {
                // SQLite does not notice a wrong letter, but then the name and its key disagree.
                names.extend((name.key() == key).then_some((id, name)));
                Ok(())
            },
        )?;
        salvage.names = names;
        Ok(salvage)
    }

    /// Everything but the rounds and the results, which may be too many to hold.
    pub(super) fn small_rows(&mut self) -> Result<Batch> {
        let mut ids = BTreeMap::<PlayerRow, Vec<_>>::new();
        let read = |row: &Row| Ok((row.get(0)?, row.get(1)?));
        self.scan("identities", "*", read, |_, (id, player)| {
            ids.entry(player).or_default().push(id);
            Ok::<_, Error>(())
        })?;
        let identity =
            |(player, ids)| Some(Identity { ids, ..Identity::named(self.names.get(&player)?) });
        let players = ids.into_iter().filter_map(identity).collect();
        let (mut bookmarks, mut memos) = (self.all::<Bookmark>()?, self.all::<Memo>()?);
        bookmarks.extend(self.all::<Daily>()?.into_iter().map(Bookmark::from));
        bookmarks.extend(unfinished::take_bookmarks(&mut memos));
        Ok(Batch { players, bookmarks, memos, ..Batch::default() })
    }

    pub(super) fn all<T: Record>(&mut self) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        self.each(|_, row| -> Result<()> {
            rows.push(row);
            Ok(())
        })?;
        Ok(rows)
    }

    /// Visits every readable row of one kind once, with its rowid.
    pub fn each<T: Record, E: From<Error>>(
        &mut self,
        visit: impl FnMut(i64, T) -> Result<(), E>,
    ) -> Result<(), E> {
        if !T::FORMATS.contains(&self.format.unwrap_or(schema::NEWEST)) {
            return Ok(());
        }
        // Names are not joined in, since a round must outlive the loss of its player's row.
        let mut stand_ins = std::mem::take(&mut self.losses.stand_ins);
        let read = |row: &Row| {
            let id = row.get(T::PLAYER_COLUMN)?;
            let name = self.names.get(&id).or(stand_ins.get(&id)).cloned();
            let name = name.unwrap_or_else(|| Name::stand_in(id));
            let found = T::read(row, name.clone())?;
            if !self.names.contains_key(&id) {
                stand_ins.insert(id, name);
            }
            Ok(found)
        };
        let lost = self.scan(T::TABLE, T::COLUMNS, read, visit)?;
        self.losses.stand_ins = stand_ins;
        self.losses.rows.retain(|(noun, _)| *noun != T::NOUN);
        self.losses.rows.extend((lost != Some(0)).then_some((T::NOUN, lost)));
        Ok(())
    }

    /// Visits each row that `read` accepts. Returns how many others there were, if that is known.
    fn scan<T, E: From<Error>>(
        &self,
        table: &str,
        columns: &str,
        mut read: impl FnMut(&Row) -> rusqlite::Result<T>,
        mut visit: impl FnMut(i64, T) -> Result<(), E>,
    ) -> Result<Option<usize>, E> {
        let sql = format!("SELECT {columns}, rowid FROM {table} WHERE rowid >= ? ORDER BY rowid");
        let Ok(mut statement) = self.db.prepare(&sql) else {
            return Ok(None);
        };
        let rowid = statement.column_count() - 1;
        let widest_gap =
            (self.path.metadata().map_or(0, |file| file.len()) / LEAST_ROW_BYTES) as i64;
        let (mut seen, mut visited, mut from, mut last_find) = (BTreeSet::new(), 0, 0, 0);
        // A seek fails only if its way leads through a bad page, so trying each rowid in turn finds
        // every page that can still be reached. A bad page may also lead back to a row already seen.
        while from <= last_find + widest_gap {
            let mut rows = statement.query([from]).map_err(|e| Cause::from(e).at(&self.path))?;
            let has_ended = loop {
                let row = match rows.next().map_err(Cause::from) {
                    Ok(Some(row)) if row.get(rowid).is_ok_and(|id: i64| seen.insert(id)) => row,
                    Ok(None) => break true,
                    Ok(Some(_)) | Err(Cause::Damaged(_)) => break false,
                    Err(cause) => return Err(cause.at(&self.path).into()),
                };
                last_find = last_find.max(from) + 1;
                if let Some(found) = (!holds_garbage(row)).then(|| read(row).ok()).flatten() {
                    visit(row.get(rowid).unwrap_or_default(), found)?;
                    visited += 1;
                }
            };
            if has_ended {
                break;
            }
            from = (from + 1..).find(|id| !seen.contains(id)).unwrap_or(i64::MAX);
        }
        // The index of what is unique has an entry for every row that there should be.
        let sql =
            format!("SELECT count(+rowid) FROM {table} INDEXED BY sqlite_autoindex_{table}_1");
        let indexed = self.db.query_row(&sql, [], |row| row.get::<_, u32>(0));
        Ok(indexed.ok().and_then(|rows| (rows as usize).checked_sub(visited)))
    }

    /// Fails if any page, index or value is damaged.
    pub(super) fn examine(&mut self) -> Result<()> {
        self.check(schema::check_fully)?;
        self.each(|_, _: SavedRound| Ok::<_, Error>(()))?;
        self.each(|_, _: SavedResult| Ok::<_, Error>(()))?;
        self.small_rows()?;
        self.check_losses()
    }

    pub(super) fn check(&self, check: fn(&Connection) -> Result<(), Cause>) -> Result<()> {
        check(&self.db).map_err(|cause| cause.at(&self.path))
    }

    /// Fails if anything was missing from the rows that have been visited.
    pub(super) fn check_losses(&self) -> Result<()> {
        let is_whole = self.losses.rows.is_empty() && self.losses.stand_ins.is_empty();
        if is_whole { Ok(()) } else { Err(Cause::bad_value().at(&self.path)) }
    }
}

/// Whether a text has control characters. SQLite does not notice when the end of one is wiped.
fn holds_garbage(row: &Row) -> bool {
    (0..row.as_ref().column_count()).any(
        |at| matches!(row.get_ref(at), Ok(ValueRef::Text(text)) if super::rows::is_garbled(text)),
    )
}

impl Losses {
    pub fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }
}

/// Whole sentences.
impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.rows.iter().map(|&(noun, lost)| match lost {
            Some(rows) => count(rows, noun),
            None => tr!("an unknown number of {rows}", rows = plural(noun)),
        });
        let rows = match self.has_rows() {
            true => tr!("Could not be read: {rows}.", rows = join(rows, ", ")),
            false => tr!("Every row could be read."),
        };
        let names = join(self.stand_ins.values(), ", ");
        let names = (!names.is_empty())
            .then(|| tr!("Players whose names could not be read are now called: {names}.", names));
        f.write_str(&join([rows].into_iter().chain(names), " "))
    }
}
