//! Games of moves on a board, in which a search knows the best move.

#[allow(missing_docs)]
pub mod four;
pub(crate) mod slide;
