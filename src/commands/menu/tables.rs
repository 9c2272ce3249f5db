//! Times tables: which of them, and in what way.

use std::ops::RangeInclusive;

use brain_games::Settings;
use brain_games::modes::{Exam, TABLES_CHECK};
use brain_games::text::{msg, tr};
use brain_games::training::facts::Tables;

use super::{Lobby, records, steps, ways, worksheet};
use crate::commands::game;
use crate::commands::stats::StatsArgs;
use crate::commands::train::Plan;
use crate::console::Console;
use crate::exit::Result;

const TABLES: RangeInclusive<i64> = 2..=12;

/// What to do with the chosen tables, which come as the settings that ask them.
type Way = fn(&mut Lobby, Settings) -> Result;

/// Enter chooses the first.
const WAYS: &[(&str, &str, Way)] = &[
    ("train", msg!("learn a few facts at a time"), train),
    ("practice", msg!("a miss ends nothing"), ways::practice_with),
    ("sprint", msg!("against the clock"), |lobby, tables| {
        ways::sprint(lobby, &Exam::sprint(vec![tables], lobby.args.time))
    }),
    ("two", msg!("a game for two"), |lobby, tables| {
        ways::with_a_rival(lobby, |_| Ok(tables.clone()))
    }),
    ("worksheet", msg!("questions to print"), worksheet::write),
    ("stats", msg!("see which you know"), stats),
    ("exam", msg!("the year 4 check, on all the tables"), |lobby, _| {
        ways::sit(lobby, &TABLES_CHECK)
    }),
];

pub fn open(lobby: &mut Lobby) -> Result {
    let last = lobby.visit.recall(game::TABLES).as_ref().map(Tables::of);
    let position = |&table: &i64| TABLES.into_iter().position(|listed| listed == table);
    let mut ticked = Vec::from_iter(last.iter().flat_map(Tables::numbers).filter_map(position));
    lobby.then(
        |lobby| tick(lobby.console(), &mut ticked),
        |lobby, tables| {
            lobby.then(|lobby| pick_way(lobby, &tables), |lobby, way| way(lobby, tables.clone()))
        },
    )
}

fn train(lobby: &mut Lobby, tables: Settings) -> Result {
    ways::train_with(lobby, &Plan::Tables(Tables::of(&tables)))
}

fn stats(lobby: &mut Lobby, tables: Settings) -> Result {
    let mut args = StatsArgs::default();
    args.tables = Some(Tables::of(&tables));
    lobby.visit.remember(game::TABLES, &tables);
    records::show_stats(lobby, &args)
}

fn pick_way(lobby: &mut Lobby, tables: &Settings) -> Result<Way> {
    let mut ways = steps::numbered(msg!("Way to play:"), WAYS);
    ways.heading = Some(tr!("Times tables {tables}", tables = Tables::of(tables).in_words()));
    steps::pick(lobby.console(), ways)
}

/// The ticks are kept, for a player who comes back to change them.
fn tick(console: &mut Console, ticked: &mut Vec<usize>) -> Result<Settings> {
    let items = Vec::from_iter(TABLES.map(|table| table.to_string()));
    *ticked = steps::tick(console, &tr!("Times tables, or Enter for all"), &items, ticked)?;
    let is_chosen = |&(at, _): &(usize, i64)| ticked.is_empty() || ticked.contains(&at);
    Ok(Tables::new(TABLES.enumerate().filter(is_chosen).map(|it| it.1).collect()).settings()?)
}
