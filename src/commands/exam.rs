//! `brain-games exam`: a paper with no verdicts until the end.

use brain_games::engine::{Leaderboard, Outcome};
use brain_games::modes::{Conditions, Exam, ExamFormat};
use brain_games::text::join;
use brain_games::{Entry, Settings};

use super::scored;
use crate::cli::{ExamArgs, GameFlags, Paper, quizzes_or_all};
use crate::console::Console;
use crate::exit::{Exit, Result};
use crate::random;
use crate::reports::exam::Report;
use crate::ui::{Visit, exam as screen};

const QUESTIONS: u32 = 20;

pub fn chosen(args: &ExamArgs) -> Result<Exam> {
    let (mut named, mut games) = (Vec::new(), Vec::new());
    for paper in &args.papers {
        match *paper {
            Paper::Named(format) => named.push(format),
            Paper::Quiz(game) => games.push(game),
        }
    }
    match named[..] {
        [] => {
            let games = args.flags.settings_of_all(&quizzes_or_all(&games))?;
            let usual = Conditions { questions: QUESTIONS, ..Conditions::default() };
            Ok(Exam::own(games, conditions(args, usual)))
        }
        [format] if games.is_empty() && !args.makes_its_own() => Ok(Exam::named(format, args.each)),
        [format] => Err(Exit::UsageWithAdvice {
            message: format!(
                "exam {} has its own rules. The nearest that you can change is:",
                format.name
            ),
            command: nearest(format, &games, args)?,
        }),
        _ => Err(Exit::Usage("Name one exam at a time.".to_owned())),
    }
}

/// The `usual` conditions, but for those that were typed.
fn conditions(args: &ExamArgs, usual: Conditions) -> Conditions {
    Conditions {
        questions: args.rounds.unwrap_or(usual.questions),
        time: args.time.or(usual.time),
        each: args.each.or(usual.each),
        has_choices: args.choices || usual.has_choices,
        has_penalty: args.penalty || usual.has_penalty,
        ..usual
    }
}

/// The command for an exam of one's own that is like `format`, with what was typed besides.
fn nearest(format: &ExamFormat, more_games: &[Entry], args: &ExamArgs) -> Result<String> {
    let games = quizzes_or_all(&[format.nearest_games, more_games].concat());
    let usual = format.nearest_options.iter().map(|&(name, value)| (name, value.to_owned()));
    let options = usual.chain(args.flags.options.clone()).collect();
    let both = GameFlags { options, ..args.flags.clone() };
    // Where the format's options clash with the typed ones, they give way.
    let settings = both.settings_of_all(&games).or_else(|_| args.flags.settings_of_all(&games))?;
    let Conditions { questions, time, each, has_choices, has_penalty, .. } =
        conditions(args, format.conditions);
    let flags = [
        args.flags.level.as_ref().map(|_| format!("--level {}", settings[0].level_name())),
        Some(format!("--rounds {questions}")),
        time.map(|time| format!("--time {}", time.as_secs())),
        each.map(|each| format!("--each {}", each.as_secs())),
        has_choices.then(|| "--choices".to_owned()),
        has_penalty.then(|| "--penalty".to_owned()),
    ];
    let options = settings.iter().map(Settings::flags).filter(|flags| !flags.is_empty());
    Ok(format!(
        "brain-games exam {} {}",
        join(games.iter().map(|game| game.name()), " "),
        join(options.chain(flags.into_iter().flatten()), " ")
    ))
}

pub fn run(visit: &mut Visit, exam: &Exam, seed: Option<u64>) -> Result {
    screen::explain(visit, exam)?;
    let session = exam.session(random::seed(seed)?);
    let ready = |console: &mut Console| console.pause_or_leave("Press a key when you are ready");
    scored::play_until_done(
        visit,
        session,
        Leaderboard::EXAM,
        ready,
        |visit, session, outcome, comparison| {
            let report = Report::of(exam, session, visit.player());
            screen::show(&mut visit.console, &report, outcome, comparison.as_ref())?;
            if outcome == Outcome::Quit {
                return Ok(Outcome::Quit);
            }
            if session.unanswered().is_some() {
                visit.console.drop_late_keys()?;
            }
            screen::go_over(visit, &report)
        },
    )
}
