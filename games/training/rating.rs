//! How good a player is at one quiz, after Elo: each level is an opponent.
//!
//! Quizzes differ in how many levels they have, so the levels are spread evenly over ten
//! grades. In a quiz with ten levels, a grade is a level.

use super::Performance;
use crate::api::{Entry, Rng};

/// The share of questions that the player should get right.
pub(crate) const TARGET: f64 = 0.775;
/// The odds of knowing an answer are tenfold for every 400 points, and a grade is 100.
const LOG_ODDS_PER_GRADE: f64 = std::f64::consts::LN_10 / 4.0;
const POINTS_PER_GRADE: f64 = 100.0;
const POINTS_AT_GRADE_ZERO: f64 = 500.0;
const TOP_GRADE: f64 = 10.0;
/// Newcomers start at the bottom. Too easy a start only wastes a few questions, but too hard a
/// start puts the player off.
const FIRST_GRADE: f64 = 1.0;
/// A newcomer leaps from level to level until this many misses, or this many rounds.
const PLACING_MISSES: u32 = 2;
const PLACING_ROUNDS: u32 = 12;
const LEAP: f64 = 1.25;
/// The grades that a wholly unexpected answer moves the rating: at first, and at the least.
const FIRST_STEP: f64 = 2.0;
const LEAST_STEP: f64 = 0.6;
const STEP_DECAY: f64 = 0.05;
/// An answer is slow if it takes longer than this.
const FAIR_SECONDS: f64 = 10.0;
const FAIR_SECONDS_PER_GRADE: f64 = 3.0;

/// The grade, not always a whole one, at which a player meets the target.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    game: Entry,
    grade: f64,
    rounds: u32,
    misses: u32,
}

impl Rating {
    /// How many of the latest rounds a rating rests on.
    pub const WINDOW: usize = 200;

    /// The rating after `history`, which has its oldest round first.
    pub fn of(game: Entry, history: &[Performance]) -> Self {
        let latest = &history[history.len().saturating_sub(Self::WINDOW)..];
        latest.iter().fold(Self::starting_at(game, FIRST_GRADE), Self::after)
    }

    /// A first estimate, which no round has tested yet.
    pub(super) fn starting_at(game: Entry, grade: f64) -> Self {
        Self { game, grade, rounds: 0, misses: 0 }
    }

    pub(super) fn starting_at_level(game: Entry, level: usize) -> Self {
        let start = Self::of(game, &[]);
        Self { grade: level as f64 * start.grades_per_level(), ..start }
    }

    /// The same grade, as an estimate for another game.
    pub(super) fn carried_to(self, game: Entry) -> Self {
        Self { game, ..self }
    }

    pub(super) fn after(self, performance: &Performance) -> Self {
        let Some(level) = performance.level.filter(|_| !performance.assisted) else { return self };
        let asked = level as f64 * self.grades_per_level();
        let grade = if self.is_placing() {
            self.leap(performance, asked)
        } else {
            self.step(performance, asked)
        };
        let misses = self.misses + u32::from(!performance.correct);
        Self { grade, rounds: self.rounds + 1, misses, ..self }.moved_by(0.0)
    }

    /// The grade stops one level beyond either end, since the questions can tell nothing further
    /// out.
    pub(super) fn moved_by(self, grades: f64) -> Self {
        let grade = (self.grade + grades).clamp(0.0, TOP_GRADE + self.grades_per_level());
        Self { grade, ..self }
    }

    /// Goes past a level that was answered, or below one that was missed.
    fn leap(self, performance: &Performance, asked: f64) -> f64 {
        if !performance.correct {
            return self.grade.min(asked - 1.0);
        }
        // A right answer that may have been a guess counts as one at a lower level.
        let shown = self.grade.clamp(asked * (1.0 - self.blind_chance()), asked);
        self.grade.max(shown + LEAP * speed_weight(performance, asked))
    }

    fn step(self, performance: &Performance, asked: f64) -> f64 {
        let step = (FIRST_STEP / (1.0 + STEP_DECAY * f64::from(self.rounds))).max(LEAST_STEP);
        let expected = self.chance_at(asked);
        let surprise = if performance.correct {
            (1.0 - expected) * speed_weight(performance, asked)
        } else {
            -expected
        };
        self.grade + step * surprise
    }

    fn blind_chance(self) -> f64 {
        self.game.description().blind_chance.probability()
    }

    /// Whether the player is still a newcomer, whose rating moves in leaps.
    pub(super) fn is_placing(self) -> bool {
        self.misses < PLACING_MISSES && self.rounds < PLACING_ROUNDS
    }

    /// Whether it only says that the player is at least this good.
    pub(super) fn is_lower_bound(self) -> bool {
        self.is_placing() && self.misses == 0
    }

    pub(crate) fn has_only_misses(self) -> bool {
        self.is_known() && self.misses == self.rounds
    }

    /// Whether even the first level has proved too hard.
    pub(crate) fn is_below_the_levels(self) -> bool {
        self.grade < FIRST_GRADE / 2.0
    }

    /// Whether `level` is at most one above the player's.
    pub(crate) fn reaches(self, level: usize) -> bool {
        level as f64 <= self.grade / self.grades_per_level() + 1.0 || level == 1
    }

    pub(super) fn grade(self) -> f64 {
        self.grade
    }

    /// The chance of a right answer at `level`.
    pub(crate) fn chance_at_level(self, level: usize) -> f64 {
        self.chance_at(level as f64 * self.grades_per_level())
    }

    fn chance_at(self, grade: f64) -> f64 {
        let guess = self.blind_chance();
        let odds_on_target = (TARGET - guess) / (1.0 - TARGET);
        let odds = odds_on_target * (LOG_ODDS_PER_GRADE * (self.grade - grade)).exp();
        guess + (1.0 - guess) * odds / (1.0 + odds)
    }

    fn top_level(self) -> f64 {
        self.game.description().levels.len() as f64
    }

    fn grades_per_level(self) -> f64 {
        TOP_GRADE / self.top_level()
    }

    /// The grade as a level of the game, not always a whole one.
    fn exact_level(self) -> f64 {
        (self.grade / self.grades_per_level()).clamp(1.0, self.top_level())
    }

    /// Whether any round went into it.
    pub fn is_known(self) -> bool {
        self.rounds > 0
    }

    /// The rating as it is shown: 1000 halfway up the levels, and 1500 at the top one.
    pub fn points(self) -> i64 {
        (POINTS_AT_GRADE_ZERO + POINTS_PER_GRADE * self.grade).round() as i64
    }

    /// The nearest level that the game has.
    pub fn level(self) -> usize {
        self.exact_level().round() as usize
    }

    /// A level to ask next: at 4.3, level 5 three times in ten and otherwise level 4.
    pub(crate) fn draw_level(self, rng: &mut Rng) -> usize {
        let level = self.exact_level();
        level as usize + usize::from(rng.chance((level.fract() * 100.0) as u8))
    }
}

/// 1 for an answer in fair time, and half of that for one that took twice as long.
fn speed_weight(performance: &Performance, grade: f64) -> f64 {
    let fair_seconds = FAIR_SECONDS + FAIR_SECONDS_PER_GRADE * grade;
    fair_seconds / performance.time.as_secs_f64().max(fair_seconds)
}
