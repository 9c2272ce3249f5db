//! The sprint: as many right answers as the time allows.

use std::time::Duration;

use super::{Seed, label};
use crate::api::Settings;
use crate::engine::{Deck, Leaderboard, Limits, Marking, Pace, Ranks, Session, Terms, Verdicts};
use crate::quizzes::calculator::standard_sprint;
use crate::text::msg;

const STANDARD_TIME: Duration = Duration::from_secs(120);

/// What a sprint asks, and for how long.
pub struct Course {
    /// Asked in turn.
    pub games: Vec<Settings>,
    pub time: Duration,
    is_standard: bool,
}

impl Course {
    /// With no `games`, or no `time`, those of the standard sprint are used.
    pub fn new(games: Vec<Settings>, time: Option<Duration>) -> Self {
        let time = time.unwrap_or(STANDARD_TIME);
        Self {
            is_standard: games.is_empty() && time == STANDARD_TIME,
            games: if games.is_empty() { vec![standard_sprint()] } else { games },
            time,
        }
    }

    pub fn session(&self, seed: Seed) -> Session {
        let label = self.label(seed);
        let is_standard = self.is_standard && !seed.is_chosen();
        let ranks = Ranks::Points {
            leaderboard: Leaderboard::SPRINT,
            level_with_hints: format!("{label}, {}", msg!("with hints")),
            level: if is_standard { Leaderboard::STANDARD.to_owned() } else { label },
        };
        let limits = Limits { time: Some(self.time), ..Limits::forgiving(None) };
        let terms = Terms {
            marking: Marking::Points,
            verdicts: Verdicts::Brief,
            pace: Pace::AsTyped,
            ranks,
            ..Terms::new("sprint", limits)
        };
        Session::on(terms, Deck::new(self.games.clone(), seed.value()))
    }

    /// A sprint is compared only with those that have the same label.
    fn label(&self, seed: Seed) -> String {
        let mut parts = label::of_games(&self.games);
        parts.push(format!("{} s", self.time.as_secs()));
        parts.extend(seed.is_chosen().then(|| "seeded".to_owned()));
        parts.join(", ")
    }
}
