//! The few general blocks that a game shows itself in. A front end draws these, and knows no game.

mod board;
mod grid;
mod review;
mod sum;

pub use board::{Block, Board, Cell, NumberLine, Pip, Row};
pub use grid::{Sheet, Square, Squares, Writing};
pub use review::{Judgement, Luck, RatedMove, Review};
pub use sum::{Op, Part};
