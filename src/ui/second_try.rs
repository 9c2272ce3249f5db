//! Asking again what was missed.

use brain_games::engine::{Outcome, Round};
use brain_games::modes;
use brain_games::text::tr;

use super::Sheet;
use super::{Visit, dialogue};
use crate::console::Shortcut;
use crate::exit::Result;

/// Offers the questions of `rounds` again, and then those that are still missed.
/// The outcome is `Quit` if the player left in the middle.
pub fn offer<'a>(
    visit: &mut Visit,
    rounds: impl IntoIterator<Item = &'a Round>,
) -> Result<Outcome> {
    Ok(offer_or(visit, rounds, &[])?.unwrap_or(Outcome::Completed))
}

/// The same, or nothing if one of the `shortcuts` is pressed instead.
pub fn offer_or<'a>(
    visit: &mut Visit,
    rounds: impl IntoIterator<Item = &'a Round>,
    shortcuts: &[Shortcut],
) -> Result<Option<Outcome>> {
    let mut offered = modes::second_try(rounds);
    while let Some(mut session) = offered {
        match visit.console.invite_or(&tr!("Try those again?"), shortcuts)? {
            Some(true) => {}
            declined => return Ok(declined.map(|_| Outcome::Completed)),
        }
        // The answers have just been listed.
        visit.console.turn_page()?;
        // It is part of the game before it, so it is not counted as one more.
        let outcome = dialogue::run(visit, &mut session, &mut [])?.outcome;
        Sheet::of_a_tally(&session).with_misses(&session).show(&mut visit.console)?;
        if outcome == Outcome::Quit {
            return Ok(Some(outcome));
        }
        offered = modes::second_try(session.missed());
    }
    Ok(Some(Outcome::Completed))
}
