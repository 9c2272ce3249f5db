//! The only reader of a Unix terminal. It sleeps until a key, a signal or the end of its wait.

use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, poll, pollfd};
use signal_hook::consts::{SIGCONT, SIGWINCH};
use signal_hook::low_level::pipe;

use super::{Key, decode};
use crate::ui::console::{device, signals};

/// The next key, waiting at most `wait` if one is given.
pub fn read(wait: Option<Duration>) -> io::Result<Option<Key>> {
    let deadline = wait.and_then(|wait| Instant::now().checked_add(wait));
    with_reader(|reader| reader.next(deadline))
}

/// Does what Ctrl-Z does outside raw mode, and returns when the shell resumes the program.
pub fn suspend() -> io::Result<()> {
    signals::stop_job()?;
    device::take_keyboard()?;
    // Clears the SIGCONT, or the next read would report it a second time.
    with_reader(|reader| Ok(reader.resumed.has_rung())).map(drop)
}

fn with_reader<T>(act: impl FnOnce(&mut Reader) -> io::Result<T>) -> io::Result<T> {
    static READER: Mutex<Option<Reader>> = Mutex::new(None);
    match &mut *READER.lock().unwrap_or_else(PoisonError::into_inner) {
        Some(reader) => act(reader),
        none => act(none.insert(Reader::new()?)),
    }
}

/// Becomes readable when its signal comes.
struct Bell(UnixStream);

impl Bell {
    fn on(signal: i32) -> io::Result<Self> {
        let (bell, ringer) = UnixStream::pair()?;
        bell.set_nonblocking(true)?;
        pipe::register(signal, ringer)?;
        Ok(Self(bell))
    }

    fn has_rung(&mut self) -> bool {
        self.0.read(&mut [0; 256]).is_ok()
    }
}

struct Reader {
    /// What has been read but not yet taken as keys.
    unread: Vec<u8>,
    last_read: Instant,
    resized: Bell,
    resumed: Bell,
}

impl Reader {
    fn new() -> io::Result<Self> {
        let (resized, resumed) = (Bell::on(SIGWINCH)?, Bell::on(SIGCONT)?);
        Ok(Self { unread: Vec::new(), last_read: Instant::now(), resized, resumed })
    }

    fn next(&mut self, deadline: Option<Instant>) -> io::Result<Option<Key>> {
        loop {
            if let Some(key) = self.take_key(true) {
                return Ok(Some(key));
            }
            let give_up =
                (!self.unread.is_empty()).then(|| self.last_read + decode::patience(&self.unread));
            let has_input = self.sleep(deadline.into_iter().chain(give_up).min())?;
            if self.resumed.has_rung() {
                // The shell may have changed the terminal's modes while the program was stopped.
                device::restore();
                return device::take_keyboard().map(|()| Some(Key::Resumed));
            }
            if self.resized.has_rung() {
                return Ok(Some(Key::Resized));
            }
            let has_come = |time: Option<Instant>| time.is_some_and(|time| time <= Instant::now());
            if has_input {
                self.fill()?;
            } else if has_come(give_up) {
                return Ok(self.take_key(false));
            }
            if has_come(deadline) {
                return Ok(self.take_key(true));
            }
        }
    }

    fn take_key(&mut self, more_may_come: bool) -> Option<Key> {
        let (key, length) = decode::first_key(&self.unread, more_may_come)?;
        self.unread.drain(..length);
        Some(key)
    }

    /// Sleeps until a key, a signal or `until`. Returns whether there is input to read.
    fn sleep(&self, until: Option<Instant>) -> io::Result<bool> {
        /// `poll` counts whole milliseconds, in an `i32`.
        const ROUND_UP: Duration = Duration::from_nanos(999_999);
        const LONGEST: Duration = Duration::from_secs(86_400);
        let left = until.map(|until| until.saturating_duration_since(Instant::now()));
        let mut watched = [
            device::keyboard()?.as_raw_fd(),
            self.resized.0.as_raw_fd(),
            self.resumed.0.as_raw_fd(),
        ]
        .map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
        match poll(&mut watched, left.map(|left| left.min(LONGEST) + ROUND_UP)) {
            Ok(_) => Ok(watched[0].revents != 0),
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => {
                if error.kind() == io::ErrorKind::Interrupted { Ok(false) } else { Err(error) }
            }
            Err(other) => Err(io::Error::other(other)),
        }
    }

    fn fill(&mut self) -> io::Result<()> {
        use io::ErrorKind::{Interrupted, WouldBlock};
        let mut bytes = [0; 4096];
        match device::keyboard()?.read(&mut bytes) {
            Ok(length @ 1..) => self.unread.extend(&bytes[..length]),
            Err(error) if matches!(error.kind(), Interrupted | WouldBlock) => {}
            // The terminal has closed. No SIGHUP comes unless it is the controlling one.
            Ok(0) | Err(_) => signals::hang_up(),
        }
        self.last_read = Instant::now();
        Ok(())
    }
}
