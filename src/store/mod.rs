//! The records, in one SQLite file. `docs/formats.md` describes it.

mod backlog;
mod dailies;
mod damage;
mod error;
pub mod export;
mod facts;
mod history;
pub mod import;
mod keeper;
mod last_choice;
mod leaderboards;
mod misses;
mod moment;
mod players;
mod reading;
mod record;
mod renames;
pub mod repair;
mod rows;
mod salvage;
mod schema;
mod sprints;
mod totals;
pub mod waiting;
mod write;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::Connection;

pub use backlog::{Backlog, Save};
use damage::FileId;
use error::Cause;
pub use error::Error;
pub use facts::{FACTS_GAME, FactAnswers};
pub use history::Glance;
pub use keeper::{Keeper, Notice};
pub use moment::{Moment, day_number, streak};
use record::Record;
pub use rows::{Batch, Daily, PlayId, SavedResult, SavedRound, milliseconds};
pub use sprints::Sprint;
pub use totals::Shared;

const HOME_VARIABLE: &str = "BRAIN_GAMES_HOME";
/// How long to wait while another copy of the program writes.
const PATIENCE: Duration = Duration::from_secs(10);
const SQLITE_HEADER_BYTES: u64 = 100;

pub type Result<T, E = Error> = std::result::Result<T, E>;

pub struct Store {
    connection: Connection,
    path: PathBuf,
    /// The file that was at `path` when it was opened.
    file: Option<FileId>,
}

fn path() -> Result<PathBuf> {
    let folder = match std::env::var_os(HOME_VARIABLE).filter(|home| !home.is_empty()) {
        Some(home) => PathBuf::from(home),
        None => match etcetera::base_strategy::choose_native_strategy() {
            Ok(platform) => platform.data_dir().join("brain-games"),
            Err(_) => return Err(Cause::NoHome.at(Path::new("the data folder"))),
        },
    };
    // SQLite would read a relative path that starts with `file:` as a URI.
    let path = folder.join("records.db");
    Ok(std::path::absolute(&path).unwrap_or(path))
}

impl Store {
    /// The records as they are, in any released format, for reading. Nothing is created.
    pub fn open() -> Result<Self> {
        let path = path()?;
        if fs::exists(&path).map_err(|error| Cause::from(error).at(&path))? {
            let store = Self::connect(&path, PATIENCE)?;
            if store.query(schema::format_of)? > 0 {
                return Ok(store);
            }
        }
        Self::prepare(Connection::open_in_memory(), &path, PATIENCE)?.migrated()
    }

    #[cfg(test)]
    pub fn in_memory() -> Result<Self> {
        Self::prepare(Connection::open_in_memory(), Path::new("memory"), PATIENCE)?.migrated()
    }

    /// The records, in the newest format and ready to be added to.
    pub fn open_or_create() -> Result<Self> {
        Self::create(&path()?, PATIENCE)
    }

    fn create(path: &Path, patience: Duration) -> Result<Self> {
        fs::create_dir_all(path.parent().unwrap_or(path)).map_err(|e| Cause::from(e).at(path))?;
        let store = Self::connect(path, patience)?;
        // A file that is not ours to write must be found out before a migration changes it.
        store.query(schema::format_of)?;
        store.query(|_| store.refuse_if_damaged())?;
        if store.query(schema::is_outdated)? {
            store.examine()?;
        } else {
            store.query(schema::check_if_small)?;
        }
        store.migrated()
    }

    fn connect(path: &Path, patience: Duration) -> Result<Self> {
        // SQLite takes a one-byte file for an empty one, and would write over it.
        if fs::metadata(path).is_ok_and(|file| (1..SQLITE_HEADER_BYTES).contains(&file.len())) {
            let cause = Cause::Damaged("it is too short to be a database".to_owned());
            return Err(cause.at(path).noted());
        }
        Self::prepare(Connection::open(path), path, patience)
    }

    fn prepare(
        opened: rusqlite::Result<Connection>,
        path: &Path,
        patience: Duration,
    ) -> Result<Self> {
        let prepared = opened.map_err(Cause::from).and_then(|mut connection| {
            waiting::watch(&mut connection, patience)?;
            // The default rollback journal stays: with WAL, copies that start together lose rounds.
            // Deleting it is the commit, and only EXTRA makes that survive a power cut.
            connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA;")?;
            Ok(connection)
        });
        let connection = prepared.map_err(|cause| cause.at(path).noted())?;
        Ok(Self { connection, path: path.to_owned(), file: FileId::of(path) })
    }

    fn migrated(mut self) -> Result<Self> {
        waiting::writing(|| schema::bring_up_to_date(&mut self.connection))
            .map_err(|cause| cause.at(&self.path).noted())?;
        Ok(self)
    }

    /// Runs `work`, names the file in any error, and remembers any damage.
    fn query<T>(&self, work: impl FnOnce(&Connection) -> Result<T, Cause>) -> Result<T> {
        // SQLite would take the new file's journal for the old one's, and undo another copy's write.
        if self.is_replaced() {
            return Err(
                Cause::Unavailable("it was replaced while in use".to_owned()).at(&self.path)
            );
        }
        let result = work(&self.connection).map_err(|cause| match cause {
            Cause::Missing(_) if !schema::has_its_tables(&self.connection) => Cause::bad_schema(),
            cause => cause,
        });
        result.map_err(|cause| cause.at(&self.path).noted())
    }

    fn select<T>(
        &self,
        sql: &str,
        params: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.query(|db| {
            Ok(db.prepare_cached(sql)?.query_map(params, read)?.collect::<Result<_, _>>()?)
        })
    }

    /// For a query that returns at most one row.
    fn select_one<T>(
        &self,
        sql: &str,
        params: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.select(sql, params, read)?.pop())
    }
}
