//! Leaving cleanly when the system, not the player, ends the program.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, IsTerminal, Write};
use std::process;
use std::sync::{Mutex, OnceLock};

use super::{HURRIED_PATIENCE, device, screen, waits};
use crate::store::{Backlog, waiting};
pub use system::watch;
#[cfg(unix)]
pub use system::{hang_up, stop_job};

static BACKLOG: OnceLock<Backlog> = OnceLock::new();

/// Has `backlog` saved, if it can be, when a signal ends the program.
pub fn save_on_signal(backlog: Backlog) {
    BACKLOG.get_or_init(|| backlog);
}

fn leave(signal: i32) -> ! {
    // Two threads may both notice a closed terminal. The second waits here for the exit.
    static LEAVING: Mutex<()> = Mutex::new(());
    let _only_one = LEAVING.lock();
    waiting::stop_writes();
    let notice = BACKLOG.get().and_then(|backlog| backlog.last_try(HURRIED_PATIENCE));
    // The main thread may be stuck in a write while it holds the screen's lock.
    screen::close_if_free();
    device::restore();
    if let Some(notice) = notice {
        // The cursor may be in a menu or after a plain prompt.
        let below = if io::stderr().is_terminal() { "\n" } else { "" };
        let _ = writeln!(io::stderr(), "{below}{}", waits::labelled(&notice));
    }
    process::exit(128 + signal);
}
