//! The driver of a game: it owns the keyboard and the clock, and saves and tells each step.

use std::time::Duration;

use brain_games::engine::{Outcome, Round};

use super::console::{Live, style};
use super::stopwatch::Stopwatch;
use super::{Visit, narrate};
use crate::app::{Input, Now, Play, Progress};
use crate::exit::{Exit, Result};
use crate::store::{Daily, Moment, Save};

/// How a game came to its end.
pub enum Ended {
    Played(Outcome),
    /// Another copy moved first in this daily. The last input did not count, and nothing
    /// that came of it was shown.
    Overtaken(Daily),
}

impl Ended {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Played(outcome) => outcome,
            Self::Overtaken(_) => Outcome::Quit,
        }
    }
}

/// Plays to the end. When the input ends, that is taken as `quit`.
pub fn run(visit: &mut Visit, play: &mut Play) -> Result<Ended> {
    visit.stopwatch = Stopwatch::start();
    narrate::all(visit, play.opening())?;
    while let Some(round) = play.current() {
        let reply = read(visit, play, round);
        let input = match &reply {
            Ok(Some(line)) => Input::Line(line),
            Ok(None) => Input::Tick,
            Err(_) => Input::Leave,
        };
        let follows = play.daily().map(|daily| daily.moves.clone()).unwrap_or_default();
        let now = Now { elapsed: visit.stopwatch.elapsed(), moment: Moment::now() };
        // Dealing the next question may wait for the records too.
        let step = visit.stopwatch.paused(|| play.step(input, now));
        let save = Save { batch: step.save, follows };
        let ahead = match reply {
            Ok(_) | Err(Exit::Left) => visit.save(save),
            Err(exit) => {
                visit.save_on_leaving(save);
                return Err(exit);
            }
        };
        let has_quit = play.current().is_none() && play.outcome() == Outcome::Quit;
        match ahead {
            Some(stored) if !has_quit => return Ok(Ended::Overtaken(stored)),
            _ => narrate::all(visit, step.show)?,
        }
    }
    Ok(Ended::Played(play.outcome()))
}

fn read(visit: &mut Visit, play: &Play, round: &Round) -> Result<Option<String>> {
    let stopwatch = visit.stopwatch;
    let prompt = match round.question.description().secret() {
        None => "Your answer:".to_owned(),
        Some(_) => format!("Your guess ({} left):", round.attempts_left()),
    };
    let live = Live {
        status: &|| status(play.progress(stopwatch.elapsed())),
        on_key: &|typed| play.terms().pace.on_key(&round.question, typed),
    };
    let deadline = play.progress(Duration::ZERO).time_left.map(|time| stopwatch.reaches(time));
    visit.console.answer(&prompt, deadline, &live)
}

/// The line under the prompt on a terminal.
fn status(Progress { time_left, round, score }: Progress) -> String {
    let rounded_up = time_left.map(|left| left + Duration::from_millis(999));
    let parts = [
        rounded_up.map(|left| format!("{} left", style::clock(left))),
        round.map(|(number, rounds)| format!("Round {number} of {rounds}")),
        score.map(|score| format!("Score {score}")),
        Some("help, hint, quit".to_owned()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}
