//! `brain-games GAME`: one game, as many times as the player likes.

use brain_games::Settings;
use brain_games::engine::{Outcome, Session};
use brain_games::modes::{self, Setup};

use crate::cli::PlayArgs;
use crate::exit::Result;
use crate::random;
use crate::store::Bookmark;
use crate::ui::{Visit, ending};

pub fn run(visit: &mut Visit, settings: Settings, args: &PlayArgs) -> Result {
    play_until_done(visit, &mut session(settings, args, visit.players.len())?)
}

pub fn session(settings: Settings, args: &PlayArgs, players: usize) -> Result<Session> {
    let seed = random::seed(args.seed.seed)?;
    let setup = Setup { settings, seed, rounds: args.rounds, time: args.time };
    let mut session = match players {
        1 if args.practice => modes::practice(setup),
        1 => modes::classic(setup),
        _ => modes::hot_seat(setup, players),
    };
    session.terms.shows_review = !args.review.no_review;
    Ok(session)
}

pub fn play_until_done(visit: &mut Visit, session: &mut Session) -> Result {
    loop {
        session.again();
        let ended = visit.play(session, &mut Bookmark::Nowhere)?;
        if ending::tell(visit, session, &ended)? == Outcome::Quit
            || !visit.console.invite("Play again?")?
        {
            return Ok(());
        }
    }
}
