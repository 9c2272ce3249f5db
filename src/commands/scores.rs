//! `brain-games scores`: the boards.

use brain_games::text::quote;
use serde_json::{Map, Value, json};

use crate::cli::ScoresArgs;
use crate::exit::{Exit, Result};
use crate::store::{Board, Ranking, SavedResult, Store};
use crate::ui::console::{Console, Table, style};
use crate::ui::standings;

/// Some levels of one board, each with its top entries.
struct Standing {
    board: Board,
    levels: Vec<(&'static str, Vec<SavedResult>)>,
}

pub fn run(console: &mut Console, args: &ScoresArgs) -> Result {
    let chosen = choose(args)?;
    let store = Store::open()?;
    let mut standings = Vec::new();
    for (board, levels) in chosen {
        let tops = levels.into_iter().map(|level| Ok((level, store.top(board, level)?)));
        standings.push(Standing { board, levels: tops.collect::<Result<_>>()? });
    }
    match (args.board.and(standings.first()), args.json) {
        (Some(only), true) => super::print_json(&as_json(only)),
        (None, true) => super::print_json(&Map::from_iter(
            standings.iter().map(|s| (s.board.name.to_owned(), as_json(s))),
        )),
        (Some(only), false) => show_one(console, only),
        (None, false) => show_leaders(console, &standings),
    }
}

/// The boards and levels asked for. With no game, a level picks those that have it.
fn choose(args: &ScoresArgs) -> Result<Vec<(Board, Vec<&'static str>)>> {
    let levels = |board: Board| match (&args.level, brain_games::find(board.name)) {
        (None, _) => Ok(board.levels()),
        (Some(level), Some(game)) => Ok(vec![game.settings().with_level(level)?.level_name()]),
        (Some(_), None) => {
            Err(Exit::Usage(format!("{} has one board, and no levels.", board.name)))
        }
    };
    if let Some(board) = args.board {
        return Ok(vec![(board, levels(board)?)]);
    }
    let chosen: Vec<_> =
        Board::all().filter_map(|board| Some((board, levels(board).ok()?))).collect();
    match &args.level {
        Some(level) if chosen.is_empty() => Err(Exit::Usage(format!(
            "No game has a level {}. Try 1 to 10, easy, medium or hard.",
            quote(level)
        ))),
        _ => Ok(chosen),
    }
}

fn as_json(Standing { board, levels }: &Standing) -> Value {
    let entry = |result: &SavedResult| {
        let (name, date, count, ms) = (&result.player, result.at.date(), result.count, result.ms);
        match board.ranking {
            Ranking::FastestGame => json!({"name": name, "ms": ms, "date": date}),
            Ranking::FastestRound => {
                json!({"name": name, "guesses": count, "ms": ms, "date": date})
            }
            Ranking::FewestGuesses => json!({"best_attempts": count, "date": date, "name": name}),
            Ranking::HighestScore => json!({"name": name, "score": count, "date": date}),
        }
    };
    let level = |top: &[SavedResult]| match board.ranking {
        Ranking::FewestGuesses => top.first().map_or(Value::Null, entry),
        _ => top.iter().map(entry).collect(),
    };
    levels.iter().map(|(name, top)| (*name, level(top))).collect()
}

fn show_one(console: &mut Console, standing: &Standing) -> Result {
    let Standing { board, levels } = standing;
    let filled: Vec<_> = levels.iter().filter(|(_, top)| !top.is_empty()).collect();
    if filled.is_empty() {
        let level = (levels.len() == 1).then(|| levels[0].0);
        console.say(style::bold(format!("The {} board", board.name)))?;
        return console.say(standings::how_to_rank(*board, level));
    }
    if board.ranking == Ranking::FewestGuesses {
        return console.show(&leaders(std::slice::from_ref(standing)));
    }
    for (index, (level, top)) in filled.into_iter().enumerate() {
        console.say_all((index > 0).then_some(""))?;
        standings::show(console, *board, level, top, None)?;
    }
    Ok(())
}

fn show_leaders(console: &mut Console, standings: &[Standing]) -> Result {
    let table = leaders(standings);
    if table.is_empty() {
        return console.say(
            "No records yet. To get on a board, win any game without help:\n  brain-games calc",
        );
    }
    console.show(&table)?;
    console.say(style::dim("For a whole board: brain-games scores GAME"))
}

fn leaders(standings: &[Standing]) -> Table {
    let mut table = Table::new(&["Board", "Record", "Name", "?Date"]);
    for Standing { board, levels } in standings {
        for (level, best) in levels.iter().filter_map(|(level, top)| Some((level, top.first()?))) {
            let (name, score) = (format!("{} {level}", board.name), standings::score(*board, best));
            table.add([name, score, best.player.to_string(), best.at.date().to_string()]);
        }
    }
    table
}
