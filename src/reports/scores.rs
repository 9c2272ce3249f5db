//! What is on the leaderboards.

use brain_games::engine::{Leaderboard, Ranking};
use serde_json::{Value, json};

use crate::store::{self, SavedResult, Store};

const RESULTS_COMPARED: u32 = 20;

/// Some levels of one leaderboard, each with its top entries.
pub struct Placings {
    pub leaderboard: Leaderboard,
    pub levels: Vec<(&'static str, Vec<SavedResult>)>,
}

impl Placings {
    pub fn read(
        leaderboard: Leaderboard,
        levels: Vec<&'static str>,
        top: impl Fn(&str) -> store::Result<Vec<SavedResult>>,
    ) -> store::Result<Self> {
        let tops = levels.into_iter().map(|level| Ok((level, top(level)?)));
        Ok(Self { leaderboard, levels: tops.collect::<store::Result<_>>()? })
    }

    /// None if there are several.
    pub fn only_level(&self) -> Option<&'static str> {
        (self.levels.len() == 1).then(|| self.levels[0].0)
    }

    pub fn json(&self) -> Value {
        let ranking = self.leaderboard.ranking;
        let entry = |result: &SavedResult| {
            let SavedResult { player: name, count, ms, .. } = result;
            let date = result.at.date();
            match ranking {
                Ranking::FastestGame | Ranking::FastestPuzzle => {
                    json!({"name": name, "ms": ms, "date": date})
                }
                Ranking::FastestRound => {
                    json!({"name": name, "guesses": count, "ms": ms, "date": date})
                }
                Ranking::FewestMoves => {
                    json!({"name": name, "moves": count, "ms": ms, "date": date})
                }
                Ranking::FewestGuesses => {
                    json!({"best_attempts": count, "date": date, "name": name})
                }
                Ranking::HighestScore => json!({"name": name, "score": count, "date": date}),
            }
        };
        let level = |top: &[SavedResult]| match ranking {
            Ranking::FewestGuesses => top.first().map_or(Value::Null, entry),
            _ => top.iter().map(entry).collect(),
        };
        self.levels.iter().map(|(name, top)| (*name, level(top))).collect()
    }
}

/// A saved score beside the player's others of the same kind.
pub struct Comparison {
    pub leaderboard: Leaderboard,
    pub result: SavedResult,
    pub best: Option<SavedResult>,
    /// The latest, with this one among them, and the oldest first.
    pub recent: Vec<SavedResult>,
    /// Its place among everyone's, from 1.
    pub place: Option<usize>,
}

impl Comparison {
    pub fn read(
        store: &Store,
        leaderboard: Leaderboard,
        result: &SavedResult,
    ) -> store::Result<Self> {
        let SavedResult { level, player, .. } = result;
        let latest = store.latest_results(leaderboard, level, player, RESULTS_COMPARED)?;
        Ok(Self {
            leaderboard,
            result: result.clone(),
            best: store.personal_best(leaderboard, level, player)?,
            recent: latest.into_iter().rev().collect(),
            place: place(store, leaderboard, result)?,
        })
    }

    /// A custom sprint or exam is kept under a level of its own, which no leaderboard lists.
    pub fn is_listed(&self) -> bool {
        self.leaderboard.levels().contains(&self.result.level.as_str())
    }
}

/// Where `result`, which has been saved, stands on its leaderboard, from 1.
pub fn place(
    store: &Store,
    leaderboard: Leaderboard,
    result: &SavedResult,
) -> store::Result<Option<usize>> {
    let is_it = |entry: &SavedResult| (entry.play, entry.number) == (result.play, result.number);
    Ok(store.top(leaderboard, &result.level)?.iter().position(is_it).map(|index| index + 1))
}
