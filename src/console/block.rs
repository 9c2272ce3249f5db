//! What reports are made of, and the one place that draws them for a terminal or as plain lines.

use brain_games::text::{join, tr};

use super::chart::{self, Curve};
use super::{Room, Table, padded, style, width_of, wrap};

/// The columns between two blocks that stand side by side.
const GUTTER: usize = 4;
const WIDEST_HALF: usize = 50;
/// A long list leaves room for what follows it.
const MOST_LIST_ROWS: usize = 7;

/// A piece of a report. Plain lines are taken to have all the room that a block could need.
#[derive(Clone)]
pub enum Block {
    Text(String),
    /// One under the other. [`blocks!`] makes these.
    All(Vec<Block>),
    Table(Table),
    /// A table with a bar for each row, as its column number `at`. Plain lines have no bars.
    Bars {
        table: Table,
        at: usize,
        values: Vec<u64>,
    },
    /// A curve, and its height in rows. Plain lines leave it out.
    Chart(Curve, usize),
    /// A heading and its items, which a terminal sets side by side and may cut short.
    List(String, Vec<String>),
    /// Good news, which a terminal sets between two rows of stars.
    Banner(String),
    /// The first at its own width, and the second in the rest.
    Beside(Box<[Block; 2]>),
    /// Side by side, each in half of the width.
    Halves(Box<[Block; 2]>),
    /// The first on a terminal, and the second in plain lines.
    Either(Box<[Block; 2]>),
    /// The first on a screen of at least this size, and otherwise the second.
    Needs {
        width: usize,
        height: usize,
        blocks: Box<[Block; 2]>,
    },
    /// The first that fits in the rows that are left, or else the last.
    Fit(Vec<Block>),
}

/// One block under another. Each may be anything that converts into a [`Block`].
macro_rules! blocks {
    ($($block:expr),* $(,)?) => {
        $crate::console::Block::All(vec![$($crate::console::Block::from($block)),*])
    };
}
pub(crate) use blocks;

impl Block {
    pub const NOTHING: Self = Self::All(Vec::new());

    /// One under the other, with a blank line between each two.
    pub fn apart(blocks: impl IntoIterator<Item = Self>) -> Self {
        blocks.into_iter().flat_map(|block| ["".into(), block]).skip(1).collect()
    }

    /// This on a terminal, and `words` in plain lines.
    pub fn or_plain(self, words: impl Into<Self>) -> Self {
        Self::Either(Box::new([self, words.into()]))
    }

    pub fn only_on_a_terminal(self) -> Self {
        self.or_plain(Self::NOTHING)
    }

    pub fn if_wide(self, width: usize, otherwise: impl Into<Self>) -> Self {
        Self::Needs { width, height: 0, blocks: Box::new([self, otherwise.into()]) }
    }

    pub fn if_tall(self, height: usize, otherwise: impl Into<Self>) -> Self {
        Self::Needs { width: 0, height, blocks: Box::new([self, otherwise.into()]) }
    }

    /// Its lines in the `room` of a terminal, or as plain lines. What can be cut short or left out
    /// keeps to the `free` rows.
    pub(super) fn draw(&self, room: Option<Room>, free: usize) -> Vec<String> {
        // A row of a table is never wrapped, so it may fill the last column.
        let table_width = room.map_or(usize::MAX, |room| room.width + 1);
        let within = |block: &Self, width| block.draw(room.map(|it| Room { width, ..it }), free);
        match (self, room) {
            (Self::Text(text), _) | (Self::Banner(text), None) => vec![text.clone()],
            (Self::All(blocks), _) => blocks.iter().fold(Vec::new(), |mut lines, block| {
                lines.extend(block.draw(room, free.saturating_sub(height(&lines, room))));
                lines
            }),
            (Self::Table(table), _) | (Self::Bars { table, .. }, None) => table.lines(table_width),
            (Self::Bars { table, at, values }, Some(room)) => {
                chart::with_bars(table.clone(), *at, values, room.width).lines(table_width)
            }
            (Self::Chart(curve, rows), Some(room)) => curve.rows(room.width, *rows),
            (Self::Chart(..), None) => Vec::new(),
            (Self::List(heading, items), _) => list(heading, items, room, free),
            (Self::Banner(cheer), Some(room)) => banner(cheer, room),
            (Self::Beside(both), Some(room)) => {
                let left = within(&both[0], room.width);
                let column = left.iter().map(|row| width_of(row)).max().unwrap_or(0) + GUTTER;
                beside(&left, column, &within(&both[1], room.width.saturating_sub(column)))
            }
            (Self::Halves(both), Some(room)) => {
                let half = (room.width.saturating_sub(GUTTER) / 2).min(WIDEST_HALF);
                beside(&within(&both[0], half), half + GUTTER, &within(&both[1], half))
            }
            (Self::Beside(both) | Self::Halves(both), None) => {
                both.iter().flat_map(|block| block.draw(None, free)).collect()
            }
            (Self::Either(both), _) => both[usize::from(room.is_none())].draw(room, free),
            (Self::Needs { width, height, blocks }, _) => {
                let is_cramped = room.is_some_and(|it| it.width < *width || it.height < *height);
                blocks[usize::from(is_cramped)].draw(room, free)
            }
            (Self::Fit(choices), _) => {
                let mut drawn = choices.iter().map(|choice| choice.draw(room, free));
                let last = || choices.last().map(|choice| choice.draw(room, free));
                drawn.find(|lines| height(lines, room) <= free).or_else(last).unwrap_or_default()
            }
        }
    }
}

