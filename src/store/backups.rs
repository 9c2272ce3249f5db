//! The copies of the records in the folder `backups`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::{Cause, Result, Store, schema};
use brain_games::text::tr;

const KEPT: usize = 4;
/// Copying and checking more than this would be felt on leaving.
const LARGE_BYTES: i64 = 8 << 20;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// How long the last merge or removal can be undone.
const UNDO_KEPT: Duration = DAY.saturating_mul(30);
const UNFINISHED: &str = "unfinished-";

pub(super) fn folder(records: &Path) -> PathBuf {
    records.with_file_name("backups")
}

/// The export of the rows that the last merge, move or removal changed.
pub(super) fn undo_file(records: &Path) -> PathBuf {
    folder(records).join("undo.json")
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

/// Nothing if the file is not there, or is dated in the future.
fn age(file: &Path) -> Option<Duration> {
    fs::metadata(file).ok()?.modified().ok()?.elapsed().ok()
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
            let draft =
                tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(folder(&self.path))?;
            let mut backup = Connection::open(draft.path())?;
            // It is synced once, when it is whole.
            backup.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
            copy(db, &mut backup)?;
            schema::check_pages(&backup)?;
            drop(backup);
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

    /// For the end of a visit: a large file is copied only once a day.
    pub(super) fn back_up_unless_felt(&self) -> Result<()> {
        let is_recent = |(_, newest): &(u64, PathBuf)| age(newest).is_some_and(|age| age < DAY);
        let can_wait = self.query(schema::bytes)? > LARGE_BYTES
            && all(&self.path).first().is_some_and(is_recent);
        if can_wait { Ok(()) } else { self.back_up() }
    }

    fn remove_old_backups(&self) {
        let is_stale = |file: &PathBuf| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let is_older = |limit| age(file).is_some_and(|age| age > limit);
            (name.starts_with(UNFINISHED) && is_older(DAY))
                || (*file == undo_file(&self.path) && is_older(UNDO_KEPT))
        };
        let old = all(&self.path).into_iter().skip(KEPT).map(|(_, file)| file);
        for file in old.chain(files(&self.path).filter(is_stale)) {
            // Another copy may have removed it already.
            let _ = fs::remove_file(file);
        }
    }
}
