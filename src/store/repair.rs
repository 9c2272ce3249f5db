//! Putting a sound database in the place of a damaged one: the newest sound backup, and every
//! later row that can still be read.
//!
//! The records change in one rename, so an interrupted repair has done all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, params};

use super::backups::{self, sync_folder_of};
use super::damage::{self, FileId, beside};
use super::identity::Owners;
use super::record::Played;
use super::salvage::{Losses, Salvage};
use super::write::{KEEP_WHAT_IS_HERE, insert, last_rowid, note_visit, prepare_for_bulk};
use super::{Bookmark, Cause, Counts, PATIENCE, Result, SavedResult, SavedRound, Store};
use super::{attempts, import, path, schema, waiting};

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
    // SQLite would play the old file's journal back into the new one.
    for ending in ["-journal", "-wal", "-shm"].into_iter().filter(|it| beside(&file, it).exists()) {
        let kept = kept_as.clone().unwrap_or_else(|| file.with_extension("gone.db"));
        fs::rename(beside(&file, ending), beside(&kept, ending)).map_err(at_path)?;
    }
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
    let examine = |_| {
        let mut records = Salvage::open(path)?;
        records.examine().and_then(|()| records.check(schema::check_sums))
    };
    match opened.and_then(examine) {
        Err(error) if error.is_damage() => Ok(false),
        // A wrong byte in the header makes our own file look like another program's.
        Err(error) if matches!(error.cause, Cause::Foreign) && is_ours(path) => Ok(false),
        // With a byte 18 over 2, SQLite reads the file but will not write to it.
        examined => {
            examined.map(|()| header_of(path).is_ok_and(|it| it.get(18).is_none_or(|&it| it <= 2)))
        }
    }
}

fn header_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut header = Vec::new();
    File::open(path)?.take(super::SQLITE_HEADER_BYTES).read_to_end(&mut header).map(|_| header)
}

fn is_ours(path: &Path) -> bool {
    let has_our_tables =
        |db: Connection| db.prepare("SELECT utc_offset, key FROM rounds, players").is_ok();
    !backups::all(path).is_empty() || Connection::open(path).is_ok_and(has_our_tables)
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
    // A backup with wrong sums will do, since they are worked out again.
    let sound = |(_, file): (u64, PathBuf)| {
        let mut backup = Salvage::open(&file).ok()?;
        backup.examine().is_ok().then_some((backup.names, file))
    };
    let (names, backup) = backups::all(path).into_iter().find_map(sound).unzip();
    let start = || {
        backup.as_ref().map(|backup| fs::copy(backup, draft)).transpose()?;
        let db = Connection::open(draft)?;
        // A draft is thrown away after any fault, and is synced once when it is whole.
        db.execute_batch("PRAGMA journal_mode = OFF; PRAGMA fullfsync = ON; BEGIN")?;
        prepare_for_bulk(&db)?;
        schema::bring_up_to_date(&db).map(|()| db)
    };
    let db = start().map_err(in_draft)?;
    let (_copy, mut damaged) = readable(path, draft)?;
    damaged.names = names.into_iter().flatten().chain(damaged.names).collect();
    let mut rows = damaged.small_rows()?;
    rows.bookmarks.retain(|it| !is_backed_up(&db, it));
    let owners = &mut Owners::new(&db, &rows.players).map_err(|it| in_draft(it.into()))?;
    copy::<SavedRound>(&mut damaged, &db, owners, draft)?;
    copy::<SavedResult>(&mut damaged, &db, owners, draft)?;
    let mut finish = || {
        import::add_missing(&db, owners, &rows, &mut Default::default())?;
        attempts::add_up_afresh(&db)?;
        db.execute_batch("COMMIT")?;
        let rows_in = |rows| {
            let count = db.query_row(&format!("SELECT count(*) FROM {rows}"), [], |it| it.get(0));
            count.map(|count: u32| count as usize)
        };
        let dailies = rows_in("bookmarks WHERE deal -> 'daily' IS NOT NULL")?;
        Ok(Counts { rounds: rows_in("rounds")?, results: rows_in("results")?, dailies })
    };
    Ok((finish().map_err(in_draft)?, backup, damaged.losses))
}

/// Whether the backup has this very place in a game, even if damage has changed the game's id.
fn is_backed_up(db: &Connection, it: &Bookmark) -> bool {
    let sql = "SELECT 1 FROM bookmarks WHERE at = ? AND slot = ? AND seat = ? AND moves = ?";
    let place = params![it.at.millisecond(), it.slot(), it.seat, it.inputs.len() as u32];
    db.prepare_cached(sql).and_then(|mut find| find.exists(place)).unwrap_or(false)
}

/// The damaged file. If its header is at fault, this is a copy with a sound one.
fn readable(path: &Path, draft: &Path) -> Result<(Option<tempfile::TempPath>, Salvage)> {
    match Salvage::open(path) {
        Ok(damaged) if damaged.format.is_some() => return Ok((None, damaged)),
        Err(error) if !matches!(error.cause, Cause::Foreign) => return Err(error),
        _ => {}
    }
    let copy = with_a_sound_header(path, draft).map_err(|error| Cause::from(error).at(draft))?;
    Salvage::open(&copy).map(|damaged| (Some(copy), damaged))
}

fn with_a_sound_header(path: &Path, draft: &Path) -> io::Result<tempfile::TempPath> {
    let name = tempfile::TempPath::try_from_path(beside(draft, "-source"))?;
    fs::copy(path, &name)?;
    let old = header_of(path)?;
    let format = old.get(63).filter(|&&it| (1..=schema::NEWEST).contains(&it.into()));
    // The offsets are those of https://sqlite.org/fileformat.html. With no count of pages,
    // SQLite goes by the size of the file.
    let mut header = [0; 100];
    header[..24].copy_from_slice(b"SQLite format 3\0\x10\0\x01\x01\0\x40\x20\x20");
    (header[47], header[59], header[63]) = (4, 1, format.copied().unwrap_or(schema::NEWEST as u8));
    header[68..72].copy_from_slice(&schema::APPLICATION_ID.to_be_bytes());
    File::options().write(true).open(&name)?.write_all(&header).map(|()| name)
}

/// Adds the rows that the backup lacks. A row is not new if the backup has its rowid with the same
/// time or the same play: damage has changed the other, which would make it count twice.
fn copy<T: Played>(
    from: &mut Salvage,
    db: &Connection,
    owners: &mut Owners,
    draft: &Path,
) -> Result<()> {
    let table = T::TABLE;
    let in_draft = |error: rusqlite::Error| Cause::from(error).at(draft);
    let backed_up = last_rowid::<T>(db).map_err(in_draft)?;
    let sql = format!("SELECT 1 FROM {table} WHERE rowid = ? AND (at = ? OR play = ?)");
    let mut add = |rowid: i64, row: T| {
        let (at, play) = row.at_and_play();
        let is_known =
            rowid <= backed_up && db.prepare_cached(&sql)?.exists(params![rowid, at, play])?;
        if !is_known && insert(db, owners, &[row], KEEP_WHAT_IS_HERE)? > 0 && backed_up > 0 {
            note_visit(db, play)?;
        }
        Ok(())
    };
    from.each(|rowid, row| add(rowid, row).map_err(in_draft))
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
