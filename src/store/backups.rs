//! The copies of the records in the folder `backups`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::{Cause, Result, Store, schema, waiting};
use brain_games::text::tr;

const KEPT: usize = 4;
/// Copying and checking more than this would be felt on leaving.
const LARGE_BYTES: i64 = 8 << 20;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// How long the last merge or removal can be undone.
const UNDO_KEPT: Duration = DAY.saturating_mul(30);
/// How the name of a file begins while it is being written.
pub(super) const DRAFT: &str = "unfinished-";

pub(super) fn folder(records: &Path) -> PathBuf {
    records.with_file_name("backups")
}

/// The number of the undo that is in force. Its file is not there if there is nothing to undo.
pub(super) fn undo_number(db: &Connection) -> Result<u32, Cause> {
    Ok(db.query_row("SELECT number FROM undo", [], |row| row.get(0))?)
}

/// The export of the rows that a merge, move or removal changed. Format 3 had only one such file.
pub(super) fn undo_file(records: &Path, number: u32) -> PathBuf {
    folder(records).join(if number == 0 {
        "undo.json".into()
    } else {
        format!("undo-{number}.json")
    })
}

/// Every backup with its number, the newest first. They are numbered since a clock may be wrong.
pub(super) fn all(records: &Path) -> Vec<(u64, PathBuf)> {
    let numbered = |path: PathBuf| {
        let number = path.file_name()?.to_str()?.strip_prefix("records-")?.strip_suffix(".db")?;
        Some((number.parse().ok()?, path))
    };
    let mut backups = Vec::from_iter(files(records).filter_map(numbered));
    backups.sort_by(|a, b| b.cmp(a));
    backups
}

fn files(records: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder(records)).into_iter().flatten().flatten().map(|file| file.path())
}

fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).ok()?.modified().ok()
}

/// Nothing if the file is not there, or is dated in the future.
fn age(file: &Path) -> Option<Duration> {
    modified(file)?.elapsed().ok()
}

pub(super) fn copy(from: &Connection, to: &mut Connection) -> Result<(), Cause> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Cause::Unavailable(tr!("another program has locked it"))),
    }
}

/// Makes a new name survive a power cut, on the systems that can sync a folder.
pub(super) fn sync_folder_of(file: &Path) {
    let _ = file.parent().map(|folder| File::open(folder)?.sync_all());
}

impl Store {
    /// Damaged records are not copied, so that they never push out a sound backup.
    pub(super) fn back_up(&self) -> Result<()> {
        self.query(|db| {
            self.refuse_if_damaged()?;
            fs::create_dir_all(folder(&self.path))?;
            let draft = tempfile::Builder::new().prefix(DRAFT).tempfile_in(folder(&self.path))?;
            let mut backup = Connection::open(draft.path())?;
            // It is synced once, when it is whole.
            backup.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
            let began = SystemTime::now();
            copy(db, &mut backup)?;
            schema::check_pages(&backup)?;
            drop(backup);
            // What was saved during the check is not in the copy, and must show as later than it.
            draft.as_file().set_modified(began)?;
            draft.as_file().sync_all()?;
            let number = all(&self.path).first().map_or(1, |(newest, _)| newest + 1);
            let name = folder(&self.path).join(format!("records-{number}.db"));
            draft.persist(&name).map_err(|failed| failed.error)?;
            sync_folder_of(&name);
            Ok(())
        })?;
        self.remove_old_backups();
        Ok(())
    }

    /// After a change. A large file is copied only once a day.
    pub(super) fn back_up_if_due(&self) -> Result<()> {
        let is_recent = |(_, newest): &(u64, PathBuf)| age(newest).is_some_and(|age| age < DAY);
        let can_wait = self.query(waiting::bytes)? > LARGE_BYTES
            && all(&self.path).first().is_some_and(is_recent);
        if can_wait { Ok(()) } else { self.back_up() }
    }

    /// For the start of a visit, since the last one may have been cut off before its backup.
    pub(super) fn back_up_if_behind(&self) -> Result<()> {
        let is_fresh = |(_, newest): &(u64, PathBuf)| {
            age(newest).is_some() && modified(newest) >= modified(&self.path)
        };
        if all(&self.path).first().is_some_and(is_fresh) { Ok(()) } else { self.back_up_if_due() }
    }

    fn remove_old_backups(&self) {
        // A file of format 3, which is about to be migrated, has no such number and is not damaged.
        let in_force = undo_number(&self.connection).unwrap_or(0);
        let is_stale = |file: &PathBuf| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let is_older = |limit| age(file).is_some_and(|age| age > limit);
            match name.strip_prefix("undo").map(|it| it.trim_matches(|c: char| !c.is_ascii_digit()))
            {
                Some(number) => number.parse().unwrap_or(0) < in_force || is_older(UNDO_KEPT),
                None => name.starts_with(DRAFT) && is_older(DAY),
            }
        };
        let old = all(&self.path).into_iter().skip(KEPT).map(|(_, file)| file);
        for file in old.chain(files(&self.path).filter(is_stale)) {
            // Another copy may have removed it already.
            let _ = fs::remove_file(file);
        }
    }
}
