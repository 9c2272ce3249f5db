//! The keys that the program knows, whatever the terminal sends for them.

#[cfg(unix)]
mod decode;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::time::Duration;

use brain_games::text::printable;

use crate::exit::{Exit, Result};
pub use system::read;

/// The next key, waiting at most `wait` if one is given. Ctrl-C and Ctrl-Z are acted on here.
pub fn next(wait: Option<Duration>) -> Result<Option<Key>> {
    read(wait)?.map(act_on).transpose()
}

/// Handles Ctrl-C and Ctrl-Z, which mean the same at every prompt, and passes other keys on.
pub fn act_on(key: Key) -> Result<Key> {
    match key {
        Key::Interrupt => Err(Exit::Interrupted),
        Key::Suspend => Ok(system::suspend().map(|()| Key::Resumed)?),
        key => Ok(key),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    /// Printable text, typed or pasted.
    Text(String),
    Enter,
    Esc,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Backspace,
    Delete,
    EraseWord,
    EraseToStart,
    EraseToEnd,
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    /// Ctrl-D.
    EndOfInput,
    /// Ctrl-L.
    Redraw,
    Resized,
    /// The shell has brought the program back after Ctrl-Z.
    Resumed,
    /// A key that means nothing here.
    Other,
}

impl Key {
    fn text(text: &str) -> Self {
        Self::Text(printable(text))
    }

    /// What Ctrl with `letter` means, as in a shell.
    fn control(letter: char) -> Self {
        match letter {
            'a' => Self::Home,
            'b' => Self::Left,
            'c' => Self::Interrupt,
            'd' => Self::EndOfInput,
            'e' => Self::End,
            'f' => Self::Right,
            'h' => Self::Backspace,
            'j' | 'm' => Self::Enter,
            'k' => Self::EraseToEnd,
            'l' => Self::Redraw,
            'n' => Self::Down,
            'p' => Self::Up,
            'u' => Self::EraseToStart,
            'w' => Self::EraseWord,
            'z' => Self::Suspend,
            _ => Self::Other,
        }
    }
}
