//! The shape of a sudoku: its boxes, rows and columns.

use std::sync::LazyLock;

use crate::api::blocks::Grid;
use crate::grids::units::{Line, Squares, set_of};
use crate::text::{msg, translated};

pub(crate) struct Boxes {
    pub(super) size: usize,
    /// The boxes, then the rows and then the columns.
    pub(super) units: Vec<Squares>,
    /// For each square, the others of its units.
    pub(super) peers: Vec<Squares>,
}

impl Boxes {
    /// The shape with that many squares, if there is one.
    pub(super) fn with(squares: usize) -> Option<&'static Self> {
        static SHAPES: [(usize, LazyLock<Boxes>); 3] = [
            (16, LazyLock::new(|| Boxes::new(2, 2))),
            (36, LazyLock::new(|| Boxes::new(3, 2))),
            (81, LazyLock::new(|| Boxes::new(3, 3))),
        ];
        SHAPES.iter().find(|(count, _)| *count == squares).map(|(_, shape)| &**shape)
    }

    /// From the `width` and the `height` of a box.
    fn new(width: usize, height: usize) -> Self {
        let size = width * height;
        let box_of = |square: usize| square / size / height * height + square % size / width;
        let boxes =
            (0..size).map(|number| set_of((0..size * size).filter(|&it| box_of(it) == number)));
        let units =
            Vec::from_iter(boxes.chain(Line::all(size).map(|line| set_of(line.squares(size)))));
        let peers = |square: usize| {
            let own = units.iter().filter(|&unit| unit >> square & 1 == 1);
            own.fold(0, |all, unit| all | unit) & !(1 << square)
        };
        Self { size, peers: (0..size * size).map(peers).collect(), units }
    }

    pub(super) fn grid(&self) -> Grid {
        let box_of =
            |square| self.units.iter().position(|unit| unit >> square & 1 == 1).unwrap_or(0);
        Grid::of_regions(self.size, self.size, box_of)
    }

    /// `row 3`, or `the top left box`.
    pub(super) fn name(&self, unit: usize) -> String {
        if let Some(line) = unit.checked_sub(self.size).and_then(|it| Line::all(self.size).nth(it))
        {
            return line.to_string();
        }
        // A box is at the start or the end of the grid if it shares a square with that line.
        let side = |first: usize| match [first, first + self.size - 1]
            .map(|line| self.units[line] & self.units[unit] != 0)
        {
            [true, _] => 0,
            [_, true] => 2,
            _ => 1,
        };
        translated(BOX_NAMES[side(self.size)][side(2 * self.size)])
    }
}

const BOX_NAMES: [[&str; 3]; 3] = [
    [msg!("the top left box"), msg!("the top middle box"), msg!("the top right box")],
    [msg!("the middle left box"), msg!("the centre box"), msg!("the middle right box")],
    [msg!("the bottom left box"), msg!("the bottom middle box"), msg!("the bottom right box")],
];
