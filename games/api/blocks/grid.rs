//! A grid of named squares.

use super::{Cell, Op};
use crate::api::Hint;
use crate::text::{Refusal, refuse, typed};

/// Squares in rows and columns, parted into regions by walls.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// How many squares make a row.
    pub columns: usize,
    /// Row by row.
    pub squares: Vec<Square>,
    /// What a region is called at the start of a line, if plain lines must list them.
    pub region_name: Option<&'static str>,
    /// The number and the sign in each region's corner, if they have any.
    pub clues: Vec<(u32, Option<Op>)>,
    /// What stands around it.
    pub labels: Labels,
}

/// What the rows and the columns of a [`Grid`] are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    /// Letters and numbers, which name each square.
    #[default]
    Squares,
    /// Only the columns have numbers.
    Columns,
    /// Nothing.
    None,
}

/// One place in a [`Grid`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Square {
    /// The number of its region, from 0.
    pub region: usize,
    /// What it holds.
    pub cell: Cell,
    /// The symbols that have been pencilled in.
    pub marks: String,
    /// Whether what it holds came with the puzzle.
    pub is_given: bool,
    /// How it stands out from the others.
    pub light: Light,
    /// Whether what it holds breaks a rule.
    pub clashes: bool,
}

/// How brightly a [`Square`] is lit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Light {
    /// As the others are.
    #[default]
    Off,
    /// Enough to point it out.
    Soft,
    /// Filled in.
    Full,
}

impl Grid {
    /// An empty grid, in which each square is in the `region` of its index.
    pub fn of_regions(columns: usize, rows: usize, region: impl Fn(usize) -> usize) -> Self {
        let square = |at| Square { region: region(at), ..Square::default() };
        Self { columns, squares: (0..columns * rows).map(square).collect(), ..Self::default() }
    }

    /// The same grid, with the squares lit that a `hint` speaks of.
    pub(crate) fn lit_by(mut self, hint: Option<&Hint>) -> Self {
        let lit = hint.iter().flat_map(|hint| &hint.lit);
        lit.for_each(|&square| self.squares[square].light = Light::Soft);
        self
    }

    /// `b2`, for the `square` with this index in a grid of that many `columns`.
    pub fn name(columns: usize, square: usize) -> String {
        format!("{}{}", char::from(b'a' + (square % columns) as u8), square / columns + 1)
    }

    /// The squares that `text` names, as in `a1 c3` or `a1c3`. Nothing if it is no such list.
    ///
    /// # Errors
    /// If one is outside a grid of that many `columns` and `rows`.
    pub fn read_squares(
        columns: usize,
        rows: usize,
        text: &str,
    ) -> Result<Option<Vec<usize>>, Refusal> {
        let keys = typed::normalise(text).replace([' ', ',', ';', '-'], "");
        let (mut squares, mut rest) = (Vec::new(), keys.as_str());
        while let [column @ b'a'..=b'z', b'0'..=b'9', ..] = rest.as_bytes() {
            let name;
            (name, rest) =
                rest.split_at(1 + rest[1..].bytes().take_while(u8::is_ascii_digit).count());
            match (usize::from(column - b'a'), name[1..].parse::<usize>()) {
                (column, Ok(row @ 1..)) if column < columns && row <= rows => {
                    squares.push((row - 1) * columns + column)
                }
                _ => refuse!(
                    "There is no square {square}. They go from a1 to {last}.",
                    square = name,
                    last = Self::name(columns, columns * rows - 1)
                ),
            }
        }
        Ok((rest.is_empty() && !squares.is_empty()).then_some(squares))
    }

    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.squares.len() / self.columns
    }

    /// The region at this place, unless that is outside the grid.
    pub fn region_at(&self, row: usize, column: usize) -> Option<usize> {
        (row < self.rows() && column < self.columns)
            .then(|| self.squares[row * self.columns + column].region)
    }

    /// The clue of the region that starts at `square`, as a book prints it.
    pub fn corner(&self, square: usize) -> Option<String> {
        let region = self.squares[square].region;
        let (number, op) = self.clues.get(region)?;
        let is_first = self.squares[..square].iter().all(|it| it.region != region);
        is_first.then(|| format!("{number}{}", String::from_iter(op.map(Op::sign))))
    }
}
