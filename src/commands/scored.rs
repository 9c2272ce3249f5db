//! What a sprint and an exam share: each player plays for a score, and then gets a report.

use brain_games::engine::{Leaderboard, Outcome, Session};

use crate::console::Console;
use crate::exit::Result;
use crate::reports::scores::Comparison;
use crate::store::Bookmark;
use crate::ui::Visit;

/// Plays `session` as many times as the players like, each time after the prompt `ready`.
/// `report` tells how it went, and returns `Quit` if the player has left.
pub fn play_until_done(
    visit: &mut Visit,
    mut session: Session,
    leaderboard: Leaderboard,
    ready: fn(&mut Console) -> Result,
    report: impl Fn(&mut Visit, &Session, Outcome, Option<Comparison>) -> Result<Outcome>,
) -> Result {
    let mut turn = |visit: &mut Visit| {
        ready(&mut visit.console)?;
        session.again();
        let ended = visit.play(&mut session, &mut Bookmark::Nowhere)?;
        if ended.outcome == Outcome::Quit && session.played().is_empty() {
            return Ok(Outcome::Quit);
        }
        let compare = |result| visit.read(|store| Comparison::read(store, leaderboard, result));
        let comparison = ended.result.as_ref().and_then(compare);
        report(visit, &session, ended.outcome, comparison)
    };
    visit.prepare_to_save();
    while visit.one_by_one(&mut turn)? != Outcome::Quit && visit.console.invite("Play again?")? {}
    Ok(())
}
