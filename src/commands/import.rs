//! `brain-games import`: add exports, other `records.db`s or the earlier game's best scores.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use brain_games::text::{count, list, tr};
use clap::Args;

use super::flags::Who;
use crate::console::Console;
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::random;
use crate::store::import::{self, BestScore, Contents, Imported};
use crate::store::{Batch, Id, Store};
use crate::ui::coach;

#[derive(Args)]
#[command(after_help = "\
It reads a JSON export, a records.db, or the scores.json of the stand-alone
number-guessing game, which needs --name. No round that is here is changed or
removed. Of two copies of a game the finished or the longer stands, and of two
goals the later. Importing twice changes nothing.")]
pub struct ImportArgs {
    /// The files, or - for stdin
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub who: Who,
}

pub fn run(console: &mut Console, name: Option<&Name>, args: &ImportArgs) -> Result {
    // Every file is read first, so that one bad file changes nothing.
    let (mut files, mut scores) = (Vec::new(), Vec::new());
    for file in &args.files {
        match read(file)? {
            Contents::Records(rows) => files.push(rows),
            Contents::BestScores(more) => scores.extend(more),
        }
    }
    if args.who.is_typed() && files.len() == args.files.len() {
        console.warn(&tr!("--name is only for a scores.json. An export names its own players; \
 to change one, type: brain-games players rename OLD NEW"));
    }
    let (best_scores, lines) = better_than_here(name, scores)?;
    files.push(best_scores);
    let store = Store::open_or_create()?;
    let goals_before = goal_lines(&store)?;
    let Imported { added, new_players, left_out } = store.import(&files)?;
    console.say_all(goal_lines(&store)?.iter().filter(|line| !goals_before.contains(line)))?;
    console.say_all(lines)?;
    console.say(tr!("Added {added}.", added))?;
    if !new_players.is_empty() {
        console.say(tr!(
            "New player: {names}." | "New players: {names}." % new_players.len(),
            names = list(&new_players, "and")
        ))?;
    }
    let offered: usize = files.iter().map(|rows| rows.counts().total()).sum();
    let known = offered - added.total() - left_out.len();
    console.say_all((known > 0).then(|| tr!("Already here: {known}.", known)))?;
    console.say_all(left_out.iter().filter_map(|daily| {
        Some(tr!(
            "Left out: {player}'s daily of {date}, since there is another here.",
            player = daily.player,
            date = daily.day()?.date
        ))
    }))
}

/// A line for each player who has a goal.
fn goal_lines(store: &Store) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for player in store.players()? {
        let aim = store.aim(&player)?;
        lines.extend((!aim.goal.is_none()).then(|| coach::goal_line(&player, aim)));
    }
    Ok(lines)
}

fn read(file: &Path) -> Result<Contents> {
    let (source, contents) = if file == Path::new("-") {
        (tr!("standard input").into(), import::read(io::stdin().lock(), None))
    } else {
        let opened = File::open(file).map_err(|error| error.to_string());
        (file.to_string_lossy(), opened.and_then(|input| import::read(input, Some(file))))
    };
    contents.map_err(|why| {
        Exit::Fault(tr!("Cannot import {source}: {why}. Nothing was changed.", source, why))
    })
}

/// The `scores` that beat their player's own, and a line about each score.
fn better_than_here(
    name: Option<&Name>,
    mut scores: Vec<BestScore>,
) -> Result<(Batch, Vec<String>)> {
    let (store, mut batch, mut lines) = (Store::open()?, Batch::default(), Vec::new());
    scores.sort_by_key(|score| score.attempts);
    for score in scores {
        let Some(player) = score.name.as_ref().or(name).cloned() else {
            return Err(Exit::Usage(tr!(
                "That file does not say whose scores these are. Add --name NAME."
            )));
        };
        let (level, guesses) = (score.level, count(score.attempts, "guess"));
        let best = store.personal_best(score.leaderboard, level, &player)?;
        if best.is_some_and(|best| best.count <= score.attempts)
            || batch.results.iter().any(|it| it.level == level && it.player.key() == player.key())
        {
            lines.push(tr!(
                "{level}: {player} already has {guesses} or better.",
                level,
                player,
                guesses
            ));
        } else {
            lines.push(tr!("{level}: added {guesses} for {player}.", level, guesses, player));
            batch.results.push(score.into_result(player, Id(random::number()?)));
        }
    }
    Ok((batch, lines))
}
