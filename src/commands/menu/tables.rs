//! Times tables: which of them, and in what way.

use std::ops::RangeInclusive;

use brain_games::modes::Course;
use brain_games::text::join;
use brain_games::{Settings, standard_sprint};

use super::{Lobby, records, steps, ways, worksheet};
use crate::app::tables::Tables;
use crate::cli::{StatsArgs, TrainArgs};
use crate::commands::train;
use crate::exit::Result;
use crate::ui::console::Console;

const TABLES: RangeInclusive<usize> = 2..=12;

/// It is given calc with the tables as its option.
type Way = fn(&mut Lobby, Settings) -> Result;

/// Enter chooses the first.
const WAYS: &[(&str, &str, Way)] = &[
    ("learn", "a few facts at a time", learn),
    ("practice", "a miss ends nothing", ways::practise),
    ("sprint", "race the clock", |lobby, tables| {
        ways::race(lobby, &Course::new(vec![tables], lobby.args.time))
    }),
    ("two", "a game for two", |lobby, tables| ways::with_a_rival(lobby, |_| Ok(tables.clone()))),
    ("worksheet", "questions to print", worksheet::write),
    ("grid", "see which you know", grid),
];

pub fn open(lobby: &mut Lobby) -> Result {
    let last = lobby.last_choice(standard_sprint().game()).map(|last| last.typed_options());
    let last =
        last.into_iter().flatten().find(|(option, _)| *option == "tables").unwrap_or_default().1;
    let was_ticked = |table: usize| last.split(',').any(|chosen| chosen == table.to_string());
    let mut ticked = Vec::from_iter(
        TABLES.filter(|&table| was_ticked(table)).map(|table| table - TABLES.start()),
    );
    lobby.then(
        |lobby| tick(lobby.console(), &mut ticked),
        |lobby, tables| lobby.then(pick_way, |lobby, way| way(lobby, tables.clone())),
    )
}

fn learn(lobby: &mut Lobby, tables: Settings) -> Result {
    let mut args = TrainArgs::default();
    (args.rounds, args.seed) = (lobby.args.rounds, lobby.args.seed);
    args.tables = Some(Tables::of(&tables));
    lobby.remember(tables);
    lobby.show(|visit| train::run(visit, &args))
}

fn grid(lobby: &mut Lobby, tables: Settings) -> Result {
    let mut args = StatsArgs::default();
    args.tables = Some(Tables::of(&tables));
    lobby.remember(tables);
    records::show_stats(lobby, &args)
}

fn pick_way(lobby: &mut Lobby) -> Result<Way> {
    steps::pick(lobby.console(), steps::numbered("Way to play:", WAYS))
}

/// The ticks are kept, for a player who comes back to change them.
fn tick(console: &mut Console, ticked: &mut Vec<usize>) -> Result<Settings> {
    let items = Vec::from_iter(TABLES.map(|table| table.to_string()));
    loop {
        *ticked = steps::tick(console, "Times tables", &items, ticked)?;
        if !ticked.is_empty() {
            let tables = join(ticked.iter().map(|&at| &items[at]), ",");
            return Ok(standard_sprint().game().settings().with_options([("tables", &*tables)])?);
        }
        console.refuse("Choose at least one table.")?;
    }
}
