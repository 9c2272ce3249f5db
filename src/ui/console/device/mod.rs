//! The terminal itself: its size, and the modes that must be undone.

#[cfg(any(windows, test))]
mod probe;
#[cfg(unix)]
mod unix;

use std::io::{self, IsTerminal, Write};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
#[cfg(windows)]
use crossterm::terminal::{disable_raw_mode, enable_raw_mode, is_raw_mode_enabled};
use crossterm::{cursor, execute};
#[cfg(unix)]
use unix::{disable_raw_mode, enable_raw_mode, is_raw_mode_enabled};
#[cfg(unix)]
pub use unix::{keyboard, make_raw};

/// Whether `stream` is a terminal that acts on escape codes.
pub fn can_draw(stream: impl IsTerminal + Write) -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    stream.is_terminal() && !is_dumb && accepts_codes(stream)
}

#[cfg(unix)]
fn accepts_codes(_: impl Write) -> bool {
    true
}

/// crossterm turns the codes on, but its yes is not enough: it says yes whenever `TERM` is set,
/// and Wine's console agrees to the codes and then prints them.
#[cfg(windows)]
fn accepts_codes(console: impl Write) -> bool {
    let column = || cursor::position().map(|(column, _)| column);
    crossterm::ansi_support::supports_ansi()
        && probe::acts_on_codes(console, column).unwrap_or(false)
}

/// Raw mode stays on from one answer to the next, so that fast typing is not echoed between.
pub fn take_keyboard() -> io::Result<()> {
    if !is_raw_mode_enabled()? {
        enable_raw_mode()?;
        bracket_pastes();
    }
    Ok(())
}

/// Has the terminal mark pasted text, so that a line end in it is not taken for Enter.
pub fn bracket_pastes() {
    // If the terminal refuses, pasted text arrives as typed keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
}

/// Leaves the terminal as it was found, if it is still there.
pub fn restore() {
    if is_raw_mode_enabled().unwrap_or(false) {
        let _ = disable_raw_mode();
        let _ = execute!(io::stderr(), cursor::Show, DisableBracketedPaste);
    }
}

/// Sends `bytes` in one write, so that the screen never shows half of a change.
pub fn write(bytes: &[u8]) -> io::Result<()> {
    #[cfg(unix)]
    let mut out = unix::unbuffered(io::stdout())?;
    #[cfg(windows)]
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}

/// The columns and the rows. A terminal that does not know them is taken to be the usual size.
pub fn size() -> (usize, usize) {
    let known = crossterm::terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    known.map_or((80, 24), |(columns, rows)| (columns.into(), rows.into()))
}
