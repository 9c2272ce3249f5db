//! The scores and the stats, shown from the menu.

use brain_games::engine::Outcome;
use brain_games::text::translated;

use super::Lobby;
use super::lobby::NO_RECORDS;
use crate::commands::scores::ScoresArgs;
use crate::commands::stats::StatsArgs;
use crate::commands::{advice, scores, stats};
use crate::exit::{Exit, Result};
use crate::ui::Visit;

pub fn scores(lobby: &mut Lobby) -> Result {
    with_records(lobby, |visit| scores::run(&mut visit.console, &ScoresArgs::default()))
}

pub fn stats(lobby: &mut Lobby) -> Result {
    show_stats(lobby, &StatsArgs::default())
}

pub fn show_stats(lobby: &mut Lobby, args: &StatsArgs) -> Result {
    with_records(lobby, |visit| {
        let is_alone = visit.players.len() == 1;
        let turn = |visit: &mut Visit| {
            let advised = stats::run(&mut visit.console, visit.players.first(), args)?;
            let has_waited = advised.is_some() && is_alone;
            match advice::offer(&mut visit.console, advised)? {
                Some(taken) => advice::follow(visit, taken.practice)?,
                None if has_waited => return Err(Exit::Back),
                None => {}
            }
            Ok(Outcome::Completed)
        };
        if args.all { turn(visit) } else { visit.one_by_one(turn) }.map(drop)
    })
}

/// Records that cannot be read are no reason to leave the menu.
pub fn with_records(lobby: &mut Lobby, show: impl FnOnce(&mut Visit) -> Result) -> Result {
    if !lobby.visit.is_saving() {
        return lobby.console().say(translated(NO_RECORDS));
    }
    lobby.show(|visit| match show(visit) {
        Err(Exit::Fault(why) | Exit::Usage(why)) => {
            visit.console.warn(&why);
            Ok(())
        }
        shown => shown,
    })
}
