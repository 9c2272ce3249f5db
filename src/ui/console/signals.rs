//! Leaving cleanly when the system, not the player, ends the program.

use std::io::{self, IsTerminal};
use std::time::Duration;
use std::{process, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::device;

/// A prompt never returns to look at a flag, so these threads end the process themselves.
pub fn watch(is_terminal: bool) {
    if let Ok(mut signals) = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ]) {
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

fn leave(signal: i32) {
    device::restore();
    process::exit(128 + signal);
}

/// Does what Ctrl-Z does outside raw mode, and returns when the shell resumes the program.
pub fn suspend() -> io::Result<()> {
    device::restore();
    signal_hook::low_level::raise(SIGTSTP)?;
    device::take_keyboard()
}
