//! `brain-games sprint`: as many right answers as the time allows.

use std::time::Duration;

use brain_games::engine::{Leaderboard, Outcome, Session};
use brain_games::modes::Course;
use brain_games::text::tr;
use brain_games::{Entry, standard_sprint};
use clap::Args;

use super::flags::{
    GameFlags, Seed, Together, listed, quiz, quiz_flags, quiz_names, quizzes_or_all, seconds,
};
use super::scored::{self, Next};
use crate::console::Shortcut;
use crate::exit::Result;
use crate::random;
use crate::reports::sprint::Report;
use crate::ui::{Visit, second_try, sprint};

#[derive(Args, Default)]
#[command(args = quiz_flags(), after_help = "\
With no game it is the standard sprint: (2-100) + (2-100), (2-12) * (2-100), and those reversed. \
Only that, for 120 seconds, has a board.

Examples:
  brain-games sprint
  brain-games sprint prime even --time 60
  brain-games sprint calc --tables 7,8")]
pub struct SprintArgs {
    /// Quizzes to take in turn
    #[arg(value_name = "GAME", value_parser = listed(quiz, quiz_names()))]
    pub games: Vec<Entry>,
    #[command(flatten)]
    pub flags: GameFlags,
    #[command(flatten)]
    who: Together,
    /// The time for the whole sprint [default: 120]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub seed: Seed,
}

pub fn course(args: &SprintArgs) -> Result<Course> {
    let games = match args.games[..] {
        [] if args.flags.is_empty() => Vec::new(),
        [] => args.flags.settings_of_all(&[standard_sprint().game()])?,
        _ => args.flags.settings_of_all(&quizzes_or_all(&args.games))?,
    };
    Ok(Course::new(games, args.time))
}

pub fn run(visit: &mut Visit, course: &Course, seed: Option<u64>) -> Result {
    sprint::explain(visit, course)?;
    let session = course.session(random::seed(seed)?);
    let ready = |visit: &mut Visit| visit.console.pause(&tr!("Press a key to start the clock."));
    let space =
        || Shortcut { key: ' ', reply: "again".into(), label: tr!("Space: another sprint") };
    let again =
        Vec::from_iter((visit.players.len() == 1 && visit.console.is_terminal()).then(space));
    let report = |visit: &mut Visit, session: &Session, comparison| {
        let report = Report::of(session);
        sprint::show(visit, session, &report, comparison)?;
        if session.outcome() == Some(Outcome::Quit) {
            return Ok(Next::Leave);
        }
        visit.console.drop_late_keys()?;
        let outcome = second_try::offer_or(visit, report.worth_a_second_try(), &again)?;
        Ok(outcome.map_or(Next::Again, Next::from))
    };
    scored::play_until_done(visit, session, (Leaderboard::SPRINT, &again), ready, report)
}
