//! A game in progress.

mod mode;
mod resume;
pub mod sprint;

pub use mode::Mode;
