//! Drawing the blocks that a board is made of.

use brain_games::Description;
use brain_games::blocks::{Block, Cell, NumberLine};
use brain_games::text::{join, tr};

use super::grid::{self, Drawing};
use super::status;
use crate::console::{Room, style, width_of, wrap};

pub fn draw(game: &Description, blocks: &[Block], room: Room) -> Vec<String> {
    let wrapped = |text: &str| wrap(text, room.width - 1).into_iter().map(|row| format!(" {row}"));
    let draw = |block: &Block| match block {
        Block::Cells(label, rows) => cells(label, rows, room),
        Block::Key(entries) => key(game, entries, room),
        Block::NumberLine(line) => number_line(line, status::width(room)).into(),
        Block::Grid(it) => Drawing::new(it, room).rows(None),
        Block::Large(text) | Block::Note(text) => wrapped(&style::pegs(game, text)).collect(),
    };
    blocks.iter().flat_map(draw).collect()
}

/// The same as plain lines. What never changes is said only if they are to be `whole`.
pub fn in_words(game: &Description, blocks: &[Block], whole: bool) -> Vec<String> {
    let text = |cell: &Cell| if cell.text.is_empty() { ".".to_owned() } else { cell.text.clone() };
    let say = |block: &Block| match block {
        Block::Cells(label, rows) => {
            let row = |cells: &Vec<Cell>| format!("{label} {}", join(cells.iter().map(text), " "));
            rows.iter().map(|cells| row(cells).trim().to_owned()).collect()
        }
        Block::Key(entries) => entries.iter().map(|(_, words)| style::pegs(game, words)).collect(),
        Block::NumberLine(NumberLine { below, above, .. }) => {
            vec![tr!(
                "Too low: {below}. Too high: {above}.",
                below = join(below, ", "),
                above = join(above, ", ")
            )]
        }
        Block::Grid(it) if grid::is_blank(it) => Vec::new(),
        Block::Grid(it) if whole => {
            [grid::regions_in_words(it), grid::entries_in_words(it)].concat()
        }
        Block::Grid(it) => grid::entries_in_words(it),
        Block::Large(text) | Block::Note(text) => vec![style::pegs(game, text)],
    };
    blocks.iter().flat_map(say).collect()
}

/// A cell with a column to spare on each side. Without a colour, brackets show its edges.
pub fn wide(cell: &Cell, room: Room) -> String {
    match cell.colour.filter(|_| room.is_coloured) {
        Some(colour) => style::badge(colour, format!(" {} ", cell.text)),
        None => format!("[{}]", cell.text),
    }
}

pub fn narrow(cell: &Cell) -> String {
    cell.colour.map_or_else(|| cell.text.clone(), |colour| style::badge(colour, &cell.text))
}

fn cells(label: &str, rows: &[Vec<Cell>], room: Room) -> Vec<String> {
    let widest = rows.iter().flatten().map(|cell| width_of(&cell.text)).max().unwrap_or(1);
    let draw = |cell: &Cell| wide(&Cell { text: format!("{:^widest$}", cell.text), ..*cell }, room);
    let labels =
        [label.to_owned()].into_iter().chain(std::iter::repeat(" ".repeat(width_of(label))));
    let row =
        |(label, cells): (_, &[Cell])| format!(" {label} {}", join(cells.iter().map(draw), " "));
    // A row that is too wide goes on in the next.
    let across = (room.width.saturating_sub(width_of(label) + 1) / (widest + 3)).max(1);
    labels.zip(rows.iter().flat_map(|row| row.chunks(across))).map(row).collect()
}

/// The cells with their words, or as much of that as there is room for.
fn key(game: &Description, entries: &[(Cell, String)], room: Room) -> Vec<String> {
    let both = |(cell, words): &(Cell, String)| {
        wide(cell, room) + " " + &style::plain(&style::pegs(game, words))
    };
    let words = join(entries.iter().map(|(_, words)| style::pegs(game, words)), " ");
    let choices = [vec![join(entries.iter().map(both), "  ")], wrap(&words, room.width - 1)];
    let fits = |rows: &Vec<String>| rows.len() <= 2 && width_of(&rows[0]) < room.width;
    let cells = || vec![join(entries.iter().map(|(cell, _)| narrow(cell)), " ")];
    let rows = choices.into_iter().find(fits).unwrap_or_else(cells);
    rows.iter().map(|row| format!(" {row}")).collect()
}

