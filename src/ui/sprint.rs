//! The screen at the end of a sprint.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use brain_games::engine::Round;
use brain_games::training::median;

use crate::app::sprint;
use crate::exit::Result;
use crate::store::{self, Board, SavedResult, Store};
use crate::ui::console::{Console, Table, style};
use crate::ui::{Play, second_try};

const SPRINTS_CHARTED: u32 = 20;
const SLOWEST_SHOWN: usize = 3;
/// What a screen of 24 rows has left for the standing, the operations and the misses.
const FREE_ROWS: usize = 12;

/// How `result`, which has been saved, compares with other sprints like it.
pub fn standing(store: &Store, result: &SavedResult) -> store::Result<Vec<String>> {
    let (board, label, player) = (Board::SPRINT, &result.level, &result.player);
    let mut lines = Vec::from_iter(store.personal_best(board, label, player)?.map(|best| {
        let when =
            if best.play == result.play { style::good("new!") } else { best.at.date().to_string() };
        format!("Personal best: {} ({when})", best.count)
    }));

    let recent = store.latest_results(board, label, player, SPRINTS_CHARTED)?;
    let scores = Vec::from_iter(recent.iter().rev().map(|sprint| f64::from(sprint.count)));
    let [low, high] =
        [f64::min, f64::max].map(|pick| scores.iter().copied().fold(result.count.into(), pick));
    let range = if low < high { format!("{low} to {high}") } else { low.to_string() };
    lines.push(format!("Recent sprints: {} ({range})", style::chart(&scores, low, high)));

    if label != Board::STANDARD_SPRINT {
        lines.push(style::dim(format!("Kept as a custom sprint, off the board: {label}.")));
    } else if let Some(place) =
        store.top(board, label)?.iter().position(|top| top.play == result.play)
    {
        lines.push(format!("Place {} on the board: brain-games scores sprint", place + 1));
    }
    Ok(lines)
}

/// Shows the report, and returns the rounds that are worth a drill.
pub fn show<'p>(
    console: &mut Console,
    play: &'p Play,
    standing: &[String],
) -> Result<Vec<&'p Round>> {
    let played = play.session.played();
    let (mut slowest, missed): (Vec<&Round>, Vec<&Round>) = played.iter().partition(|r| r.is_won());
    console.say(style::bold(format!("Score: {}", sprint::score(played))))?;
    let topics = by_topic(played);
    if !played.is_empty() {
        let accuracy = style::percent(slowest.len() as f64 / played.len() as f64);
        console.say(format!("Accuracy: {accuracy} ({} of {})", slowest.len(), played.len()))?;
        console.say_all(standing)?;
        console.show(&timings(&topics))?;
    }

    slowest.sort_by_key(|round| Reverse(round.time));
    slowest.truncate(SLOWEST_SHOWN);
    let missed = Vec::from_iter(play.session.unanswered().into_iter().chain(missed));
    let room = FREE_ROWS.saturating_sub(standing.len() + topics.len()).max(2);
    let game = |round: &Round| round.question.description().name;
    let is_mixed = played.windows(2).any(|pair| game(&pair[0]) != game(&pair[1]));
    list(console, "Slowest:", &slowest, SLOWEST_SHOWN, is_mixed)?;
    list(console, "Missed:", &missed, room, is_mixed)?;
    Ok([missed, slowest].concat())
}

/// On a terminal, no more of `rounds` are listed than there is `room` for.
fn list(
    console: &mut Console,
    heading: &str,
    rounds: &[&Round],
    room: usize,
    names_game: bool,
) -> Result {
    let shown = if console.is_terminal() && rounds.len() > room + 1 { room } else { usize::MAX };
    console.say_all(rounds.first().map(|_| heading))?;
    for round in rounds.iter().take(shown) {
        let game = if names_game {
            format!("{} ", round.question.description().name)
        } else {
            String::new()
        };
        console.say(format!("  {game}{}", second_try::recap(round)))?;
    }
    console.say_all((rounds.len() > shown).then(|| format!("  and {} more", rounds.len() - shown)))
}

/// The rounds of each operation, or of each game that has none.
fn by_topic(played: &[Round]) -> BTreeMap<&'static str, Vec<&Round>> {
    let mut topics: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for round in played {
        let topic = round.question.topic().unwrap_or(round.question.description().name);
        topics.entry(topic).or_default().push(round);
    }
    topics
}

fn timings(topics: &BTreeMap<&'static str, Vec<&Round>>) -> Table {
    let mut table = Table::new(&["Operation", ">Right", ">Median"]);
    for (topic, rounds) in topics {
        let right = rounds.iter().filter(|round| round.is_won()).count();
        let time = style::seconds(median(rounds.iter().map(|round| round.time)));
        table.add([(*topic).to_owned(), format!("{right}/{}", rounds.len()), time]);
    }
    table
}
