//! `brain-games scores`: the leaderboards.

use std::collections::BTreeSet;

use brain_games::engine::Leaderboard;
use brain_games::modes::{EXAMS, ExamFormat};
use brain_games::text::{list, quote, tr};
use brain_games::{CATALOGUE, Entry};
use clap::Args;
use clap::builder::StringValueParser;
use serde_json::Map;

use super::flags::{level_names, listed, unknown};
use crate::console::Console;
use crate::exit::{Exit, Result};
use crate::reports::scores::Placings;
use crate::store::Store;
use crate::ui::scores;

#[derive(Args, Default)]
pub struct ScoresArgs {
    /// A game, sprint, exam, tables or 80in8 [default: the leader of every board]
    #[arg(value_name = "GAME", value_parser = listed(board, board_names()))]
    pub board: Option<Board>,
    /// Only this level
    #[arg(long, value_parser = listed(StringValueParser::new(), every_level()))]
    pub level: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// A leaderboard, or the part of the exams' that is for one of them.
#[derive(Clone, Copy)]
pub struct Board {
    pub leaderboard: Leaderboard,
    pub exam: Option<&'static ExamFormat>,
}

pub fn board(name: &str) -> Result<Board, String> {
    let name = brain_games::find(name).map_or(name, |game| game.name());
    let exam = super::exam::named(name);
    let leaderboard = exam.map(|_| Leaderboard::EXAM).or_else(|| Leaderboard::named(name));
    Ok(Board { leaderboard: leaderboard.ok_or_else(|| unknown(name, board_names()))?, exam })
}

pub fn board_names() -> impl Iterator<Item = &'static str> {
    let exams = EXAMS.iter().map(|format| format.name);
    Leaderboard::all().map(|leaderboard| leaderboard.name).chain(exams)
}

fn every_level() -> BTreeSet<&'static str> {
    CATALOGUE.iter().flat_map(|game| level_names(game.description())).collect()
}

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
        (Some(only), false) => console.show(scores::one(only)),
        (None, false) => console.show(scores::all(&boards)),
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
        Some(level) if chosen.is_empty() => Err(Exit::Usage(tr!(
            "No game has a level {level}. Try 1 to 10, easy, medium or hard.",
            level = quote(level)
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
            Exit::Usage(tr!(
                "There is no {name} {level}. Choose {levels}.",
                name,
                level = quote(level),
                levels = list(&all, "or")
            ))
        })?,
    };
    Ok(vec![chosen])
}

fn no_levels(board: &str) -> Exit {
    Exit::Usage(tr!("{board} has one board, and no levels.", board))
}
