//! What a player's history says about them, and the modes that build on it.
//! `docs/methods.md` explains the methods.

mod alike;
mod daily;
pub mod facts;
mod pitch;
mod rating;
mod schedule;
mod sheet;
mod skills;
mod supply;
mod trainer;

use std::time::Duration;

use crate::api::{Entry, Origin, Question};
use crate::engine::Round;
use crate::quizzes::{balance, calculator, even, gcd, prime, progression};
pub(crate) use alike::alike;
pub use daily::{daily, daily_puzzle, puzzle_settings};
pub use pitch::Subject;
pub use rating::Rating;
pub use schedule::next_due;
pub use sheet::{sheet, sheets};
pub use skills::{SkillDrill, SkillRecord, median, skill_names, weakest_skills};
pub use trainer::{Miss, Trainer};

/// A quiz round that was played at some time.
#[derive(Clone)]
pub struct Past {
    pub question: Question,
    pub performance: Performance,
    pub origin: Origin,
    /// Counted from 1970-01-01.
    pub day: i64,
}

impl Past {
    pub fn of(round: &Round, day: i64) -> Self {
        let (question, origin) = (round.question.clone(), round.question.settings().origin());
        Self { question, performance: round.into(), origin, day }
    }

    /// Whether it shows what the player can do: they had no help, and had not seen the answer.
    pub fn is_evidence(&self) -> bool {
        !self.performance.assisted && self.origin != Origin::SecondTry
    }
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
