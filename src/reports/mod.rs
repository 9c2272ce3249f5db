//! Reports, as values. Nothing here prints or reads a clock.

pub mod advice;
pub mod exam;
pub mod scores;
pub mod sprint;
pub mod stats;
pub mod tables;
mod tally;
mod topics;

pub use tally::Tally;
pub use topics::Topic;
