//! The cursor in a grid, and what a key or a click does there.

use brain_games::blocks::Grid;
use tui_input::InputRequest::{
    DeleteNextChar, DeletePrevChar, GoToNextChar, GoToPrevChar, InsertChar,
};

use crate::console::{Key, Stroke};

/// Where the player is, and what they write with.
#[derive(Clone, Copy, Default)]
pub struct Pen {
    pub square: usize,
    pub is_pencil: bool,
}

impl Pen {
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
