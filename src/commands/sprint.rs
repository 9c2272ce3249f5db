//! `brain-games sprint`: as many right answers as the time allows.

use brain_games::engine::Outcome;
use brain_games::modes::{Course, Plan};
use brain_games::standard_sprint;

use crate::app::sprint::{Comparison, Report};
use crate::cli::{SprintArgs, quizzes_or_all};
use crate::exit::Result;
use crate::random;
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
    visit.prepare_to_save();
    let mut plan = course.plan(random::seed(seed)?);
    while visit.one_by_one(|visit| race(visit, &mut plan))? != Outcome::Quit
        && visit.console.invite("Play again?")?
    {}
    Ok(())
}

/// One sprint with its report. The outcome is `Quit` if the player leaves it or a second try.
fn race(visit: &mut Visit, plan: &mut Plan) -> Result<Outcome> {
    visit.console.pause("Press a key to start the clock.")?;
    let mut play = visit.begin(plan)?;
    let outcome = visit.play(&mut play)?;
    if outcome == Outcome::Quit && play.played().is_empty() {
        return Ok(outcome);
    }
    let report = Report::of(&play);
    let comparison = play.result().and_then(|new| visit.read(|store| Comparison::read(store, new)));
    sprint::show(&mut visit.console, &report, outcome, comparison.as_ref())?;
    if outcome == Outcome::Quit {
        return Ok(outcome);
    }
    visit.console.drop_late_keys()?;
    second_try::offer(visit, report.worth_a_second_try())
}
