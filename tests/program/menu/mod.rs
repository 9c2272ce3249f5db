//! What the menu leads to besides a plain game. `routes` has the lines that must stay.

mod lines;
#[cfg(unix)]
mod terminal;