impl From<String> for Block {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Block {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Table> for Block {
    fn from(table: Table) -> Self {
        Self::Table(table)
    }
}

impl<T: Into<Self>> From<Option<T>> for Block {
    fn from(block: Option<T>) -> Self {
        Self::from_iter(block)
    }
}

impl<T: Into<Self>> From<Vec<T>> for Block {
    fn from(blocks: Vec<T>) -> Self {
        Self::from_iter(blocks)
    }
}

impl<T: Into<Self>> FromIterator<T> for Block {
    fn from_iter<I: IntoIterator<Item = T>>(blocks: I) -> Self {
        Self::All(blocks.into_iter().map(Into::into).collect())
    }
}

/// The rows of a screen that `lines` take. Plain lines take none.
fn height(lines: &[String], room: Option<Room>) -> usize {
    room.map_or(0, |room| lines.iter().map(|line| wrap(line, room.width + 1).len().max(1)).sum())
}

/// As many `items` as fit in the `free` rows. Plain lines have one on each.
fn list(heading: &str, items: &[String], room: Option<Room>, free: usize) -> Vec<String> {
    let widest = items.iter().map(|item| width_of(item)).max().unwrap_or(0) + 3;
    let across = room.map_or(1, |room| room.width / widest).max(1);
    let row = |row: &[String]| {
        format!("  {}", join(row.iter().map(|it| padded(it, widest)), "").trim_end())
    };
    let mut rows = Vec::from_iter(items.chunks(across).map(row));
    let free = free.min(MOST_LIST_ROWS);
    if room.is_some() && rows.len() >= free.max(3) {
        rows.truncate(free.saturating_sub(2).max(1));
        let more = items.len().saturating_sub(rows.len() * across);
        rows.push("  ".to_owned() + &tr!("and {more} more", more));
    }
    [vec![heading.to_owned()], rows].concat()
}

fn banner(cheer: &str, room: Room) -> Vec<String> {
    let fitting = (width_of(cheer) + 6).min(room.width).div_ceil(3);
    let margin = (3 * fitting).saturating_sub(width_of(cheer) + 2) / 2;
    let stars = |skipped| {
        let all = [style::notice("★"), style::accent("✦"), style::good("★"), style::bad("✦")];
        join(all.iter().cycle().skip(skipped).take(fitting), "  ")
    };
    let cheer = format!("{:margin$}{}", "", style::good(cheer));
    vec![String::new(), stars(0), cheer, stars(2), String::new()]
}

/// `right` beside `left`, from `column` on.
fn beside(left: &[String], column: usize, right: &[String]) -> Vec<String> {
    let row = |index: usize| {
        let left = left.get(index).map_or("", String::as_str);
        right.get(index).map_or(left.to_owned(), |right| padded(left, column) + right)
    };
    (0..left.len().max(right.len())).map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(block: &Block, size: Option<(usize, usize)>) -> String {
        let room = size.map(|(width, height)| Room { width, height, is_coloured: false });
        block.draw(room, room.map_or(usize::MAX, |room| room.height)).join("|")
    }

    #[test]
    fn plain_lines_have_the_words_and_all_the_room() {
        let sized = blocks!["large"].if_wide(30, "narrow").if_tall(10, "short");
        let report = blocks![sized, blocks!["picture"].or_plain("words")];
        assert_eq!(drawn(&report, None), "large|words");
        assert_eq!(drawn(&report, Some((30, 10))), "large|picture");
        assert_eq!(drawn(&report, Some((29, 10))), "narrow|picture");
        assert_eq!(drawn(&report, Some((30, 9))), "short|picture");
    }

    #[test]
    fn what_is_above_a_choice_takes_rows_from_it_as_it_wraps() {
        let report = blocks!["one two", Block::Fit(vec![blocks!["a", "b"], blocks!["c"]])];
        assert_eq!(drawn(&report, Some((20, 3))), "one two|a|b");
        assert_eq!(drawn(&report, Some((4, 3))), "one two|c");
        assert_eq!(drawn(&report, Some((4, 1))), "one two|c");
    }

    #[test]
    fn only_a_terminal_cuts_a_list_short() {
        let list = Block::List("Missed:".into(), ('a'..='h').map(String::from).collect());
        assert_eq!(drawn(&list, Some((8, 4))), "Missed:|  a   b|  c   d|  and 4 more");
        assert_eq!(drawn(&list, None).split('|').count(), 9);
    }
}
