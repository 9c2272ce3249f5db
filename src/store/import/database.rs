//! Reading another machine's `records.db`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use rusqlite::Connection;

use crate::store::damage::beside;
use crate::store::salvage::Salvage;
use crate::store::{Batch, Cause, Error, Result};
use brain_games::text::tr;

pub(super) const SIGNATURE: &[u8] = b"SQLite format 3\0";

pub(super) fn read(input: impl Read, path: Option<&Path>) -> Result<Batch, String> {
    if let Some(path) = path.filter(|path| path.is_file() && !beside(path, "-journal").exists()) {
        return rows_of(path).map_err(reason);
    }
    // SQLite cannot read a pipe, and would write to a file to take back an unfinished change.
    let folder = tempfile::tempdir().map_err(|error| tr!("it cannot be copied: {error}", error))?;
    let copy = folder.path().join("records.db");
    write_copy(input, path, &copy).map_err(|error| tr!("it cannot be copied: {error}", error))?;
    rows_of(&copy).map_err(reason)
}

fn write_copy(mut input: impl Read, path: Option<&Path>, copy: &Path) -> io::Result<()> {
    io::copy(&mut input, &mut File::create(copy)?)?;
    if let Some(journal) = path.and_then(|path| fs::read(beside(path, "-journal")).ok()) {
        fs::write(beside(copy, "-journal"), journal)?;
        // The first read takes the change back. If it fails, reading the rows tells why.
        let _ = Connection::open(copy).and_then(|db| db.execute_batch("PRAGMA user_version"));
    }
    Ok(())
}

fn rows_of(path: &Path) -> Result<Batch> {
    let source = &mut Salvage::open(path)?;
    let batch = Batch { rounds: source.all()?, results: source.all()?, ..source.small_rows()? };
    source.check_losses().map(|()| batch)
}

fn reason(error: Error) -> String {
    match &error.cause {
        Cause::Foreign => tr!("it is another program's database"),
        Cause::Newer(format) => {
            tr!(
                "it is from a newer version of brain-games (format {format}); upgrade to read it",
                format
            )
        }
        Cause::Damaged(how) => tr!(
            "it is damaged ({how}). To save what can be read, put it in a folder of its own as \
             records.db, run brain-games repair with BRAIN_GAMES_HOME set to that folder, and \
             import it from there",
            how
        ),
        _ => error.to_string(),
    }
}
