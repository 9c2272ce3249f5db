//! The ways to play that the menu leads to.

use brain_games::modes::{EXAMS, Exam, ExamFormat};
use brain_games::text::{msg, tr};
use brain_games::{CATALOGUE, Entry, Settings};

use super::{Lobby, levels, steps};
use crate::commands::train::{Plan, TrainArgs};
use crate::commands::{daily, scored, train};
use crate::exit::Result;
use crate::name::Name;
use crate::store::Day;

pub fn game(lobby: &mut Lobby, game: Entry) -> Result {
    let settings = levels::choose(lobby, game)?;
    lobby.play(settings, lobby.args)
}

/// A game, then its level.
fn choose_settings(lobby: &mut Lobby) -> Result<Settings> {
    lobby.then(|lobby| steps::pick_game(lobby.console(), CATALOGUE), levels::choose)
}

pub fn practice(lobby: &mut Lobby) -> Result {
    let settings = choose_settings(lobby)?;
    practice_with(lobby, settings)
}

/// With several players this becomes a shared game, in which a miss ends nothing either.
pub fn practice_with(lobby: &mut Lobby, settings: Settings) -> Result {
    let mut args = lobby.args.clone();
    (args.practice, args.time) = (true, None);
    lobby.play(settings, &args)
}

pub fn for_two(lobby: &mut Lobby) -> Result {
    with_a_rival(lobby, choose_settings)
}

/// Asks who else plays, unless `--players` has said, and plays what they `choose`.
pub fn with_a_rival(lobby: &mut Lobby, choose: impl Fn(&mut Lobby) -> Result<Settings>) -> Result {
    let play =
        |lobby: &mut Lobby| choose(lobby).and_then(|settings| lobby.play(settings, lobby.args));
    if lobby.visit.players.len() > 1 {
        return play(lobby);
    }
    lobby.then(ask_rival, |lobby, rival| {
        lobby.visit.players.push(rival);
        let played = play(lobby);
        lobby.visit.players.truncate(1);
        played
    })
}

fn ask_rival(lobby: &mut Lobby) -> Result<Name> {
    let first = lobby.visit.player().clone();
    let prompt = tr!("Who plays with {first}?", first);
    steps::ask(
        lobby.console(),
        &prompt,
        &tr!("Type the second player's name."),
        |reply| match reply.parse::<Name>() {
            Ok(name) if name.key() == first.key() => {
                Err(tr!("{first} is playing already. Type another name.", first))
            }
            parsed => parsed.map_err(|why| why.to_string()),
        },
    )
}

/// The standard sprint, or for a pupil one of their year's sums.
pub fn usual_sprint(lobby: &mut Lobby) -> Result {
    let (time, is_seeded) = (lobby.args.time, lobby.args.seed.seed.is_some());
    let of_the_year = lobby.visit.aim().goal.sprint(time).filter(|_| !is_seeded);
    sprint(lobby, &of_the_year.unwrap_or_else(|| Exam::sprint(Vec::new(), time)))
}

pub fn sprint(lobby: &mut Lobby, exam: &Exam) -> Result {
    let seed = lobby.args.seed.seed;
    lobby.show(|visit| scored::run(visit, exam, seed))
}

pub fn exam(lobby: &mut Lobby) -> Result {
    let rows = Vec::from_iter(EXAMS.iter().map(|format| (format.name, format.summary, format)));
    let format = steps::pick(lobby.console(), steps::numbered(msg!("Exam:"), &rows))?;
    sit(lobby, format)
}

pub fn sit(lobby: &mut Lobby, format: &'static ExamFormat) -> Result {
    let seed = lobby.args.seed.seed;
    lobby.show(|visit| scored::run(visit, &Exam::named(format, None), seed))
}

pub fn train(lobby: &mut Lobby) -> Result {
    train_with(lobby, &Plan::Games(Vec::new()))
}

pub fn train_with(lobby: &mut Lobby, plan: &Plan) -> Result {
    let mut args = TrainArgs::default();
    (args.rounds, args.seed) = (lobby.args.rounds, lobby.args.seed);
    lobby.show(|visit| train::run(visit, plan, &args))
}

pub fn daily(lobby: &mut Lobby, day: Day) -> Result {
    let review = lobby.args.review;
    lobby.show(|visit| daily::run(visit, day, review))
}
