//! `brain-games scores`: the leaderboards.

use brain_games::Entry;
use brain_games::engine::Leaderboard;
use brain_games::text::{list, quote};
use serde_json::Map;

use crate::cli::{Board, ScoresArgs};
use crate::console::Console;
use crate::exit::{Exit, Result};
use crate::reports::scores::Placings;
use crate::store::Store;
use crate::ui::scores;

pub fn run(console: &mut Console, args: &ScoresArgs) -> Result {
    let chosen = choose(args)?;
    // The table of all boards shows only who leads each.
    let top = if args.board.is_none() && !args.json { Store::leader } else { Store::top };
    let boards: Vec<_> = Store::open()?.under_one_lock(|store| {
        let read =
            |(board, levels)| Placings::read(board, levels, |level| top(store, board, level));
        chosen.into_iter().map(read).collect()
    })?;
    match (args.board.and(boards.first()), args.json) {
        (Some(only), true) => super::print_json(&only.json()),
        (None, true) => super::print_json(&Map::from_iter(
            boards.iter().map(|one| (one.leaderboard.name.to_owned(), one.json())),
        )),
        (Some(only), false) => scores::show_one(console, only),
        (None, false) => scores::show_leaders(console, &boards),
    }
}

/// The leaderboards and levels asked for. With no game, a level picks those that have it.
fn choose(args: &ScoresArgs) -> Result<Vec<(Leaderboard, Vec<&'static str>)>> {
    if let Some(Board { leaderboard, exam }) = args.board {
        let levels = match exam {
            Some(exam) if args.level.is_some() => return Err(no_levels(exam.name)),
            Some(exam) => vec![exam.name],
            None => levels(leaderboard, args)?,
        };
        return Ok(vec![(leaderboard, levels)]);
    }
    let chosen: Vec<_> = Leaderboard::all()
        .filter_map(|leaderboard| Some((leaderboard, levels(leaderboard, args).ok()?)))
        .collect();
    match &args.level {
        Some(level) if chosen.is_empty() => Err(Exit::Usage(format!(
            "No game has a level {}. Try 1 to 10, easy, medium or hard.",
            quote(level)
        ))),
        _ => Ok(chosen),
    }
}

/// The levels of `leaderboard` that were asked for.
fn levels(leaderboard: Leaderboard, args: &ScoresArgs) -> Result<Vec<&'static str>> {
    let (name, all) = (leaderboard.name, leaderboard.levels());
    let Some(level) = &args.level else { return Ok(all) };
    let chosen = match brain_games::find(name).map(Entry::settings) {
        // Across games, 2 is the quizzes' level of that name, and not each game's second.
        Some(game) if args.board.is_none() => game.with_level_called(level)?.level_name(),
        Some(game) => game.with_level(level)?.level_name(),
        None if all == [Leaderboard::STANDARD] => return Err(no_levels(name)),
        None => all.iter().find(|&known| known == level).ok_or_else(|| {
            Exit::Usage(format!(
                "There is no {name} {}. Choose {}.",
                quote(level),
                list(&all, "or")
            ))
        })?,
    };
    Ok(vec![chosen])
}

fn no_levels(board: &str) -> Exit {
    Exit::Usage(format!("{board} has one board, and no levels."))
}
