//! How a sprint went.

use std::cmp::Reverse;

use brain_games::engine::{Round, Session};

use super::topics::{Answer, Topic, operation, topics};

const SLOWEST_LISTED: usize = 3;

pub struct Report<'p> {
    pub right: usize,
    pub answered: usize,
    pub topics: Vec<Topic>,
    /// The right answers that took longest.
    pub slowest: Vec<&'p Round>,
    pub missed: Vec<&'p Round>,
    /// The question on the screen at the end, which counts neither way.
    pub cut_off: Option<&'p Round>,
}

impl<'p> Report<'p> {
    pub fn of(session: &'p Session) -> Self {
        let played = session.played();
        let mut slowest = Vec::from_iter(played.iter().filter(|round| round.is_won()));
        let right = slowest.len();
        slowest.sort_by_key(|round| Reverse(round.time));
        slowest.truncate(SLOWEST_LISTED);
        Self {
            right,
            answered: played.len(),
            topics: topics(played.iter().map(Answer::from), |question| {
                operation(question).to_owned()
            }),
            slowest,
            missed: session.missed().collect(),
            cut_off: session.unanswered(),
        }
    }

    pub fn worth_a_second_try(&self) -> impl Iterator<Item = &'p Round> {
        self.cut_off.iter().chain(&self.missed).chain(&self.slowest).copied()
    }
}
