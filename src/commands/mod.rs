//! A file for each command.

mod game;
mod menu;

use crate::cli::{Invocation, PlayArgs, Task};
use crate::console::Console;
use crate::exit::Result;
use crate::play::Visit;

pub fn run(Invocation { task, name, everywhere }: Invocation) -> Result {
    let console = Console::new(everywhere.plain);
    let players = |args: &PlayArgs| {
        args.players.clone().map_or_else(|| Vec::from_iter(name.clone()), |players| players.0)
    };
    match task {
        Task::Menu(args) => {
            Visit::new(console, players(&args)).host(|visit| menu::run(visit, &args))
        }
        Task::Game(settings, args) => {
            Visit::new(console, players(&args)).host(|visit| game::run(visit, settings, &args))
        }
    }
}
