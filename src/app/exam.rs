//! How an exam went.

use std::time::Duration;

use brain_games::engine::Round;
use brain_games::modes::Exam;

use super::Play;
use super::topics::{Topic, topics};
use crate::store::SavedResult;

pub struct Report<'p> {
    pub score: i32,
    pub time: Duration,
    pub right: usize,
    pub questions: usize,
    pub topics: Vec<Topic>,
    /// Answered wrongly, or not in time.
    pub missed: Vec<&'p Round>,
}

impl<'p> Report<'p> {
    pub fn of(exam: &Exam, play: &'p Play) -> Self {
        let (played, missed) = (play.played(), Vec::from_iter(play.missed()));
        let time_played = played.iter().map(|round| round.time).sum();
        Self {
            score: play.mark().points().unwrap_or_default(),
            time: play.result().map_or(time_played, SavedResult::time),
            right: played.len() - missed.len(),
            questions: exam.conditions.questions as usize,
            topics: topics(played, |question| exam.topic(question)),
            missed,
        }
    }

    /// How many questions were not reached, in a paper that ran out of time or was left.
    pub fn unreached(&self) -> usize {
        self.questions - self.right - self.missed.len()
    }
}
