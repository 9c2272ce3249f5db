//! `solve four`.

use std::io::{self, BufRead, BufReader, Read, Write};

use brain_games::Entry;
use brain_games::four::{self, Position, Solver};
use brain_games::text::{tr, typed};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::json;

use super::SolveArgs;
use crate::commands::print_json;
use crate::console::{Console, style};
use crate::exit::{Exit, Result};
use crate::ui::whole_grid;

/// In bytes. A whole game with commas and spaces takes far fewer.
const LONGEST_LINE: u64 = 4096;

pub fn solve(console: &mut Console, game: Entry, args: &SolveArgs) -> Result {
    match (&args.clues.join(" ")[..], args.all, args.json) {
        _ if args.size.level.is_some() => Err(usage()),
        ("", true, false) => Ok(four::make_book(|line| writeln!(io::stdout(), "{line}"))?),
        ("-", false, false) => score_each_line(console),
        (moves, false, as_json) if !args.clues.is_empty() && moves != "-" => {
            solve_one(console, game, Position::read(moves)?, as_json)
        }
        _ => Err(usage()),
    }
}

fn usage() -> Exit {
    Exit::Usage(tr!(
        "solve four takes the columns that were played, as in 4453, or - to read them from each line."
    ))
}

fn solve_one(console: &mut Console, game: Entry, position: Position, as_json: bool) -> Result {
    let working = |time| tr!("Working it out… {time}", time = style::clock(time));
    let (score, column) = console
        .while_working(working, || Solver::default().best(position))
        .expect("a solver with no budget finds a move in a game that is not over");
    if as_json {
        return print_json(&json!({"score": score, "best": column.number()}));
    }
    console.say_all(whole_grid(game.description(), position.grid(), console.room()))?;
    console.say(position.outlook(score))?;
    console.say(tr!("Score: {score}", score))?;
    console.say(tr!("Best move: {input}", input = column))
}

/// A bad line is named, and the others are still solved.
fn score_each_line(console: &Console) -> Result {
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin());
    let (mut input, mut solver, mut outcome) = (BufReader::new(decoded), Solver::default(), Ok(()));
    for number in 1.. {
        let mut line = Vec::new();
        match (&mut input).take(LONGEST_LINE + 1).read_until(b'\n', &mut line)? as u64 {
            0 => break,
            1..=LONGEST_LINE => {}
            _ => return Err(Exit::Fault(tr!("Stopping: a line of input is longer than 4 KiB."))),
        }
        for moves in String::from_utf8_lossy(&line).split('\r').map(typed::normalise) {
            match Position::read(&moves).map(|it| (!moves.is_empty()).then(|| solver.score(it))) {
                Ok(Some(Some(score))) => {
                    writeln!(io::stdout(), "{} {score}", String::from_iter(typed::items(&moves)))?
                }
                Ok(_) => {}
                Err(why) => {
                    console.warn(&tr!("line {number}: {why}", number, why));
                    outcome = Err(Exit::Reported);
                }
            }
        }
    }
    outcome
}
