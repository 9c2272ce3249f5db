//! Times tables: which of them, and in what way.

use std::ops::RangeInclusive;

use brain_games::Settings;
use brain_games::modes::{Course, TABLES_CHECK};
use brain_games::training::facts::Tables;

use super::{Lobby, records, steps, ways, worksheet};
use crate::commands::game;
use crate::commands::stats::StatsArgs;
use crate::console::Console;
use crate::exit::Result;

const TABLES: RangeInclusive<i64> = 2..=12;

/// What to do with the chosen tables, which come as the settings that ask them.
type Way = fn(&mut Lobby, Settings) -> Result;

/// Enter chooses the first.
const WAYS: &[(&str, &str, Way)] = &[
    ("train", "learn a few facts at a time", train),
    ("practice", "a miss ends nothing", ways::practice_with),
    ("sprint", "against the clock", |lobby, tables| {
        ways::sprint(lobby, &Course::new(vec![tables], lobby.args.time))
    }),
    ("two", "a game for two", |lobby, tables| ways::with_a_rival(lobby, |_| Ok(tables.clone()))),
    ("worksheet", "questions to print", worksheet::write),
    ("stats", "see which you know", stats),
    ("exam", "the year 4 check, on all the tables", |lobby, _| ways::sit(lobby, &TABLES_CHECK)),
];

pub fn open(lobby: &mut Lobby) -> Result {
    let last = lobby.visit.recall(game::TABLES).as_ref().map(Tables::of);
    let position = |&table: &i64| TABLES.into_iter().position(|listed| listed == table);
    let mut ticked = Vec::from_iter(last.iter().flat_map(Tables::numbers).filter_map(position));
    lobby.then(
        |lobby| tick(lobby.console(), &mut ticked),
        |lobby, tables| lobby.then(pick_way, |lobby, way| way(lobby, tables.clone())),
    )
}

fn train(lobby: &mut Lobby, tables: Settings) -> Result {
    ways::train_with(lobby, Some(Tables::of(&tables)))
}

fn stats(lobby: &mut Lobby, tables: Settings) -> Result {
    let mut args = StatsArgs::default();
    args.tables = Some(Tables::of(&tables));
    lobby.visit.remember(game::TABLES, &tables);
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
            let tables = ticked.iter().map(|&at| TABLES.start() + at as i64);
            return Ok(Tables::new(tables.collect()).settings()?);
        }
        console.refuse("Choose at least one table.")?;
    }
}
