//! Rows and columns without borders.

use textwrap::core::display_width;

use super::style;

const GAP: &str = "  ";

/// A table whose last columns are left out where the screen is too narrow for them.
pub struct Table {
    right_aligned: Vec<bool>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A heading that starts with `>` aligns its column to the right.
    pub fn new(headings: &[&str]) -> Self {
        let heading = |heading: &&str| style::dim(heading.trim_start_matches('>'));
        Self {
            right_aligned: headings.iter().map(|heading| heading.starts_with('>')).collect(),
            rows: vec![headings.iter().map(heading).collect()],
        }
    }

    pub fn add(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().collect());
    }

    pub fn is_empty(&self) -> bool {
        self.rows.len() == 1
    }

    pub(super) fn lines(&self, screen: usize) -> Vec<String> {
        let widest = |column| {
            self.rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(|cell: &String| display_width(cell))
                .max()
        };
        let mut widths: Vec<usize> = (0..self.right_aligned.len()).filter_map(widest).collect();
        while widths.len() > 3
            && widths.iter().sum::<usize>() + GAP.len() * (widths.len() - 1) > screen
        {
            widths.pop();
        }
        let line = |row: &Vec<String>| {
            let cells =
                row.iter().zip(&widths).zip(&self.right_aligned).map(|((cell, width), &right)| {
                    let padding = " ".repeat(width - display_width(cell));
                    if right { format!("{padding}{cell}") } else { format!("{cell}{padding}") }
                });
            Vec::from_iter(cells).join(GAP).trim_end().to_owned()
        };
        self.rows.iter().map(line).collect()
    }
}
