//! Finding what a player is worst at.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Past, Performance};
use crate::api::{Entry, Skill};

/// Fewer rounds of a skill than this prove nothing.
const EVIDENCE: usize = 6;
/// Only a skill's latest rounds count, so that one that has been mended drops out.
const WINDOW: usize = 30;
/// A skill is weak below this accuracy, or at this multiple of the game's usual time.
const WEAK_ACCURACY: f64 = 0.85;
const SLOW_FACTOR: f64 = 2.0;
/// Nothing that takes less than this is slow.
const QUICK: Duration = Duration::from_secs(3);

/// How a player has done at one skill.
pub struct SkillRecord {
    pub game: Entry,
    pub skill: Skill,
    pub rounds: usize,
    pub accuracy: f64,
    pub median: Duration,
}

pub fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times = Vec::from_iter(times);
    times.sort_unstable();
    match times.len() {
        0 => Duration::ZERO,
        len => (times[(len - 1) / 2] + times[len / 2]) / 2,
    }
}

/// The weak skills in one game's `history`, which has its oldest round first.
pub fn weakest_skills(history: &[Past]) -> Vec<SkillRecord> {
    let game = history.first().map(|past| past.question.settings().game());
    let Some(game) = game else { return Vec::new() };
    let mut by_skill: BTreeMap<Skill, Vec<Performance>> = BTreeMap::new();
    for past in history.iter().rev().filter(|past| !past.performance.assisted) {
        for skill in past.question.skills() {
            by_skill.entry(skill).or_default().push(past.performance);
        }
    }
    let slow =
        median(history.iter().map(|past| past.performance.time)).mul_f64(SLOW_FACTOR).max(QUICK);
    let record = |(skill, rounds): (Skill, Vec<Performance>)| {
        let rounds = &rounds[..rounds.len().min(WINDOW)];
        let misses = rounds.iter().filter(|performance| !performance.correct).count();
        let record = SkillRecord {
            game,
            skill,
            rounds: rounds.len(),
            accuracy: 1.0 - misses as f64 / rounds.len() as f64,
            median: median(rounds.iter().map(|performance| performance.time)),
        };
        let is_weak = (misses > 1 && record.accuracy < WEAK_ACCURACY) || record.median > slow;
        (record.rounds >= EVIDENCE && is_weak).then_some(record)
    };
    by_skill.into_iter().filter_map(record).collect()
}
