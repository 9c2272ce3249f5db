//! The signals of Unix, and stopping the job.

use std::io::{self, IsTerminal};
use std::{fs, thread};

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::leave;
use crate::ui::console::{device, screen};

/// Starts a thread that ends the program on a signal, since the main one may be stuck in a read.
pub fn watch() {
    let hangup = (!may_ignore_hangup()).then_some(SIGHUP);
    let caught = [SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain(hangup);
    if let Ok(mut signals) = Signals::new(caught) {
        // SIGXFSZ is ignored, so that a limit on file size fails only the write.
        thread::spawn(move || signals.forever().find(|&signal| signal != SIGXFSZ).map(leave));
    }
}

/// Ends the program because its terminal has closed.
pub fn hang_up() -> ! {
    leave(SIGHUP)
}

/// Whether the program may have been started with SIGHUP ignored, as by `nohup`.
///
/// Only Linux shows this without unsafe code. Elsewhere it is assumed unless stdout is a
/// terminal, since `nohup` redirects that.
fn may_ignore_hangup() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(ignored) => ignored & (1 << (SIGHUP - 1)) != 0,
        None => !io::stdout().is_terminal(),
    }
}

/// Gives the terminal back to the shell, and returns when the shell resumes the program.
pub fn stop_job() -> io::Result<()> {
    screen::lock().close()?;
    device::restore();
    // The whole group stops, or the shell would go on waiting for a wrapper script.
    Ok(kill_current_process_group(Signal::TSTP)?)
}
