//! A file for each command, with its flags. The doc comments of those are their help.

pub mod advice;
pub mod daily;
pub mod exam;
pub mod explain;
pub mod export;
pub mod flags;
mod fun;
pub mod game;
pub mod goal;
pub mod import;
pub mod menu;
pub mod players;
mod purpose;
pub mod repair;
pub mod resume;
pub mod scored;
pub mod scores;
pub mod solve;
pub mod sprint;
pub mod stats;
pub mod today;
pub mod train;
pub mod worksheet;

use std::io::{self, Write};

use serde::Serialize;

use crate::console::Console;
use crate::exit::Result;
use crate::name::Name;
use crate::store::Store;
use brain_games::text::tr;

/// The player who was named, as the records spell them, or else whoever played last.
fn whose(console: &Console, store: &Store, name: Option<&Name>) -> Result<Option<Name>> {
    let Some(name) = name else { return Ok(store.last_player()?) };
    if let Some(near) = store.near_player(name)? {
        console.note(&tr!("There is no player {name}. Did you mean {near}?", name, near));
    }
    Ok(store.find_player(name)?.or(Some(name.clone())))
}

fn print_json(value: &impl Serialize) -> Result {
    let text = serde_json::to_string_pretty(value).map_err(io::Error::from)?;
    Ok(writeln!(io::stdout(), "{text}")?)
}
