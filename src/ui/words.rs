//! The words for what happens in a game. Scripts rely on many of these lines.

use brain_games::engine::Round;
use brain_games::text::{Command, count, join, printable};
use brain_games::{Question, Verdict};

use super::layout;
use crate::console::style;

pub const HINTS_UNRANK: &str = "A win with a hint stays off the score boards.";

pub fn asking() -> String {
    "Question:".to_owned()
}

pub fn question(round: &Round, has_school_signs: bool) -> String {
    let text = style::bold(layout::signed(&round.question, has_school_signs));
    if round.question.description().secret().is_none() {
        format!("{} {text}", asking())
    } else {
        text
    }
}

/// The line of answers to pick from, if the question has any.
pub fn choices(round: &Round) -> Option<String> {
    let each = Vec::from_iter(each_choice(round));
    (!each.is_empty()).then(|| format!("Choices: {}", each.join("  ")))
}

pub fn each_choice(round: &Round) -> impl Iterator<Item = String> {
    round
        .question
        .choices()
        .map(|(letter, choice)| format!("{} {choice}", style::accent(format!("{letter})"))))
}

pub fn prompt(round: &Round) -> String {
    match round.question.description().secret() {
        None => "Your answer:".to_owned(),
        Some(_) => format!("Your guess ({} left):", round.attempts_left()),
    }
}

pub fn correct() -> String {
    style::good("Correct!")
}

/// How a round has ended, after the player `typed` this.
pub fn verdict(round: &Round, typed: &str, with_time: bool) -> Vec<String> {
    let (game, last) = (round.question.description(), round.verdicts().last());
    let is_wrong_answer = game.secret().is_none() && last != Some(&Verdict::giving_up());
    let judgement = match (round.is_won(), is_wrong_answer) {
        (true, _) => Some(correct()),
        (false, true) => Some(style::bad(format!(
            "'{}' is wrong answer ;(. Correct answer was {}.",
            printable(typed).trim(),
            round.question.solution()
        ))),
        (false, false) => last.and_then(|verdict| verdict.clue.clone()),
    };
    let ending = if game.is_quiz() { Vec::new() } else { ending(round, with_time) };
    // The line on a wrong answer has told the solution already.
    let ending = ending.into_iter().skip((is_wrong_answer && !round.is_won()).into());
    note(round).into_iter().chain(judgement).chain(ending).collect()
}

/// What may surprise the player about their last answer.
pub fn note(round: &Round) -> Option<String> {
    round.verdicts().last()?.note.as_ref().map(style::notice)
}

/// How a secret was found or a puzzle solved, or else what the solution was.
pub fn ending(round: &Round, with_time: bool) -> Vec<String> {
    let (game, guesses) = (round.question.description(), count(round.attempts(), "guess"));
    let time =
        (game.is_timed() && with_time && !round.is_resumed).then(|| style::clock(round.time));
    let told = match (game.secret(), time) {
        _ if !round.is_won() => reveal(&round.question, "was"),
        (Some(_), Some(time)) => format!("You found it in {guesses} and {time}."),
        (Some(_), None) => format!("You found it in {guesses}."),
        (None, Some(time)) => format!("You solved it in {time}."),
        (None, None) => "You solved it.".to_owned(),
    };
    let points = round.points().map(|points| format!("That scores {}.", count(points, "point")));
    [told].into_iter().chain(points).collect()
}

pub fn reveal(question: &Question, verb: &str) -> String {
    let noun = question.description().secret().map_or("answer", |secret| secret.noun);
    format!("The {noun} {verb} {}.", style::code(question.description(), question.solution()))
}

/// The working of a question that was missed.
pub fn explanation(round: &Round, school_year: Option<u32>) -> Vec<String> {
    let wrong = round.verdicts().last().map(|verdict| verdict.answer.as_str());
    let lines = brain_games::after_a_miss(&round.question, wrong, school_year);
    layout::painted(round.question.description(), &lines)
}

pub fn help(question: &Question, offers_hints: bool) -> Vec<String> {
    let game = question.description();
    let cheat = game.secret().filter(|secret| secret.can_cheat);
    let commands = [
        offers_hints.then(|| (Command::Hint, "a push in the right direction".to_owned())),
        offers_hints.then(|| (Command::History, "what has been played so far".to_owned())),
        game.takes(Command::Undo).then(|| (Command::Undo, "take back your last step".to_owned())),
        game.takes(Command::GiveUp).then(|| (Command::GiveUp, "see the solution".to_owned())),
        cheat.map(|secret| (Command::Cheat, format!("show the {}", secret.noun))),
        Some((Command::Quit, "leave this game".to_owned())),
    ];
    let mut lines =
        [vec![game.rules.to_owned()], layout::painted(game, &question.legend())].concat();
    lines.push("Instead of an answer you can type:".to_owned());
    lines.extend(commands.into_iter().flatten().map(|(command, about)| {
        format!("  {:12}{about}", join(command.spellings().iter().take(2).rev(), ", "))
    }));
    lines.extend((game.is_timed() && offers_hints).then(|| HINTS_UNRANK.to_owned()));
    lines
}

/// Those of `notes` whose condition holds.
pub fn applicable<const N: usize>(notes: [(bool, &str); N]) -> impl Iterator<Item = &str> {
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))
}
