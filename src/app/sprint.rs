//! How a sprint went.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use brain_games::engine::Round;
use brain_games::modes::Leaderboard;
use brain_games::training::median;

use super::{Play, scores};
use crate::store::{self, SavedResult, Store};

const SPRINTS_COMPARED: u32 = 20;
const SLOWEST_LISTED: usize = 3;

pub struct Report<'p> {
    pub score: i32,
    pub right: usize,
    pub answered: usize,
    pub topics: Vec<Topic>,
    /// The right answers that took longest.
    pub slowest: Vec<&'p Round>,
    /// The question that was left open, and then the wrong answers.
    pub missed: Vec<&'p Round>,
    /// Whether it had questions of more than one game.
    pub is_mixed: bool,
}

/// The rounds of one operation, or of a game that has none.
pub struct Topic {
    pub name: &'static str,
    pub right: usize,
    pub answered: usize,
    pub median: Duration,
}

impl<'p> Report<'p> {
    pub fn of(play: &'p Play) -> Self {
        let played = play.played();
        let (mut slowest, wrong): (Vec<_>, Vec<_>) = played.iter().partition(|r| r.is_won());
        let right = slowest.len();
        slowest.sort_by_key(|round| Reverse(round.time));
        slowest.truncate(SLOWEST_LISTED);
        let game = |round: &Round| round.question.settings().game();
        Self {
            score: play.mark().points().unwrap_or_default(),
            right,
            answered: played.len(),
            topics: topics(played),
            slowest,
            missed: play.unanswered().into_iter().chain(wrong).collect(),
            is_mixed: played.windows(2).any(|pair| game(&pair[0]) != game(&pair[1])),
        }
    }

    pub fn worth_a_second_try(&self) -> impl Iterator<Item = &'p Round> {
        self.missed.iter().chain(&self.slowest).copied()
    }
}

fn topics(played: &[Round]) -> Vec<Topic> {
    let mut topics: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for round in played {
        let topic = round.question.topic().unwrap_or(round.question.description().name);
        topics.entry(topic).or_default().push(round);
    }
    let sum_up = |(name, rounds): (_, Vec<&Round>)| Topic {
        name,
        right: rounds.iter().filter(|round| round.is_won()).count(),
        answered: rounds.len(),
        median: median(rounds.iter().map(|round| round.time)),
    };
    topics.into_iter().map(sum_up).collect()
}

/// A saved sprint beside the player's others of the same kind.
pub struct Comparison {
    pub result: SavedResult,
    pub best: Option<SavedResult>,
    /// The latest scores, the oldest first.
    pub recent: Vec<i32>,
    /// Its place among everyone's, from 1.
    pub place: Option<usize>,
}

impl Comparison {
    pub fn read(store: &Store, result: &SavedResult) -> store::Result<Self> {
        let (sprints, level, player) = (Leaderboard::SPRINT, &result.level, &result.player);
        let recent = store.latest_results(sprints, level, player, SPRINTS_COMPARED)?;
        Ok(Self {
            result: result.clone(),
            best: store.personal_best(sprints, level, player)?,
            recent: recent.iter().rev().map(|sprint| sprint.count).collect(),
            place: scores::place(store, sprints, result)?,
        })
    }

    pub fn is_standard(&self) -> bool {
        self.result.level == Leaderboard::STANDARD
    }
}
