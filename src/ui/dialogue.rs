//! The driver of a game: it owns the keyboard and the clock, and saves and tells each step.

use std::time::{Duration, Instant};

use brain_games::engine::{Event, Input, Outcome, Round, Session};

use super::stage::{Rest, Stage};
use super::stopwatch::Stopwatch;
use super::{Visit, words};
use crate::console::Reply;
use crate::exit::{Exit, Result};
use crate::store::{Bookmark, Id, RowBuilder, SavedResult};

/// How a game came to its end.
pub struct Ended {
    pub outcome: Outcome,
    pub id: Id,
    /// The latest result that it has put on a leaderboard.
    pub result: Option<SavedResult>,
    /// Whether another window moved first. The last input then did not count, and nothing that
    /// came of it was shown.
    pub is_overtaken: bool,
}

/// Plays to the end. When the input ends, that is taken as `quit`. If the game can be resumed,
/// `seats` has a bookmark for each player.
pub fn run(visit: &mut Visit, session: &mut Session, seats: &mut [Bookmark]) -> Result<Ended> {
    session.carry_over(seats.first().map(Bookmark::time).unwrap_or_default());
    let mut row_builder =
        RowBuilder::new(visit.next_play()?, session, visit.players.clone(), seats);
    let is_overtaken = take_turns(visit, session, &mut row_builder);
    let is_overtaken = visit.console.settle().and(is_overtaken)?;
    let outcome = session.outcome().filter(|_| !is_overtaken).unwrap_or(Outcome::Quit);
    Ok(Ended { outcome, id: row_builder.id, result: row_builder.result, is_overtaken })
}

/// Returns whether another window moved first.
fn take_turns(
    visit: &mut Visit,
    session: &mut Session,
    row_builder: &mut RowBuilder,
) -> Result<bool> {
    session.terms.can_hide = visit.console.is_terminal();
    let mut stage = Stage::new(visit, session);
    visit.stopwatch = Stopwatch::start();
    stage.tell(visit, session, row_builder, "", vec![Event::Asked])?;
    let mut goes_on = true;
    while let Some(round) = session.current() {
        let reply = if goes_on { read(visit, &mut stage, session, round) } else { Err(Exit::Left) };
        if let Some(elapsed) = stage.round_begun(round) {
            session.begin_round(elapsed);
        }
        let (input, typed) = match &reply {
            Ok(Reply::Entered(line)) => (Input::Line(line), line.as_str()),
            Ok(Reply::Overdue(typed)) if stage.is_answered_meanwhile() => {
                (Input::TimedOut(typed), typed.as_str())
            }
            Ok(Reply::Overdue(typed)) => (Input::Tick(typed), typed.as_str()),
            Err(_) => (Input::Leave, ""),
        };
        let (elapsed, rounds) = (visit.stopwatch.elapsed(), session.played().len());
        // Dealing the next question may wait for the records too.
        let step = visit.stopwatch.paused(|| session.step(input, elapsed));
        let (batch, seats) = row_builder.write(&step, session, elapsed);
        if !visit.save(batch, seats) {
            return Ok(true);
        }
        if reply.as_ref().is_err_and(|exit| !matches!(exit, Exit::Left)) {
            return reply.map(|_| false);
        }
        if session.played().len() > rounds {
            goes_on = between_questions(visit, session, matches!(input, Input::Tick(_)))?;
        }
        stage.tell(visit, session, row_builder, typed, step.show)?;
    }
    Ok(false)
}

/// Lets the player rest, and throws away keys that were meant for the last question. The clock
/// stands still meanwhile. Returns whether they want to go on.
fn between_questions(visit: &mut Visit, session: &Session, was_overdue: bool) -> Result<bool> {
    let (console, rest) = (&mut visit.console, session.terms.rest);
    let waited = visit.stopwatch.paused(|| {
        if console.is_terminal() && !rest.is_zero() && session.current().is_some() {
            let until = Instant::now() + rest;
            let reply = console.answer("", Some(until), &mut Rest::new(session, until))?;
            return Ok(matches!(reply, Reply::Overdue(_)));
        }
        if was_overdue { console.drop_late_answer().map(|()| true) } else { Ok(true) }
    });
    if matches!(waited, Err(Exit::Left)) { Ok(false) } else { waited }
}

fn read(visit: &mut Visit, stage: &mut Stage, session: &Session, round: &Round) -> Result<Reply> {
    if let Some(reply) = stage.project(visit, session, round)? {
        return Ok(reply);
    }
    let stopwatch = visit.stopwatch;
    let progress = session.progress(Duration::ZERO);
    let soonest = progress.time_left.into_iter().chain(progress.question_time_left).min();
    let deadline = soonest.map(|time| stopwatch.reaches(time));
    visit.console.answer(
        &words::prompt(round),
        deadline,
        &mut stage.view(session, round, stopwatch),
    )
}
