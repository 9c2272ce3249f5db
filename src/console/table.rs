//! Rows and columns without borders.
//!
//! ratatui's table cuts what does not fit, and needs a width, which plain lines do not have.

use super::{style, width_of};
use brain_games::text::translated;

const GAP: &str = "  ";

/// Where the screen is too narrow, the columns that do not fit follow as a second table.
#[derive(Clone)]
pub struct Table {
    columns: Vec<Column>,
}

#[derive(Clone)]
struct Column {
    is_right_aligned: bool,
    is_optional: bool,
    least_width: usize,
    /// The heading, and then a cell for each row.
    cells: Vec<String>,
}

impl Column {
    fn width(&self) -> usize {
        self.cells.iter().map(|cell| width_of(cell)).fold(self.least_width, usize::max)
    }

    fn padded(&self) -> Vec<String> {
        let width = self.width();
        let pad = |cell: &String| {
            let padding = " ".repeat(width - width_of(cell));
            if self.is_right_aligned {
                format!("{padding}{cell}")
            } else {
                format!("{cell}{padding}")
            }
        };
        self.cells.iter().map(pad).collect()
    }
}

impl Table {
    /// A heading that starts with `>` aligns its column to the right. One that starts with
    /// `?` is left out of a narrow screen. English ones are shown in the player's language.
    pub fn new(headings: &[&str]) -> Self {
        let column = |heading: &&str| Column {
            is_right_aligned: heading.starts_with('>'),
            is_optional: heading.starts_with('?'),
            least_width: 0,
            cells: vec![style::dim(translated(heading.trim_start_matches(['>', '?'])))],
        };
        Self { columns: headings.iter().map(column).collect() }
    }

    pub fn add(&mut self, cells: impl IntoIterator<Item = String>) {
        self.columns.iter_mut().zip(cells).for_each(|(column, cell)| column.cells.push(cell));
    }

    /// Puts one more column on the right.
    pub fn add_column(&mut self, heading: &str, cells: impl IntoIterator<Item = String>) {
        let mut table = Self::new(&[heading]);
        cells.into_iter().for_each(|cell| table.add([cell]));
        self.columns.append(&mut table.columns);
    }

    /// Puts a column with no heading before column number `at`.
    pub(super) fn insert(&mut self, at: usize, cells: impl IntoIterator<Item = String>) {
        let cells = [String::new()].into_iter().chain(cells).collect();
        let column = Column { is_right_aligned: false, is_optional: true, least_width: 0, cells };
        self.columns.insert(at, column);
    }

    /// Makes the first this many `columns` of both tables equally wide.
    pub fn line_up_with(&mut self, other: &mut Self, columns: usize) {
        for (ours, theirs) in self.columns.iter_mut().zip(&mut other.columns).take(columns) {
            (ours.least_width, theirs.least_width) = (theirs.width(), ours.width());
        }
    }

    /// The columns of the screen that it takes in one piece.
    pub fn width(&self) -> usize {
        let with_gaps: usize = self.columns.iter().map(|column| column.width() + GAP.len()).sum();
        with_gaps.saturating_sub(GAP.len())
    }

    pub fn is_empty(&self) -> bool {
        self.columns.iter().all(|column| column.cells.len() == 1)
    }

    pub fn lines(&self, screen: usize) -> Vec<String> {
        let Some((first, others)) = self.columns.split_first() else { return Vec::new() };
        let (mut lines, mut part) = (Vec::new(), first.padded());
        for (index, column) in others.iter().enumerate() {
            if index > 0 && width_of(&part[0]) + GAP.len() + column.width() > screen {
                if column.is_optional {
                    continue;
                }
                lines.append(&mut std::mem::replace(&mut part, first.padded()));
                lines.push(String::new());
            }
            part.iter_mut()
                .zip(column.padded())
                .for_each(|(line, cell)| *line += &format!("{GAP}{cell}"));
        }
        lines.iter().chain(&part).map(|line| line.trim_end().to_owned()).collect()
    }
}
