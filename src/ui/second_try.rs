//! Going over what was missed.

use brain_games::engine::{Outcome, Round};
use brain_games::modes::{self, Mark};
use brain_games::text::count;

use super::console::{Console, style};
use super::{Visit, dialogue, layout};
use crate::app::Play;
use crate::exit::Result;

pub fn missed<'p>(play: &'p Play) -> impl Iterator<Item = &'p Round> {
    play.played().iter().filter(|round| !round.is_won())
}

/// A round's question with its solution, and what the player made of it.
pub fn recap(round: &Round) -> String {
    let (question, game) = (&round.question, round.question.description());
    let asked =
        game.secret().map_or_else(|| layout::question(question), |s| format!("the {}", s.noun));
    let remark = match round.verdicts().last() {
        None => "not answered".to_owned(),
        Some(_) if round.is_won() => style::seconds(round.time),
        Some(verdict) if game.is_quiz() => format!("said {}", verdict.answer),
        Some(_) => count(round.attempts(), "guess"),
    };
    format!("{asked} → {} ({remark})", style::bold(question.solution()))
}

/// Says how many were right, if any were played.
pub fn count_right(console: &mut Console, play: &Play) -> Result {
    match play.mark() {
        Mark::Tally { right, of: of @ 1.. } => {
            console.say(format!("\n{}", style::bold(format!("{right} of {of} right."))))
        }
        _ => Ok(()),
    }
}

/// Says how many were right, and lists the rest.
pub fn sum_up(console: &mut Console, play: &Play) -> Result {
    count_right(console, play)?;
    let misses = Vec::from_iter(missed(play).map(|round| format!("  {}", recap(round))));
    console.say_all((!misses.is_empty()).then_some("Missed:"))?;
    console.say_all(misses)
}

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
        sum_up(&mut visit.console, &play)?;
        if outcome == Outcome::Quit {
            return Ok(outcome);
        }
        offered = modes::second_try(missed(&play));
    }
    Ok(Outcome::Completed)
}
