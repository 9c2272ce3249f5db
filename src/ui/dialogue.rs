//! The driver of a game: it owns the keyboard and the clock, and saves and tells each step.

use std::time::{Duration, Instant};

use brain_games::engine::{Outcome, Round};

use super::console::{Live, style};
use super::{Visit, narrate};
use crate::app::{Input, Now, Play, Progress};
use crate::exit::{Exit, Result};
use crate::store::Moment;

/// Plays to the end. When the input ends, that is taken as `quit`.
pub fn run(visit: &mut Visit, play: &mut Play) -> Result<Outcome> {
    let started = Instant::now();
    let now = || Now { elapsed: started.elapsed(), moment: Moment::now() };
    narrate::all(visit, play.opening())?;
    while let Some(round) = play.current() {
        let reply = read(visit, play, round, started);
        let input = match &reply {
            Ok(Some(line)) => Input::Line(line),
            Ok(None) => Input::Tick,
            Err(_) => Input::Leave,
        };
        let step = play.step(input, now());
        visit.save(step.save);
        match reply {
            Ok(_) | Err(Exit::Left) => narrate::all(visit, step.show)?,
            Err(exit) => return Err(exit),
        }
    }
    Ok(play.outcome())
}

fn read(visit: &mut Visit, play: &Play, round: &Round, started: Instant) -> Result<Option<String>> {
    let prompt = match round.question.description().secret() {
        None => "Your answer:".to_owned(),
        Some(_) => format!("Your guess ({} left):", round.attempts_left()),
    };
    let live = Live {
        status: &|| status(play.progress(started.elapsed())),
        on_key: &|typed| play.terms().pace.on_key(&round.question, typed),
    };
    let deadline = play.progress(Duration::ZERO).time_left.map(|time| started + time);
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
