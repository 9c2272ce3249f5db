//! `brain-games solve`: the program breaks the code, or solves a puzzle.

mod flags;
mod four;
mod puzzles;
mod reply;
mod sudoku;
mod writer;

use std::sync::atomic::{AtomicUsize, Ordering};

use brain_games::Entry;
use brain_games::equation::Equation;
use brain_games::four::Four;
use brain_games::mastermind::{
    self, Code, Feedback, Position, Size, Solvable, Solver, Strategy, Survey, Words,
};
use brain_games::sudoku::Solved;
use brain_games::target::Target;
use brain_games::text::{list, msg, numbers, quote, singular, tr, translated};
use serde_json::json;

use crate::console::{Block, Console, Table, blocks, style};
use crate::exit::{Exit, Result};
use crate::ui::whole_board;
pub use flags::SolveArgs;
use reply::Reply;
use writer::Writer;

type Clue = (Code, Feedback);
type Solve = fn(&mut Console, Entry, &SolveArgs) -> Result;

/// The games that are no codes, and so have solvers of their own.
const SOLVERS: [(Entry, Solve); 4] = [
    (Entry::of::<Four>(), four::solve),
    (Solved::GAME, sudoku::solve),
    (Entry::of::<Target>(), puzzles::solve_target),
    (Entry::of::<Equation>(), puzzles::solve_equation),
];

pub fn run(console: &mut Console, args: &SolveArgs) -> Result {
    let named = args.game.as_deref().and_then(brain_games::find);
    let has_json = [Some(Solved::GAME), Some(Entry::of::<Four>())].contains(&named) || args.all;
    if args.steps && named != Some(Solved::GAME) || args.json && !has_json {
        return Err(Exit::Usage(tr!(
            "--steps is only for sudoku, and --json for sudoku, four or --all."
        )));
    }
    if let Some((game, solve)) = SOLVERS.into_iter().find(|(game, _)| named == Some(*game)) {
        if !args.size.options.is_empty() || args.strategy.is_some() || args.first.is_some() {
            return Err(Exit::Usage(tr!(
                "Those flags are for mastermind, not for {name}.",
                name = game.name()
            )));
        }
        return solve(console, game, args);
    }
    let (solvable, typed) = args.game_and_clues()?;
    let size = (solvable.size)(&args.size.settings(solvable.game)?)?;
    if args.all {
        return play_all(console, size, args);
    }
    if typed.is_empty() {
        return play_along(console, size);
    }
    let read = |clue: &&str| {
        size.parse_clue(clue).map_err(|reason| {
            Exit::Usage(
                reason.to_string() + &other_boards(solvable, size, clue).unwrap_or_default(),
            )
        })
    };
    let clues = typed.iter().map(read).collect::<Result<Vec<_>>>()?;
    let writer = Writer { size, wants_digits: typed.iter().any(|clue| reply::is_in_digits(clue)) };
    if let Some(position) = Position::from_clues(size, &clues) {
        return advise(console, writer, &clues, &position);
    }
    let fails = |&count: &usize| Position::from_clues(size, &clues[..count]).is_none();
    let number = (1..clues.len()).find(fails).unwrap_or(clues.len());
    let (clue, why) = (quote(typed[number - 1]), why_impossible(writer, &clues[..number]));
    Err(Exit::Fault(tr!("Clue {number} ({clue}) cannot hold: {why}", number, clue, why)))
}

/// How to get another board, if the guess in `clue` does not fit this one.
fn other_boards(solvable: Solvable, size: Size, clue: &str) -> Option<String> {
    let (guess, _) = clue.split_once(reply::SEPARATORS)?;
    let fits = |size: Size| size.parse_code(guess).is_ok();
    let level = solvable.game.levels().find(|level| (solvable.size)(level).is_ok_and(fits));
    let level = level.map(|level| format!("--level {}", level.level_name()));
    let options = solvable.game.description().options.iter().filter(|it| it.replaces_level);
    let flags =
        Vec::from_iter(level.into_iter().chain(options.map(|it| format!("--{} N", it.name))));
    (!fits(size) && !flags.is_empty()).then(|| {
        " ".to_owned() + &tr!("For another board, use {flags}.", flags = list(flags, "or"))
    })
}

/// A script may count on the first line or the last, so only a person gets more than the advice.
fn advise(console: &mut Console, writer: Writer, clues: &[Clue], position: &Position) -> Result {
    let size = writer.size;
    let best = Solver::new(size).choose(Strategy::Best, position);
    let more = match clues.iter().position(is_win) {
        Some(index) => Block::from(writer.solved(index + 1, clues[index].0)),
        None => (mastermind::reasons(size, position, best).iter())
            .map(|reason| style::pegs(size.game(), reason))
            .collect(),
    };
    console.show(blocks![
        board_name(size),
        mastermind::remaining(size, position),
        Block::from_iter(writer.few_left(position)),
        Block::from_iter(writer.advice(best, |guess| tr!("Best guess: {guess}", guess))),
        more.only_on_a_terminal(),
    ])
}

fn board_name(size: Size) -> Block {
    let letters = style::code(size.game(), size.letters());
    Block::from(tr!("Board: {size} ({letters}).", size, letters)).only_on_a_terminal()
}

fn is_win((guess, feedback): &Clue) -> bool {
    *feedback == guess.score(guess)
}

