//! The words for what happens in a game. Scripts rely on many of these lines.

use brain_games::engine::Round;
use brain_games::text::{
    Command, capitalised, count, join, msg, numbers, printable, the, tr, translated,
};
use brain_games::{Answering, Move, Question, Ranking, Turns, Verdict};

use super::layout;
use crate::console::{padded, style};

pub const HINTS_UNRANK: &str = msg!("A win with a hint stays off the score boards.");

pub fn asking() -> String {
    tr!("Question:")
}

pub fn question(round: &Round, has_school_signs: bool) -> String {
    let text = style::bold(layout::signed(&round.question, has_school_signs));
    if round.question.description().secret.is_none() {
        format!("{} {text}", asking())
    } else {
        text
    }
}

/// The line of answers to pick from, if the question has any.
pub fn choices(round: &Round) -> Option<String> {
    let each = Vec::from_iter(each_choice(round));
    (!each.is_empty()).then(|| tr!("Choices: {choices}", choices = each.join("  ")))
}

pub fn each_choice(round: &Round) -> impl Iterator<Item = String> {
    round.question.choices().map(|(letter, choice)| {
        format!(
            "{} {}",
            style::accent(format!("{letter})")),
            round.question.description().shown(choice)
        )
    })
}

pub fn prompt(round: &Round) -> String {
    match round.question.description().secret {
        None => tr!("Your answer:"),
        Some(_) => tr!("Your guess ({attempts_left} left):", attempts_left = round.attempts_left()),
    }
}

pub fn correct() -> String {
    style::good(tr!("Correct!"))
}

/// The answer to a question that stays was `wrong`.
pub fn try_again(wrong: &Verdict) -> String {
    style::bad(tr!("Not {answer}. Try again.", answer = numbers(&wrong.answer)))
}

/// How a round has ended, after the player `typed` this.
pub fn verdict(round: &Round, typed: &str, with_time: bool) -> Vec<String> {
    if round.is_drawn() {
        return note(round).into_iter().chain([style::bold(tr!("It's a draw."))]).collect();
    }
    let (game, last) = (round.question.description(), round.verdicts().last());
    let has_clue = last.is_some_and(|verdict| verdict.clue.is_some());
    let is_wrong_answer = game.secret.is_none() && !has_clue && !round.is_given_up();
    let judgement = match (round.is_won(), is_wrong_answer) {
        (true, _) => Some(correct()),
        (false, true) if last.is_none() => Some(style::bad(tr!(
            "Too late. Correct answer was {solution}.",
            solution = game.shown(&round.question.solution())
        ))),
        (false, true) => Some(style::bad(tr!(
            "'{typed}' is wrong answer ;(. Correct answer was {solution}.",
            typed = as_given(round, typed),
            solution = game.shown(&round.question.solution())
        ))),
        (false, false) => last.and_then(|verdict| verdict.clue.clone()),
    };
    let ending = if game.ranking.is_by_round() { ending(round, with_time) } else { Vec::new() };
    // The line on a wrong answer has told the solution already.
    let ending = ending.into_iter().skip((is_wrong_answer && !round.is_won()).into());
    note(round).into_iter().chain(judgement).chain(ending).collect()
}

/// The answer as it was `typed`, unless it was given by a key or in several steps.
fn as_given(round: &Round, typed: &str) -> String {
    let game = round.question.description();
    let is_in_steps = round.moves.iter().any(|made| matches!(made, Move::Step(_)));
    match round.verdicts().last() {
        Some(verdict) if is_in_steps || matches!(game.answering, Answering::Keys(_)) => {
            game.shown(&verdict.answer)
        }
        _ => printable(typed).trim().to_owned(),
    }
}

/// What may surprise the player about their last answer.
pub fn note(round: &Round) -> Option<String> {
    round
        .verdicts()
        .last()?
        .note
        .as_ref()
        .map(|it| style::notice(style::pegs(round.question.description(), it)))
}

/// How a secret was found or a puzzle solved, or else what the solution was.
pub fn ending(round: &Round, with_time: bool) -> Vec<String> {
    let (game, guesses) = (round.question.description(), count(round.attempts(), "guess"));
    let time = (game.ranking.times_rounds() && with_time && round.is_wholly_timed())
        .then(|| style::clock(round.time));
    let told = match (game.secret, time) {
        _ if game.turns == Turns::TwoSides && !round.is_won() => return Vec::new(),
        _ if game.ranking == Ranking::FewestMoves && round.is_won() => {
            tr!("That took {moves}.", moves = count(round.effort(), "move"))
        }
        _ if !round.is_won() => reveal(&round.question, true),
        (Some(_), Some(time)) => tr!("You found it in {guesses} and {time}.", guesses, time),
        (Some(_), None) => tr!("You found it in {guesses}.", guesses),
        (None, Some(time)) => tr!("You solved it in {time}.", time),
        (None, None) => tr!("You solved it."),
    };
    let points = round
        .points()
        .map(|points| tr!("That scores {n} point." | "That scores {n} points." % points));
    [told].into_iter().chain(points).collect()
}

