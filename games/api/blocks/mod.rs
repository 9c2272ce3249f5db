//! The few general blocks that a game shows itself in. A front end draws these, and knows no game.

mod board;
mod cell;
mod grid;
mod review;
mod sum;
mod view;

pub use board::{Block, Board, NumberLine, Pip, Row};
pub use cell::Cell;
pub use grid::{Grid, Labels, Light, Square};
pub use review::{Judgement, Luck, RatedMove, Review};
pub use sum::{Op, Part};
pub use view::{Answered, Showing, Slide, View};
