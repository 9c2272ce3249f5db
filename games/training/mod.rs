//! What a player's history says about them, and the questions for a daily and for paper.
//! `docs/methods.md` explains the methods.

mod alike;
mod daily;
pub mod facts;
mod pitch;
mod rating;
mod schedule;
mod sheet;

use std::time::Duration;

use crate::api::Entry;
use crate::engine::Round;
use crate::quizzes::{balance, calculator, even, gcd, prime, progression};
pub(crate) use alike::{SAME_SIZE, alike, numbers_in, size};
pub use daily::{daily, daily_puzzle, daily_puzzles, featured_puzzle, puzzle_settings};
pub use pitch::Subject;
pub(crate) use pitch::{lead, pitch, ratings};
pub use rating::Rating;
pub(crate) use rating::TARGET;
pub use schedule::next_due;
pub use sheet::{sheet, sheets};

pub fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times = Vec::from_iter(times);
    times.sort_unstable();
    match times.len() {
        0 => Duration::ZERO,
        len => (times[(len - 1) / 2] + times[len / 2]) / 2,
    }
}

/// How a quiz round went. A rating needs no more.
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
