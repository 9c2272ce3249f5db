//! What the latest rounds of one game say: how play is changing, and how many guesses it takes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::name::Name;
use crate::store::{Result, SavedRound, Store};
use brain_games::mastermind::Solvable;
use brain_games::training::median;
use brain_games::{Entry, Settings};
use jiff::civil::Date;
use rayon::prelude::*;
use serde::Serialize;

use crate::store::{RoundSummary, milliseconds};

const STRETCHES: usize = 10;

/// Some rounds that were played one after another.
#[derive(Serialize)]
pub struct Stretch {
    /// The day of its last round.
    pub date: Date,
    pub rounds: usize,
    pub accuracy: f64,
    pub median_ms: u32,
    pub mean_attempts: f64,
}

/// The guesses that finding a secret took, at one level.
#[derive(Serialize)]
pub struct Guesses {
    pub level: String,
    pub wins: usize,
    pub mean: f64,
    pub fewest: u32,
    pub most: u32,
    /// The wins for each number of guesses.
    pub distribution: BTreeMap<u32, usize>,
    pub progress: Vec<Stretch>,
    /// The review's percentage for each of the latest wins, the oldest first. It is slow to work
    /// out, so only the page of one game has it, for the level that is played most.
    pub skill: Vec<u32>,
}

/// `rounds` in equal stretches, of which only the first may be shorter.
pub fn stretches(rounds: &[&RoundSummary]) -> Vec<Stretch> {
    let sum_up = |rounds: &[&RoundSummary]| {
        Some(Stretch {
            date: rounds.last()?.at.date(),
            rounds: rounds.len(),
            accuracy: mean(rounds, |round| round.correct.into()),
            median_ms: milliseconds(median(rounds.iter().map(|round| round.time))),
            mean_attempts: mean(rounds, |round| round.attempts.into()),
        })
    };
    rounds.rchunks(rounds.len().div_ceil(STRETCHES).max(1)).rev().filter_map(sum_up).collect()
}

/// The unassisted wins among `rounds`, level by level, with the most played first.
pub fn guesses(rounds: &[RoundSummary]) -> Vec<Guesses> {
    let mut levels: BTreeMap<&str, Vec<&RoundSummary>> = BTreeMap::new();
    for round in rounds.iter().filter(|round| round.correct && !round.assisted) {
        levels.entry(&round.level).or_default().push(round);
    }
    let sum_up = |(level, wins): (&str, Vec<&RoundSummary>)| {
        let mut distribution = BTreeMap::new();
        wins.iter().for_each(|win| *distribution.entry(win.attempts).or_default() += 1);
        Some(Guesses {
            level: level.to_owned(),
            wins: wins.len(),
            mean: mean(&wins, |win| win.attempts.into()),
            fewest: *distribution.first_key_value()?.0,
            most: *distribution.last_key_value()?.0,
            distribution,
            progress: stretches(&wins),
            skill: Vec::new(),
        })
    };
    let mut levels = Vec::from_iter(levels.into_iter().filter_map(sum_up));
    levels.sort_by_key(|level| Reverse(level.wins));
    levels
}

/// The skill of the latest unassisted wins at `level`, by playing their guesses again.
pub fn skill(store: &Store, player: &Name, game: Entry, level: &str) -> Result<Vec<u32>> {
    /// A game with more codes than this is slow to review, so fewer of its rounds are.
    const QUICK_CODES: usize = 10_000;
    let Some(solvable) = Solvable::of(game) else { return Ok(Vec::new()) };
    let size = |round: &SavedRound| {
        Settings::restore(game, level, &round.options).and_then(|it| (solvable.size)(&it)).ok()
    };
    let mut wins = store.latest_wins(player, game, level, 20)?;
    if wins.iter().filter_map(size).any(|size| size.count() > QUICK_CODES) {
        wins.truncate(8);
    }
    let skill = |win: &SavedRound| size(win)?.skill(&win.solution, win.answer.split(' '));
    Ok(wins.par_iter().rev().filter_map(skill).collect())
}

fn mean(rounds: &[&RoundSummary], figure: impl Fn(&RoundSummary) -> f64) -> f64 {
    rounds.iter().map(|round| figure(round)).sum::<f64>() / rounds.len() as f64
}
