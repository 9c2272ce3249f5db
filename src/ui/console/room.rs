//! How much a terminal can show.

use super::{colour, device, style};

/// The size and the colour of a terminal, at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// One less than its columns, since some terminals wrap as soon as a row is full.
    pub width: usize,
    pub height: usize,
    pub is_coloured: bool,
}

impl Room {
    pub fn now() -> Self {
        let (columns, height) = device::size();
        let is_coloured = colour::is_wanted();
        Self { width: columns.saturating_sub(1).max(1), height, is_coloured }
    }

    /// `text`, without its colours if they are not wanted.
    pub fn paint(self, text: &str) -> String {
        if self.is_coloured { text.to_owned() } else { style::plain(text) }
    }
}
