//! Drawing a grid, on a terminal and in words.

use brain_games::blocks::{Grid, Labels, Light, Op, Square};
use brain_games::text::{join, labelled, tr, translated};

use crate::console::{Room, style, width_of};

/// The corner for each choice of walls, which count 1 to the left, 2 right, 4 up and 8 down.
const CORNERS: [char; 16] =
    [' ', '╸', '╺', '━', '╹', '┛', '┗', '┻', '╻', '┓', '┏', '┳', '┃', '┫', '┣', '╋'];
/// The columns that the numbers of the rows take.
const MARGIN: usize = 3;
/// The rows that a screen needs besides tall squares.
const ROWS_AROUND: usize = 8;

/// A grid, and the size of its squares.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    grid: &'a Grid,
    width: usize,
    is_tall: bool,
    is_coloured: bool,
}

/// One row of the screen.
#[derive(Clone, Copy)]
enum Band {
    Letters,
    /// The wall above this row of squares.
    Wall(usize),
    /// A part of this row, and whether it is the one with the entries.
    Squares(usize, bool),
}

impl<'a> Drawing<'a> {
    /// With the largest squares that fit `room`, or else the smallest.
    pub fn new(grid: &'a Grid, room: Room) -> Self {
        let clues = (0..grid.squares.len()).filter_map(|square| grid.corner(square));
        let least = clues.map(|clue| width_of(&clue)).fold(3, usize::max);
        let is_tall = grid.clues.is_empty() && 4 * grid.rows() + ROWS_AROUND <= room.height;
        let fitting = (room.width.saturating_sub(MARGIN + 1) / grid.columns).saturating_sub(1);
        // An odd width has a middle.
        let widest = if is_tall || !grid.clues.is_empty() { 7 } else { 5 };
        let width = (fitting.saturating_sub(1) | 1).min(widest).max(least);
        Self { grid, width, is_tall, is_coloured: room.is_coloured }
    }

    pub fn width(&self) -> usize {
        MARGIN + (self.width + 1) * self.grid.columns + 1
    }

    pub fn height(&self) -> usize {
        self.bands().len()
    }

    /// Rows and columns count from 1 here, so that 0 is outside.
    fn region(&self, row: usize, column: usize) -> Option<usize> {
        self.grid.region_at(row.wrapping_sub(1), column.wrapping_sub(1))
    }

    fn has_top(&self, row: usize, column: usize) -> bool {
        self.region(row - 1, column) != self.region(row, column)
    }

    fn has_left(&self, row: usize, column: usize) -> bool {
        self.region(row, column - 1) != self.region(row, column)
    }

    /// Rows that no wall parts stand close together.
    fn bands(&self) -> Vec<Band> {
        let mut bands = Vec::from_iter((self.grid.labels != Labels::None).then_some(Band::Letters));
        for row in 1..=self.grid.rows() + 1 {
            let has_wall = (1..=self.grid.columns).any(|column| self.has_top(row, column));
            bands.extend((has_wall || !self.grid.clues.is_empty()).then_some(Band::Wall(row)));
            let parts: &[bool] = if self.is_tall { &[false, true, false] } else { &[true] };
            bands.extend(
                parts.iter().filter(|_| row <= self.grid.rows()).map(|&it| Band::Squares(row, it)),
            );
        }
        bands
    }

    /// The square that is drawn at this place, counted from the drawing's corner. Where only the
    /// columns count, its walls and its label stand for the top one.
    pub fn square_at(&self, row: usize, column: usize) -> Option<usize> {
        let column = Some(column.checked_sub(MARGIN)? / (self.width + 1))
            .filter(|&it| it < self.grid.columns)?;
        match *self.bands().get(row)? {
            _ if self.grid.labels == Labels::Columns => Some(column),
            Band::Squares(row, _) => Some((row - 1) * self.grid.columns + column),
            _ => None,
        }
    }

    pub fn rows(&self, cursor: Option<usize>) -> Vec<String> {
        let names_squares = self.grid.labels == Labels::Squares;
        let heading = |(letter, column): (char, usize)| match cursor {
            _ if names_squares => format!(" {letter:^0$}", self.width),
            Some(it) if it == column => {
                style::accent(format!(" {:^1$}", format!("[{}]", column + 1), self.width))
            }
            _ => format!(" {:^1$}", column + 1, self.width),
        };
        let cursor = cursor.filter(|_| names_squares);
        let across = |draw: &dyn Fn(usize) -> String| {
            String::from_iter((1..=self.grid.columns + 1).map(draw))
        };
        let band = |band| match band {
            Band::Letters => {
                let letters = ('a'..).zip(0..self.grid.columns).map(heading);
                format!("{:MARGIN$}{}", "", String::from_iter(letters))
            }
            Band::Wall(row) => {
                format!("{:MARGIN$}{}", "", across(&|column| self.wall(row, column)))
            }
            Band::Squares(row, has_entries) => {
                let label =
                    if has_entries && names_squares { row.to_string() } else { String::new() };
                format!(
                    "{label:>2} {}",
                    across(&|column| self.inside(row, column, has_entries, cursor))
                )
            }
        };
        self.bands().into_iter().map(band).collect()
    }

