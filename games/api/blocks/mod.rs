//! What the rules hand to a front end to lay out: a question's parts, a board and a review.

mod board;
pub(crate) mod lines;
mod review;
mod sum;

pub use board::{Board, Candidate, Clue, Direction, Field, Row, Zone};
pub use review::{Judgement, Luck, RatedMove, Review};
pub use sum::{Op, Part};
