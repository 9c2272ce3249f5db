//! A square of digits to fill in: drawing it, and moving about in it.

use brain_games::blocks::{Square, Squares, Writing};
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
    pub fn on_key(&mut self, key: &Key, size: usize) -> Option<Stroke> {
        let (row, column) = (self.square / size, self.square % size);
        let write = |digit| {
            Some(Stroke::Typed(
                Writing { square: self.square, digit, is_pencil: self.is_pencil }.typed(size),
            ))
        };
        match key {
            Key::Up => self.square = (row + size - 1) % size * size + column,
            Key::Down => self.square = (row + 1) % size * size + column,
            Key::Edit(GoToPrevChar) => self.square = row * size + (column + size - 1) % size,
            Key::Edit(GoToNextChar) => self.square = row * size + (column + 1) % size,
            Key::Edit(InsertChar(' ')) => self.is_pencil ^= true,
            Key::Edit(InsertChar(digit @ '0'..='9')) => return write(*digit as u8 - b'0'),
            Key::Edit(DeletePrevChar | DeleteNextChar) => return write(0),
            _ => return None,
        }
        Some(Stroke::Moved)
    }
}

/// The corner for each choice of walls, which count 1 to the left, 2 right, 4 up and 8 down.
const CORNERS: [char; 16] =
    ['·', '╸', '╺', '━', '╹', '┛', '┗', '┻', '╻', '┓', '┏', '┳', '┃', '┫', '┣', '╋'];

/// A clue stands in its region's top wall, so that a square takes only one row besides.
pub fn draw(squares: &Squares, pen: Option<Pen>, room: Room) -> Vec<String> {
    let size = squares.size;
    let width = (room.width.saturating_sub(4) / size).saturating_sub(1).clamp(3, 7);
    // Rows and columns count from 1 here, so that 0 is outside.
    let region =
        |row: usize, column: usize| squares.region_at(row.wrapping_sub(1), column.wrapping_sub(1));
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
            .and_then(|_| squares.corner((row - 1) * size + column - 1))
            .unwrap_or_default();
        let rest = if walls[1] { "━" } else { " " }.repeat(width.saturating_sub(width_of(&clue)));
        format!("{}{}{}", style::dim(corner), style::accent(clue), style::dim(rest))
    };
    let inside = |row: usize, column: usize| {
        let at = (row - 1) * size + column - 1;
        let text = region(row, column)
            .map(|_| square(&squares.squares[at], pen.is_some_and(|it| it.square == at), width));
        style::dim(if has_left(row, column) { '┃' } else { ' ' }) + &text.unwrap_or_default()
    };
    let letters = ('a'..).take(size).map(|letter| format!(" {letter:^width$}"));
    let mut rows = vec![format!("   {}", String::from_iter(letters))];
    for row in 1..=size + 1 {
        rows.push(format!(
            "   {}",
            String::from_iter((1..=size + 1).map(|column| wall(row, column)))
        ));
        rows.extend((row <= size).then(|| {
            format!(" {row} {}", String::from_iter((1..=size + 1).map(|it| inside(row, it))))
        }));
    }
    rows
}

/// Brackets show the pen, and `!` a clash, so that neither needs a colour.
fn square(Square { digit, marks, clashes, .. }: &Square, has_pen: bool, width: usize) -> String {
    let marks = join(marks, "");
    let text = match digit {
        Some(digit) if *clashes => style::bad(format!("{digit}!")),
        Some(digit) => style::bold(digit),
        // One mark alone must not be taken for an entry.
        None if marks.len() == 1 => style::dim(format!("{marks}?")),
        None if marks.len() > width => style::dim(format!("{}…", &marks[..width - 1])),
        None => style::dim(if marks.is_empty() { " " } else { &marks }),
    };
    let text = match width.saturating_sub(width_of(&text)) {
        2.. if has_pen => format!("{}{text}{}", style::accent('['), style::accent(']')),
        _ if has_pen => style::badge(style::GOLD, style::plain(&text)),
        _ => text,
    };
    let spare = width.saturating_sub(width_of(&text));
    format!("{}{text}{}", " ".repeat(spare - spare / 2), " ".repeat(spare / 2))
}

/// A line for each region, as `Cage: 12* a1 b1 a2`.
pub fn regions_in_words(squares: &Squares) -> Vec<String> {
    let line = |(region, (number, op)): (usize, &(u32, Option<_>))| {
        let own = (0..squares.squares.len()).filter(|&at| squares.squares[at].region == region);
        let sign = String::from_iter(op.map(brain_games::blocks::Op::key));
        format!("{number}{sign} {}", join(own.map(|at| Squares::name(squares.size, at)), " "))
    };
    squares
        .clues
        .iter()
        .enumerate()
        .map(|it| labelled(&translated(squares.region_name), &line(it)))
        .collect()
}

pub fn entries_in_words(Squares { size, squares, .. }: &Squares) -> Vec<String> {
    let text = |square: &Square| match square.digit {
        Some(digit) => digit.to_string(),
        None if square.marks.is_empty() => ".".to_owned(),
        None => format!("?{}", join(&square.marks, "")),
    };
    let rows = (1..).zip(squares.chunks(*size)).map(|(number, row)| {
        tr!("Row {number}: {digits}", number, digits = join(row.iter().map(text), " "))
    });
    let clashing =
        (0..squares.len()).filter(|&at| squares[at].clashes).map(|at| Squares::name(*size, at));
    let clashes = Some(join(clashing, " ")).filter(|it| !it.is_empty());
    rows.chain(clashes.map(|names| tr!("These clash: {names}", names))).collect()
}
