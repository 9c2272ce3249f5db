//! What the menu leads to besides a plain game. `routes` has the lines that must stay.

#[cfg(unix)]
mod home;
mod lines;
#[cfg(unix)]
mod terminal;
