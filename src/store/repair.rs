//! Putting a sound database in the place of a damaged one.
//!
//! The records change in one rename, so an interrupted repair has done all or nothing.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode};

use super::damage::{self, beside};
use super::salvage::{Losses, Salvage};
use super::write::{Added, add_all};
use super::{
    Cause, Daily, PATIENCE, Record, Result, SavedResult, SavedRound, Store, path, waiting,
};

/// So many rows are in memory at a time.
const BATCH: usize = 10_000;

pub enum Outcome {
    NoRecords,
    Sound,
    Repaired { saved: Added, losses: Losses, kept_as: PathBuf },
}

pub fn run() -> Result<Outcome> {
    let path = path()?;
    let at_path = |error: io::Error| Cause::from(error).at(&path);
    if !fs::exists(&path).map_err(at_path)? {
        return Ok(Outcome::NoRecords);
    }
    // If the records are a link, it is the file at its end that is replaced.
    let file =
        if path.is_symlink() { fs::canonicalize(&path).map_err(at_path)? } else { path.clone() };
    let draft = Draft(beside(&file, "-repairing"));
    let examined = damage::fingerprint(&path);
    match Store::connect(&path, PATIENCE).and_then(|store| store.examine()) {
        Ok(()) => {
            draft.discard();
            damage::forget(&path);
            return Ok(Outcome::Sound);
        }
        Err(error) if error.is_damage() => {}
        Err(error) => return Err(error),
    }
    // The marker's lock makes repairs take turns. If another has replaced the file meanwhile,
    // this one starts again. Windows will not lock a file that is open only for appending.
    let turn = File::options().read(true).append(true).create(true).open(damage::marker(&path));
    let turn = turn.and_then(|turn| turn.lock().map(|()| turn)).map_err(at_path)?;
    if damage::fingerprint(&path) != examined {
        drop(turn);
        return run();
    }
    draft.discard();
    let outcome = replace(&file, &draft).inspect_err(|_| draft.discard())?;
    damage::forget(&path);
    Ok(outcome)
}

fn replace(file: &Path, draft: &Draft) -> Result<Outcome> {
    let lock = keep_writers_out(file).map_err(|cause| cause.at(file))?;
    let (saved, losses) = draft.fill(Salvage::open(file)?)?;
    // Windows cannot replace a file that is open.
    let _lock = cfg!(unix).then_some(lock);
    let kept_as = draft.swap_with(file).map_err(|error| Cause::from(error).at(file))?;
    Ok(Outcome::Repaired { saved, losses, kept_as })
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

/// The new database, while it is being built.
struct Draft(PathBuf);

impl Draft {
    fn spare(&self) -> PathBuf {
        beside(&self.0, "-copy")
    }

    /// Removes whatever an unfinished repair has left.
    fn discard(&self) {
        for file in [self.0.clone(), self.spare()] {
            let _ = fs::remove_file(file);
        }
    }

    fn fill(&self, mut salvage: Salvage) -> Result<(Added, Losses)> {
        let store = Store::connect(&self.0, PATIENCE)?;
        // A draft is thrown away after any fault, and is synced once when it is whole.
        let unguarded = "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF";
        store.query(|db| Ok(db.execute_batch(unguarded)?))?;
        let store = store.migrated()?;
        let saved = Added {
            rounds: copy::<SavedRound>(&mut salvage, &store)?,
            results: copy::<SavedResult>(&mut salvage, &store)?,
            dailies: copy::<Daily>(&mut salvage, &store)?,
        };
        let renames = salvage.renames()?;
        store.change(|db| {
            renames.iter().try_for_each(|rename| rename.save(db))?;
            let sql = "INSERT OR IGNORE INTO inherited SELECT id FROM players WHERE key = ?";
            for player in salvage.inherited() {
                db.execute(sql, [player.key()])?;
            }
            Ok(())
        })?;
        Ok((saved, salvage.losses().clone()))
    }

    /// Returns the name that the damaged file has from now on.
    fn swap_with(&self, file: &Path) -> io::Result<PathBuf> {
        File::options().write(true).open(&self.0)?.sync_all()?;
        fs::set_permissions(&self.0, fs::metadata(file)?.permissions())?;
        let kept_as = self.keep(file)?;
        sync_folder_of(file);
        fs::rename(&self.0, file)?;
        sync_folder_of(file);
        Ok(kept_as)
    }

    fn keep(&self, file: &Path) -> io::Result<PathBuf> {
        let mut number = 1;
        loop {
            let name = file.with_extension(format!("damaged-{number}.db"));
            if name.symlink_metadata().is_err() {
                if fs::hard_link(file, &name).is_err() {
                    // Some file systems have no links.
                    fs::copy(file, self.spare())?;
                    File::options().write(true).open(self.spare())?.sync_all()?;
                    fs::rename(self.spare(), &name)?;
                }
                return Ok(name);
            }
            // An interrupted repair may have got this far.
            if have_same_bytes(file, &name).unwrap_or(false) {
                return Ok(name);
            }
            number += 1;
        }
    }
}

/// Copies the rows of one kind, and returns how many there were.
fn copy<T: Record>(from: &mut Salvage, to: &Store) -> Result<usize> {
    let save = |rows: &[T]| to.change(|db| Ok(add_all(db, rows)?));
    let (mut rows, mut saved) = (Vec::new(), 0);
    from.each(|row| -> Result<()> {
        rows.push(row);
        if rows.len() == BATCH {
            saved += save(&std::mem::take(&mut rows))?;
        }
        Ok(())
    })?;
    Ok(saved + save(&rows)?)
}

fn have_same_bytes(one: &Path, other: &Path) -> io::Result<bool> {
    let (mut one, mut other) =
        (BufReader::new(File::open(one)?), BufReader::new(File::open(other)?));
    loop {
        let (these, those) = (one.fill_buf()?, other.fill_buf()?);
        let common = these.len().min(those.len());
        if common == 0 || these[..common] != those[..common] {
            return Ok(these.is_empty() && those.is_empty());
        }
        one.consume(common);
        other.consume(common);
    }
}

/// Makes a new name survive a power cut, on the systems that can sync a folder.
fn sync_folder_of(file: &Path) {
    let _ = file.parent().map(|folder| File::open(folder)?.sync_all());
}
