//! `solve sudoku`.

use brain_games::Entry;
use brain_games::sudoku::Solved;
use brain_games::text::{join, tr};
use serde_json::json;

use super::SolveArgs;
use crate::commands::print_json;
use crate::console::Console;
use crate::exit::{Exit, Result};
use crate::ui::whole_grid;

pub fn solve(console: &mut Console, game: Entry, args: &SolveArgs) -> Result {
    if args.all || args.size.level.is_some() || args.clues.is_empty() {
        return Err(Exit::Usage(tr!(
            "solve sudoku takes a grid: its digits row by row, with . or 0 for an empty square."
        )));
    }
    let digits = Solved::digits(&args.clues.join(" "))?;
    let solved = Solved::of(&digits).map_err(|why| Exit::Fault(why.to_string()))?;
    let (solution, level) = (join(solved.solution(), ""), solved.level());
    let effort = (10.0 * solved.effort()).round() / 10.0;
    if args.json {
        return print_json(&json!({"solution": solution, "level": level, "effort": effort}));
    }
    if args.steps {
        console.say_all(solved.steps().map(|(step, reason)| format!("{step}  {reason}")))?;
    }
    console.say_all(whole_grid(game.description(), solved.grid(), console.room()))?;
    console.say(tr!(
        "It is of level {level}. Its effort, which grows with people's time, is {effort}.",
        level,
        effort = effort.round()
    ))?;
    console.say_unbroken(tr!("Answer: {answer}", answer = solution))
}
