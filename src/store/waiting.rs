//! Waiting for the records, and giving up a write when the program must leave.
//!
//! A signal comes to the whole process, so this state is the process's and not one store's.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::Cause;
use brain_games::text::tr;

/// A wait is told to the player after this long. Copies that play at once often wait for less.
const FELT: Duration = Duration::from_secs(1);
const NOTICEABLE: Duration = Duration::from_millis(50);
const LONGEST_NAP_MS: u64 = 20;
/// The migration of a smaller file is too quick to be worth announcing.
const LARGE_BYTES: i64 = 16 << 20;
/// How many of SQLite's instructions run between two looks at whether to stop.
const STEPS_PER_LOOK: i32 = 1000;

/// Told of each wait, with its reason if that is worth a word.
static LISTENER: OnceLock<fn(Option<&str>)> = OnceLock::new();
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Has `listener` called once for each wait.
pub fn on_wait(listener: fn(Option<&str>)) {
    LISTENER.get_or_init(|| listener);
}

fn announce(reason: Option<&str>) {
    LISTENER.get().into_iter().for_each(|listener| listener(reason));
}

pub(super) fn announce_migration(db: &Connection) -> Result<(), Cause> {
    if bytes(db)? > LARGE_BYTES {
        announce(Some(&tr!("Updating the records for this version, just this once.")));
    }
    Ok(())
}

/// Lets `db` wait so long for a lock, and lets [`interrupt`] end its work.
pub(super) fn watch(db: &mut Connection, patience: Duration) -> rusqlite::Result<()> {
    // A connection that is opened after the interruption is for the last try at saving.
    let is_last_try = is_interrupted();
    let must_stop = move || is_interrupted() && !is_last_try;
    let (mut began, mut waited) = (Instant::now(), Duration::ZERO);
    db.busy_handler(Some(move |tries: i32| {
        if tries == 0 {
            (began, waited) = (Instant::now(), Duration::ZERO);
        }
        let before = std::mem::replace(&mut waited, began.elapsed());
        if waited >= patience || must_stop() {
            return false;
        }
        let lock = &*tr!("Waiting for another program that is using the records.");
        for (after, reason) in [(NOTICEABLE, None), (FELT, Some(lock))] {
            if (before..waited).contains(&after) {
                announce(reason);
            }
        }
        thread::sleep(Duration::from_millis(LONGEST_NAP_MS.min(1 + tries as u64)));
        true
    }))?;
    db.progress_handler(STEPS_PER_LOOK, Some(must_stop))
}

/// Held during each transaction, and at the exit, so that the exit leaves no journal behind.
pub(super) fn turn_to_write() -> MutexGuard<'static, ()> {
    static WRITING: Mutex<()> = Mutex::new(());
    WRITING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes the work of every open connection fail and roll back. The caller then ends the program.
pub(super) fn interrupt() {
    IS_INTERRUPTED.store(true, Ordering::SeqCst);
}

pub(super) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::SeqCst)
}

/// Never returns after an interruption, so that the failure which that causes is not reported.
pub fn block_if_interrupted() {
    while is_interrupted() {
        thread::park();
    }
}

pub(super) fn bytes(db: &Connection) -> Result<i64, Cause> {
    let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    Ok(db.query_row(sql, [], |row| row.get(0))?)
}
