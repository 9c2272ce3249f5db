//! What a sprint and an exam share: each player plays for a score, and then gets a report.

use brain_games::engine::{Leaderboard, Outcome, Session};
use brain_games::text::tr;

use crate::console::Shortcut;
use crate::exit::Result;
use crate::reports::scores::Comparison;
use crate::ui::Visit;

/// What the player wants after a report.
#[derive(PartialEq)]
pub enum Next {
    Undecided,
    Again,
    Leave,
}

/// Plays `session` as many times as the players like. They may ask for it `again` with one key.
/// Each gets `ready` first, but for a lone player who has just asked for more.
pub fn play_until_done(
    visit: &mut Visit,
    mut session: Session,
    (leaderboard, again): (Leaderboard, &[Shortcut]),
    ready: impl Fn(&mut Visit) -> Result,
    report: impl Fn(&mut Visit, &Session, Option<Comparison>) -> Result<Next>,
) -> Result {
    let (is_alone, mut is_ready) = (visit.players.len() == 1, false);
    visit.prepare_to_save();
    loop {
        let mut next = Next::Leave;
        visit.one_by_one(|visit| {
            if !std::mem::replace(&mut is_ready, is_alone) {
                ready(visit)?;
            }
            session.again();
            let ended = visit.play(&mut session)?;
            let compare =
                |result| visit.read(|store, _| Comparison::read(store, leaderboard, result));
            let comparison = ended.result.as_ref().and_then(compare);
            next = match ended.outcome {
                Outcome::Quit if session.played().is_empty() => Next::Leave,
                _ => report(visit, &session, comparison)?,
            };
            Ok(if next == Next::Leave { Outcome::Quit } else { Outcome::Completed })
        })?;
        if next == Next::Leave
            || next == Next::Undecided
                && visit.console.invite_or(&tr!("Play again?"), again)? == Some(false)
        {
            return Ok(());
        }
    }
}

impl From<Outcome> for Next {
    fn from(outcome: Outcome) -> Self {
        if outcome == Outcome::Quit { Self::Leave } else { Self::Undecided }
    }
}
