//! `brain-games exam`: a paper with no verdicts until the end.

use brain_games::engine::Outcome;
use brain_games::modes::{Conditions, Exam, Leaderboard};

use super::scored;
use crate::app::exam::Report;
use crate::cli::{ExamArgs, Paper, quizzes_or_all};
use crate::exit::{Exit, Result};
use crate::random;
use crate::ui::{Visit, exam as screen};

const QUESTIONS: u32 = 20;

pub fn chosen(args: &ExamArgs) -> Result<Exam> {
    let mut games = Vec::new();
    for paper in &args.papers {
        match *paper {
            Paper::Quiz(game) => games.push(game),
            Paper::Named(format) if args.papers.len() > 1 || args.makes_its_own() => {
                return Err(Exit::Usage(format!(
                    "exam {} has its own rules, and takes only --each, --seed and --name. \
                     To make your own exam, name quizzes instead: brain-games exam calc",
                    format.name
                )));
            }
            Paper::Named(format) => return Ok(Exam::named(format, args.each)),
        }
    }
    let conditions = Conditions {
        questions: args.rounds.unwrap_or(QUESTIONS),
        time: args.time,
        each: args.each,
        has_choices: args.choices,
        has_penalty: args.penalty,
        ..Conditions::default()
    };
    Ok(Exam::own(args.flags.settings_of_all(&quizzes_or_all(&games))?, conditions))
}

pub fn run(visit: &mut Visit, exam: &Exam, seed: Option<u64>) -> Result {
    screen::explain(visit, exam)?;
    let (plan, ready) = (exam.plan(random::seed(seed)?), "Press a key when you are ready.");
    scored::play_until_done(visit, plan, Leaderboard::EXAM, ready, |visit, play, comparison| {
        let report = Report::of(exam, play);
        screen::show(&mut visit.console, &report, play.outcome(), comparison.as_ref())?;
        if play.outcome() == Outcome::Quit {
            return Ok(Outcome::Quit);
        }
        if play.unanswered().is_some() {
            visit.console.drop_late_keys()?;
        }
        screen::go_over(visit, &report)
    })
}
