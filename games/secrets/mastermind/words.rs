//! What hints and reviews call the parts of a code.

use super::Size;
use super::code::COLOURS;

#[derive(Clone, Copy)]
pub(super) struct Words {
    /// What the secret is.
    pub(super) code: &'static str,
    place: &'static str,
    colours: &'static [&'static str],
}

impl Words {
    pub(super) fn of(size: Size) -> Self {
        Self { code: "code", place: "peg", colours: &COLOURS[..size.colours] }
    }

    pub(super) fn colour(self, colour: u8) -> &'static str {
        self.colours[usize::from(colour)]
    }

    /// `peg 1`, for the place with index 0.
    pub(super) fn place(self, index: usize) -> String {
        format!("{} {}", self.place, index + 1)
    }
}
