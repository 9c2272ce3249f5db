//! `brain-games import`: merge an export, or the earlier game's best scores.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use brain_games::text::count;

use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::random;
use crate::store::import::{self, BestScore, Contents};
use crate::store::{Batch, PlayId, Store};
use crate::ui::console::Console;

const LARGEST_FILE: u64 = 1 << 30;

pub fn run(console: &mut Console, name: Option<&Name>, file: &Path) -> Result {
    let source = if file == "-" { "standard input".into() } else { file.to_string_lossy() };
    let contents = read_bytes(file).map_err(|error| error.to_string()).and_then(import::read);
    match contents.map_err(|why| {
        Exit::Fault(format!("Cannot import {source}: {why}. Nothing was changed."))
    })? {
        Contents::BestScores(scores) => best_scores(console, name, scores),
        Contents::Export(batch) => {
            let added = Store::open_or_create()?.merge(&batch)?;
            let known = batch.len() - added.rounds - added.results - added.dailies;
            let (rounds, results) = (count(added.rounds, "round"), count(added.results, "result"));
            console.say(format!(
                "Added {rounds}, {results} and {}.",
                count(added.dailies, "daily challenge")
            ))?;
            console.say_all((known > 0).then(|| format!("Already here: {known}.")))
        }
    }
}

fn read_bytes(file: &Path) -> io::Result<Vec<u8>> {
    let too_big = || io::Error::other("it is larger than 1 GiB");
    let input: Box<dyn Read> = match opened(file)? {
        Some(file) if file.metadata()?.len() > LARGEST_FILE => return Err(too_big()),
        Some(file) => Box::new(file),
        None => Box::new(io::stdin()),
    };
    // A pipe has no size to ask for.
    let mut bytes = Vec::new();
    if input.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err(too_big());
    }
    Ok(bytes)
}

/// Stdin is a file too where the platform allows, so that one redirected to it has a size.
fn opened(file: &Path) -> io::Result<Option<File>> {
    if file != "-" {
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
