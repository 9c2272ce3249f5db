//! ratatui's widgets as rows of text.
//!
//! ratatui's own terminal asks where the cursor is, which a bare pseudo-terminal never answers,
//! and sends only changed cells, which would break up the fixed lines. So widgets are only
//! rendered into a buffer, and its rows are printed like any others.

use std::fmt::Write;

use anstyle::{Ansi256Color, Effects};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;

use super::wrap::width_of;

/// What `widget` looks like in this many columns and rows, with no blanks at the rows' ends.
pub fn rows(widget: impl Widget, width: usize, height: usize) -> Vec<String> {
    let cells = |count: usize| u16::try_from(count).unwrap_or(u16::MAX);
    let mut buffer = Buffer::empty(Rect::new(0, 0, cells(width.max(1)), cells(height)));
    widget.render(buffer.area, &mut buffer);
    buffer.content.chunks(buffer.area.width.into()).map(row).collect()
}

fn row(cells: &[Cell]) -> String {
    let is_drawn = |cell: &Cell| cell.symbol() != " " || cell.bg != Color::Reset;
    let end = cells.iter().rposition(is_drawn).map_or(0, |last| last + 1);
    let (mut text, mut pen, mut column) = (String::new(), anstyle::Style::new(), 0);
    while column < end {
        let (cell, next) = (&cells[column], style_of(&cells[column]));
        if next != pen {
            let _ = write!(text, "{pen:#}{next}");
            pen = next;
        }
        text += cell.symbol();
        // A wide character covers the cell after it.
        column += width_of(cell.symbol()).max(1);
    }
    format!("{text}{pen:#}")
}

/// Only the palette of [`style`](super::style) is used, and that is all indexed colours.
fn style_of(cell: &Cell) -> anstyle::Style {
    let colour = |colour| match colour {
        Color::Indexed(index) => Some(Ansi256Color(index).into()),
        _ => None,
    };
    let effects = Effects::new()
        .set(Effects::BOLD, cell.modifier.contains(Modifier::BOLD))
        .set(Effects::DIMMED, cell.modifier.contains(Modifier::DIM));
    anstyle::Style::new().fg_color(colour(cell.fg)).bg_color(colour(cell.bg)).effects(effects)
}
