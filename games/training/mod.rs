//! What a player's history says about them, and the modes that build on it.
//! `docs/training.md` explains the methods.

mod daily;
mod rating;
mod schedule;
mod sheet;
mod skills;
mod trainer;

use std::time::Duration;

use crate::api::Question;
use crate::engine::Round;
pub use daily::daily;
pub use rating::Rating;
pub use schedule::next_due;
pub use sheet::sheet;
pub use skills::{SkillRecord, median, weakest_skills};
pub use trainer::{Subject, Trainer};

/// A quiz round that was played at some time.
#[derive(Clone)]
pub struct Past {
    pub question: Question,
    /// None if the question was not dealt from a level.
    pub level: Option<usize>,
    pub correct: bool,
    pub assisted: bool,
    pub time: Duration,
}

impl From<&Round> for Past {
    fn from(round: &Round) -> Self {
        let settings = round.question.settings();
        Self {
            question: round.question.clone(),
            level: settings.is_standard().then(|| settings.level()),
            correct: round.is_won(),
            assisted: round.is_assisted(),
            time: round.time,
        }
    }
}