/// Why no code fits the last of `clues`, though some fit the ones before it.
fn why_impossible(writer: Writer, clues: &[Clue]) -> String {
    let size = writer.size;
    let Some((&(guess, feedback), earlier)) = clues.split_last() else { return String::new() };
    let clashes_with = |others: &[Clue]| {
        Position::from_clues(size, &[&[(guess, feedback)], others].concat()).is_none()
    };
    if clashes_with(&[]) {
        let (secret, clue) = (singular(size.words().code), size.clue(feedback));
        return tr!(
            "no {secret} at all gives {clue} for {guess}.",
            secret,
            clue,
            guess = writer.as_typed(guess)
        );
    }
    match earlier.iter().position(|&clue| clashes_with(&[clue])) {
        Some(index) => tr!(
            "it contradicts clue {number}, where {guess} got {clue}.",
            number = index + 1,
            guess = writer.as_typed(earlier[index].0),
            clue = size.clue(earlier[index].1)
        ),
        None => tr!(
            "it contradicts clues {numbers} taken together.",
            numbers = list(1..=earlier.len(), "and")
        ),
    }
}

/// The program guesses, and the player, who knows the secret, types each clue.
pub fn play_along(console: &mut Console, size: Size) -> Result {
    let Words { code: secret, counts, counts_in_full, example, .. } = size.words();
    let (counts, counts_in_full) = (translated(counts), translated(counts_in_full));
    let mut writer = Writer { size, wants_digits: false };
    // The usual example does not fit every size. Where it does not, the first code stands in.
    let first = || Position::start(size).candidates().first().map(|&code| writer.painted(code));
    let example =
        size.parse_code(example).err().and_then(|_| first()).unwrap_or(size.game().shown(example));
    let help = tr!(
        "After each guess, type {counts_in_full}, such as 1,2.\n\
                If you played another guess, type it first, such as {example}=1,2.\n\
                You can also type undo, history, help or quit.",
        counts_in_full,
        example
    );
    console.say(tr!(
        "Think of a {secret}: {size} ({letters}).\n{help}",
        size,
        help,
        secret = singular(secret),
        letters = style::code(size.game(), size.letters())
    ))?;
    let solver = Solver::new(size);
    let mut clues: Vec<Clue> = Vec::new();
    while let Some(position) = Position::from_clues(size, &clues) {
        let advised = solver.choose(Strategy::Best, &position);
        console.say(format!("\n{}", mastermind::remaining(size, &position)))?;
        console.say_all(writer.few_left(&position))?;
        console.say_all(writer.advice(advised, |guess| {
            tr!("Guess {number}: {guess}", guess, number = clues.len() + 1)
        }))?;
        loop {
            let read = |text: &str| Reply::read(size, advised, text);
            let reply = console.ask(&tr!("Feedback ({counts}):", counts), None, read)?;
            writer.wants_digits |= matches!(reply, Reply::Clue { in_digits: true, .. });
            match reply {
                Reply::Clue { guess, feedback, .. }
                    if position.after(&guess, feedback).is_none() =>
                {
                    let why = why_impossible(writer, &[&clues[..], &[(guess, feedback)]].concat());

                    console.refuse(tr!("That is impossible: {why}\nCheck it, or type undo to take back the clue before.", why))?;
                }
                Reply::Clue { guess, feedback, .. } if is_win(&(guess, feedback)) => {
                    return console.say(writer.solved(clues.len() + 1, guess));
                }
                Reply::Clue { guess, feedback, .. } => break clues.push((guess, feedback)),
                Reply::Undo if clues.pop().is_some() => break,
                Reply::Undo => console.refuse(tr!("There is nothing to undo yet."))?,
                Reply::History => console.say_all(whole_board(
                    size.game(),
                    &writer.board(&clues),
                    console.room(),
                ))?,
                Reply::Help => console.say(&help)?,
                Reply::Quit => return Ok(()),
            }
        }
    }
    Ok(())
}

fn play_all(console: &mut Console, size: Size, args: &SolveArgs) -> Result {
    let first = args.first.as_deref().map(|code| size.parse_code(code)).transpose()?;
    let (strategy, found) = (args.strategy.unwrap_or(Strategy::Best), &AtomicUsize::new(0));
    let count_one = || _ = found.fetch_add(1, Ordering::Relaxed);
    let survey = console.while_working(
        |_| style::progress(found.load(Ordering::Relaxed) as f64 / size.count() as f64),
        || Solver::new(size).survey(strategy, first, &count_one),
    );
    if !args.json {
        console.show(board_name(size))?;
    }
    show_survey(console, &survey, args.json)
}

fn show_survey(console: &mut Console, survey: &Survey, as_json: bool) -> Result {
    let (secrets, total, worst, distribution) =
        (survey.secrets(), survey.total(), survey.worst(), &survey.distribution);
    let average = total as f64 / secrets as f64;
    if as_json {
        return super::print_json(&json!({
            "secrets": secrets, "total": total, "average": average, "worst": worst,
            "distribution": distribution,
        }));
    }
    console.say(tr!(
        "secrets: {secrets}\ntotal: {total}\naverage: {average}\nworst: {worst}\ndistribution:",
        secrets,
        total,
        worst,
        average = numbers(&format!("{average:.4}"))
    ))?;
    let mut table = Table::new(&[msg!(">Guesses"), msg!(">Secrets")]);
    for (index, secrets) in distribution.iter().enumerate() {
        table.add([(index + 1).to_string(), secrets.to_string()]);
    }
    let values = distribution.iter().map(|&secrets| secrets as u64).collect();
    console.show(Block::Bars { table, at: 2, values })
}
