//! How good a player is at one quiz, after Elo: each level is an opponent.

use super::Past;
use crate::api::{Entry, Rng};

/// The share of questions that the player should get right.
const TARGET: f64 = 0.775;
/// The odds of knowing an answer are tenfold for every 400 points, and a level is 100.
const LOG_ODDS_PER_LEVEL: f64 = std::f64::consts::LN_10 / 4.0;
const POINTS_PER_LEVEL: f64 = 100.0;
const POINTS_AT_LEVEL_ZERO: f64 = 500.0;
/// A little below medium, since a start that is too easy does less harm than one too hard.
const FIRST_LEVEL: f64 = 4.0;
/// The levels that a wholly unexpected answer moves the rating: at first, and at the least.
const FIRST_STEP: f64 = 3.0;
const LEAST_STEP: f64 = 0.6;
const STEP_DECAY: f64 = 0.05;

/// The level, not always a whole one, at which a player meets the target.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    game: Entry,
    level: f64,
    rounds: u32,
}

impl Rating {
    /// How many of the latest rounds a rating rests on.
    pub const WINDOW: usize = 200;

    /// The rating after `history`, which has its oldest round first.
    pub fn of(game: Entry, history: &[Past]) -> Self {
        let latest = &history[history.len().saturating_sub(Self::WINDOW)..];
        latest.iter().fold(Self { game, level: FIRST_LEVEL, rounds: 0 }, Self::after)
    }

    fn after(self, past: &Past) -> Self {
        let Some(level) = past.level.filter(|_| !past.assisted) else { return self };
        let step = (FIRST_STEP / (1.0 + STEP_DECAY * f64::from(self.rounds))).max(LEAST_STEP);
        let expected = self.chance_at(level as f64);
        let surprise =
            if past.correct { (1.0 - expected) * briskness(past, level) } else { -expected };
        // One level beyond either end is as far as the questions can tell.
        let level = (self.level + step * surprise).clamp(0.0, self.top_level() + 1.0);
        Self { level, rounds: self.rounds + 1, ..self }
    }

    fn chance_at(self, level: f64) -> f64 {
        let guess = self.game.description().blind_chance().probability();
        let odds_on_target = (TARGET - guess) / (1.0 - TARGET);
        let odds = odds_on_target * (LOG_ODDS_PER_LEVEL * (self.level - level)).exp();
        guess + (1.0 - guess) * odds / (1.0 + odds)
    }

    fn top_level(self) -> f64 {
        self.game.description().levels.len() as f64
    }

    /// Whether any round went into it.
    pub fn is_known(self) -> bool {
        self.rounds > 0
    }

    /// The rating as it is shown: 1000 for level 5.
    pub fn points(self) -> i64 {
        (POINTS_AT_LEVEL_ZERO + POINTS_PER_LEVEL * self.level).round() as i64
    }

    /// The nearest level that the game has.
    pub fn level(self) -> usize {
        self.level.round().clamp(1.0, self.top_level()) as usize
    }

    /// A level to ask next: at 4.3, level 5 three times in ten and otherwise level 4.
    pub(super) fn draw_level(self, rng: &mut Rng) -> usize {
        let level = self.level.clamp(1.0, self.top_level());
        level as usize + usize::from(rng.chance((level.fract() * 100.0) as u8))
    }
}

/// 1 for an answer in fair time, and half of that for one that took twice as long.
fn briskness(past: &Past, level: usize) -> f64 {
    let fair_seconds = 10.0 + 3.0 * level as f64;
    fair_seconds / past.time.as_secs_f64().max(fair_seconds)
}
