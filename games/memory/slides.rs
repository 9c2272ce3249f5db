//! Showing things one at a time.

use std::time::Duration;

use crate::api::blocks::{Answered, Block, Cell, Grid, Light, Showing, Slide, Square};

/// The pause before the first item, which lets the eye settle.
const LEAD_IN: Duration = Duration::from_millis(600);
/// The share of its time for which an item shows. The blank after it parts two that are alike.
const SHOWN: f64 = 0.75;

/// `items` in turn, one for `each` period with `blank` between them, and then the answer.
pub(super) fn one_by_one(
    task: String,
    items: impl Iterator<Item = Block>,
    blank: Option<Block>,
    each: Duration,
) -> Showing {
    let pause = |time| Slide::pause(blank.clone(), time);
    let shown = each.mul_f64(SHOWN);
    let slides = items.flat_map(|item| [Slide::of(item, shown), pause(each - shown)]);
    let slides = [pause(LEAD_IN)].into_iter().chain(slides).collect();
    Showing { task, slides, answered: Answered::Afterwards }
}

/// A grid with walls around every square, which `fill` makes from their indexes.
pub(super) fn grid(side: usize, fill: impl Fn(usize) -> (Cell, bool)) -> Block {
    let square = |at| {
        let (cell, is_lit) = fill(at);
        Square {
            region: at,
            cell,
            light: if is_lit { Light::Full } else { Light::Off },
            ..Square::default()
        }
    };
    let squares = (0..side * side).map(square).collect();
    Block::Grid(Grid { columns: side, squares, ..Grid::default() })
}
