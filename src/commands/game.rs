//! `brain-games GAME`: one game, as many times as the player likes.

use brain_games::Settings;
use brain_games::engine::Outcome;
use brain_games::modes::{self, Plan, Setup};

use crate::cli::PlayArgs;
use crate::exit::Result;
use crate::random;
use crate::ui::{Visit, ending};

pub fn run(visit: &mut Visit, settings: Settings, args: &PlayArgs) -> Result {
    play_until_done(visit, &mut plan(settings, args, visit.players.len())?)
}

pub fn plan(settings: Settings, args: &PlayArgs, players: usize) -> Result<Plan> {
    let seed = random::seed(args.seed.seed)?;
    let setup = Setup { settings, seed, rounds: args.rounds, time: args.time };
    let mut plan = match players {
        1 if args.practice => modes::practice(setup),
        1 => modes::classic(setup),
        _ => modes::hot_seat(setup, players),
    };
    plan.terms.shows_review = !args.review.no_review;
    Ok(plan)
}

pub fn play_until_done(visit: &mut Visit, plan: &mut Plan) -> Result {
    loop {
        let mut play = visit.begin(plan)?;
        visit.play(&mut play)?;
        if ending::tell(visit, &play)? == Outcome::Quit || !visit.console.invite("Play again?")? {
            return Ok(());
        }
    }
}
