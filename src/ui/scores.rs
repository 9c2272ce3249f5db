//! The leaderboards on screen.

use brain_games::engine::{Leaderboard, Ranking};
use brain_games::modes::label;
use brain_games::text::{count, join, msg, named, tr};

use crate::console::{Block, Table, blocks, style};
use crate::reports::scores::{Comparison, Placings};
use crate::store::{Id, SavedResult};

/// The game that someone with no records is sent to.
const SUGGESTED: &str = "calc";
/// After a game a terminal shows only this many places, to leave room for the review above them.
const PLACES_AFTER_A_GAME: usize = 3;

/// What is said of a `result` that has taken this `place`: a record, or a quiz's top ten.
pub fn announcement(
    leaderboard: Leaderboard,
    result: &SavedResult,
    place: usize,
) -> Option<String> {
    let (score, level) = (score(leaderboard, result), named(&result.level));
    match (place, leaderboard.ranking) {
        (1, _) => Some(style::badge(
            style::GOLD,
            tr!("New record for level {level}: {score}!", level, score),
        )),
        (_, Ranking::FastestGame | Ranking::FastestPuzzle | Ranking::FewestMoves) => {
            Some(tr!("{score} puts you in place {place} for level {level}.", score, place, level))
        }
        _ => None,
    }
}

/// What is said of a score's place: that it is off the board, or where it is in the top ten.
pub fn place(comparison: &Comparison) -> Option<String> {
    let Comparison { leaderboard, result, place, .. } = comparison;
    if !comparison.is_listed() {
        return Some(style::dim(tr!(
            "Kept off the board: {conditions}.",
            conditions = label::in_words(&result.level)
        )));
    }
    let board = label::format(&result.level).map_or(leaderboard.name, |exam| exam.name);
    place.map(|place| tr!("Place {place} on the board: brain-games scores {board}", place, board))
}

/// A score, with the most that it could have been if it is that of an exam.
pub fn out_of(score: i32, label: &str) -> Option<String> {
    label::questions(label).map(|target| tr!("{now} of {target}", now = score, target))
}

/// What a result is ranked by, in words.
fn score(leaderboard: Leaderboard, result: &SavedResult) -> String {
    match leaderboard.ranking {
        Ranking::FastestGame => style::seconds(result.time()),
        Ranking::FastestPuzzle => style::clock(result.time()),
        Ranking::FastestRound => {
            format!("{}, {}", style::clock(result.time()), count(result.count, "guess"))
        }
        Ranking::FewestMoves => {
            format!("{}, {}", count(result.count, "move"), style::clock(result.time()))
        }
        Ranking::FewestGuesses => count(result.count, "guess"),
        Ranking::HighestScore => {
            out_of(result.count, &result.level).unwrap_or_else(|| count(result.count, "point"))
        }
    }
}

/// What to do, and the command for it.
fn how_to_rank(leaderboard: Leaderboard, level: Option<&str>) -> String {
    let (feat, level) = match leaderboard.ranking {
        Ranking::HighestScore => {
            (tr!("play to the end"), level.or(leaderboard.levels().first().copied()))
        }
        _ => (tr!("win with no hint or cheat"), level),
    };
    let command = level.map_or(leaderboard.name.to_owned(), |level| leaderboard.command(level));
    tr!("{what}:", what = feat) + "\n  brain-games " + &command
}

fn nobody_yet(leaderboard: Leaderboard, level: Option<&str>) -> String {
    let seeded = (leaderboard.ranking == Ranking::HighestScore).then(|| {
        tr!("A paper with --seed does not rank. To see everyone's latest:\n  brain-games stats \
             --all")
    });
    let advice = how_to_rank(leaderboard, level);
    join([tr!("Nobody yet. To get on it, {advice}", advice)].into_iter().chain(seeded), "\n")
}

fn heading(leaderboard: Leaderboard, level: Option<&str>) -> String {
    let title = level.map_or(named(leaderboard.name), |level| leaderboard.title(level));
    style::bold(tr!("Top ten: {title}", title))
}

