//! Leaving cleanly when the system, not the player, ends the program.

use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, process, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::{HURRIED_PATIENCE, device, screen, waits};
use crate::store::{Backlog, waiting};

static BACKLOG: OnceLock<Backlog> = OnceLock::new();

/// Gives `backlog` a last try if a signal ends the program.
pub fn save_on_signal(backlog: Backlog) {
    BACKLOG.get_or_init(|| backlog);
}

/// A prompt never returns to look at a flag, so these threads end the process themselves.
pub fn watch(is_terminal: bool) {
    let hangup = (!may_ignore_hangup()).then_some(SIGHUP);
    let caught = [SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain(hangup);
    if let Ok(mut signals) = Signals::new(caught) {
        // Once SIGXFSZ is caught, a file that may not grow is only a failed write.
        thread::spawn(move || signals.forever().find(|&signal| signal != SIGXFSZ).map(leave));
    }
    if is_terminal {
        // Only its own session is told that a terminal has closed, and crossterm would spin on it.
        thread::spawn(|| {
            while io::stdin().is_terminal() {
                thread::sleep(Duration::from_millis(250));
            }
            leave(SIGHUP);
        });
    }
}

/// Whether the program may have been started with SIGHUP ignored, as by `nohup`.
///
/// Only Linux tells that to safe code. Elsewhere, output to a terminal rules `nohup` out.
fn may_ignore_hangup() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(ignored) => ignored & (1 << (SIGHUP - 1)) != 0,
        None => !io::stdout().is_terminal(),
    }
}

fn leave(signal: i32) {
    waiting::stop_writes();
    let notice = BACKLOG.get().and_then(|backlog| backlog.last_try(HURRIED_PATIENCE));
    // The main thread may be stuck in a write, with the screen in its hands.
    screen::close_if_free();
    device::restore();
    if let Some(notice) = notice {
        // The cursor may be in a menu or after a plain prompt.
        let below = if io::stderr().is_terminal() { "\n" } else { "" };
        let _ = writeln!(io::stderr(), "{below}{}", waits::labelled(&notice));
    }
    process::exit(128 + signal);
}

/// Does what Ctrl-Z does outside raw mode, and returns when the shell resumes the program.
pub fn suspend() -> io::Result<()> {
    screen::lock().close()?;
    device::restore();
    signal_hook::low_level::raise(SIGTSTP)?;
    device::take_keyboard()
}
