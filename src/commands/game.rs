//! `brain-games GAME`: one game, as many times as the player likes.

use brain_games::engine::{Outcome, Session};
use brain_games::modes::Setup;
use brain_games::text::{named, tr};
use brain_games::training::facts::Tables;
use brain_games::{Settings, Turns};

use super::flags::PlayArgs;
use crate::exit::{Exit, Result};
use crate::random;
use crate::store::{Bookmark, Deal, SavedSetup};
use crate::ui::{Visit, ending};

/// The kind of choice that times tables are remembered as, apart from their game's.
pub const TABLES: &str = "tables";

pub fn run(visit: &mut Visit, settings: Settings, args: &PlayArgs) -> Result {
    let setup = setup(settings, args, visit.players.len())?;
    play_until_done(visit, &setup, &mut setup.session(), Vec::new()).map(drop)
}

pub fn setup(settings: Settings, args: &PlayArgs, players: usize) -> Result<Setup> {
    let game = settings.game().description();
    if game.turns == Turns::TwoSides && players > 2 {
        return Err(Exit::Usage(tr!("{game} is for one or two players.", game = named(game.name))));
    }
    Ok(Setup {
        rounds: args.rounds,
        time: args.time,
        is_practice: args.practice,
        shows_review: !args.review.no_review,
        players,
        ..Setup::new(settings, random::seed(args.seed.seed)?)
    })
}

/// `seats` has the bookmarks of the first game, if it is resumed. Returns how the last one ended.
pub fn play_until_done(
    visit: &mut Visit,
    setup: &Setup,
    session: &mut Session,
    mut seats: Vec<Bookmark>,
) -> Result<Outcome> {
    let chosen = &setup.settings;
    let is_same =
        |tables: Settings| (tables.level(), tables.flags()) == (chosen.level(), chosen.flags());
    let is_tables_alone = Tables::of(chosen).settings().is_ok_and(is_same);
    visit.remember(if is_tables_alone { TABLES } else { chosen.game().name() }, chosen);
    loop {
        session.again();
        if let Some(saved) = SavedSetup::of(setup, session).filter(|_| seats.is_empty()) {
            let start =
                |(seat, it)| Bookmark { seat, ..Bookmark::new(it, Deal::Game(saved.clone())) };
            seats.extend((0..).zip(&visit.players).map(start));
        }
        let ended = visit.play_kept(session, &mut std::mem::take(&mut seats))?;
        if ended.is_overtaken
            || ending::tell(visit, session, &ended)? == Outcome::Quit
            || !visit.console.invite(&tr!("Play again?"))?
        {
            return Ok(ended.outcome);
        }
    }
}
