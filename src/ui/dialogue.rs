//! The driver of a game: it owns the keyboard and the clock, and saves and tells each step.

use std::time::{Duration, Instant};

use brain_games::engine::{Outcome, Round};

use super::console::Reply;
use super::stage::{Rest, Stage};
use super::stopwatch::Stopwatch;
use super::{Visit, narrate, words};
use crate::app::{Input, News, Now, Play};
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
    let ended = take_turns(visit, play);
    visit.console.settle().and(ended)
}

fn take_turns(visit: &mut Visit, play: &mut Play) -> Result<Ended> {
    let mut stage = Stage::new(visit, play);
    visit.stopwatch = Stopwatch::start();
    tell(visit, &mut stage, play, play.opening())?;
    let mut goes_on = true;
    while let Some(round) = play.current() {
        let reply = if goes_on { read(visit, &mut stage, play, round) } else { Err(Exit::Left) };
        if let Some(elapsed) = stage.secret_begun(round) {
            play.begin_round(elapsed);
        }
        let input = match &reply {
            Ok(Reply::Entered(line)) => Input::Line(line),
            Ok(Reply::Overdue(typed)) => Input::Tick(typed),
            Err(_) => Input::Leave,
        };
        let (was_overdue, played) = (matches!(input, Input::Tick(_)), play.played().len());
        let follows = play.daily().map(|daily| daily.moves.clone()).unwrap_or_default();
        let now = Now { elapsed: visit.stopwatch.elapsed(), moment: Moment::now() };
        // Dealing the next question may wait for the records too.
        let step = visit.stopwatch.paused(|| play.step(input, now));
        let save = Save { batch: step.save, follows };
        let overtaken_by = match reply {
            Ok(_) | Err(Exit::Left) => visit.save(save),
            Err(exit) => {
                visit.save_on_leaving(save);
                return Err(exit);
            }
        };
        let has_quit = play.current().is_none() && play.outcome() == Outcome::Quit;
        if let Some(stored) = overtaken_by.filter(|_| !has_quit) {
            return Ok(Ended::Overtaken(stored));
        }
        if play.played().len() > played {
            goes_on = between_questions(visit, play, was_overdue)?;
        }
        tell(visit, &mut stage, play, step.show)?;
    }
    Ok(Ended::Played(play.outcome()))
}

/// Lets the player rest, and throws away keys that were meant for the last question. The clock
/// stands still meanwhile. Returns whether they want to go on.
fn between_questions(visit: &mut Visit, play: &Play, was_overdue: bool) -> Result<bool> {
    let (console, rest) = (&mut visit.console, play.terms().rest);
    let waited = visit.stopwatch.paused(|| {
        if console.is_terminal() && !rest.is_zero() && play.current().is_some() {
            let until = Instant::now() + rest;
            let reply = console.answer("", Some(until), &mut Rest::new(play, until))?;
            return Ok(matches!(reply, Reply::Overdue(_)));
        }
        if was_overdue { console.drop_late_answer().map(|()| true) } else { Ok(true) }
    });
    if matches!(waited, Err(Exit::Left)) { Ok(false) } else { waited }
}

fn tell(visit: &mut Visit, stage: &mut Stage, play: &Play, news: Vec<News>) -> Result {
    match visit.console.room() {
        Some(room) => stage.tell(visit, play, news, room),
        None => news.into_iter().try_for_each(|news| narrate::tell(visit, news)),
    }
}

fn read(visit: &mut Visit, stage: &mut Stage, play: &Play, round: &Round) -> Result<Reply> {
    let stopwatch = visit.stopwatch;
    let progress = play.progress(Duration::ZERO);
    let soonest = progress.time_left.into_iter().chain(progress.question_time_left).min();
    let deadline = soonest.map(|time| stopwatch.reaches(time));
    visit.console.answer(&words::prompt(round), deadline, &mut stage.view(play, round, stopwatch))
}
