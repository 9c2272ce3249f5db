//! The terminal itself: its size, its colour, and the modes that must be undone.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::{cursor, execute, terminal};

use super::{NO_BREAK, style};

/// The size and the colour of a terminal, at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// One less than its columns, since some terminals wrap as soon as a row is full.
    pub width: usize,
    pub height: usize,
    pub is_coloured: bool,
}

impl Room {
    /// From this height on, a terminal has rows to spare, for blank ones and for charts.
    pub const ROOMY: usize = 20;

    /// A terminal that does not know its size is taken to have the usual one.
    pub fn now() -> Self {
        let known = terminal::size().ok().filter(|&(columns, rows)| columns > 1 && rows > 0);
        let (columns, rows) = known.unwrap_or((80, 24));
        Self { width: usize::from(columns - 1), height: rows.into(), is_coloured: wants_colour() }
    }

    pub fn is_roomy(self) -> bool {
        self.height >= Self::ROOMY
    }

    /// `text`, without its colours if they are not wanted.
    pub fn paint(self, text: &str) -> String {
        let text = if self.is_coloured { text.to_owned() } else { style::plain(text) };
        text.replace(NO_BREAK, " ")
    }
}

/// By the conventions of `NO_COLOR` and `CLICOLOR`.
fn wants_colour() -> bool {
    let is_switched_off = anstyle_query::clicolor() == Some(false);
    !anstyle_query::no_color() && (!is_switched_off || anstyle_query::clicolor_force())
}

/// Nothing forces colour into a pipe, since scripts are promised plain lines.
pub fn takes_colour(stream: impl IsTerminal) -> bool {
    wants_colour() && can_draw(stream)
}

/// Whether `stream` is a terminal that acts on escape codes.
pub fn can_draw(stream: impl IsTerminal) -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    stream.is_terminal() && !is_dumb && anstyle_query::windows::enable_ansi_colors() != Some(false)
}

/// Raw mode stays on from one answer to the next, so that fast typing is not echoed between.
pub fn take_keyboard() -> io::Result<()> {
    if !terminal::is_raw_mode_enabled()? {
        terminal::enable_raw_mode()?;
        // Marking pasted text keeps a line end in it from being taken for Enter.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
    }
    Ok(())
}

/// Has the terminal report clicks, or leave the mouse to select text again.
pub fn take_mouse(is_wanted: bool) {
    static IS_TAKEN: AtomicBool = AtomicBool::new(false);
    let _ = match (IS_TAKEN.swap(is_wanted, Ordering::Relaxed), is_wanted) {
        (false, true) => execute!(io::stderr(), EnableMouseCapture),
        (true, false) => execute!(io::stderr(), DisableMouseCapture),
        _ => Ok(()),
    };
}

/// Leaves the terminal as it was found, if it is still there.
pub fn restore() {
    take_mouse(false);
    if terminal::is_raw_mode_enabled().unwrap_or(false) {
        let _ = terminal::disable_raw_mode();
        let _ = execute!(io::stderr(), cursor::Show, DisableBracketedPaste);
    }
}

/// Sends `bytes` in one write, so that the screen never shows half of a change.
pub fn write(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout();
    out.flush()?;
    // Stdout's own buffer would cut the write in two at its last line end.
    #[cfg(unix)]
    let mut out = std::fs::File::from(std::os::fd::AsFd::as_fd(&out).try_clone_to_owned()?);
    out.write_all(bytes)?;
    out.flush()
}
