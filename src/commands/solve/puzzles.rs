//! `solve target` and `solve equation`.

use brain_games::mastermind::Survey;
use brain_games::target::{self, Target};
use brain_games::text::{join, tr, typed};
use brain_games::{Entry, equation};
use serde_json::json;

use super::{SolveArgs, show_survey};
use crate::commands::print_json;
use crate::console::{Block, Console};
use crate::exit::{Exit, Result};

pub fn solve_target(console: &mut Console, _: Entry, args: &SolveArgs) -> Result {
    if args.size.level.is_some() || args.all && !args.clues.is_empty() {
        return Err(Exit::Usage(tr!(
            "solve target takes either the target and its tiles, or --all."
        )));
    }
    if args.all {
        let (games, solvable) = target::census();
        return match args.json {
            true => print_json(&json!({"games": games, "solvable": solvable})),
            false => console.say(format!("games: {games}\nsolvable: {solvable}")),
        };
    }
    let words = args.clues.iter().flat_map(|words| typed::items(words));
    let mut numbers = words.map(typed::number).collect::<Result<Vec<_>, _>>()?.into_iter();
    let wanted = numbers.next().unwrap_or_default();
    let tiles = Vec::from_iter(numbers);
    let puzzle = Target::new(wanted, tiles.clone())?;
    let task = tr!("Make {target} from {tiles}", target = wanted, tiles = join(tiles, " ")) + ".";
    console.show(Block::from(task).only_on_a_terminal())?;
    console.say(match puzzle.nearest() {
        Some((sum, made)) if made == wanted => tr!("Answer: {answer}", answer = sum),
        Some((sum, made)) => {
            tr!("There is no way to make {wanted}.\nNearest: {sum} = {made}", wanted, sum, made)
        }
        None => tr!("There is no way to make {wanted}.", wanted),
    })?;
    console.say_all(
        puzzle
            .fails_for_a_spare_tile()
            .then(|| tr!("Fewer tiles would make it, but with four, all must be used.")),
    )
}

pub fn solve_equation(console: &mut Console, game: Entry, args: &SolveArgs) -> Result {
    if !args.all || !args.clues.is_empty() {
        return Err(Exit::Usage(tr!(
            "solve equation takes only --all. In a game, hint gives the best guess."
        )));
    }
    show_survey(
        console,
        &Survey { distribution: equation::survey(&args.size.settings(game)?) },
        args.json,
    )
}
