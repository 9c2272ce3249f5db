//! One player's sprints over time.

use std::collections::BTreeMap;

use brain_games::engine::Leaderboard;
use brain_games::training::median;
use brain_games::{Settings, only_topic_of};
use jiff::civil::Date;
use serde::Serialize;

use crate::name::Name;
use crate::reports::advice::{Advice, Practice};
use crate::reports::topics;
use crate::store::{Result, SavedResult, SavedRound, Store, milliseconds};

const SCORES_SHOWN: usize = 60;
const RUNS_COMPARED: usize = 5;

#[derive(Default, Serialize)]
pub struct Sprints {
    pub player: Option<Name>,
    /// `standard`, or what a custom sprint asked. Only sprints of one kind compare.
    pub kind: Option<String>,
    pub runs: usize,
    pub best: Option<i32>,
    /// The latest, the oldest first.
    pub scores: Vec<Score>,
    /// How many of the latest runs are set against how many of the first. No run is in both.
    pub recent_runs: usize,
    pub earlier_runs: usize,
    pub recent_mean: Option<f64>,
    /// Those of the recent runs, the slowest first.
    pub operations: Vec<Operation>,
}

#[derive(Serialize)]
pub struct Score {
    pub date: Date,
    pub score: i32,
}

/// The rounds of one operation, or of a game that has none.
#[derive(Serialize)]
pub struct Operation {
    pub operation: &'static str,
    pub rounds: usize,
    pub correct: usize,
    pub median_ms: u32,
    pub earlier_median_ms: Option<u32>,
    pub drill: Advice,
}

/// The player's standard sprints, or if there are none, those like their latest.
pub fn sprints(store: &Store, player: Name) -> Result<Sprints> {
    let played = store.levels_played(Leaderboard::SPRINT, &player)?;
    let standard = played.iter().find(|(kind, _)| kind == Leaderboard::STANDARD);
    let (kind, count) = standard.or(played.first()).cloned().unwrap_or_default();
    let mut runs = store.latest_results(Leaderboard::SPRINT, &kind, &player, count)?;
    runs.reverse();
    let last = |count: usize| &runs[runs.len().saturating_sub(count)..];
    let recent = last(runs.len().div_ceil(2).min(RUNS_COMPARED));
    let earlier = &runs[..(runs.len() / 2).min(RUNS_COMPARED)];
    let total: f64 = recent.iter().map(|run| f64::from(run.count)).sum();
    let score = |run: &SavedResult| Score { date: run.at.date(), score: run.count };
    let (now, then) = (store.rounds_behind(recent)?, store.rounds_behind(earlier)?);
    Ok(Sprints {
        kind: runs.first().map(|_| kind),
        runs: runs.len(),
        best: runs.iter().map(|run| run.count).max(),
        scores: last(SCORES_SHOWN).iter().map(score).collect(),
        recent_runs: recent.len(),
        earlier_runs: earlier.len(),
        recent_mean: recent.first().map(|_| total / recent.len() as f64),
        operations: operations(&now, &then, &player),
        player: Some(player),
    })
}

fn operations(recent: &[SavedRound], earlier: &[SavedRound], player: &Name) -> Vec<Operation> {
    let time = |rounds: &[&SavedRound]| milliseconds(median(rounds.iter().map(|r| r.time())));
    let earlier = by_operation(earlier);
    let sum_up = |(operation, rounds): (&'static str, Vec<&SavedRound>)| {
        Some(Operation {
            operation,
            rounds: rounds.len(),
            correct: rounds.iter().filter(|round| round.correct).count(),
            median_ms: time(&rounds),
            earlier_median_ms: earlier.get(operation).map(|rounds| time(rounds)),
            drill: drill(rounds.last()?, player)?,
        })
    };
    let mut operations = Vec::from_iter(by_operation(recent).into_iter().filter_map(sum_up));
    operations.sort_by_key(|operation| std::cmp::Reverse(operation.median_ms));
    operations
}

fn by_operation(rounds: &[SavedRound]) -> BTreeMap<&'static str, Vec<&SavedRound>> {
    let mut operations: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for round in rounds {
        if let Some(question) = round.quiz_question() {
            operations.entry(topics::operation(&question)).or_default().push(round);
        }
    }
    operations
}

/// A sprint of only the operation of `round`, at the same sizes, if the game has flags for that.
fn drill(round: &SavedRound, player: &Name) -> Option<Advice> {
    let question = round.quiz_question()?;
    let game = question.settings().game();
    let settings = Settings::restore(game, &round.level, &round.options).ok();
    let practice = match settings.and_then(|settings| only_topic_of(&question, settings)) {
        Some(settings) => Practice::Sprint(settings),
        None => Practice::Skill(game, topics::operation(&question).to_owned()),
    };
    Some(practice.advised_to(player))
}
