//! What a player's history says about them, and the modes that build on it.
//! `docs/training.md` explains the methods.

mod daily;
mod drill;
mod evidence;
pub mod facts;
mod misses;
mod pitch;
mod rating;
mod schedule;
mod sheet;
mod skills;
mod supply;
mod trainer;

use std::time::Duration;

use crate::api::{Entry, Question};
use crate::engine::Round;
use crate::quizzes::{balance, calculator, even, gcd, prime, progression};
pub use daily::daily;
pub use drill::{Aim, skill_drill, skill_level, topic_drill};
pub use evidence::Evidence;
pub use misses::Miss;
pub use pitch::Subject;
pub use rating::Rating;
pub use schedule::next_due;
pub use sheet::{sheet, sheets};
pub use skills::{SkillRecord, median, weakest_skills};
pub use trainer::Trainer;

/// A quiz round that was played at some time.
#[derive(Clone)]
pub struct Past {
    pub question: Question,
    pub performance: Performance,
}

/// How a quiz round went. A rating needs no more, and so no question has to be parsed for it.
#[derive(Clone, Copy)]
pub struct Performance {
    /// None if the question was not dealt from a level.
    pub level: Option<usize>,
    pub correct: bool,
    pub assisted: bool,
    pub time: Duration,
}

impl From<&Round> for Performance {
    fn from(round: &Round) -> Self {
        let settings = round.question.settings();
        Self {
            level: settings.is_standard().then(|| settings.level()),
            correct: round.is_won(),
            assisted: round.is_assisted(),
            time: round.time,
        }
    }
}

/// Training starts with these. Any other quiz joins once the player has played it, since a child
/// may not have met its topic yet.
pub const STAPLES: [Entry; 6] = [
    Entry::of::<balance::Balance>(),
    Entry::of::<calculator::Calculator>(),
    Entry::of::<even::Even>(),
    Entry::of::<gcd::Gcd>(),
    Entry::of::<prime::Prime>(),
    Entry::of::<progression::Progression>(),
];
