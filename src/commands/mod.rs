//! A file for each command.

mod completions;
mod daily;
mod exam;
mod explain;
mod export;
mod game;
mod import;
mod man;
mod menu;
mod players;
mod repair;
mod resume;
mod scored;
mod scores;
mod solve;
mod sprint;
mod stats;
mod train;
mod worksheet;

use std::io::{self, Write};

use serde::Serialize;

use crate::cli::{Command, Invocation, Players, Task};
use crate::console::{self, Console};
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::store::{Keeper, Moment, Store, waiting};
use crate::ui::Visit;

pub fn run(Invocation { task, name, everywhere }: Invocation) -> Result {
    let (mut console, keeper) = (Console::new(everywhere.plain), Keeper::new(!everywhere.no_save));
    let on_its_way_out = keeper.clone();
    console::on_signal(move || on_its_way_out.finish_on_signal().map(|notice| notice.to_string()));
    waiting::on_wait(console::announce_wait);
    if let Some(warning) = Moment::zone_warning() {
        console.warn(&warning);
    }
    let visit = |console, several: Option<Players>| {
        let players = several.map_or(Vec::from_iter(name.clone()), |players| players.0);
        Visit::new(console, keeper, players)
    };
    match task {
        Task::Menu(args) => {
            visit(console, args.players.clone()).host(|visit| menu::run(visit, &args))
        }
        Task::Game(settings, args) => visit(console, args.players.clone())
            .host_game(settings.game(), |visit| game::run(visit, settings, &args)),
        Task::Other(command) if command.changes_records() && everywhere.no_save => {
            Err(Exit::Usage(
                "This command changes the records, so it cannot be used with --no-save.".to_owned(),
            ))
        }
        Task::Other(command) => match command {
            Command::Sprint(args) => {
                let course = sprint::course(&args)?;
                visit(console, None).host(|visit| sprint::run(visit, &course, args.seed.seed))
            }
            Command::Train(args) => {
                train::refuse_other_games(&args)?;
                visit(console, None).host(|visit| train::run(visit, &args))
            }
            Command::Daily(args) => {
                daily::refuse_the_future(&args)?;
                visit(console, None).host(|visit| daily::run(visit, &args))
            }
            Command::Resume(_) => visit(console, None).host(resume::run),
            Command::Exam(args) => {
                let exam = exam::chosen(&args)?;
                visit(console, None).host(|visit| exam::run(visit, &exam, args.seed.seed))
            }
            Command::Worksheet(args) => worksheet::run(&console, name.as_ref(), &args),
            Command::Explain(args) => explain::run(&mut console, &args),
            Command::Solve(args) => solve::run(&mut console, &args),
            Command::Scores(args) => scores::run(&mut console, &args),
            Command::Stats(args) => stats::run(&mut console, name.as_ref(), &args),
            Command::Players(args) => players::run(&mut console, &args),
            Command::Export(args) => export::run(&args),
            Command::Import(args) => import::run(&mut console, name.as_ref(), &args),
            Command::Repair => repair::run(&mut console),
            Command::Completions { shell } => completions::run(shell),
            Command::Man => man::run(),
        },
    }
}

/// The player who was named, as the records spell them, or else whoever played last.
fn whose(console: &Console, store: &Store, name: Option<&Name>) -> Result<Option<Name>> {
    let Some(name) = name else { return Ok(store.last_player()?) };
    if let Some(near) = store.near_player(name)? {
        console.note(&format!("There is no player {name}. Did you mean {near}?"));
    }
    Ok(store.find_player(name)?.or(Some(name.clone())))
}

fn print_json(value: &impl Serialize) -> Result {
    let text = serde_json::to_string_pretty(value).map_err(io::Error::from)?;
    Ok(writeln!(io::stdout(), "{text}")?)
}
