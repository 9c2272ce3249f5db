//! How well one fact is remembered.

use std::time::Duration;

/// Only this many of a fact's latest answers matter.
pub const RECALLS_KEPT: usize = 12;
/// An answer that takes longer was worked out, not remembered.
const QUICK: Duration = Duration::from_secs(4);
/// The days until a fact is checked again, if it was known the first time that it was asked.
const KNOWN_AT_ONCE: f64 = 30.0;
/// A quick right answer adds up to this many times the days that the fact had been left alone.
const GROWTH: f64 = 1.5;
/// The share of its interval that a fact keeps after a miss, and after a slow right answer.
const KEPT_IF_MISSED: f64 = 0.1;
const KEPT_IF_SLOW: f64 = 0.5;
/// How much the latest answer counts in a fact's steadiness.
const LATEST_WEIGHT: f64 = 0.25;
/// The steadiness of a fact that was not known at once.
const UNSTEADY: f64 = 0.3;
/// A fact is freshly learnt while its interval is shorter than this many days.
const FRESH: f64 = 7.0;
/// A fact that is left for this many of its intervals can no longer be counted on.
const FADED: f64 = 4.0;

/// An answer that was given without help, in any mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recall {
    /// Counted from 1970-01-01.
    pub day: i64,
    pub correct: bool,
    pub time: Duration,
}

impl Recall {
    pub(super) fn is_fluent(&self) -> bool {
        self.correct && self.time <= QUICK
    }
}

/// Where a player stands with a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Right and quick.
    Known,
    /// Right, but worked out.
    Slow,
    /// Missed on the last day that it was asked, or left for too long.
    Shaky,
    NotAsked,
}

/// What the answers to one fact add up to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Memory {
    /// Whether the earliest answer was right and quick.
    pub(super) came_known: bool,
    last: Recall,
    missed_on: Option<i64>,
    /// The share of its answers that were right and quick, with the later ones counting more.
    steadiness: f64,
    /// The days from the last answer until it should be asked again. At least one.
    interval: f64,
}

impl Memory {
    /// `answers` has the oldest first.
    pub(super) fn of(answers: &[Recall]) -> Option<Self> {
        let (&first, later) =
            answers[answers.len().saturating_sub(RECALLS_KEPT)..].split_first()?;
        let mut memory = Self::new(first);
        // A full list may have lost earlier answers, so its first does not show that the fact was
        // known at once.
        if answers.len() >= RECALLS_KEPT {
            memory.interval = 1.0;
        }
        Some(later.iter().copied().fold(memory, Self::after))
    }

    pub(super) fn new(first: Recall) -> Self {
        Self {
            came_known: first.is_fluent(),
            last: first,
            missed_on: (!first.correct).then_some(first.day),
            steadiness: if first.is_fluent() { 1.0 } else { UNSTEADY },
            interval: if first.is_fluent() { KNOWN_AT_ONCE } else { 1.0 },
        }
    }

    pub(super) fn after(self, answer: Recall) -> Self {
        let interval = if answer.is_fluent() {
            // Among misses, one right answer may be luck, and adds little.
            self.interval + GROWTH * self.steadiness.powi(4) * self.days_until(answer.day)
        } else {
            self.interval * if answer.correct { KEPT_IF_SLOW } else { KEPT_IF_MISSED }
        };
        let missed_on = if answer.correct { self.missed_on } else { Some(answer.day) };
        let surprise = f64::from(answer.is_fluent()) - self.steadiness;
        let steadiness = self.steadiness + LATEST_WEIGHT * surprise;
        Self { last: answer, missed_on, steadiness, interval: interval.max(1.0), ..self }
    }

    /// Never negative, even if the clock was put back.
    fn days_until(&self, day: i64) -> f64 {
        day.saturating_sub(self.last.day).max(0) as f64
    }

    /// The share of its interval that has passed. From 1 on, the fact is due.
    pub(super) fn overdue_ratio(&self, today: i64) -> f64 {
        self.days_until(today) / self.interval
    }

    pub(super) fn is_fresh(&self) -> bool {
        self.interval < FRESH
    }

    pub(super) fn standing(&self, today: i64) -> Standing {
        // An answer that was shown a minute ago proves little, so a miss stands until another day.
        if self.missed_on == Some(self.last.day) {
            Standing::Shaky
        } else if !self.last.is_fluent() {
            Standing::Slow
        } else if self.overdue_ratio(today) > FADED {
            Standing::Shaky
        } else {
            Standing::Known
        }
    }
}