/// One level's top ten, with the entries from the game `new` marked. After such a game,
/// a terminal shows only those and the first few.
pub fn top_ten(
    leaderboard: Leaderboard,
    level: &str,
    top: &[SavedResult],
    new: Option<Id>,
) -> Block {
    let first = |places| places_of(leaderboard, level, top, places, new);
    let places = match new {
        _ if top.is_empty() => nobody_yet(leaderboard, Some(level)).into(),
        Some(_) => first(PLACES_AFTER_A_GAME).or_plain(first(top.len())),
        None => first(top.len()),
    };
    blocks![heading(leaderboard, Some(level)), places]
}

/// The first few `places` of `top`, and any other that is from the game `new`.
fn places_of(
    leaderboard: Leaderboard,
    level: &str,
    top: &[SavedResult],
    places: usize,
    new: Option<Id>,
) -> Block {
    let measures: &[&str] = match leaderboard.ranking {
        Ranking::FastestGame | Ranking::FastestPuzzle => &[msg!(">Time")],
        Ranking::FastestRound => &[msg!(">Guesses"), msg!(">Time")],
        Ranking::FewestMoves => &[msg!(">Moves"), msg!(">Time")],
        Ranking::FewestGuesses => &[msg!(">Guesses")],
        Ranking::HighestScore => &[msg!(">Score")],
    };
    let mut table = Table::new(&[&[">#", msg!("Name")], measures, &[msg!("?Date")]].concat());
    let is_new = |result: &SavedResult| Some(result.play) == new;
    let shown =
        || top.iter().enumerate().filter(|(index, result)| *index < places || is_new(result));
    for (index, result) in shown() {
        let mark = if is_new(result) { style::good(tr!("new")) + " " } else { String::new() };
        let measures = match leaderboard.ranking {
            Ranking::FastestGame | Ranking::FastestPuzzle => vec![score(leaderboard, result)],
            Ranking::FastestRound | Ranking::FewestMoves => {
                vec![result.count.to_string(), style::clock(result.time())]
            }
            Ranking::FewestGuesses | Ranking::HighestScore => {
                vec![out_of(result.count, level).unwrap_or_else(|| result.count.to_string())]
            }
        };
        let who = [format!("{mark}{}", index + 1), result.player.to_string()];
        table.add(who.into_iter().chain(measures).chain([result.at.date().to_string()]));
    }
    let values = shown().map(|(_, result)| bar(leaderboard, result)).collect();
    Block::Bars { table, at: 2 + measures.len(), values }
}

/// What a result is ranked by, as a length.
fn bar(leaderboard: Leaderboard, result: &SavedResult) -> u64 {
    match leaderboard.ranking {
        Ranking::FewestGuesses | Ranking::FewestMoves | Ranking::HighestScore => {
            result.count.try_into().unwrap_or(0)
        }
        _ => result.ms.unwrap_or(0).into(),
    }
}

pub fn one(placings: &Placings) -> Block {
    let Placings { leaderboard, levels } = placings;
    let filled: Vec<_> = levels.iter().filter(|(_, top)| !top.is_empty()).collect();
    if filled.is_empty() {
        let level = placings.only_level();
        return blocks![heading(*leaderboard, level), nobody_yet(*leaderboard, level)];
    }
    if leaderboard.ranking == Ranking::FewestGuesses {
        return leaders(std::slice::from_ref(placings)).into();
    }
    let tops = filled.into_iter().map(|(level, top)| top_ten(*leaderboard, level, top, None));
    Block::apart(tops)
}

/// Who leads each of the `boards`.
pub fn all(boards: &[Placings]) -> Block {
    let table = leaders(boards);
    let suggested = boards.iter().find(|board| board.leaderboard.name == SUGGESTED);
    if let Some(board) = suggested.or(boards.first()).filter(|_| table.is_empty()) {
        let advice = how_to_rank(board.leaderboard, board.only_level());
        return tr!("No records yet. To get on a board, {advice}", advice).into();
    }
    blocks![table, style::dim(tr!("For a whole board: brain-games scores GAME"))]
}

fn leaders(boards: &[Placings]) -> Table {
    let mut table = Table::new(&[msg!("Board"), msg!("Record"), msg!("Name"), msg!("?Date")]);
    for Placings { leaderboard, levels } in boards {
        for (level, best) in levels.iter().filter_map(|(level, top)| Some((level, top.first()?))) {
            let (name, score) = (
                format!("{} {}", named(leaderboard.name), named(level)),
                score(*leaderboard, best),
            );
            table.add([name, score, best.player.to_string(), best.at.date().to_string()]);
        }
    }
    table
}
