//! Asking again what was missed.

use brain_games::engine::{Outcome, Round};
use brain_games::modes;

use super::{Visit, dialogue, summary};
use crate::exit::Result;

/// Offers the questions of `rounds` again, and then those that are still missed.
/// The outcome is `Quit` if the player left in the middle.
pub fn offer<'a>(
    visit: &mut Visit,
    rounds: impl IntoIterator<Item = &'a Round>,
) -> Result<Outcome> {
    let mut offered = modes::second_try(rounds);
    while let Some(mut plan) = offered {
        if !visit.console.invite("Try those again?")? {
            break;
        }
        // The answers have just been listed.
        visit.console.turn_page()?;
        let mut play = visit.begin(&mut plan)?;
        // It is part of the game before it, so it is not counted as one more.
        let outcome = dialogue::run(visit, &mut play)?.outcome();
        summary::sum_up(&mut visit.console, &play)?;
        if outcome == Outcome::Quit {
            return Ok(outcome);
        }
        offered = modes::second_try(play.missed());
    }
    Ok(Outcome::Completed)
}
