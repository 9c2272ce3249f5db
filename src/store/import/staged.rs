//! The rows of a file, set aside in a temporary database until all of it is known to be good.

use rusqlite::Connection;
use serde::de::DeserializeOwned;

use crate::store::Record;
use crate::store::renames::Rename;

/// Renames are held in memory, so their number is limited.
const MOST_RENAMES: usize = 10_000;
/// The columns are those of the records, but `player` is a name.
const TABLES: &str = "PRAGMA journal_mode = OFF; BEGIN;
    CREATE TABLE rounds (at, utc_offset, play, number, player, game, level, options, mode,
        question, answer, solution, correct, assisted, attempts, ms);
    CREATE TABLE results (at, utc_offset, play, number, player, board, level, count, ms);
    CREATE TABLE dailies (at, utc_offset, player, date, moves, done, ms);";

pub struct Staged {
    pub(super) db: Connection,
    pub(super) renames: Vec<Rename>,
    rows: usize,
}

impl Staged {
    pub(super) fn new() -> Result<Self, String> {
        // Without a name, SQLite makes a file only when its cache is full, and leaves none behind.
        let db = Connection::open("").map_err(no_room)?;
        db.execute_batch(TABLES).map_err(no_room)?;
        Ok(Self { db, renames: Vec::new(), rows: 0 })
    }

    /// How many rounds, results and dailies there are.
    pub fn rows(&self) -> usize {
        self.rows
    }
}

pub(super) fn no_room(error: impl std::fmt::Display) -> String {
    format!("it cannot be set aside in the temporary folder ({error}); set TMPDIR to one with room")
}

/// A row of one of an export's lists.
pub(super) trait Stage: DeserializeOwned {
    const LIST: &str;
    /// What one of them is called in a message.
    const ROW: &str;
    fn stage(self, staged: &mut Staged) -> Result<(), String>;
}

impl<T: Record + DeserializeOwned> Stage for T {
    const LIST: &str = T::TABLE;
    const ROW: &str = T::NOUN;
    fn stage(self, staged: &mut Staged) -> Result<(), String> {
        let mut insert = staged.db.prepare_cached(T::INSERT).map_err(no_room)?;
        staged.rows += self.write(&mut insert, self.player().to_string()).map_err(no_room)?;
        Ok(())
    }
}

impl Stage for Rename {
    const LIST: &str = "renames";
    const ROW: &str = "rename";
    fn stage(self, staged: &mut Staged) -> Result<(), String> {
        if staged.renames.len() == MOST_RENAMES {
            return Err(format!("it has more than {MOST_RENAMES} renames"));
        }
        staged.renames.push(self);
        Ok(())
    }
}
