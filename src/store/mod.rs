//! The records, in one SQLite file. `docs/formats.md` describes it.

mod attempts;
mod backups;
mod batch;
mod bookmark;
mod bookmarks;
mod daily;
mod damage;
mod error;
mod evidence;
pub mod export;
mod facts;
mod goals;
mod habit;
mod history;
mod identity;
pub mod import;
mod leaderboards;
mod memos;
mod misses;
mod moment;
mod players;
mod reassign;
mod record;
mod recorder;
pub mod repair;
mod rescue;
mod row_builder;
mod rows;
mod salvage;
mod schema;
mod totals;
mod unfinished;
pub mod waiting;
mod write;

use std::fs;
use std::io::ErrorKind::NotFound;
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::Connection;
use rusqlite::config::DbConfig;

pub use batch::{Batch, Counts};
pub use bookmark::{Bookmark, Choice, Day, Deal, SavedSetup};
pub use bookmarks::Streak;
use damage::FileId;
use error::Cause;
pub use error::Error;
pub use goals::Aim;
pub use habit::{Habit, MOST_MINUTES};
pub use history::RoundSummary;
pub use memos::Memo;
pub use moment::{Moment, day_number, streak};
pub use reassign::Share;
use record::Record;
pub use recorder::{Notice, Recorder};

use brain_games::text::{msg, tr};
pub use row_builder::RowBuilder;
pub use rows::{Id, SavedResult, SavedRound, milliseconds};
pub use totals::Shared;

const HOME_VARIABLE: &str = "BRAIN_GAMES_HOME";
/// How long to wait while another copy of the program writes.
const PATIENCE: Duration = Duration::from_secs(10);
/// Most pages are read once, and reusing a little memory is quicker than being given more.
const CACHE_KIB: i32 = 256;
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
            Err(_) => return Err(Cause::NoHome.at(Path::new(msg!("the data folder")))),
        },
    };
    // SQLite would read a relative path that starts with `file:` as a URI.
    let path = folder.join("records.db");
    Ok(std::path::absolute(&path).unwrap_or(path))
}

fn is_gone(path: &Path) -> bool {
    fs::metadata(path).map_or_else(|error| error.kind() == NotFound, |file| file.len() == 0)
}

/// New records in the place of lost ones would soon push out every backup of those.
fn refuse_if_gone(path: &Path) -> Result<()> {
    // The backups are looked at first, since another copy may be making the first of both.
    if !backups::all(path).is_empty() && is_gone(path) { Err(Cause::Gone.at(path)) } else { Ok(()) }
}

impl Store {
    /// The records for reading, in the newest format. Nothing is created.
    pub fn open() -> Result<Self> {
        Self::open_waiting(PATIENCE)
    }

    fn open_waiting(patience: Duration) -> Result<Self> {
        let path = path()?;
        refuse_if_gone(&path)?;
        if !fs::exists(&path).map_err(|error| Cause::from(error).at(&path))? {
            return Self::temporary(&path, None);
        }
        let mut store = Self::connect(&path, patience)?;
        match store.query(schema::format_of)? {
            schema::NEWEST => Ok(store),
            0 => Self::temporary(&path, None),
            _ => match store.migrate() {
                // An old file that cannot be written is migrated in a copy, which is thrown away.
                Err(error) if error.may_pass() => Self::temporary(&path, Some(&store.connection)),
                migrated => migrated.map(|()| store),
            },
        }
    }

    fn with_patience(mut self, patience: Duration) -> Result<Self> {
        waiting::watch(&mut self.connection, patience)
            .map_err(|it| Cause::from(it).at(&self.path))?;
        Ok(self)
    }

    /// The records, ready to be added to.
    pub fn open_or_create() -> Result<Self> {
        Self::create(&path()?, PATIENCE)
    }

    fn create(path: &Path, patience: Duration) -> Result<Self> {
        refuse_if_gone(path)?;
        fs::create_dir_all(path.parent().unwrap_or(path)).map_err(|e| Cause::from(e).at(path))?;
        let mut store = Self::connect(path, patience)?;
        store.migrate()?;
        store.query(schema::check_if_small)?;
        Ok(store)
    }

    /// Empty records or a copy of `original`, which last only while they are open.
    pub fn temporary(path: &Path, original: Option<&Connection>) -> Result<Self> {
        let make = || {
            // Without a name, SQLite makes a file only when its cache is full.
            let mut connection = Connection::open("")?;
            original.map(|original| backups::copy(original, &mut connection)).transpose()?;
            schema::bring_up_to_date(&connection)?;
            Ok(Self { connection, path: path.to_owned(), file: None })
        };
        make().map_err(|cause: Cause| cause.at(path))
    }

    fn connect(path: &Path, patience: Duration) -> Result<Self> {
        let connect = || {
            // SQLite takes a one-byte file for an empty one, and would write over it.
            if fs::metadata(path).is_ok_and(|file| (1..SQLITE_HEADER_BYTES).contains(&file.len())) {
                return Err(Cause::Damaged(tr!("it is too short to be a database")));
            }
            let mut connection = Connection::open(path)?;
            waiting::watch(&mut connection, patience)?;
            // The default rollback journal stays: with WAL, copies that start together lose rounds.
            // Deleting it is the commit, and only EXTRA makes that survive a power cut. On macOS,
            // only fullfsync reaches the drive.
            connection.execute_batch(
                "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON",
            )?;
            // Otherwise a query is planned again each time that it is given other values.
            connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
            connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
            Ok(Self { connection, path: path.to_owned(), file: FileId::of(path) })
        };
        connect().map_err(|cause| cause.at(path).noted())
    }

    /// Brings the file to the newest format, after a backup if it has an older one.
    fn migrate(&mut self) -> Result<()> {
        match self.query(schema::format_of)? {
            schema::NEWEST => return Ok(()),
            0 => {}
            _ if self.connection.is_readonly("main") == Ok(true) => {
                return Err(Cause::read_only().at(&self.path));
            }
            _ => {
                self.query(waiting::announce_migration)?;
                self.back_up()?;
                self.query(|db| Ok(write::prepare_for_bulk(db)?))?;
            }
        }
        self.change(schema::bring_up_to_date)
    }

    /// Runs `work`, names the file in any error, and remembers any damage.
    fn query<T>(&self, work: impl FnOnce(&Connection) -> Result<T, Cause>) -> Result<T> {
        // SQLite would take the new file's journal for the old one's, and undo another copy's write.
        // Within a transaction, that was checked when it began.
        if self.connection.is_autocommit() && self.is_replaced() {
            return Err(Cause::Unavailable(tr!("it was replaced while in use")).at(&self.path));
        }
        work(&self.connection).map_err(|cause| cause.at(&self.path).noted())
    }

    /// Runs `read` under one lock, so that its queries agree with each other. Taking the lock
    /// costs more than a small query does. Other copies cannot save meanwhile, so be brief.
    pub fn under_one_lock<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let transaction = self.connection.unchecked_transaction();
        let _lock = self.query(|_| Ok(transaction?))?;
        read(self)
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
