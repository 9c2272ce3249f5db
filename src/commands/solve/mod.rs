//! `brain-games solve`: the program breaks the code.

mod reply;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use brain_games::mastermind::{self, Code, Feedback, Position, Size, Solver, Strategy, Words};
use brain_games::text::{count, list, quote};
use serde_json::json;

use crate::cli::SolveArgs;
use crate::exit::{Exit, Result};
use crate::ui::chart;
use crate::ui::console::{Console, Table, style};
use crate::ui::layout;
use reply::Reply;

type Clue = (Code, Feedback);

/// A run that is over sooner than this shows no progress bar.
const PROGRESS_EVERY: Duration = Duration::from_millis(300);

pub fn run(console: &mut Console, args: &SolveArgs) -> Result {
    let (solvable, typed) = args.game_and_clues()?;
    let size = (solvable.size)(&args.size.settings(solvable.game)?)?;
    if args.all {
        return play_all(console, size, args);
    }
    if typed.is_empty() {
        return play_along(console, size);
    }
    let clues = typed.iter().map(|clue| size.parse_clue(clue)).collect::<Result<Vec<_>, _>>()?;
    if let Some(position) = Position::from_clues(size, &clues) {
        let best = Solver::new(size).choose(Strategy::Best, &position);
        console.say(mastermind::remaining(size, &position))?;
        console.say(format!("Best guess: {}", painted(size, best)))?;
        let wants_digits = typed.iter().any(|clue| reply::is_in_digits(clue));
        console.say_all(reply::digits_line(size, best).filter(|_| wants_digits))?;
        // A script may take the last line for the guess, so only a person gets the reasons.
        if console.is_terminal() {
            console.say_all(mastermind::reasons(size, &position, best))?;
        }
        return Ok(());
    }
    let fails = |&count: &usize| Position::from_clues(size, &clues[..count]).is_none();
    let number = (1..clues.len()).find(fails).unwrap_or(clues.len());
    let (clue, why) = (quote(typed[number - 1]), why_impossible(size, &clues[..number]));
    Err(Exit::Fault(format!("Clue {number} ({clue}) cannot hold: {why}")))
}

fn painted(size: Size, code: Code) -> String {
    style::code(size.game(), size.write(code))
}

/// Why no code fits the last of `clues`, though some fit the ones before it.
fn why_impossible(size: Size, clues: &[Clue]) -> String {
    let Some((&(guess, feedback), earlier)) = clues.split_last() else { return String::new() };
    let clashes_with = |others: &[Clue]| {
        Position::from_clues(size, &[&[(guess, feedback)], others].concat()).is_none()
    };
    if clashes_with(&[]) {
        let (secret, clue) = (size.words().code, size.clue(feedback));
        return format!("no {secret} at all gives {clue} for {}.", size.write(guess));
    }
    match earlier.iter().position(|&clue| clashes_with(&[clue])) {
        Some(index) => format!(
            "it contradicts clue {}, where {} got {}.",
            index + 1,
            size.write(earlier[index].0),
            size.clue(earlier[index].1)
        ),
        None => format!("it contradicts clues {} taken together.", list(1..=earlier.len(), "and")),
    }
}

/// The program guesses, and the player, who knows the secret, types each clue.
pub fn play_along(console: &mut Console, size: Size) -> Result {
    let Words { code: secret, counts, counts_in_full, example, .. } = size.words();
    // The usual example does not fit every size. Where it does not, the first code stands in.
    let first = || Position::start(size).candidates().first().map(|&code| painted(size, code));
    let example = size.parse_code(example).err().and_then(|_| first()).unwrap_or(example.into());
    let help = format!(
        "After each guess, type {counts_in_full}, such as 1,2.\n\
                If you played another guess, type it first, such as {example}=1,2.\n\
                You can also type undo, history, help or quit."
    );
    console.say(format!(
        "Think of a {secret}: {size} ({}).\n{help}",
        style::code(size.game(), size.letters())
    ))?;
    let solver = Solver::new(size);
    let mut clues: Vec<Clue> = Vec::new();
    let mut wants_digits = false;
    while let Some(position) = Position::from_clues(size, &clues) {
        let advised = solver.choose(Strategy::Best, &position);
        console.say(format!("\n{}", mastermind::remaining(size, &position)))?;
        console.say(format!("Guess {}: {}", clues.len() + 1, painted(size, advised)))?;
        console.say_all(reply::digits_line(size, advised).filter(|_| wants_digits))?;
        loop {
            match console.ask(&format!("Feedback ({counts}):"), None, |text| {
                Reply::read(size, advised, text)
            })? {
                Reply::Clue { guess, feedback, .. }
                    if position.after(&guess, feedback).is_none() =>
                {
                    let why = why_impossible(size, &[&clues[..], &[(guess, feedback)]].concat());
                    let advice = "Check it, or type undo to take back the clue before.";
                    console.refuse(format!("That is impossible: {why}\n{advice}"))?;
                }
                Reply::Clue { guess, feedback, .. } if feedback == guess.score(&guess) => {
                    let (guesses, code) = (count(clues.len() + 1, "guess"), painted(size, guess));
                    return console.say(format!("Solved in {guesses}: your {secret} is {code}."));
                }
                Reply::Clue { guess, feedback, in_digits } => {
                    wants_digits |= in_digits;
                    break clues.push((guess, feedback));
                }
                Reply::Undo if clues.pop().is_some() => break,
                Reply::Undo => console.refuse("There is nothing to undo yet.")?,
                Reply::History => {
                    layout::board(console, size.game(), &mastermind::board(size, &clues))?
                }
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
    let (result, finished) = mpsc::channel();
    let survey = thread::scope(|scope| {
        let count_one = || _ = found.fetch_add(1, Ordering::Relaxed);
        scope.spawn(move || result.send(Solver::new(size).survey(strategy, first, &count_one)));
        loop {
            match finished.recv_timeout(PROGRESS_EVERY) {
                Err(RecvTimeoutError::Timeout) => {
                    console
                        .progress(Some(found.load(Ordering::Relaxed) as f64 / size.count() as f64));
                }
                // If the solver panicked instead, the scope passes that on.
                survey => break survey.unwrap_or_default(),
            }
        }
    });
    console.progress(None);

    let (secrets, total, worst) = (survey.secrets(), survey.total(), survey.worst());
    let average = total as f64 / secrets as f64;
    if args.json {
        return super::print_json(&json!({
            "secrets": secrets, "total": total, "average": average, "worst": worst,
            "distribution": survey.distribution,
        }));
    }
    console.say(format!(
        "secrets: {secrets}\ntotal: {total}\naverage: {average:.4}\nworst: {worst}\ndistribution:"
    ))?;
    let mut table = Table::new(&[">Guesses", ">Secrets"]);
    for (index, secrets) in survey.distribution.iter().enumerate() {
        table.add([(index + 1).to_string(), secrets.to_string()]);
    }
    let bars = Vec::from_iter(survey.distribution.iter().map(|&secrets| secrets as u64));
    chart::add_bars(&mut table, 2, &bars, console.room());
    console.show(&table)
}
