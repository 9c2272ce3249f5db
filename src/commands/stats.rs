//! `brain-games stats`: one player's progress.

use brain_games::CATALOGUE;
use brain_games::text::list;
use brain_games::training::facts::Tables;
use serde::Serialize;

use super::{print_json, whose};
use crate::cli::{StatsArgs, StatsOf};
use crate::console::Console;
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::reports::stats::{self, Exams, Grid};
use crate::store::{self, Moment, Store};
use crate::ui::stats::{show, show_exams, show_grid, show_misses, show_sprints};

pub fn run(console: &mut Console, name: Option<&Name>, args: &StatsArgs) -> Result {
    let is_other = |subject| !matches!(subject, StatsOf::Game(game) if game == Tables::game());
    if args.tables.is_some() && args.subject.is_some_and(is_other) {
        let advice = "--tables is only for calc. Type: brain-games stats --tables";
        return Err(Exit::Usage(advice.to_owned()));
    }
    let (store, now) = (Store::open()?, Moment::now());
    let player = whose(console, &store, name)?;
    if let Some(tables) = &args.tables {
        let grid = Grid::read(&store, player, tables.clone(), now)?;
        return if args.json { print_json(&grid) } else { show_grid(console, &grid) };
    }
    if let Some(name) = name.filter(|_| !args.json)
        && store.find_player(name)?.is_none()
        && let players @ [_, ..] = &store.players()?[..]
    {
        let players = list(players, "and");
        return console.say(format!("No rounds yet for {name}. The records have {players}."));
    }
    let page = Page { console, player, as_json: args.json };
    let games = match args.subject {
        None => CATALOGUE.to_vec(),
        Some(StatsOf::Game(game)) => vec![game],
        Some(_) if args.misses => {
            let advice = "Misses are listed by game, such as: brain-games stats calc --misses";
            return Err(Exit::Usage(advice.to_owned()));
        }
        Some(StatsOf::Sprint) => {
            let read = |player| store.under_one_lock(|store| stats::sprints(store, player));
            return page.print(read, show_sprints);
        }
        Some(StatsOf::Exam(only)) => {
            let read = |player| Exams::read(&store, player, only);
            return page.print(read, |console, exams| show_exams(console, exams, only));
        }
    };
    if args.misses {
        page.print(|player| stats::misses(&store, player, &games), show_misses)
    } else {
        page.print(|player| stats::report(&store, player, &games, now), show)
    }
}

struct Page<'a> {
    console: &'a mut Console,
    /// None if nobody was named and nobody has played. The report is then an empty one.
    player: Option<Name>,
    as_json: bool,
}

impl Page<'_> {
    fn print<Report: Default + Serialize>(
        self,
        read: impl FnOnce(Name) -> store::Result<Report>,
        show: impl FnOnce(&mut Console, &Report) -> Result,
    ) -> Result {
        let report = self.player.map(read).transpose()?.unwrap_or_default();
        if self.as_json { print_json(&report) } else { show(self.console, &report) }
    }
}
