//! What a sprint and an exam share: each player plays for a score, and then gets a report.

use brain_games::engine::Outcome;
use brain_games::modes::{Leaderboard, Plan};

use crate::app::Play;
use crate::app::scores::Comparison;
use crate::exit::Result;
use crate::ui::Visit;
use crate::ui::console::Console;

/// Plays `plan` as many times as the players like, each time after the prompt `ready`.
/// `report` tells how it went, and returns `Quit` if the player has left.
pub fn play_until_done(
    visit: &mut Visit,
    mut plan: Plan,
    leaderboard: Leaderboard,
    ready: fn(&mut Console) -> Result,
    report: impl Fn(&mut Visit, &Play, Option<Comparison>) -> Result<Outcome>,
) -> Result {
    let mut turn = |visit: &mut Visit| {
        ready(&mut visit.console)?;
        let mut play = visit.begin(&mut plan)?;
        if visit.play(&mut play)? == Outcome::Quit && play.played().is_empty() {
            return Ok(Outcome::Quit);
        }
        let compare = |result| visit.read(|store| Comparison::read(store, leaderboard, result));
        let comparison = play.result().and_then(compare);
        report(visit, &play, comparison)
    };
    visit.prepare_to_save();
    while visit.one_by_one(&mut turn)? != Outcome::Quit && visit.console.invite("Play again?")? {}
    Ok(())
}
