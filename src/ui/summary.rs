//! Summing up the rounds of a game that is over.

use brain_games::Question;
use brain_games::engine::Round;
use brain_games::text::{count, msg, named, the, tr};

use super::introductions::is_sum;
use super::layout;
use crate::console::{Table, style};
use crate::reports::Topic;
use crate::reports::exam::Drill;

/// A round's question with its solution, and what the player made of it.
pub fn line(round: &Round) -> String {
    let (question, game) = (&round.question, round.question.description());
    let asked = game.secret.map_or_else(|| layout::question(question), |s| the(s.noun));
    let remark = match round.verdicts().last() {
        None => tr!("not answered"),
        Some(_) if round.is_won() => style::seconds(round.time),
        Some(verdict) if game.secret.is_none() => {
            tr!("said {answer}", answer = game.shown(&verdict.answer))
        }
        Some(_) => count(round.attempts(), "guess"),
    };
    // A question such as `12 4` does not tell its game.
    let asked = if is_sum(question) || game.is_shared() {
        asked
    } else {
        format!("{} {asked}", named(game.name))
    };
    format!("{asked} → {} ({remark})", style::bold(game.shown(&solution(question))))
}

/// The right answer as it was on the screen, and then in lowest terms if that choice was not.
fn solution(question: &Question) -> String {
    let is_right = |choice: &&str| question.check_answer(choice).is_ok_and(|it| it.correct);
    let offered = question.choices().map(|(_, choice)| choice).find(is_right);
    match (offered, question.solution()) {
        (Some(offered), simplest) if offered != simplest && offered.contains('/') => {
            format!("{offered} = {simplest}")
        }
        (offered, solution) => offered.map_or(solution, str::to_owned),
    }
}

pub fn drill(Drill { skill, command, .. }: &Drill) -> String {
    tr!("To work on {skill}:\n  {command}", skill = named(skill), command)
}

/// How each topic went, under the `heading` that says what the topics are.
pub fn topics<'t>(heading: &str, topics: impl IntoIterator<Item = &'t Topic>) -> Table {
    let mut table = Table::new(&[heading, msg!(">Right"), msg!(">Median")]);
    for Topic { name, right, asked, median } in topics {
        table.add([named(name), format!("{right}/{asked}"), style::seconds(*median)]);
    }
    table
}
