//! Summing up the rounds of a game that is over.

use brain_games::engine::Round;
use brain_games::modes::Mark;
use brain_games::text::count;

use super::console::{Console, style};
use super::layout;
use crate::app::Play;
use crate::exit::Result;

/// A round's question with its solution, and what the player made of it.
pub fn line(round: &Round) -> String {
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

/// The same after the name of its game, since a question such as `12 4` does not tell that.
pub fn line_with_game(round: &Round) -> String {
    format!("{} {}", round.question.description().name, line(round))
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
    let misses = Vec::from_iter(play.missed().map(|round| format!("  {}", line(round))));
    console.say_all((!misses.is_empty()).then_some("Missed:"))?;
    console.say_all(misses)
}
