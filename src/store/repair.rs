//! Putting a sound database in the place of a damaged one: the newest sound backup, and every
//! later row that can still be read.
//!
//! The records change in one rename, so an interrupted repair has done all or nothing.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode};

use super::backups::{self, sync_folder_of};
use super::damage::{self, FileId, beside};
use super::salvage::{Losses, Salvage};
use super::write::{drop_players_without_records, insert, prepare_for_bulk};
use super::{Cause, Counts, Daily, PATIENCE, Record, Result, SavedResult, SavedRound, Store};
use super::{Memo, path, schema, waiting};

pub enum Outcome {
    NoRecords,
    Sound,
    Repaired(Repaired),
}

pub struct Repaired {
    pub saved: Counts,
    pub backup: Option<PathBuf>,
    /// What could not be read of the damaged file, and its name from now on, unless it was gone.
    pub damaged: Option<(Losses, PathBuf)>,
}

pub fn run() -> Result<Outcome> {
    let path = path()?;
    let at_path = |error: io::Error| Cause::from(error).at(&path);
    // If the records are a link, it is the file at its end that is replaced.
    let file = fs::canonicalize(&path).ok().filter(|_| path.is_symlink()).unwrap_or(path.clone());
    let (examined, draft) = (FileId::of(&path), beside(&file, "-repairing"));
    let is_gone = super::is_gone(&path);
    if is_gone && backups::all(&path).is_empty() {
        return Ok(Outcome::NoRecords);
    }
    if !is_gone && is_sound(&path)? {
        let _ = fs::remove_file(&draft);
        damage::forget(&path);
        return Ok(Outcome::Sound);
    }
    // The marker's lock makes repairs take turns. If another has replaced the file meanwhile,
    // this one starts again. Windows will not lock a file that is open only for appending.
    let turn = File::options().read(true).append(true).create(true).open(damage::marker(&path));
    let turn = turn.and_then(|turn| turn.lock().map(|()| turn)).map_err(at_path)?;
    if FileId::of(&path) != examined {
        drop(turn);
        return run();
    }
    let lock = (!is_gone).then(|| keep_writers_out(&file)).transpose();
    let lock = lock.map_err(|cause| cause.at(&file))?;
    let _ = fs::remove_file(&draft);
    let rebuilt = rebuild(&path, &draft).inspect_err(|_| _ = fs::remove_file(&draft));
    let (saved, backup, losses) = rebuilt?;
    // Windows cannot replace a file that is open.
    let _lock = cfg!(unix).then_some(lock);
    let kept_as = (!is_gone).then(|| keep(&file, &draft)).transpose().map_err(at_path)?;
    fs::rename(&draft, &file).map_err(at_path)?;
    sync_folder_of(&file);
    damage::forget(&path);
    // The repair is done, so it must not be reported as failed. The next visit tries again.
    let _ = Store::connect(&path, PATIENCE).and_then(|store| store.back_up());
    Ok(Outcome::Repaired(Repaired { saved, backup, damaged: kept_as.map(|name| (losses, name)) }))
}

fn is_sound(path: &Path) -> Result<bool> {
    // Opening the usual way first takes back a write that was cut off.
    let opened = Store::connect(path, PATIENCE).and_then(|store| store.query(schema::format_of));
    match opened.and_then(|_| Salvage::open(path)?.examine()) {
        Err(error) if error.is_damage() => Ok(false),
        // A wrong byte in the header makes our own file look like another program's.
        Err(error) if matches!(error.cause, Cause::Foreign) && !backups::all(path).is_empty() => {
            Ok(false)
        }
        examined => examined.map(|()| true),
    }
}

/// Waits for a save that began before the damage was met.
fn keep_writers_out(file: &Path) -> Result<Connection, Cause> {
    let mut db = Connection::open(file)?;
    waiting::watch(&mut db, PATIENCE)?;
    // SQLite takes a one-byte file for an empty one, and would start a journal for it.
    if fs::metadata(file)?.len() > 1
        && let Err(error) = db.execute_batch("BEGIN IMMEDIATE")
        // After any other error, nobody else can write to the file either.
        && error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
    {
        return Err(error.into());
    }
    Ok(db)
}

/// Writes the new records to `draft`. Returns their size, the backup, and what could not be read.
fn rebuild(path: &Path, draft: &Path) -> Result<(Counts, Option<PathBuf>, Losses)> {
    let in_draft = |cause: Cause| cause.at(draft);
    let start = || {
        let db = Connection::open(draft)?;
        // A draft is thrown away after any fault, and is synced once when it is whole.
        db.execute_batch("PRAGMA journal_mode = OFF; PRAGMA fullfsync = ON; BEGIN")?;
        prepare_for_bulk(&db)?;
        schema::bring_up_to_date(&db).map(|()| db)
    };
    let db = start().map_err(in_draft)?;
    let sound = |(_, file): (u64, PathBuf)| {
        let backup = Salvage::open(&file).ok()?;
        backup.check(schema::check_fully).is_ok().then_some((backup, file))
    };
    let (mut backup, backup_file) = backups::all(path).into_iter().find_map(sound).unzip();
    let mut damaged = match Salvage::open(path) {
        Err(error) if matches!(error.cause, Cause::Foreign) => None,
        opened => Some(opened?),
    };
    if let (Some(backup), Some(damaged)) = (&backup, &mut damaged) {
        damaged.names = backup.names.clone().into_iter().chain(damaged.names.drain()).collect();
    }
    for source in backup.iter_mut().chain(&mut damaged) {
        copy::<SavedRound>(source, &db, draft)?;
        copy::<SavedResult>(source, &db, draft)?;
        copy::<Daily>(source, &db, draft)?;
        copy::<Memo>(source, &db, draft)?;
    }
    let finish = || {
        drop_players_without_records(&db)?;
        db.execute_batch("COMMIT")?;
        let rows_in = |table| {
            db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, u32>(0))
        };
        let [rounds, results, dailies] =
            [rows_in("rounds")?, rows_in("results")?, rows_in("dailies")?]
                .map(|rows| rows as usize);
        Ok(Counts { rounds, results, dailies })
    };
    let losses = damaged.map_or_else(Losses::everything, |damaged| damaged.losses);
    Ok((finish().map_err(in_draft)?, backup_file, losses))
}

fn copy<T: Record>(from: &mut Salvage, to: &Connection, draft: &Path) -> Result<()> {
    from.each(|row: T| {
        insert(to, &[row], T::ON_CONFLICT).map(drop).map_err(|error| Cause::from(error).at(draft))
    })
}

/// Gives the damaged `file` a second name, which is returned, and `draft` its permissions.
fn keep(file: &Path, draft: &Path) -> io::Result<PathBuf> {
    fs::set_permissions(draft, fs::metadata(file)?.permissions())?;
    let mut names = (1..).map(|number| file.with_extension(format!("damaged-{number}.db")));
    // An interrupted repair may have made the link already.
    let is_linked = |name: &Path| cfg!(unix) && FileId::of(name) == FileId::of(file);
    let name = names.find(|name| !name.exists() || is_linked(name)).unwrap_or_default();
    // Some file systems have no links.
    if !name.exists() && fs::hard_link(file, &name).is_err() {
        fs::copy(file, &name)?;
        File::options().write(true).open(&name)?.sync_all()?;
    }
    sync_folder_of(file);
    Ok(name)
}
