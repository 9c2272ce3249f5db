//! Going over what was missed.

use brain_games::Question;
use brain_games::engine::{Limits, Outcome, Round};
use brain_games::text::count;

use super::{Mode, Play, Visit};
use crate::exit::Result;
use crate::ui::console::{Console, style};

pub fn missed(played: &[Round]) -> impl Iterator<Item = &Round> {
    played.iter().filter(|round| !round.is_won())
}

/// A round's question with its solution, and what the player made of it.
pub fn recap(round: &Round) -> String {
    let (question, game) = (&round.question, round.question.description());
    let asked = game.secret().map_or_else(|| question.question(), |s| format!("the {}", s.noun));
    let remark = match round.verdicts().last() {
        None => "not answered".to_owned(),
        Some(_) if round.is_won() => style::seconds(round.time),
        Some(verdict) if game.is_quiz() => format!("said {}", verdict.answer),
        Some(_) => count(round.attempts(), "guess"),
    };
    format!("{asked} → {} ({remark})", style::bold(question.solution()))
}

/// Says how many were right, if any were played.
pub fn count_right(console: &mut Console, played: &[Round]) -> Result {
    let tally = format!("{} of {} right.", played.len() - missed(played).count(), played.len());
    console.say_all(played.first().map(|_| format!("\n{}", style::bold(tally))))
}

/// Says how many were right, and lists the rest.
pub fn sum_up(console: &mut Console, played: &[Round]) -> Result {
    count_right(console, played)?;
    let misses = Vec::from_iter(missed(played).map(|round| format!("  {}", recap(round))));
    console.say_all((!misses.is_empty()).then_some("Missed:"))?;
    console.say_all(misses)
}

/// Offers the questions of `rounds` again, and then those that are still missed.
/// The outcome is `Quit` if the player left in the middle.
pub fn offer<'a>(
    visit: &mut Visit,
    rounds: impl IntoIterator<Item = &'a Round>,
) -> Result<Outcome> {
    let mut questions = second_tries(rounds);
    while !questions.is_empty() && visit.console.confirm("Try those again?")? {
        // The answers have just been listed.
        visit.console.turn_page()?;
        let limits = Limits::forgiving(Some(questions.len() as u32));
        let mut list = questions.into_iter();
        let mut play = Play::new(&mut list, Mode::Practice, limits)?;
        let outcome = play.run(visit)?;
        sum_up(&mut visit.console, play.session.played())?;
        if outcome == Outcome::Quit {
            return Ok(outcome);
        }
        questions = second_tries(missed(play.session.played()));
    }
    Ok(Outcome::Completed)
}

/// Each question once. A secret has been told by now, so it cannot be asked again.
fn second_tries<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> Vec<Question> {
    let mut seen = std::collections::HashSet::new();
    let questions = rounds.into_iter().map(|round| round.question.again());
    questions
        .filter(|q| q.description().is_quiz() && seen.insert((q.description().name, q.question())))
        .collect()
}
