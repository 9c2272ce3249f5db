//! How an exam went.

use std::time::Duration;

use brain_games::engine::Round;
use brain_games::modes::{Exam, Leaderboard};

use super::{Play, scores};
use crate::store::{self, SavedResult, Store};

const EARLIER_ATTEMPTS: u32 = 5;

pub struct Report<'p> {
    pub score: i32,
    pub time: Duration,
    pub right: usize,
    pub questions: usize,
    /// The questions that were not reached, in a paper that ran out of time or was left.
    pub unreached: usize,
    pub topics: Vec<Topic>,
    /// Answered wrongly, or not in time.
    pub missed: Vec<&'p Round>,
}

pub struct Topic {
    pub name: String,
    pub right: usize,
    pub asked: usize,
}

impl<'p> Report<'p> {
    pub fn of(exam: &Exam, play: &'p Play) -> Self {
        let (played, questions) = (play.played(), exam.conditions.questions as usize);
        let missed = Vec::from_iter(played.iter().filter(|round| !round.is_won()));
        Self {
            score: play.mark().points().unwrap_or_default(),
            time: play
                .result()
                .map_or(played.iter().map(|round| round.time).sum(), SavedResult::time),
            right: played.len() - missed.len(),
            questions,
            unreached: questions - played.len(),
            topics: topics(exam, played),
            missed,
        }
    }
}

fn topics(exam: &Exam, played: &[Round]) -> Vec<Topic> {
    let mut marks =
        Vec::from_iter(played.iter().map(|round| (exam.topic(&round.question), round.is_won())));
    // The 9 times table comes before the 10.
    let number = |name: &str| name.split(' ').next().and_then(|word| word.parse::<u32>().ok());
    marks.sort_by_key(|(name, _)| (number(name), name.clone()));
    let sum_up = |same: &[(String, bool)]| Topic {
        name: same[0].0.clone(),
        right: same.iter().filter(|(_, is_right)| *is_right).count(),
        asked: same.len(),
    };
    marks.chunk_by(|a, b| a.0 == b.0).map(sum_up).collect()
}

/// A saved attempt beside the player's others of the same kind.
pub struct Comparison {
    pub result: SavedResult,
    /// The latest ones before it, the oldest first.
    pub earlier: Vec<SavedResult>,
    pub best: Option<SavedResult>,
    /// Its place among everyone's, from 1.
    pub place: Option<usize>,
}

impl Comparison {
    pub fn read(store: &Store, result: &SavedResult) -> store::Result<Self> {
        let (exams, level, player) = (Leaderboard::EXAM, &result.level, &result.player);
        let latest = store.latest_results(exams, level, player, EARLIER_ATTEMPTS + 1)?;
        Ok(Self {
            result: result.clone(),
            earlier: latest.into_iter().rev().filter(|other| other.play != result.play).collect(),
            best: store.personal_best(exams, level, player)?,
            place: scores::place(store, exams, result)?,
        })
    }

    pub fn is_on_the_leaderboard(&self) -> bool {
        Leaderboard::EXAM.levels().contains(&self.result.level.as_str())
    }
}
