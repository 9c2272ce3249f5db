//! Runs one of inquire's lists on keys that have been read and cleaned for it.
//!
//! inquire takes its keys from stdin and nowhere else. It hangs on half an escape sequence, draws
//! control characters, and cannot tell Esc from Ctrl-D. So while it runs, stdin is a private
//! pseudo-terminal, and a thread types there what the player's keys mean.

use std::fs::File;
use std::io::{self, Write};
use std::{panic, thread};

use inquire::error::InquireResult;
use rustix::fs::{Mode, OFlags, open};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::stdio::dup2_stdin;

use crate::exit::Result;
use crate::ui::console::device;
use crate::ui::console::keys::{self, Key};

/// What `list` had picked and the key that ended it, or nothing if it cannot be shown.
///
/// `steer` says what to type for every other key.
pub fn run<T>(
    list: impl FnOnce() -> InquireResult<T>,
    steer: impl FnMut(&Key) -> String + Send,
) -> Result<Option<(T, Key)>> {
    let Ok(stdin) = PrivateStdin::open() else { return Ok(None) };
    let (picked, last_key) = thread::scope(|scope| {
        let relay = scope.spawn(|| {
            let last_key = forward(&stdin.typed, steer);
            // Enter is the only ending after which inquire tells where it had got to.
            (&stdin.typed).write_all(b"\r").and(last_key)
        });
        (list(), relay.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    });
    Ok(Some((picked?, last_key?)))
}

/// Stops at the key that ends the list, so that what was typed ahead goes to the next prompt.
fn forward(mut typed: &File, mut steer: impl FnMut(&Key) -> String) -> io::Result<Key> {
    use Key::{EndOfInput, Enter, Esc, Interrupt, Redraw, Resized, Resumed, Suspend};
    loop {
        match keys::read(None)? {
            Some(key @ (Enter | Esc | EndOfInput | Interrupt)) => return Ok(key),
            Some(key @ (Suspend | Resumed | Redraw | Resized)) => return Ok(key),
            Some(key) => typed.write_all(steer(&key).as_bytes())?,
            None => {}
        }
    }
}

/// Until this is dropped, stdin reads what is written to `typed`.
struct PrivateStdin {
    typed: File,
    real: &'static File,
}

impl PrivateStdin {
    fn open() -> io::Result<Self> {
        let real = device::keyboard()?;
        let typed = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
        grantpt(&typed)?;
        unlockpt(&typed)?;
        let read = open(ptsname(&typed, [])?, OFlags::RDWR | OFlags::NOCTTY, Mode::empty())?;
        device::make_raw(&read)?;
        dup2_stdin(&read)?;
        Ok(Self { typed: typed.into(), real })
    }
}

impl Drop for PrivateStdin {
    fn drop(&mut self) {
        // A failure does no harm: keys are read from `real`, not from stdin.
        let _ = dup2_stdin(self.real);
    }
}
