//! Raw mode on Unix. crossterm remembers the modes of only one terminal, and inquire uses that
//! for the private one that it reads.

use std::fs::File;
use std::io::{self, Stdout, Write};
use std::os::fd::AsFd;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use rustix::termios::{OptionalActions, Termios, tcgetattr, tcsetattr};

/// The real terminal, even while a menu has put another in place of stdin.
pub fn keyboard() -> io::Result<&'static File> {
    static KEYBOARD: OnceLock<File> = OnceLock::new();
    if let Some(keyboard) = KEYBOARD.get() {
        return Ok(keyboard);
    }
    let stdin = io::stdin().as_fd().try_clone_to_owned()?;
    Ok(KEYBOARD.get_or_init(|| stdin.into()))
}

/// Stdout without its line buffer, which would cut a write in two at its last line end.
pub fn unbuffered(mut stdout: Stdout) -> io::Result<File> {
    stdout.flush()?;
    Ok(stdout.as_fd().try_clone_to_owned()?.into())
}

/// The modes to go back to, while raw mode is on.
fn found() -> MutexGuard<'static, Option<Termios>> {
    static FOUND: Mutex<Option<Termios>> = Mutex::new(None);
    FOUND.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Puts `terminal` in raw mode, and returns the modes that it had.
pub fn make_raw(terminal: impl AsFd) -> io::Result<Termios> {
    let before = tcgetattr(&terminal)?;
    let mut raw = before.clone();
    raw.make_raw();
    tcsetattr(&terminal, OptionalActions::Now, &raw)?;
    Ok(before)
}

pub fn is_raw_mode_enabled() -> io::Result<bool> {
    Ok(found().is_some())
}

pub fn enable_raw_mode() -> io::Result<()> {
    let mut found = found();
    *found = Some(make_raw(keyboard()?)?);
    Ok(())
}

pub fn disable_raw_mode() -> io::Result<()> {
    match found().take() {
        Some(modes) => Ok(tcsetattr(keyboard()?, OptionalActions::Now, &modes)?),
        None => Ok(()),
    }
}
