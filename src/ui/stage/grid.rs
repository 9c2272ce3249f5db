//! A grid: drawing it, and moving about in it.

use brain_games::blocks::{Grid, Op, Square};
use brain_games::text::{join, labelled, tr, translated};
use tui_input::InputRequest::{
    DeleteNextChar, DeletePrevChar, GoToNextChar, GoToPrevChar, InsertChar,
};

use crate::console::{Key, Room, Stroke, style, width_of};

/// Where the player is, and what they write with.
#[derive(Clone, Copy, Default)]
pub struct Pen {
    pub square: usize,
    pub is_pencil: bool,
}

impl Pen {
    /// What `key` does in a `grid` that takes these `symbols`.
    pub fn on_key(&mut self, key: &Key, grid: &Grid, symbols: &str) -> Option<Stroke> {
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
            Key::Edit(InsertChar(' ')) if !symbols.is_empty() => {
                self.is_pencil ^= true;
                (row, column)
            }
            Key::Enter | Key::Edit(InsertChar(' ')) => return Some(Stroke::Typed(name)),
            Key::Edit(InsertChar(symbol)) if symbols.contains(symbol) => return write(symbol),
            Key::Edit(DeletePrevChar | DeleteNextChar) if !symbols.is_empty() => return write('0'),
            _ => return None,
        };
        self.square = row % rows * columns + column % columns;
        Some(Stroke::Moved)
    }
}

/// The corner for each choice of walls, which count 1 to the left, 2 right, 4 up and 8 down.
const CORNERS: [char; 16] =
    ['·', '╸', '╺', '━', '╹', '┛', '┗', '┻', '╻', '┓', '┏', '┳', '┃', '┫', '┣', '╋'];

/// The rows that a screen needs besides the squares.
const ROWS_AROUND: usize = 8;

/// A clue stands in its region's top wall, so that a square takes only one row besides.
pub fn draw(grid: &Grid, pen: Option<Pen>, room: Room) -> Vec<String> {
    let size = grid.columns;
    let width = (room.width.saturating_sub(4) / size).saturating_sub(1).clamp(3, 7);
    let is_tall = grid.clues.is_empty() && 4 * grid.rows() + ROWS_AROUND <= room.height;
    // Rows and columns count from 1 here, so that 0 is outside.
    let region =
        |row: usize, column: usize| grid.region_at(row.wrapping_sub(1), column.wrapping_sub(1));
    let has_top = |row, column| region(row - 1, column) != region(row, column);
    let has_left = |row, column| region(row, column - 1) != region(row, column);
    let wall = |row: usize, column: usize| {
        let walls = [
            has_top(row, column - 1),
            has_top(row, column),
            has_left(row - 1, column),
            has_left(row, column),
        ];
        let corner =
            CORNERS[walls.iter().rev().fold(0, |index, &wall| 2 * index + usize::from(wall))];
        let clue = region(row, column)
            .and_then(|_| grid.corner((row - 1) * size + column - 1))
            .unwrap_or_default();
        let rest = if walls[1] { "━" } else { " " }.repeat(width.saturating_sub(width_of(&clue)));
        format!("{}{}{}", style::dim(corner), style::accent(clue), style::dim(rest))
    };
    let inside = |row: usize, column: usize, is_middle: bool| {
        let at = (row - 1) * size + column - 1;
        let text = region(row, column).map(|_| match &grid.squares[at] {
            it if is_middle => square(it, pen.is_some_and(|pen| pen.square == at), width),
            it => filler(it, width),
        });
        style::dim(if has_left(row, column) { '┃' } else { ' ' }) + &text.unwrap_or_default()
    };

    let letters = ('a'..).take(size).map(|letter| format!(" {letter:^width$}"));
    let mut rows = vec![format!("   {}", String::from_iter(letters))];
    for row in 1..=grid.rows() + 1 {
        rows.push(format!(
            "   {}",
            String::from_iter((1..=size + 1).map(|column| wall(row, column)))
        ));
        let line = |&is_middle: &bool| {
            let label = if is_middle { row.to_string() } else { String::new() };
            format!(
                "{label:>2} {}",
                String::from_iter((1..=size + 1).map(|it| inside(row, it, is_middle)))
            )
        };
        let lines: &[bool] = if is_tall { &[false, true, false] } else { &[true] };
        rows.extend(lines.iter().filter(|_| row <= grid.rows()).map(line));
    }
    rows
}

/// A lit square is filled, so that it needs no colour.
fn filler(square: &Square, width: usize) -> String {
    if square.is_lit { style::accent("█".repeat(width)) } else { " ".repeat(width) }
}

/// Brackets show the pen, and `!` a clash, so that neither needs a colour.
fn square(square: &Square, has_pen: bool, width: usize) -> String {
    let Square { cell, marks, clashes, .. } = square;
    let marks = join(marks, "");
    let text = match (!cell.text.is_empty()).then_some(&cell.text) {
        Some(entry) if *clashes => style::bad(format!("{entry}!")),
        Some(entry) => style::bold(entry),
        // One mark alone must not be taken for an entry.
        None if marks.len() == 1 => style::dim(format!("{marks}?")),
        None if marks.len() > width => style::dim(format!("{}…", &marks[..width - 1])),
        None if marks.is_empty() => filler(square, 1),
        None => style::dim(&marks),
    };
    let text = match width.saturating_sub(width_of(&text)) {
        2.. if has_pen => format!("{}{text}{}", style::accent('['), style::accent(']')),
        _ if has_pen => style::badge(style::GOLD, style::plain(&text)),
        _ => text,
    };
    let text = if square.is_lit && !cell.text.is_empty() { format!(" {text} ") } else { text };
    let spare = width.saturating_sub(width_of(&text));
    filler(square, spare - spare / 2) + &text + &filler(square, spare / 2)
}

/// Whether it has nothing to say in words.
pub fn is_blank(grid: &Grid) -> bool {
    grid.region_name.is_none() && grid.squares.iter().all(|square| square.cell.text.is_empty())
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
        "" => format!("?{}", join(marks, "")),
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
