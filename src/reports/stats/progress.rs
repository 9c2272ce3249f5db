//! What the latest rounds of one game say: how play is changing, and how many guesses it takes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use brain_games::training::median;
use jiff::civil::Date;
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
        })
    };
    let mut levels = Vec::from_iter(levels.into_iter().filter_map(sum_up));
    levels.sort_by_key(|level| Reverse(level.wins));
    levels
}

fn mean(rounds: &[&RoundSummary], figure: impl Fn(&RoundSummary) -> f64) -> f64 {
    rounds.iter().map(|round| figure(round)).sum::<f64>() / rounds.len() as f64
}
