//! The words for what happens in a game. Scripts rely on many of these lines.

use brain_games::Question;
use brain_games::engine::{Command, Round};
use brain_games::text::{count, join, printable};

use super::console::{Console, Table, style};
use super::scores::announcement;
use super::{Visit, layout};
use crate::app::News;
use crate::app::scores::place;
use crate::exit::Result;

/// How many rounds of a quiz `history` looks back.
const HISTORY_ROWS: usize = 18;

pub fn all(visit: &mut Visit, news: Vec<News>) -> Result {
    news.into_iter().try_for_each(|news| tell(visit, news))
}

fn tell(visit: &mut Visit, news: News) -> Result {
    let console = &mut visit.console;
    match news {
        News::Introduced { question, with_origin } => {
            visit.introductions.introduce(console, &question, with_origin)
        }
        News::Asked(round) => ask(console, &round),
        News::Turn(name) => console.say(format!("{name}'s turn.")),
        News::Refused(reason) => console.refuse(reason),
        News::Missed(round) => clue(console, &round),
        News::Hinted(question, hint) => lines(console, &question, &hint.lines),
        News::Cheated(question) => reveal(console, &question, "is"),
        News::Help(question) => help(console, &question),
        News::History { current, played } => history(console, &current, &played),
        News::Judged { round, typed, with_time } => judged(console, &round, &typed, with_time),
        News::Explained(round) => {
            let wrong = round.verdicts().last().map(|verdict| verdict.answer.as_str());
            lines(console, &round.question, &round.question.explain(wrong))
        }
        News::TakenBy(name) => console.say(format!("{name} takes the round.")),
        News::Reviewed(round) => layout::review(console, &round),
        News::Ranked(leaderboard, result) => {
            let place = visit.read(|store| place(store, leaderboard, &result)).flatten();
            visit.console.say_all(place.and_then(|place| announcement(leaderboard, &result, place)))
        }
        News::TimeUp => console.say(style::notice("Time's up!")),
        News::Revealed(question) => {
            reveal(console, &question, "was").and_then(|()| console.drop_late_keys())
        }
    }
}

fn ask(console: &mut Console, round: &Round) -> Result {
    let question = style::bold(layout::question(&round.question));
    if round.question.description().is_quiz() {
        return console.say(format!("Question: {question}"));
    }
    console.say(format!("\n{question}"))?;
    moves_so_far(console, round)
}

/// The guesses and clues of a round, if it has any.
fn moves_so_far(console: &mut Console, round: &Round) -> Result {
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
    let solution = style::code(question.description(), question.solution());
    console.say(format!("The {noun} {verb} {solution}."))
}

/// What the round's last guess has revealed.
fn clue(console: &mut Console, round: &Round) -> Result {
    let question = &round.question;
    let Some(verdict) = round.verdicts().last() else { return Ok(()) };
    let Some(clue) = &verdict.clue else { return Ok(()) };
    let has_pegs = question.description().secret().is_some_and(|secret| !secret.palette.is_empty());
    let pegs = if has_pegs && console.is_terminal() {
        style::code(question.description(), &verdict.answer) + "  "
    } else {
        String::new()
    };
    console.say(pegs + clue)
}

fn judged(console: &mut Console, round: &Round, typed: &str, with_time: bool) -> Result {
    let question = &round.question;
    let Some(verdict) = round.verdicts().last() else { return Ok(()) };
    console.say_all(verdict.note.iter().map(style::notice))?;
    match (verdict.correct, question.description().secret()) {
        (true, None) => console.say(style::good("Correct!")),
        (true, Some(secret)) => {
            console.say(style::good("Correct!"))?;
            let time = if secret.timed && with_time {
                format!(" and {}", style::clock(round.time))
            } else {
                String::new()
            };
            console.say(format!("You found it in {}{time}.", count(round.attempts(), "guess")))
        }
        (false, None) => {
            let (typed, solution) = (printable(typed), question.solution());
            console.say(style::bad(format!(
                "'{}' is wrong answer ;(. Correct answer was {solution}.",
                typed.trim()
            )))
        }
        (false, Some(_)) => {
            clue(console, round)?;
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
