//! Reading another machine's `records.db`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use rusqlite::Connection;
use serde::Serialize;
use serde_json::Value;

use super::Staged;
use super::fields::{self, Field};
use super::staged::{Stage, no_room};
use crate::store::damage::beside;
use crate::store::salvage::Salvage;
use crate::store::{Cause, Daily, Error, Record, SavedResult, SavedRound};

pub(super) const SIGNATURE: &[u8] = b"SQLite format 3\0";
const HOW_TO_REPAIR: &str = "To save what can be read, put it in a folder of its own as records.db, \
    run brain-games repair with BRAIN_GAMES_HOME set to that folder, and import it from there";

/// Why the file is refused.
struct Reason(String);

impl From<Error> for Reason {
    fn from(error: Error) -> Self {
        Self(match error.cause() {
            Cause::Foreign => "it is another program's database".to_owned(),
            Cause::Newer(format) => {
                format!(
                    "it is from a newer version of brain-games (format {format}); upgrade to read it"
                )
            }
            Cause::Damaged(how) => format!("it is damaged ({how}). {HOW_TO_REPAIR}"),
            _ => error.to_string(),
        })
    }
}

/// SQLite cannot read a pipe, and may write to a file to finish an interrupted change. So it gets
/// a copy.
pub(super) fn read(input: impl Read, path: Option<&Path>) -> Result<Staged, String> {
    let folder = tempfile::tempdir().map_err(no_room)?;
    let copy = folder.path().join("records.db");
    write_copy(input, path, &copy)
        .map_err(|error| format!("it cannot be copied to be read: {error}"))?;
    let opened = Salvage::open(&copy);
    // Where an open file can be removed, not even a kill leaves the copy behind.
    let _ = fs::remove_dir_all(folder.path());
    opened.map_err(Reason::from).and_then(stage).map_err(|Reason(why)| why)
}

fn write_copy(mut input: impl Read, path: Option<&Path>, copy: &Path) -> io::Result<()> {
    io::copy(&mut input, &mut File::create(copy)?)?;
    let journal = |database| beside(database, "-journal");
    if let Some(mut unfinished) = path.and_then(|path| File::open(journal(path)).ok()) {
        io::copy(&mut unfinished, &mut File::create(journal(copy))?)?;
        // The first read undoes the change. If it fails, reading the rows tells why.
        let _ = Connection::open(copy).and_then(|db| db.execute_batch("PRAGMA user_version"));
    }
    Ok(())
}

fn stage(mut source: Salvage) -> Result<Staged, Reason> {
    let mut staged = Staged::new().map_err(Reason)?;
    stage_all::<SavedRound>(&mut source, &mut staged)?;
    stage_all::<SavedResult>(&mut source, &mut staged)?;
    stage_all::<Daily>(&mut source, &mut staged)?;
    source.renames()?.into_iter().try_for_each(|one| one.stage(&mut staged)).map_err(Reason)?;
    if source.losses().is_empty() {
        Ok(staged)
    } else {
        Err(Reason(format!("it is damaged. {HOW_TO_REPAIR}")))
    }
}

fn stage_all<T>(source: &mut Salvage, staged: &mut Staged) -> Result<(), Reason>
where
    T: Record + Stage + Serialize,
{
    let mut number = 0;
    source.each(|row: T| {
        number += 1;
        let row = checked(&row).map_err(|why| format!("in {} {number}, {why}", T::NOUN));
        row.and_then(|row| row.stage(staged)).map_err(Reason)
    })
}

/// Puts a row through the checks that it would meet in an export.
fn checked<T: Stage + Serialize>(row: &T) -> Result<T, String> {
    let Ok(Value::Object(object)) = serde_json::to_value(row) else {
        return Err("a value cannot be read".to_owned());
    };
    let fields = object.into_iter().map(|(name, value)| Field { name, value, line: 0 });
    fields::row(&Vec::from_iter(fields)).map_err(|fault| fault.reason)
}
