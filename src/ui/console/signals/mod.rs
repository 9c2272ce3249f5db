//! Leaving cleanly when the system, not the player, ends the program.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, OnceLock};
use std::{fs, process, thread};

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::{HURRIED_PATIENCE, device, screen, waits};
use crate::store::{Backlog, waiting};

static BACKLOG: OnceLock<Backlog> = OnceLock::new();

/// Gives `backlog` a last try if a signal ends the program.
pub fn save_on_signal(backlog: Backlog) {
    BACKLOG.get_or_init(|| backlog);
}

/// A prompt never returns to look at a flag, so this thread ends the process itself.
pub fn watch() {
    let hangup = (!may_ignore_hangup()).then_some(SIGHUP);
    let caught = [SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain(hangup);
    if let Ok(mut signals) = Signals::new(caught) {
        // Once SIGXFSZ is caught, a file that may not grow is only a failed write.
        thread::spawn(move || signals.forever().find(|&signal| signal != SIGXFSZ).map(leave));
    }
}

/// Ends the program because its terminal has closed.
pub fn hang_up() -> ! {
    leave(SIGHUP)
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

fn leave(signal: i32) -> ! {
    // A closed terminal is noticed both by its signal and by its reader. The second waits here.
    static LEAVING: Mutex<()> = Mutex::new(());
    let _only_one = LEAVING.lock();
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

/// Gives the terminal back to the shell, and returns when the shell resumes the program.
pub fn stop_job() -> io::Result<()> {
    screen::lock().close()?;
    device::restore();
    // The shell waits for a wrapper script, so that must stop too.
    Ok(kill_current_process_group(Signal::TSTP)?)
}
