//! `brain-games GAME`: one game, as many times as the player likes.

use brain_games::Settings;
use brain_games::engine::{Deck, Limits, Outcome, Round};
use brain_games::text::{join, list};

use crate::cli::PlayArgs;
use crate::exit::Result;
use crate::ui::console::style;
use crate::ui::{Mode, Play, Visit, second_try, seed_or_random, standings};

const PRACTICE_ROUNDS: u32 = 10;

pub fn run(visit: &mut Visit, settings: Settings, args: &PlayArgs) -> Result {
    visit.show_rules(settings.game().description())?;
    visit.greet()?;
    let mut deck = Deck::new([settings], seed_or_random(args.seed.seed)?);
    play_until_done(visit, &mut deck, args)
}

pub fn play_until_done(visit: &mut Visit, deck: &mut Deck, args: &PlayArgs) -> Result {
    let (mode, limits) = mode_and_limits(args, visit.players.len());
    loop {
        let mut play = Play::new(deck, mode, limits)?;
        play.is_seeded = args.seed.seed.is_some();
        play.shows_review = !args.review.no_review;
        let outcome = play.run(visit)?;
        visit.tally(mode, outcome);
        standings::show_top_ten(visit, &play)?;
        let has_left = conclude(visit, &play, outcome)? == Outcome::Quit;
        standings::tell_if_unranked(visit, &play)?;
        if has_left || !visit.console.confirm("Play again?")? {
            return Ok(());
        }
    }
}

/// Says how the game went. The outcome becomes `Quit` if the player leaves a second try.
fn conclude(visit: &mut Visit, play: &Play, outcome: Outcome) -> Result<Outcome> {
    let (played, name) = (play.session.played(), visit.player().clone());
    if play.mode == Mode::Practice {
        second_try::sum_up(&mut visit.console, played)?;
    }
    match (outcome, play.mode) {
        (Outcome::Quit, _) => {}
        (_, Mode::HotSeat) => name_the_winner(visit, played)?,
        (Outcome::Won, _) => visit.console.say(style::good(format!("Congratulations, {name}!")))?,
        (_, Mode::Practice) => return second_try::offer(visit, second_try::missed(played)),
        _ => visit.console.say(format!("Let's try again, {name}!"))?,
    }
    Ok(outcome)
}

fn mode_and_limits(args: &PlayArgs, players: usize) -> (Mode, Limits) {
    let (mode, mut limits) = match players {
        1 if args.practice => (Mode::Practice, Limits::forgiving(Some(PRACTICE_ROUNDS))),
        1 => (Mode::Classic, Limits::default()),
        _ => (Mode::HotSeat, Limits::forgiving(Limits::default().rounds)),
    };
    limits.rounds = args.rounds.or(limits.rounds);
    limits.time = args.time;
    limits.players = players;
    (mode, limits)
}

fn name_the_winner(visit: &mut Visit, played: &[Round]) -> Result {
    let wins =
        |player| played.iter().filter(|round| round.player == player && round.is_won()).count();
    let standings: Vec<_> =
        visit.players.iter().enumerate().map(|(at, name)| (name, wins(at))).collect();
    let most = standings.iter().map(|(_, wins)| *wins).max();
    let leaders: Vec<_> =
        standings.iter().filter(|(_, wins)| Some(*wins) == most).map(|(name, _)| name).collect();
    let scores = join(standings.iter().map(|(name, wins)| format!("{name} {wins}")), ", ");
    visit.console.say(format!("Rounds won: {scores}."))?;
    visit.console.say(style::good(match leaders[..] {
        [winner] => format!("{winner} wins!"),
        _ => format!("It's a tie between {}!", list(leaders, "and")),
    }))
}
