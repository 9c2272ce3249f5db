//! The sprint: as many right answers as the time allows.

use std::time::Duration;

use super::{Leaderboard, Marking, Mode, Pace, Plan, Ranks, Seed, Terms, Verdicts, label};
use crate::api::Settings;
use crate::engine::{Deck, Limits};
use crate::quizzes::calculator::standard_sprint;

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

    pub fn plan(&self, seed: Seed) -> Plan {
        let label = self.label(seed);
        let is_standard = self.is_standard && !seed.is_chosen();
        let ranks = Ranks::Score {
            leaderboard: Leaderboard::SPRINT,
            level_with_hints: format!("{label}, with hints"),
            level: if is_standard { Leaderboard::STANDARD.to_owned() } else { label },
        };
        let limits = Limits { time: Some(self.time), ..Limits::forgiving(None) };
        let terms = Terms {
            marking: Marking::Points,
            verdicts: Verdicts::Brief,
            pace: Pace::AsTyped,
            ranks,
            ..Terms::new(Mode::SPRINT, limits)
        };
        Plan::new(Deck::new(self.games.clone(), seed.value()), terms)
    }

    /// A sprint is compared only with those that have the same label.
    fn label(&self, seed: Seed) -> String {
        let mut parts = label::of_games(&self.games);
        parts.push(format!("{} s", self.time.as_secs()));
        parts.extend(seed.is_chosen().then(|| "seeded".to_owned()));
        parts.join(", ")
    }
}
