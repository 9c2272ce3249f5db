//! Telling a game line by line. A terminal does the same with whatever it does not draw.

use brain_games::engine::Round;

use super::console::{Console, Table, style};
use super::scores::announcement;
use super::{Visit, layout, words};
use crate::app::News;
use crate::app::scores::place;
use crate::exit::Result;

/// How many rounds of a quiz `history` looks back.
const HISTORY_ROWS: usize = 18;

pub fn tell(visit: &mut Visit, news: News) -> Result {
    let console = &mut visit.console;
    match news {
        News::Introduced { question, with_origin } => {
            visit.introductions.introduce(console, &question, with_origin)
        }
        News::Asked(round) if round.question.description().is_quiz() => {
            console.say(words::question(&round))?;
            console.say_all(words::choices(&round))
        }
        News::Asked(round) => {
            console.say(format!("\n{}", words::question(&round)))?;
            console.say_all(moves_so_far(&round))
        }
        News::Refused(reason) => console.refuse(reason),
        News::Turn(_) | News::Hinted(..) | News::HintUnranks | News::Cheated(_) => {
            console.say_all(words::aside(&news).unwrap_or_default())
        }
        News::Missed(round) => console.say_all(words::clue(&round)),
        News::Help { question, offers_hints } => {
            console.say_all(words::help(&question, offers_hints))
        }
        News::History { current, played } => history(console, &current, &played),
        News::Judged { round, typed, with_time } => {
            console.say_all(words::verdict(&round, &typed, with_time))
        }
        News::Explained(round) => console.say_all(words::explanation(&round)),
        News::TakenBy(name) => console.say(format!("{name} takes the round.")),
        News::Reviewed(round) => layout::review(console, &round),
        News::Ranked(leaderboard, result) => {
            let place = visit.read(|store| place(store, leaderboard, &result)).flatten();
            visit.console.say_all(place.and_then(|place| announcement(leaderboard, &result, place)))
        }
        News::TimeUp => console.say(style::notice("Time's up!")),
        News::Revealed(question) => {
            console.say(words::reveal(&question, "was"))?;
            console.drop_late_keys()
        }
    }
}

fn moves_so_far(round: &Round) -> Vec<String> {
    let board = round.question.board_after(&round.moves);
    board.map(|board| layout::board_in_words(&board)).unwrap_or_default()
}

fn history(console: &mut Console, current: &Round, played: &[Round]) -> Result {
    if !current.question.description().is_quiz() {
        return match current.attempts() {
            0 => console.say("No guesses yet."),
            _ => console.say_all(moves_so_far(current)),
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
