//! The words, and the two front ends that say them: plain lines and the terminal.

pub mod console;
pub mod daily;
mod dialogue;
pub mod ending;
mod introductions;
pub mod layout;
mod narrate;
pub mod scores;
pub mod second_try;
pub mod sprint;
pub mod stats;
pub mod train;
mod visit;

pub use visit::Visit;
