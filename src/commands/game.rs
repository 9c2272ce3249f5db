//! `brain-games GAME`: one game, as many times as the player likes.

use brain_games::Settings;
use brain_games::engine::{Outcome, Session};
use brain_games::modes::Setup;
use brain_games::text::tr;
use brain_games::training::facts::Tables;

use super::flags::PlayArgs;
use crate::exit::Result;
use crate::random;
use crate::store::Bookmark;
use crate::ui::{Visit, ending};

/// The kind of choice that times tables are remembered as, apart from their game's.
pub const TABLES: &str = "tables";

pub fn run(visit: &mut Visit, settings: Settings, args: &PlayArgs) -> Result {
    let setup = setup(settings, args, visit.players.len())?;
    play_until_done(visit, &setup, &mut setup.session())
}

pub fn setup(settings: Settings, args: &PlayArgs, players: usize) -> Result<Setup> {
    Ok(Setup {
        rounds: args.rounds,
        time: args.time,
        is_practice: args.practice,
        shows_review: !args.review.no_review,
        players,
        ..Setup::new(settings, random::seed(args.seed.seed)?)
    })
}

pub fn play_until_done(visit: &mut Visit, setup: &Setup, session: &mut Session) -> Result {
    let chosen = &setup.settings;
    let is_same =
        |tables: Settings| (tables.level(), tables.flags()) == (chosen.level(), chosen.flags());
    let is_tables_alone = Tables::of(chosen).settings().is_ok_and(is_same);
    visit.remember(if is_tables_alone { TABLES } else { chosen.game().name() }, chosen);
    let mut bookmark = match setup.time {
        Some(_) => Bookmark::Nowhere,
        None => Bookmark::Game(setup, visit.players.clone()),
    };
    loop {
        session.again();
        let ended = visit.play(session, &mut bookmark)?;
        if ending::tell(visit, session, &ended)? == Outcome::Quit
            || !visit.console.invite(&tr!("Play again?"))?
        {
            return Ok(());
        }
    }
}
