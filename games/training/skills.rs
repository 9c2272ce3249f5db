//! Finding what a player is worst at, and asking more of just that.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::time::Duration;

use super::Past;
use super::alike::{SAME_SIZE, alike, size};
use crate::api::{Entry, Origin, Question, Rng};
use crate::engine::{Dealer, Round};

/// Fewer rounds of a skill than this prove nothing.
const EVIDENCE: usize = 6;
/// So many of the latest misses show what a skill should ask.
const EXAMPLES: usize = 10;
/// Only a skill's latest rounds count, so that one that has been mended drops out.
const WINDOW: usize = 30;
/// A skill is weak below this accuracy, or at this multiple of the game's usual time.
const WEAK_ACCURACY: f64 = 0.85;
const SLOW_FACTOR: f64 = 2.0;
/// Nothing that takes less than this is slow.
const QUICK: Duration = Duration::from_secs(3);

/// How a player has done at one skill, on questions as large as those that they found hard.
#[derive(Clone)]
pub struct SkillRecord {
    pub game: Entry,
    pub name: String,
    pub rounds: usize,
    pub accuracy: f64,
    pub median: Duration,
    /// What was missed, or else what was slow, or else what was asked. There is at least one.
    examples: Vec<Question>,
    is_weak: bool,
}

pub fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times = Vec::from_iter(times);
    times.sort_unstable();
    match times.len() {
        0 => Duration::ZERO,
        len => (times[(len - 1) / 2] + times[len / 2]) / 2,
    }
}

/// The skills of `question`, and then its topic, which is a broader one.
pub fn skill_names(question: &Question) -> Vec<String> {
    let skills = question.skills().into_iter().map(|skill| skill.name);
    skills.chain(question.topic().map(str::to_owned)).collect()
}

/// The weak skills in one game's `history`, the weakest first. A topic counts as one if its misses
/// are spread over skills that are each too seldom asked to tell.
pub fn weakest_skills(history: &[Past]) -> Vec<SkillRecord> {
    let mut weak = Vec::from_iter(SkillRecord::all(history).filter(|record| record.is_weak));
    let topic = |record: &SkillRecord| record.examples[0].topic();
    let is_topic = |record: &SkillRecord| topic(record) == Some(&record.name);
    let covered = Vec::from_iter(weak.iter().filter(|it| !is_topic(it)).map(topic));
    weak.retain(|record| !is_topic(record) || !covered.contains(&topic(record)));
    weak.sort_by(SkillRecord::weakest_first);
    weak
}

impl SkillRecord {
    /// Every skill and topic in one game's `history`, which has its oldest round first.
    pub fn all(history: &[Past]) -> impl Iterator<Item = Self> {
        let mut by_name: BTreeMap<String, Vec<&Past>> = BTreeMap::new();
        for past in history.iter().rev().filter(|past| !past.performance.assisted) {
            let mut names = skill_names(&past.question);
            names.dedup();
            names.into_iter().for_each(|name| by_name.entry(name).or_default().push(past));
        }
        let usual = median(history.iter().map(|past| past.performance.time));
        let slow = usual.mul_f64(SLOW_FACTOR).max(QUICK);
        by_name.into_iter().map(move |(name, rounds)| Self::new(name, &rounds, slow))
    }

    /// `rounds` has the latest first, and at least one.
    fn new(name: String, rounds: &[&Past], slow: Duration) -> Self {
        let latest = |is_example: &dyn Fn(&Past) -> bool| {
            let examples = rounds.iter().filter(|past| is_example(past)).take(EXAMPLES);
            Some(Vec::from_iter(examples.map(|past| past.question.clone())))
                .filter(|it| !it.is_empty())
        };
        let examples = latest(&|past| !past.performance.correct)
            .or_else(|| latest(&|past| past.performance.time > slow))
            .or_else(|| latest(&|_| true))
            .unwrap_or_default();
        let mut sizes = Vec::from_iter(examples.iter().map(|question| size(&question.question())));
        sizes.sort_by(f64::total_cmp);
        // Smaller questions do not count, so that easy ones cannot clear a weakness.
        let least = sizes[(sizes.len() - 1) / 2] - SAME_SIZE;
        let counted = rounds.iter().filter(|past| size(&past.question.question()) >= least);
        let counted = Vec::from_iter(counted.take(WINDOW).map(|past| past.performance));
        let misses = counted.iter().filter(|performance| !performance.correct).count();
        let accuracy = 1.0 - misses as f64 / counted.len() as f64;
        let median = median(counted.iter().map(|performance| performance.time));
        let is_poor = (misses > 1 && accuracy < WEAK_ACCURACY) || median > slow;
        let is_proved = counted.len() >= EVIDENCE || (rounds.len() >= EVIDENCE && misses > 2);
        let game = examples[0].settings().game();
        Self {
            game,
            name,
            rounds: counted.len(),
            accuracy,
            median,
            examples,
            is_weak: is_poor && is_proved,
        }
    }

    pub fn weakest_first(&self, other: &Self) -> Ordering {
        self.accuracy.total_cmp(&other.accuracy).then(other.median.cmp(&self.median))
    }

    /// A question like its examples that `is_allowed`, and a new one if any can be found.
    pub fn deal(&self, rng: &mut Rng, is_allowed: impl Fn(&Question) -> bool) -> Question {
        let example = rng.pick(&self.examples);
        // In a yes/no quiz a skill has only one answer, so others are mixed in.
        let may_be_any = self.game.description().blind_chance().matters() && rng.chance(40);
        let has_skill =
            |question: &Question| may_be_any || skill_names(question).contains(&self.name);
        alike(example, rng, |it| has_skill(it) && is_allowed(it)).unwrap_or_else(|| example.again())
    }
}

/// Deals nothing but one skill.
pub struct SkillDrill {
    pub skill: SkillRecord,
    pub is_allowed: Box<dyn Fn(&Question) -> bool>,
    pub rng: Rng,
}

impl Dealer for SkillDrill {
    fn deal(&mut self, played: &[Round]) -> Option<Question> {
        // A small skill, such as one table, soon has nothing new, and then only avoids its latest.
        let tries = [WINDOW, 2].into_iter().map(|latest| {
            let is_recent =
                |it: &Question| played.iter().rev().take(latest).any(|round| round.question == *it);
            self.skill.deal(&mut self.rng, |it| (self.is_allowed)(it) && !is_recent(it))
        });
        tries.min_by_key(|question| question.settings().origin() == Origin::SecondTry)
    }
}