    /// A clue stands in its region's top wall, so that a square takes only one row besides.
    fn wall(&self, row: usize, column: usize) -> String {
        let walls = [
            self.has_top(row, column - 1),
            self.has_top(row, column),
            self.has_left(row - 1, column),
            self.has_left(row, column),
        ];
        let corner =
            CORNERS[walls.iter().rev().fold(0, |index, &wall| 2 * index + usize::from(wall))];
        if column > self.grid.columns {
            return corner.to_string();
        }
        let clue = self
            .region(row, column)
            .and_then(|_| self.grid.corner((row - 1) * self.grid.columns + column - 1));
        let rest = if walls[1] { "━" } else { " " }
            .repeat(self.width - clue.as_deref().map_or(0, width_of));
        format!("{corner}{}{rest}", clue.map(style::accent).unwrap_or_default())
    }

    fn inside(
        &self,
        row: usize,
        column: usize,
        has_entries: bool,
        cursor: Option<usize>,
    ) -> String {
        let wall = if self.has_left(row, column) { "┃" } else { " " }.to_owned();
        let at = (row - 1) * self.grid.columns + column - 1;
        let Some(square) = self.region(row, column).map(|_| &self.grid.squares[at]) else {
            return wall;
        };
        let text = if has_entries { self.text(square, cursor == Some(at)) } else { String::new() };
        // A lit square is filled, so that it needs no colour.
        let fill = |width| match square.light {
            Light::Off => " ".repeat(width),
            Light::Soft => style::notice("░".repeat(width)),
            Light::Full => style::accent("█".repeat(width)),
        };
        let spare = self.width.saturating_sub(width_of(&text));
        wall + &fill(spare - spare / 2) + &text + &fill(spare / 2)
    }

    /// Brackets show the cursor, and `!` a clash, so that neither needs a colour.
    fn text(&self, square: &Square, has_cursor: bool) -> String {
        let Square { cell, marks, clashes, is_given, light, .. } = square;
        let is_among_givens = !is_given && self.grid.squares.iter().any(|it| it.is_given);
        let inked =
            |entry: &str| cell.colour.map_or(style::bold(entry), |it| style::ink(it, entry));
        let text = match cell.text.as_str() {
            "" if *light == Light::Full => return String::new(),
            "" if marks.is_empty() => style::dim('·'),
            // One mark alone must not be taken for an entry.
            "" if marks.len() == 1 => style::dim(format!("{marks}?")),
            "" if marks.len() > self.width => style::dim(format!("{}…", &marks[..self.width - 1])),
            "" => style::dim(marks),
            entry if *clashes => style::bad(format!("{entry}!")),
            entry if *light == Light::Full => inked(&format!(" {entry} ")),
            entry if is_among_givens && self.is_coloured => style::accent(entry),
            entry if is_among_givens => format!("{entry}'"),
            entry => inked(entry),
        };
        match self.width.saturating_sub(width_of(&text)) {
            _ if !has_cursor => text,
            2.. => format!("{}{text}{}", style::accent('['), style::accent(']')),
            1 => format!("{}{text}", style::accent('[')),
            0 => style::badge(style::GOLD, style::plain(&text)),
        }
    }
}

/// Whether it has nothing to say in words.
pub fn is_blank(grid: &Grid) -> bool {
    grid.region_name.is_none()
        && grid.labels == Labels::Squares
        && grid.squares.iter().all(|square| square.cell.text.is_empty())
}

/// A line for each region, as `Cage: 12* a1 b1 a2`, if the grid names its regions.
pub fn regions_in_words(grid: &Grid) -> Vec<String> {
    let Some(name) = grid.region_name else { return Vec::new() };
    let line = |region: usize| {
        let own = (0..grid.squares.len()).filter(|&at| grid.squares[at].region == region);
        let clue = grid.clues.get(region);
        let clue =
            clue.map(|(number, op)| format!("{number}{}", String::from_iter(op.map(Op::key))));
        let words = clue.into_iter().chain(own.map(|at| Grid::name(grid.columns, at)));
        labelled(&translated(name), &join(words, " "))
    };
    let regions = grid.squares.iter().map(|square| square.region + 1).max().unwrap_or(0);
    (0..regions).map(line).collect()
}

pub fn entries_in_words(Grid { columns, squares, .. }: &Grid) -> Vec<String> {
    let text = |Square { cell, marks, .. }: &Square| match cell.text.as_str() {
        "" if marks.is_empty() => ".".to_owned(),
        "" => format!("?{}", marks),
        entry => entry.to_owned(),
    };
    let rows = (1..).zip(squares.chunks(*columns)).map(|(number, row)| {
        tr!("Row {number}: {digits}", number, digits = join(row.iter().map(text), " "))
    });
    let clashing = (0..squares.len()).filter(|&at| squares[at].clashes);
    let clashes =
        Some(join(clashing.map(|at| Grid::name(*columns, at)), " ")).filter(|it| !it.is_empty());
    rows.chain(clashes.map(|names| tr!("These clash: {names}", names))).collect()
}