/// The line, and under it the numbers that were tried.
fn number_line(NumberLine { all, open, below, above }: &NumberLine, width: usize) -> [String; 2] {
    let tries = || below.iter().chain(above).rev().copied();
    let (below, above) = (below.iter().max().copied(), above.iter().min().copied());

    let (first, last) = (format!(" {} ", all.start()), format!(" {}", all.end()));
    let cells = width.saturating_sub(first.len() + last.len()).max(3);
    let cell_of = |number: i64| {
        ((number - all.start()) * (cells as i64 - 1) / (all.end() - all.start()).max(1)) as usize
    };
    // However little is open, it has a cell of its own between the tries on either side.
    let from =
        below.map_or(0, |number| cell_of(number) + 1).min(cells - 1 - usize::from(above.is_some()));
    let until = above.map_or(cells, cell_of).max(from + 1);
    let place = |number: i64| match cell_of(number) {
        cell if Some(number) <= below => cell.min(from - 1),
        cell => cell.max(until),
    };

    let guessed = Vec::from_iter(tries().map(place));
    // A clue that says how near a try came leaves less than all that is between two tries.
    let (is_next, start, end) =
        (|a: Option<i64>, b| a.is_some_and(|a| a.abs_diff(b) == 1), *open.start(), *open.end());
    let lit_from = if is_next(below, start) { from } else { cell_of(start).clamp(from, until - 1) };
    let lit_until =
        if is_next(above, end) { until } else { (cell_of(end) + 1).clamp(lit_from + 1, until) };
    let closed = |cells: std::ops::Range<usize>| {
        join(cells.map(|cell| if guessed.contains(&cell) { "●" } else { "┄" }), "")
    };
    let open = style::accent("━".repeat(lit_until - lit_from));
    let line = format!(
        "{first}{}{open}{}{last}",
        style::dim(closed(0..lit_from)),
        style::dim(closed(lit_until..cells))
    );

    // The two tries that close it in come first, and the others are named where they fit.
    let mut labels = vec![b' '; width];
    for number in below.into_iter().chain(above).chain(tries()) {
        let (text, at) = (number.to_string(), first.len() + place(number));
        let start = if Some(number) <= below { (at + 1).saturating_sub(text.len()) } else { at };
        let start = start.min(width.saturating_sub(text.len()));
        let around = start.saturating_sub(1)..(start + text.len() + 1).min(width);
        if text.len() <= width && labels[around].iter().all(|&byte| byte == b' ') {
            labels[start..start + text.len()].copy_from_slice(text.as_bytes());
        }
    }
    [line, String::from_utf8_lossy(&labels).trim_end().to_owned()]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(max: i64, low: i64, high: i64) -> [String; 2] {
        let line = NumberLine {
            all: 1..=max,
            open: low + 1..=high - 1,
            below: vec![low],
            above: vec![high],
        };
        number_line(&line, 27).map(|row| style::plain(&row))
    }

    #[test]
    fn higher_and_lower_close_the_line_in() {
        assert_eq!(drawn(100, 20, 50), [" 1 ┄┄┄●━━━━━●┄┄┄┄┄┄┄┄┄┄ 100", "     20     50"]);
    }

    #[test]
    fn a_zone_lights_only_what_it_has_left() {
        let line = NumberLine { all: 1..=10, open: 8..=10, below: vec![5], above: Vec::new() };
        assert_eq!(style::plain(&number_line(&line, 25)[0]), " 1 ┄┄┄┄┄┄┄┄●┄┄┄┄┄━━━━━ 10");
    }

    #[test]
    fn the_open_stretch_never_vanishes() {
        for (low, high) in [(1, 3), (499, 501), (998, 1000)] {
            let [line, labels] = drawn(1000, low, high);
            assert!(line.contains("●━●") && labels.trim() == format!("{low} {high}"), "{line}");
        }
    }
}
