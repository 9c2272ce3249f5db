//! The games of moves on a board, each against a search of the tests' own.

mod four;
mod slide;
#[path = "../../support/boards.rs"]
pub mod support;
