//! The few general blocks that a game shows itself in. A front end draws these, and knows no game.

mod board;
mod grid;
mod review;
mod sum;
mod view;

pub use board::{Block, Board, Cell, NumberLine, Pip, Row};
pub use grid::{Grid, Sheet, Square, Writing};
pub use review::{Judgement, Luck, RatedMove, Review};
pub use sum::{Op, Part};
pub use view::{Answered, Showing, Slide, View};
