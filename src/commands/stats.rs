//! `brain-games stats`: one player's progress.

use brain_games::CATALOGUE;

use super::{print_json, whose};
use crate::app::stats;
use crate::cli::StatsArgs;
use crate::exit::Result;
use crate::name::Name;
use crate::store::{Moment, Store};
use crate::ui::console::Console;
use crate::ui::stats::{show, show_misses};

pub fn run(console: &mut Console, name: Option<&Name>, args: &StatsArgs) -> Result {
    let store = Store::open()?;
    let player = whose(&store, name)?;
    let games = args.game.map_or(CATALOGUE.to_vec(), |game| vec![game]);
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
