//! What a player's history says about them, and the modes that build on it.

mod skills;

use std::time::Duration;

use crate::Question;
pub use skills::{SkillRecord, median, weakest_skills};

/// A quiz round that was played at some time.
#[derive(Clone)]
pub struct Past {
    pub question: Question,
    /// None if the question was not dealt from a level.
    pub level: Option<usize>,
    pub has_options: bool,
    pub correct: bool,
    pub assisted: bool,
    pub time: Duration,
}
