//! The ways to play. Each makes a [`Session`](crate::engine::Session).

mod exam;
pub mod fun;
mod games;
pub mod label;
mod ladder;
mod leaderboard;
mod training;

pub use exam::{Conditions, EIGHTY_IN_EIGHT, EXAMS, Exam, ExamFormat, TABLES_CHECK, topic_or_game};
pub use games::{HOT_SEAT, Setup, second_try};
pub use ladder::{Attempt, Ladder, Marks};
pub use training::{TRAINING_ROUNDS, daily, train};

/// What decides the questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    /// Drawn at random, so nobody knows the questions.
    Fresh(u64),
    /// Given by the player, who may have seen the questions before.
    Chosen(u64),
}

impl Seed {
    pub fn value(self) -> u64 {
        let (Self::Fresh(value) | Self::Chosen(value)) = self;
        value
    }

    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Chosen(_))
    }
}
