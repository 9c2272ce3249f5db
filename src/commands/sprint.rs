//! `brain-games sprint`: as many right answers as the time allows.

use brain_games::engine::{Leaderboard, Outcome};
use brain_games::modes::Course;
use brain_games::standard_sprint;

use super::scored;
use crate::cli::{SprintArgs, quizzes_or_all};
use crate::console::Console;
use crate::exit::Result;
use crate::random;
use crate::reports::sprint::Report;
use crate::ui::{Visit, second_try, sprint};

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
    let ready = |console: &mut Console| console.pause("Press a key to start the clock.");
    scored::play_until_done(
        visit,
        session,
        Leaderboard::SPRINT,
        ready,
        |visit, session, outcome, comparison| {
            let report = Report::of(session);
            sprint::show(&mut visit.console, &report, outcome, comparison.as_ref())?;
            if outcome == Outcome::Quit {
                return Ok(Outcome::Quit);
            }
            visit.console.drop_late_keys()?;
            second_try::offer(visit, report.worth_a_second_try())
        },
    )
}
