//! Setting digits out in columns.

use crate::maths::decimal::Decimal;
use crate::text::decimal_mark;

/// One row of a layout. One without cells is a rule.
#[derive(Default)]
pub(super) struct Row {
    /// What stands to the left of the columns.
    pub(super) lead: String,
    /// From the right.
    pub(super) cells: Vec<String>,
    /// How many cells come after the point.
    pub(super) places: i32,
    pub(super) label: String,
}

impl Row {
    pub(super) fn rule() -> Self {
        Self::default()
    }

    pub(super) fn number(number: Decimal, places: i32) -> Self {
        let cells = number.columns(places).iter().map(i128::to_string).collect();
        Self { cells, places, ..Self::default() }
    }

    pub(super) fn whole(number: i128) -> Self {
        Self::number(Decimal::whole(number), 0)
    }

    /// Small numbers over the columns, unless there are none.
    pub(super) fn marks(marks: impl Iterator<Item = Option<i128>>, label: &str) -> Option<Self> {
        let cells = Vec::from_iter(marks.map(|mark| crate::text::join(mark, "")));
        let has_marks = cells.iter().any(|cell| !cell.is_empty());
        has_marks.then(|| Self { cells, ..Self::default() }.labelled(label))
    }

    pub(super) fn after(self, lead: impl ToString) -> Self {
        Self { lead: lead.to_string(), ..self }
    }

    pub(super) fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Moved this many columns to the left.
    pub(super) fn moved(mut self, columns: usize) -> Self {
        self.cells.splice(..0, vec![String::new(); columns]);
        self
    }
}

pub(super) fn set_out(rows: impl IntoIterator<Item = Row>) -> Vec<String> {
    let rows = Vec::from_iter(rows);
    let longest = |of: fn(&Row) -> usize| rows.iter().map(of).max().unwrap_or(0);
    let (lead, columns) = (longest(|row| row.lead.chars().count()), longest(|row| row.cells.len()));
    let width = longest(|row| row.cells.iter().map(|it| it.chars().count()).fold(2, usize::max));
    let cell = |row: &Row, at: usize| match row.cells.get(at) {
        _ if row.cells.is_empty() => "-".repeat(width + 1),
        cell => {
            let point = if at + 1 == row.places as usize { decimal_mark() } else { ' ' };
            format!("{point}{:>width$}", cell.map_or("", String::as_str))
        }
    };
    let line = |row: &Row| {
        let cells = String::from_iter((0..columns).rev().map(|at| cell(row, at)));
        format!(" {:>lead$}{cells}  {}", row.lead, row.label).trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
