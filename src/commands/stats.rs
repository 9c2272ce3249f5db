//! `brain-games stats`: one player's progress.

use brain_games::CATALOGUE;

use super::{print_json, whose};
use crate::app::stats;
use crate::cli::{StatsArgs, StatsOf};
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::store::{Moment, Store};
use crate::ui::console::Console;
use crate::ui::stats::{show, show_exams, show_misses, show_sprints};

pub fn run(console: &mut Console, name: Option<&Name>, args: &StatsArgs) -> Result {
    if let Some(tables) = &args.tables {
        return super::tables::grid(console, name, tables, args);
    }
    let store = Store::open()?;
    let player = whose(&store, name)?;
    let games = match args.subject {
        None => CATALOGUE.to_vec(),
        Some(StatsOf::Game(game)) => vec![game],
        Some(_) if args.misses => {
            let advice = "Mistakes are listed by game, such as: brain-games stats calc --misses";
            return Err(Exit::Usage(advice.to_owned()));
        }
        Some(StatsOf::Sprint) => return sprints(console, &store, player, args),
        Some(StatsOf::Exam) => {
            let exams = player
                .map(|player| stats::Exams::read(&store, player))
                .transpose()?
                .unwrap_or_default();
            return if args.json { print_json(&exams) } else { show_exams(console, &exams) };
        }
    };
    if args.misses {
        let misses = player.map(|player| stats::misses(&store, player, &games));
        let misses = misses.transpose()?.unwrap_or_default();
        if args.json { print_json(&misses) } else { show_misses(console, &misses) }
    } else {
        let report = player.map(|player| stats::report(&store, player, &games, Moment::now()));
        let report = report.transpose()?.unwrap_or_default();
        if args.json { print_json(&report) } else { show(console, &report) }
    }
}

fn sprints(console: &mut Console, store: &Store, player: Option<Name>, args: &StatsArgs) -> Result {
    let sprints = player.map(|player| store.under_one_lock(|store| stats::sprints(store, player)));
    let sprints = sprints.transpose()?.unwrap_or_default();
    if args.json { print_json(&sprints) } else { show_sprints(console, &sprints) }
}
