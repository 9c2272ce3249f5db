//! The words for what happens in a game. Scripts rely on many of these lines.

use brain_games::engine::{Command, Event, Round};
use brain_games::text::{count, join, printable};
use brain_games::{Question, Verdict};

use super::{Mode, Play, Visit};
use crate::exit::Result;
use crate::ui::console::{Console, Table, style};

/// How many rounds of a quiz `history` looks back.
const HISTORY_ROWS: usize = 18;

/// Tells what came of `input`, which was played in `round`.
pub fn event(play: &Play, visit: &mut Visit, round: &Round, input: &str, event: &Event) -> Result {
    let (console, question) = (&mut visit.console, &round.question);
    match event {
        Event::Refused(reason) => console.refuse(reason),
        Event::Missed(verdict) => clue(console, question, verdict),
        Event::Hinted(hint) => lines(console, question, &hint.lines),
        Event::Cheated => reveal(console, question, "is"),
        Event::Help => help(console, question),
        Event::History => history(console, round, play.session.played()),
        Event::Finished(round) => {
            finished(console, play.mode, round, input)?;
            if visit.players.len() > 1 && round.is_won() && !question.description().is_quiz() {
                console.say(format!("{} takes the round.", visit.players[round.player]))?;
            }
            if play.shows_review {
                lines(console, question, &question.review(&round.moves))?;
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

pub fn time_up(play: &Play, console: &mut Console) -> Result {
    console.say(style::notice("Time's up!"))?;
    // A sprint's score is saved first, and its report names the open question.
    match play.session.unanswered().filter(|_| play.mode != Mode::Sprint) {
        Some(round) => {
            reveal(console, &round.question, "was").and_then(|()| console.drop_late_keys())
        }
        None => Ok(()),
    }
}

/// The guesses and clues of a round, if it has any.
pub fn moves_so_far(console: &mut Console, round: &Round) -> Result {
    match round.attempts() {
        0 => Ok(()),
        _ => lines(console, &round.question, &round.question.board(&round.moves)),
    }
}

fn lines(console: &mut Console, question: &Question, lines: &[String]) -> Result {
    console.say_all(lines.iter().map(|line| style::pegs(question.description(), line)))
}

fn reveal(console: &mut Console, question: &Question, verb: &str) -> Result {
    let noun = question.description().secret().map_or("answer", |secret| secret.noun);
    lines(console, question, &[format!("The {noun} {verb} `{}`.", question.solution())])
}

fn clue(console: &mut Console, question: &Question, verdict: &Verdict) -> Result {
    let Some(clue) = &verdict.clue else { return Ok(()) };
    let has_pegs = question.description().secret().is_some_and(|secret| !secret.palette.is_empty());
    let pegs = if has_pegs && console.is_terminal() {
        format!("`{}`  ", verdict.answer)
    } else {
        String::new()
    };
    lines(console, question, &[pegs + clue])
}

fn finished(console: &mut Console, mode: Mode, round: &Round, input: &str) -> Result {
    let question = &round.question;
    let Some(verdict) = round.verdicts().last() else { return Ok(()) };
    console.say_all(verdict.note.iter().map(style::notice))?;
    match (verdict.correct, question.description().secret()) {
        (true, None) => console.say(style::good("Correct!")),
        (true, Some(secret)) => {
            console.say(style::good("Correct!"))?;
            let shows_time = secret.timed && mode != Mode::Practice;
            let time = if shows_time {
                format!(" and {}", style::clock(round.time))
            } else {
                String::new()
            };
            console.say(format!("You found it in {}{time}.", count(round.attempts(), "guess")))
        }
        (false, None) => {
            let (typed, solution) = (printable(input), question.solution());
            console.say(style::bad(format!(
                "'{}' is wrong answer ;(. Correct answer was {solution}.",
                typed.trim()
            )))?;
            // A sprinter has no time to read; the drill afterwards explains.
            if mode == Mode::Sprint {
                return Ok(());
            }
            lines(console, question, &question.explain(Some(&verdict.answer)))
        }
        (false, Some(_)) => {
            clue(console, question, verdict)?;
            reveal(console, question, "was")
        }
    }
}

fn help(console: &mut Console, question: &Question) -> Result {
    let game = question.description();
    console.say(game.rules)?;
    lines(console, question, &question.legend())?;
    console.say("Instead of an answer you can type:")?;
    let cheat = game.secret().filter(|secret| secret.can_cheat);
    let commands = [
        Some((Command::Hint, "a push in the right direction".to_owned())),
        Some((Command::History, "what has been played so far".to_owned())),
        cheat.map(|secret| (Command::Cheat, format!("show the {}", secret.noun))),
        Some((Command::Quit, "leave this game".to_owned())),
    ];
    console.say_all(commands.into_iter().flatten().map(|(command, about)| {
        format!("  {:12}{about}", join(command.spellings().iter().take(2).rev(), ", "))
    }))
}

fn history(console: &mut Console, current: &Round, played: &[Round]) -> Result {
    if !current.question.description().is_quiz() {
        return match current.attempts() {
            0 => console.say("No guesses yet."),
            _ => moves_so_far(console, current),
        };
    }
    let mut table = Table::new(&["Asked", "You said", "Result"]);
    for round in &played[played.len().saturating_sub(HISTORY_ROWS)..] {
        let said = round.verdicts().last().map(|verdict| verdict.answer.clone());
        let result = if round.is_won() {
            "right".to_owned()
        } else {
            format!("it was {}", round.question.solution())
        };
        table.add([round.question.question(), said.unwrap_or_default(), result]);
    }
    if table.is_empty() { console.say("No answers yet.") } else { console.show(&table) }
}
