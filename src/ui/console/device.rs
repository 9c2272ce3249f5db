//! The terminal itself: its size, and the modes that must be undone.

use std::io::{self, Write};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode, is_raw_mode_enabled};
use crossterm::{cursor, execute};

/// Raw mode stays on from one answer to the next, so that fast typing is not echoed between.
pub fn take_keyboard() -> io::Result<()> {
    if !is_raw_mode_enabled()? {
        enable_raw_mode()?;
        // An old Windows console cannot do this, and plays well without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
    }
    Ok(())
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
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}

/// The columns and the rows. A terminal that does not know them is taken to be the usual size.
pub fn size() -> (usize, usize) {
    let known = crossterm::terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    known.map_or((80, 24), |(columns, rows)| (columns.into(), rows.into()))
}
