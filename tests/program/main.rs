//! The real program, through pipes and in a pseudo-terminal.

#[path = "../support/mod.rs"]
mod support;

mod bad_input;
mod coach;
mod dialogue;
mod durability;
mod records;
#[cfg(unix)]
mod terminal;
mod transfer;
