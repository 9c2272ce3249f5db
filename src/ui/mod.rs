//! What the player is told, in games and in reports, and the driver that plays a game.

pub mod coach;
pub mod daily;
mod dialogue;
pub mod ending;
pub mod exam;
mod introductions;
mod kept;
pub mod ladder;
pub mod layout;
pub mod lesson;
pub mod result;
pub mod school;
pub mod scores;
pub mod second_try;
mod sheet;
mod stage;
pub mod stats;
mod stopwatch;
pub mod summary;
pub mod tables;
mod tally;
pub mod train;
mod visit;
mod words;

pub use dialogue::Ended;
pub use sheet::Sheet;
pub use stage::{Drawing, whole_board, whole_grid};
pub use visit::Visit;
