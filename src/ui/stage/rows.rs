//! A board's rows: each guess with its clue.

use brain_games::blocks::{Board, Cell, Pip, Row};
use brain_games::text::{join, tr};

use super::blocks::{narrow, wide};
use crate::console::{Room, style, width_of, wrap};

/// The columns that the longest clue takes in words.
fn clue_width() -> usize {
    width_of(
        &(tr!("{n} exact" | "{n} exact" % 8) + ", " + &tr!("{n} misplaced" | "{n} misplaced" % 8)),
    )
}

/// How much space a row takes.
#[derive(Clone, Copy)]
struct Spacing {
    is_wide: bool,
    between_cells: &'static str,
    /// None leaves the pips out. The words beside them say the same.
    between_pips: Option<&'static str>,
    between_parts: &'static str,
}

/// The roomiest first.
const SPACINGS: [Spacing; 4] = [
    Spacing { is_wide: true, between_cells: " ", between_pips: Some(" "), between_parts: "   " },
    Spacing { is_wide: false, between_cells: " ", between_pips: Some(""), between_parts: "  " },
    Spacing { is_wide: false, between_cells: "", between_pips: Some(""), between_parts: " " },
    Spacing { is_wide: false, between_cells: "", between_pips: None, between_parts: "  " },
];

#[derive(Clone, Copy)]
pub struct Drawing {
    places: usize,
    spacing: Spacing,
    room: Room,
}

impl Drawing {
    /// The roomiest drawing that fits.
    pub fn new(board: &Board, room: Room) -> Self {
        let drawings = SPACINGS.map(|spacing| Self { places: board.places, spacing, room });
        let fits = |drawing: &Self| {
            let pips = drawing.pips(&vec![Pip::Absent; board.places]);
            width_of(&(drawing.start(0, &[]) + &pips)) + clue_width() <= room.width
        };
        drawings.into_iter().find(fits).unwrap_or(drawings[SPACINGS.len() - 1])
    }

    /// The row with this `index`, and what was `said` of it.
    pub fn finished(&self, index: usize, row: &Row, said: &str) -> Vec<String> {
        let start = match self.places {
            0 => style::bold(format!("{:>5}  ", row.played)),
            _ => self.start(index, &row.cells) + &self.pips(&row.pips),
        };
        let margin = width_of(&start);
        let starts = [start].into_iter().chain(std::iter::repeat(" ".repeat(margin)));
        let lines = wrap(said, self.room.width.saturating_sub(margin).max(clue_width()));
        starts.zip(lines).map(|(start, line)| start + &line).collect()
    }

    /// The row's number, and its cells with a hole for each that is missing.
    pub fn start(&self, index: usize, cells: &[Cell]) -> String {
        let Spacing { is_wide, between_cells, between_parts, .. } = self.spacing;
        let holes =
            vec![if is_wide { " · " } else { "·" }; self.places.saturating_sub(cells.len())];
        let holes = (!holes.is_empty()).then(|| style::dim(holes.join(between_cells)));
        let draw = |cell| if is_wide { wide(cell, self.room) } else { narrow(cell) };
        let cells = join(cells.iter().map(draw).chain(holes), between_cells);
        let number =
            if is_wide { format!("{:>3}  ", index + 1) } else { format!("{:>2} ", index + 1) };
        format!("{number}{cells}{between_parts}")
    }

    /// The rows with these `indexes`, which are still to be filled, in at most `most` lines.
    pub fn empty(&self, indexes: std::ops::Range<usize>, most: usize) -> Vec<String> {
        let row = |index| style::dim(style::plain(&self.start(index, &[])).trim_end());
        if indexes.len() <= most {
            return indexes.map(row).collect();
        }
        let more = style::dim(if self.spacing.is_wide { "  ⋮" } else { " ⋮" });
        indexes.take(most.saturating_sub(1)).map(row).chain([more]).take(most).collect()
    }

    fn pips(&self, pips: &[Pip]) -> String {
        let Some(gap) = self.spacing.between_pips else { return String::new() };
        join(pips.iter().map(|pip| pip.symbol()), gap) + self.spacing.between_parts
    }
}
