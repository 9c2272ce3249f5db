//! The few general blocks that a game shows itself in. A front end draws these, and knows no game.

mod board;
mod review;
mod squares;
mod sum;

pub use board::{Block, Board, Cell, NumberLine, Pip, Row};
pub use review::{Judgement, Luck, RatedMove, Review};
pub use squares::{Sheet, Square, Squares, Writing};
pub use sum::{Op, Part};
