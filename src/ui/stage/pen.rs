//! The cursor in a grid, and what a key or a click does there.

use brain_games::blocks::{Grid, Labels};
use tui_input::InputRequest::{
    DeleteNextChar, DeletePrevChar, GoToNextChar, GoToPrevChar, InsertChar,
};

use crate::console::{Key, Stroke};

/// Where the player is, and what they write with.
#[derive(Clone, Copy, Default)]
pub struct Pen {
    pub square: usize,
    pub is_pencil: bool,
    /// Whether the last key was a column's digit. Many follow it with Enter, which is then no move.
    follows_a_digit: bool,
}

impl Pen {
    /// In the first square, or over the middle column.
    pub fn on(grid: &Grid) -> Self {
        let square = if grid.labels == Labels::Columns { grid.columns / 2 } else { 0 };
        Self { square, ..Self::default() }
    }

    pub fn click(&mut self, square: usize) {
        (self.square, self.follows_a_digit) = (square, false);
    }

    /// What `key` does where one of this many `columns` is picked.
    pub fn on_key_over(&mut self, key: &Key, columns: usize) -> Option<Stroke> {
        let follows_a_digit = std::mem::take(&mut self.follows_a_digit);
        self.square = match *key {
            Key::Edit(GoToPrevChar) => (self.square + columns - 1) % columns,
            Key::Edit(GoToNextChar) => (self.square + 1) % columns,
            Key::Up => self.square,
            Key::Enter if follows_a_digit => self.square,
            Key::Enter | Key::Down | Key::Edit(InsertChar(' ')) => {
                return Some(Stroke::Typed((self.square + 1).to_string()));
            }
            Key::Edit(InsertChar(digit @ '0'..='9')) => {
                let column = (digit as usize).wrapping_sub('1' as usize);
                self.square = if column < columns { column } else { self.square };
                self.follows_a_digit = true;
                return Some(Stroke::Typed(digit.into()));
            }
            _ => return None,
        };
        Some(Stroke::Moved)
    }

    /// What `key` does in a `grid` that takes these `symbols`. Without a pencil, squares are picked.
    pub fn on_key(
        &mut self,
        key: &Key,
        grid: &Grid,
        symbols: &str,
        has_pencil: bool,
    ) -> Option<Stroke> {
        let (rows, columns) = (grid.rows(), grid.columns);
        let (row, column) = (self.square / columns, self.square % columns);
        let (name, pencil) =
            (Grid::name(columns, self.square), if self.is_pencil { "?" } else { "" });
        let write = |symbol| Some(Stroke::Typed(format!("{name} {pencil}{symbol}")));
        let (row, column) = match *key {
            Key::Up => (row + rows - 1, column),
            Key::Down => (row + 1, column),
            Key::Edit(GoToPrevChar) => (row, column + columns - 1),
            Key::Edit(GoToNextChar) => (row, column + 1),
            Key::Enter | Key::Edit(InsertChar(' ')) if !has_pencil => {
                return Some(Stroke::Typed(name));
            }
            Key::Enter => (row, column),
            Key::Edit(InsertChar(' ')) => {
                self.is_pencil ^= true;
                (row, column)
            }
            Key::Edit(InsertChar(key)) if symbols.contains(key.to_ascii_lowercase()) => {
                return write(key);
            }
            Key::Edit(DeletePrevChar | DeleteNextChar) if symbols.contains('0') => {
                return write('0');
            }
            _ => return None,
        };
        self.square = row % rows * columns + column % columns;
        Some(Stroke::Moved)
    }
}
