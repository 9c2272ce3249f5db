//! `brain-games import`: merge an export, another `records.db` or the earlier game's best scores.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use brain_games::text::count;

use crate::cli::ImportArgs;
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::random;
use crate::store::import::{self, BestScore, Contents, Staged};
use crate::store::{Batch, PlayId, Store};
use crate::ui::console::Console;

const LARGEST_FILE: u64 = 1 << 30;

pub fn run(console: &mut Console, name: Option<&Name>, args: &ImportArgs) -> Result {
    let file = args.file.as_path();
    let source =
        if file == Path::new("-") { "standard input".into() } else { file.to_string_lossy() };
    match read(file).map_err(|why| {
        Exit::Fault(format!("Cannot import {source}: {why}. Nothing was changed."))
    })? {
        Contents::BestScores(scores) => best_scores(console, name, scores),
        Contents::Records(staged) => {
            if args.who.is_typed() {
                console.warn(
                    "--name is only for a scores.json. This file names its own players; \
                     to change one, type: brain-games players rename OLD NEW",
                );
            }
            records(console, &staged)
        }
    }
}

fn records(console: &mut Console, staged: &Staged) -> Result {
    let added = Store::open_or_create()?.import(staged)?;
    let known = staged.rows() - added.rounds - added.results - added.dailies;
    let (rounds, results) = (count(added.rounds, "round"), count(added.results, "result"));
    let dailies = count(added.dailies, "daily challenge");
    console.say(format!("Added {rounds}, {results} and {dailies}."))?;
    console.say_all((known > 0).then(|| format!("Already here: {known}.")))
}

fn read(file: &Path) -> Result<Contents, String> {
    let too_big = || "it is larger than 1 GiB".to_owned();
    let input: Box<dyn Read> = match opened(file).map_err(|error| error.to_string())? {
        Some(file) if file.metadata().is_ok_and(|file| file.len() > LARGEST_FILE) => {
            return Err(too_big());
        }
        Some(file) => Box::new(file),
        None => Box::new(io::stdin()),
    };
    // A pipe has no size to ask for.
    let mut input = input.take(LARGEST_FILE + 1);
    let contents = import::read(&mut input, Some(file).filter(|&file| file != Path::new("-")));
    if input.limit() == 0 { Err(too_big()) } else { contents }
}

/// Opens `file`. On Unix `-` is opened as a file too, so that a redirected file's size is known.
fn opened(file: &Path) -> io::Result<Option<File>> {
    if file != Path::new("-") {
        return File::open(file).map(Some);
    }
    #[cfg(unix)]
    return Ok(Some(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?.into()));
    #[cfg(not(unix))]
    Ok(None)
}

fn best_scores(console: &mut Console, name: Option<&Name>, mut scores: Vec<BestScore>) -> Result {
    let (store, mut batch, mut lines) = (Store::open()?, Batch::default(), Vec::new());
    scores.sort_by_key(|score| score.attempts);
    for score in scores {
        let Some(player) = score.name.as_ref().or(name).cloned() else {
            return Err(Exit::Usage(
                "That file does not say whose scores these are. Add --name NAME.".to_owned(),
            ));
        };
        let (level, guesses) = (score.level, count(score.attempts, "guess"));
        if store
            .personal_best(score.leaderboard, level, &player)?
            .is_some_and(|best| best.count <= score.attempts)
        {
            lines.push(format!("{level}: {player} already has {guesses} or better."));
        } else {
            lines.push(format!("{level}: added {guesses} for {player}."));
            batch.results.push(score.into_result(player, PlayId(random::number()?)));
        }
    }
    if batch.len() > 0 {
        Store::open_or_create()?.merge(&batch)?;
    }
    if lines.is_empty() {
        console.say("That file has no records in it.")
    } else {
        console.say_all(lines)
    }
}
