//! Asking again what was missed.

use brain_games::engine::{Outcome, Round};
use brain_games::modes;

use super::{Visit, dialogue, summary};
use crate::exit::Result;
use crate::store::Bookmark;

/// Offers the questions of `rounds` again, and then those that are still missed.
/// The outcome is `Quit` if the player left in the middle.
pub fn offer<'a>(
    visit: &mut Visit,
    rounds: impl IntoIterator<Item = &'a Round>,
) -> Result<Outcome> {
    let mut offered = modes::second_try(rounds);
    while let Some(mut session) = offered {
        if !visit.console.invite("Try those again?")? {
            break;
        }
        // The answers have just been listed.
        visit.console.turn_page()?;
        // It is part of the game before it, so it is not counted as one more.
        let outcome = dialogue::run(visit, &mut session, &mut Bookmark::Nowhere)?.outcome;
        summary::sum_up(&mut visit.console, &session)?;
        if outcome == Outcome::Quit {
            return Ok(outcome);
        }
        offered = modes::second_try(session.missed());
    }
    Ok(Outcome::Completed)
}
