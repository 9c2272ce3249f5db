//! Leaving cleanly when the system, not the player, ends the program.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{process, thread};

use super::{device, screen};

const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;

/// What must be done before the exit. It returns anything that the player should be told.
type LastWork = Box<dyn FnOnce() -> Option<String> + Send>;

static LAST_WORK: Mutex<Option<LastWork>> = Mutex::new(None);

/// Has a signal end the program after `last_work`. It is heard on a thread of its own, since the
/// main one may be stuck in a read.
pub fn on_signal(last_work: impl FnOnce() -> Option<String> + Send + 'static) {
    *LAST_WORK.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(last_work));
    watch();
}

/// No SIGHUP comes from a closed terminal that is not the controlling one, and crossterm would
/// go on reading it for ever.
pub fn watch_for_closing() {
    thread::spawn(|| {
        loop {
            thread::sleep(Duration::from_secs(1));
            leave_if_hung_up();
        }
    });
}

pub fn leave_if_hung_up() {
    if !io::stdout().is_terminal() {
        leave(SIGHUP);
    }
}

fn leave(signal: i32) -> ! {
    // Two threads may both notice a closed terminal. The second waits here for the exit.
    let mut last_work = LAST_WORK.lock().unwrap_or_else(PoisonError::into_inner);
    let notice = last_work.take().and_then(|work| work());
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

#[cfg(unix)]
fn watch() {
    use signal_hook::consts::{SIGQUIT, SIGTERM, SIGXFSZ};
    let hangup = (!may_ignore_hangup()).then_some(SIGHUP);
    let caught = [SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain(hangup);
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(caught) {
        // SIGXFSZ is ignored, so that a limit on file size fails only the write.
        thread::spawn(move || signals.forever().find(|&it| it != SIGXFSZ).map(leave));
    }
}

#[cfg(windows)]
fn watch() {
    // If this fails, Ctrl-C still ends the program, only without the last work.
    let _ = ctrlc::set_handler(|| leave(SIGINT));
}

/// Whether the program may have been started with SIGHUP ignored, as by `nohup`.
///
/// Only Linux shows this without unsafe code. Elsewhere it is assumed unless stdout is a
/// terminal, since `nohup` redirects that.
#[cfg(unix)]
fn may_ignore_hangup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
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
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    Ok(())
}
