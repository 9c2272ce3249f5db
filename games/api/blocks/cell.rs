//! The smallest thing that a board shows.

/// A peg, a tile or a square.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// What it holds. An empty cell holds nothing.
    pub text: String,
    /// A bright background, as an index into the 256-colour terminal palette.
    pub colour: Option<u8>,
}

impl Cell {
    /// A cell with no colour.
    pub fn new(text: impl ToString) -> Self {
        Self { text: text.to_string(), colour: None }
    }
}
