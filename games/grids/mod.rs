//! The logic grids. Each gives its [`Rules`](puzzle::Rules) to the one [`Puzzle`](puzzle::Puzzle).

pub(crate) mod binary;
pub(crate) mod cages;
mod dig;
mod logic;
mod notation;
mod puzzle;
pub(crate) mod queens;
#[allow(missing_docs)]
pub mod sudoku;
mod units;
