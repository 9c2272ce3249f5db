//! Leaving cleanly when the system, not the player, ends the program.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, IsTerminal, Write};
use std::process;
use std::sync::{Mutex, OnceLock};

use super::{HURRIED_PATIENCE, device, screen};
use crate::store::{Keeper, waiting};
pub use system::watch;
#[cfg(unix)]
pub use system::{hang_up, stop_job};

static KEEPER: OnceLock<Keeper> = OnceLock::new();

/// Has `keeper` finish its work when a signal ends the program.
pub fn save_on_signal(keeper: Keeper) {
    KEEPER.get_or_init(|| keeper);
}

fn leave(signal: i32) -> ! {
    // Two threads may both notice a closed terminal. The second waits here for the exit.
    static LEAVING: Mutex<()> = Mutex::new(());
    let _only_one = LEAVING.lock();
    waiting::interrupt();
    let notice = KEEPER.get().and_then(|keeper| keeper.finish(HURRIED_PATIENCE));
    let _no_more_writes = waiting::turn_to_write();
    // The main thread may be stuck in a write while it holds the screen's lock.
    screen::close_if_free();
    device::restore();
    if let Some(notice) = notice {
        // The cursor may be in a menu or after a plain prompt.
        let below = if io::stderr().is_terminal() { "\n" } else { "" };
        let _ = writeln!(io::stderr(), "{below}{notice}");
    }
    process::exit(128 + signal);
}
