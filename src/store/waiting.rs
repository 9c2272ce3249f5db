//! Waiting for the records, and giving up a write when the program must leave.
//!
//! A signal comes to the whole process, so this state is the process's and not one store's.

use std::cell::Cell;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{OnceLock, RwLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use rusqlite::Connection;

/// A wait is told to the player after this long. Copies that play at once often wait for less.
const FELT: Duration = Duration::from_secs(1);
const NOTICEABLE: Duration = Duration::from_millis(50);
const LONGEST_NAP_MS: u64 = 20;
/// The migration of a smaller file is too quick to be worth announcing.
const LARGE_BYTES: i64 = 16 << 20;
/// How many of SQLite's instructions run between two looks at whether to stop.
const STEPS_PER_LOOK: i32 = 1000;
/// A write that is stuck on a dead disk must not keep the program from leaving.
const LONGEST_ROLLBACK: Duration = Duration::from_secs(10);

/// What keeps the program from going on.
#[derive(Clone, Copy)]
pub enum Wait {
    /// A lock that is not yet worth a word.
    Brief,
    Lock,
    Migration,
}

static LISTENER: OnceLock<(ThreadId, fn(Wait))> = OnceLock::new();
/// The thread that is ending the program. No other may write any more.
static LEAVER: OnceLock<ThreadId> = OnceLock::new();
/// Shared by the writes that are under way.
static WRITES: RwLock<()> = RwLock::new(());

thread_local! {
    static IS_WRITING: Cell<bool> = const { Cell::new(false) };
}

/// Has `listener` called once for each wait of this thread. A wait on another thread does not hold
/// up the player, and is not announced.
pub fn on_wait(listener: fn(Wait)) {
    LISTENER.get_or_init(|| (thread::current().id(), listener));
}

fn announce(wait: Wait) {
    if let Some((_, listener)) = LISTENER.get().filter(|(on, _)| *on == thread::current().id()) {
        listener(wait);
    }
}

/// Waits for what another thread reads from the records, which only a lock makes slow.
pub fn receive<T>(reader: &Receiver<T>) -> Option<T> {
    match reader.recv_timeout(FELT) {
        Err(RecvTimeoutError::Timeout) => {
            announce(Wait::Lock);
            reader.recv().ok()
        }
        read => read.ok(),
    }
}

/// Lets `db` wait so long for a lock, and lets [`stop_writes`] end its writes.
pub(super) fn watch(db: &mut Connection, patience: Duration) -> rusqlite::Result<()> {
    let (mut began, mut waited) = (Instant::now(), Duration::ZERO);
    db.busy_handler(Some(move |tries: i32| {
        if tries == 0 {
            (began, waited) = (Instant::now(), Duration::ZERO);
        }
        let before = std::mem::replace(&mut waited, began.elapsed());
        if waited >= patience || must_roll_back() {
            return false;
        }
        for (after, wait) in [(NOTICEABLE, Wait::Brief), (FELT, Wait::Lock)] {
            if (before..waited).contains(&after) {
                announce(wait);
            }
        }
        thread::sleep(Duration::from_millis(LONGEST_NAP_MS.min(1 + tries as u64)));
        true
    }))?;
    db.progress_handler(STEPS_PER_LOOK, Some(must_roll_back))
}

pub(super) fn announce_migration(db: &Connection) -> rusqlite::Result<()> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    if db.query_row(size, [], |row| row.get::<_, i64>(0))? > LARGE_BYTES {
        announce(Wait::Migration);
    }
    Ok(())
}

/// Runs `work`, which holds whole transactions. If the program is leaving, the work fails and
/// rolls back. This then never returns, so that the failure is not reported as a fault.
pub(super) fn writing<T>(work: impl FnOnce() -> T) -> T {
    if IS_WRITING.replace(true) {
        return work();
    }
    let under_way = WRITES.read();
    let result = (!is_stopped()).then(work);
    drop(under_way);
    IS_WRITING.set(false);
    result.filter(|_| !is_stopped()).unwrap_or_else(|| wait_for_the_end())
}

/// Ends the writes of all other threads, and returns when they have rolled back.
/// The caller must then end the program. A second caller waits for that.
pub fn stop_writes() {
    LEAVER.get_or_init(|| thread::current().id());
    if is_stopped() {
        wait_for_the_end();
    }
    let began = Instant::now();
    while WRITES.try_write().is_err() && began.elapsed() < LONGEST_ROLLBACK {
        thread::sleep(Duration::from_millis(1));
    }
}

fn is_stopped() -> bool {
    LEAVER.get().is_some_and(|&leaver| leaver != thread::current().id())
}

fn must_roll_back() -> bool {
    IS_WRITING.get() && is_stopped()
}

fn wait_for_the_end() -> ! {
    loop {
        thread::park();
    }
}

#[cfg(test)]
mod tests {
    use crate::store::Store;

    #[test]
    fn a_commit_syncs_the_folder_too() {
        const EXTRA: u32 = 3;
        let store = Store::in_memory().unwrap();
        let level = store.select("PRAGMA synchronous", [], |row| row.get::<_, u32>(0)).unwrap();
        assert_eq!(level, [EXTRA]);
    }
}