/// Tells the solution, of a round that `is_over` or that goes on.
pub fn reveal(question: &Question, is_over: bool) -> String {
    let game = question.description();
    let secret = the(game.secret.map_or("answer", |secret| secret.noun));
    let solution = style::code(game, question.solution());
    capitalised(&if is_over {
        tr!("{secret} was {solution}.", secret, solution)
    } else {
        tr!("{secret} is {solution}.", secret, solution)
    })
}

/// The working of a question that was missed.
pub fn explanation(round: &Round, school_year: Option<u32>) -> Vec<String> {
    let wrong = round.verdicts().last().map(|verdict| verdict.answer.as_str());
    let lines = brain_games::after_a_miss(&round.question, wrong, school_year);
    layout::painted(round.question.description(), &lines)
}

/// A question that is worked out before the player tries one like it.
pub fn example(question: &Question) -> Vec<String> {
    let game = question.description();
    let working = layout::painted(game, &brain_games::after_a_miss(question, None, None));
    let picture = question.picture().into_iter().map(|row| format!("  {row}"));
    let answer = style::bold(game.shown(&question.solution()));
    [tr!("Example: {question}", question = style::bold(layout::question(question)))]
        .into_iter()
        .chain(picture)
        .chain(working)
        .chain([tr!("So the answer is {answer}. Now you try one.", answer)])
        .collect()
}

fn how_to_move(answering: Answering) -> Option<String> {
    Some(match answering {
        Answering::Cursor { has_pencil: true, .. } => tr!(
            "Or go to a square with the arrows or a click, and press its key. Space switches to pencil and back, and Backspace rubs out."
        ),
        Answering::Cursor { .. } => {
            tr!("Or click a square, or go to it with the arrows and press Enter.")
        }
        Answering::Columns => {
            tr!("Or click a column, or go to it with the arrows and press Enter.")
        }
        _ => return None,
    })
}

/// It tells of the `keys` only where the front end sees them.
pub fn help(question: &Question, offers_hints: bool, keys: bool) -> Vec<String> {
    let game = question.description();
    let takes = |command| game.commands.contains(&command);
    let cheat = game.secret.filter(|_| takes(Command::Cheat));
    let commands = [
        offers_hints.then(|| (Command::Hint, tr!("a push in the right direction"))),
        offers_hints.then(|| (Command::History, tr!("what has been played so far"))),
        takes(Command::Undo).then(|| (Command::Undo, tr!("take back your last step"))),
        takes(Command::Redo).then(|| (Command::Redo, tr!("make that step again"))),
        takes(Command::Restart).then(|| (Command::Restart, tr!("rub everything out"))),
        takes(Command::GiveUp).then(|| (Command::GiveUp, tr!("see the solution"))),
        cheat.map(|secret| (Command::Cheat, tr!("show {secret}", secret = the(secret.noun)))),
        Some((Command::Quit, tr!("leave this game"))),
    ];
    let mut lines = Vec::from_iter(translated(game.rules).lines().map(str::to_owned));
    lines.extend(layout::painted(game, &question.legend()));
    lines.extend(keys.then(|| how_to_move(game.answering)).flatten());
    lines.push(tr!("Instead of an answer you can type:"));
    lines.extend(commands.into_iter().flatten().map(|(command, about)| {
        let words = command.spellings().iter().take(2).rev().map(|it| translated(it));
        format!("  {}{about}", padded(&(join(words, ", ") + " "), 15))
    }));
    let counts_moves = game.ranking == Ranking::FewestMoves;
    lines.extend(
        counts_moves.then(|| tr!("A win with a hint or an undo stays off the score boards.")),
    );
    lines.extend((game.ranking.times_rounds() && offers_hints).then(|| translated(HINTS_UNRANK)));
    lines
}

/// Those of `notes` whose condition holds.
pub fn applicable<const N: usize>(notes: [(bool, &str); N]) -> impl Iterator<Item = String> {
    notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| translated(note))
}
