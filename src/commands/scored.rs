//! Sitting an exam or a sprint: each player plays for a score, and then gets a report.

use brain_games::engine::{Outcome, Session};
use brain_games::modes::Exam;
use brain_games::text::tr;

use super::train::{self, Plan, TrainArgs};
use crate::console::Shortcut;
use crate::exit::Result;
use crate::random;
use crate::reports::exam::{Drill, Report};
use crate::ui::{Visit, exam as screen};

/// What the player wants after a report.
#[derive(PartialEq)]
enum Next {
    Undecided,
    Again,
    Leave,
}

/// Lets the players sit `exam` as many times as they like.
pub fn run(visit: &mut Visit, exam: &Exam, seed: Option<u64>) -> Result {
    screen::explain(visit, exam)?;
    let mut session = screen::session(visit, exam, random::seed(seed)?);
    let (is_alone, mut is_ready) = (visit.players.len() == 1, false);
    let has_keys = is_alone && visit.console.is_terminal();
    let space = Shortcut { key: ' ', reply: "again".into(), label: tr!("Space: another sprint") };
    let again = Vec::from_iter((has_keys && exam.is_sprint()).then_some(space));
    visit.prepare_to_save();
    loop {
        let mut next = Next::Leave;
        visit.one_by_one(|visit| {
            // A lone player who has just asked for more is ready.
            if !std::mem::replace(&mut is_ready, is_alone) {
                screen::get_ready(visit, exam)?;
            }
            session.again();
            let ended = visit.play(&mut session)?;
            next = Next::Leave;
            if ended.outcome != Outcome::Quit || !session.played().is_empty() {
                let report = Report::of(exam, &session, visit.aim().goal, visit.player());
                let mut sheet =
                    screen::sheet(visit, exam, &session, &report, ended.result.as_ref());
                sheet.next = screen::next_step(exam, &session, &report);
                sheet.show(&mut visit.console)?;
                let drill = report.drill.as_ref().filter(|_| has_keys);
                next = follow_up(visit, &session, &report, drill, &again)?;
            }
            Ok(if next == Next::Leave { Outcome::Quit } else { Outcome::Completed })
        })?;
        if next == Next::Leave
            || next == Next::Undecided
                && visit.console.invite_or(&tr!("Play again?"), &again)? == Some(false)
        {
            return Ok(());
        }
    }
}

/// Offers to go over the misses. One key starts the `drill` instead, or if there is none, asks for
/// the test `again`.
fn follow_up(
    visit: &mut Visit,
    session: &Session,
    report: &Report,
    drill: Option<&Drill>,
    again: &[Shortcut],
) -> Result<Next> {
    if session.outcome() == Some(Outcome::Quit) {
        return Ok(Next::Leave);
    }
    if session.outcome() == Some(Outcome::TimeUp) {
        visit.console.drop_late_keys()?;
    }
    let train = [Shortcut { key: 't', reply: "train".into(), label: tr!("t: work on that now") }];
    let shortcuts = if drill.is_some() { &train } else { again };
    match (screen::go_over(visit, session, report, shortcuts)?, drill) {
        (Some(Outcome::Quit), _) => Ok(Next::Leave),
        (Some(_), _) => Ok(Next::Undecided),
        (None, None) => Ok(Next::Again),
        (None, Some(Drill { game, skill, .. })) => {
            let plan = Plan::Skill(vec![*game], skill.clone());
            train::run(visit, &plan, &TrainArgs::default()).map(|()| Next::Leave)
        }
    }
}
