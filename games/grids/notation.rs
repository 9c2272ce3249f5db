//! How entries are typed and written.

use super::units::Entries;
use crate::api::blocks::Grid;
use crate::text::{Refusal, join, list, refuse, tr, typed};

/// What a queen is written as, and the cross that marks a square as hers no more.
const PIECE: char = 'Q';
const CROSS: char = 'x';

/// What goes in the squares.
#[derive(Clone, Copy)]
pub(crate) enum Notation {
    /// Each gets one of these, or of as many of them as the grid is wide.
    Symbols(&'static str),
    /// Some get a piece, and the others stay empty.
    Pieces,
}

/// What a line does to the sheet.
pub(super) enum Edit {
    /// A value of 0 rubs the square out.
    Write {
        square: usize,
        value: u8,
    },
    /// Makes a pencil mark, or takes it away again.
    Pencil {
        square: usize,
        value: u8,
    },
    /// Puts a piece down, or takes it up again.
    Toggle(usize),
    Fill(Entries),
}

impl Notation {
    pub(super) fn symbol(self, value: u8) -> char {
        match (self, value) {
            (_, 0) => '.',
            (Self::Symbols(symbols), _) => char::from(symbols.as_bytes()[usize::from(value) - 1]),
            (Self::Pieces, _) => PIECE,
        }
    }

    /// All of `entries` on one line: rows with spaces between them, or the squares of the pieces.
    pub(super) fn write_all(self, size: usize, entries: &Entries) -> String {
        let row = |row: &[u8]| String::from_iter(row.iter().map(|&value| self.symbol(value)));
        let pieces = (0..entries.len()).filter(|&square| entries[square] != 0);
        match self {
            Self::Symbols(_) => join(entries.chunks(size).map(row), " "),
            Self::Pieces => join(pieces.map(|square| Grid::name(size, square)), " "),
        }
    }

    /// The standard spelling of `edit`.
    pub(super) fn write(self, size: usize, edit: &Edit) -> String {
        let name = |square| Grid::name(size, square);
        match (edit, self) {
            (Edit::Fill(entries), _) => self.write_all(size, entries),
            (&Edit::Write { square, value: 0 }, _) => format!("{} 0", name(square)),
            (&Edit::Toggle(square), _) | (&Edit::Write { square, .. }, Self::Pieces) => {
                name(square)
            }
            (&Edit::Pencil { square, .. }, Self::Pieces) => format!("{} {CROSS}", name(square)),
            (&Edit::Write { square, value }, _) => {
                format!("{} {}", name(square), self.symbol(value))
            }
            (&Edit::Pencil { square, value }, _) => {
                format!("{} ?{}", name(square), self.symbol(value))
            }
        }
    }

    pub(super) fn read(self, size: usize, text: &str) -> Result<Edit, Refusal> {
        let keys = typed::normalise(text).replace([' ', '=', ',', ':', '/', '|'], "");
        let (is_pencil, keys) = (keys.contains('?'), keys.replace('?', ""));
        let symbols = match self {
            Self::Symbols(symbols) => &symbols[..size.min(symbols.len())],
            Self::Pieces => return self.read_pieces(size, &keys, is_pencil),
        };
        let value =
            |key: char| symbols.find(key).map(|at| at as u8 + 1).or((key == '.').then_some(0));
        if let Some(entries) =
            keys.chars().map(value).collect::<Option<Entries>>().filter(|it| it.len() > 3)
        {
            if entries.len() != size * size {
                refuse!(
                    "A whole grid has {size} rows of {size}. Or type a square first, such as b2.",
                    size
                );
            }
            return Ok(Edit::Fill(entries));
        }

        let (name, key) = keys.split_at(keys.char_indices().last().map_or(0, |(at, _)| at));
        let Some(&[square]) = Grid::read_squares(size, size, name)?.as_deref() else {
            refuse!(
                "Type a square and what goes in it, such as b2 {symbol}.",
                symbol = self.symbol(2)
            );
        };
        match key.chars().next().and_then(value).or((key == "0").then_some(0)) {
            Some(value @ 1..) if is_pencil => Ok(Edit::Pencil { square, value }),
            Some(value) => Ok(Edit::Write { square, value }),
            None if symbols.starts_with('1') => refuse!("The digits go from 1 to {size}.", size),
            None => refuse!("A square takes {symbols}.", symbols = list(symbols.chars(), "or")),
        }
    }

    fn read_pieces(self, size: usize, keys: &str, is_pencil: bool) -> Result<Edit, Refusal> {
        // No row has two digits, so a last 0 is never part of a name.
        let names = keys.strip_suffix([CROSS, '0', '.', 'q']).unwrap_or(keys);
        Ok(match (Grid::read_squares(size, size, names)?.as_deref(), &keys[names.len()..]) {
            (Some(&[square]), "0" | ".") => Edit::Write { square, value: 0 },
            (Some(&[square]), key) if is_pencil || key.starts_with(CROSS) => {
                Edit::Pencil { square, value: 1 }
            }
            (Some(&[square]), _) => Edit::Toggle(square),
            (Some(squares), "") => {
                Edit::Fill((0..size * size).map(|it| squares.contains(&it).into()).collect())
            }
            _ => refuse!("Type a square, such as b2, or b2 x to cross it out."),
        })
    }

    pub(super) fn legend(self) -> String {
        match self {
            Self::Pieces => tr!(
                "Type b2 for a queen in column b of row 2, b2 0 to lift her, or b2 x for a cross."
            ),
            Self::Symbols(_) => tr!(
                "Type b2 {symbol} to put that in column b of row 2, b2 0 to rub it out, or b2 ?{symbol} to pencil it in.",
                symbol = self.symbol(2)
            ),
        }
    }

    /// What an empty square with these pencil `marks` shows: as an entry, and as marks.
    pub(super) fn marks(self, marks: u16) -> (String, String) {
        let symbols =
            (1..=9).filter(|value| marks >> value & 1 == 1).map(|value| self.symbol(value));
        match self {
            Self::Pieces => (symbols.map(|_| CROSS).collect(), String::new()),
            Self::Symbols(_) => (String::new(), symbols.collect()),
        }
    }
}
