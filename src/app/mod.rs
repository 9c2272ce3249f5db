//! A game in progress, and reports, as values. Nothing here prints or reads a clock.

pub mod advice;
pub mod exam;
mod news;
mod play;
pub mod scores;
pub mod sprint;
pub mod stats;
pub mod tables;
mod tally;
mod topics;

pub use news::News;
pub use play::{Input, Now, Play, Progress};
pub use tally::Tally;
pub use topics::Topic;
