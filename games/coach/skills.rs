//! Finding what a player is worst at, and the syllabus that asks just that.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::labels::FAMILY;
use super::past::{Asked, Past, Tally, count_right};
use super::tutor::{Run, Syllabus};
use crate::api::{Question, Rng};
use crate::training::{SAME_SIZE, alike, median, size};

/// Fewer rounds of a skill than this prove nothing.
const EVIDENCE: usize = 6;
/// How many of the latest misses show what a skill should ask.
const EXAMPLES: usize = 10;
/// Only a skill's latest rounds count, so that one that has been learnt drops out.
const WINDOW: usize = 30;
/// A skill is weak below this accuracy, or at this multiple of the game's usual time.
const WEAK_ACCURACY: f64 = 0.85;
const SLOW_FACTOR: f64 = 2.0;
/// Nothing that takes less than this is slow.
const QUICK: Duration = Duration::from_secs(3);
/// In a yes/no quiz a skill has only one answer, so this many in 100 may be of another.
const OTHER_SKILL_PERCENT: u8 = 40;

/// How a player has done at one skill, on questions as large as those that they found hard.
#[derive(Clone)]
pub struct SkillRecord {
    pub name: String,
    pub tally: Tally,
    /// What was missed, or else what was slow, or else what was asked. There is at least one.
    examples: Vec<Arc<Asked>>,
    is_weak: bool,
}

/// The weak skills in one game's `history`, the weakest first. A family of skills counts as one if
/// its misses are spread over skills that are each too seldom asked to tell.
pub fn weakest_skills(history: &[Past]) -> Vec<SkillRecord> {
    let mut weak = Vec::from_iter(SkillRecord::all(history).filter(|record| record.is_weak));
    let is_family = |record: &SkillRecord| record.family() == Some(&record.name);
    let skills = weak.iter().filter(|record| !is_family(record));
    let covered = Vec::from_iter(skills.filter_map(|it| it.family().map(str::to_owned)));
    weak.retain(|record| !is_family(record) || !covered.contains(&record.name));
    weak.sort_by(SkillRecord::weakest_first);
    weak
}

impl SkillRecord {
    /// Every skill and family in one game's `history`, which has its oldest round first.
    pub fn all(history: &[Past]) -> impl Iterator<Item = Self> {
        let mut by_name: BTreeMap<&str, Vec<&Past>> = BTreeMap::new();
        for past in history.iter().rev().filter(|past| !past.performance.assisted) {
            let mut names = Vec::from_iter(past.asked.labels.skills());
            names.dedup();
            names.into_iter().for_each(|name| by_name.entry(name).or_default().push(past));
        }
        let usual = median(history.iter().map(|past| past.performance.time));
        let slow = usual.mul_f64(SLOW_FACTOR).max(QUICK);
        by_name.into_iter().filter_map(move |(name, rounds)| Self::new(name, &rounds, slow))
    }

    /// `rounds` has the latest first.
    fn new(name: &str, rounds: &[&Past], slow: Duration) -> Option<Self> {
        let examples = |is_example: &dyn Fn(&Past) -> bool| {
            let examples = rounds.iter().filter(|past| is_example(past)).take(EXAMPLES);
            Some(Vec::from_iter(examples.map(|past| past.asked.clone())))
                .filter(|it| !it.is_empty())
        };
        let examples = examples(&|past| !past.performance.correct)
            .or_else(|| examples(&|past| past.performance.time > slow))
            .or_else(|| examples(&|_| true))?;
        let mut sizes = Vec::from_iter(examples.iter().map(|asked| size(&asked.text)));
        sizes.sort_by(f64::total_cmp);
        // Smaller questions do not count, so that easy ones cannot clear a weakness.
        let least = sizes[(sizes.len() - 1) / 2] - SAME_SIZE;
        let counted = rounds.iter().copied().filter(|past| size(&past.asked.text) >= least);
        let counted = Vec::from_iter(counted.take(WINDOW));
        let (tally, misses) = (Tally::of(&counted)?, counted.len() - count_right(&counted));
        let is_poor = (misses > 1 && tally.accuracy < WEAK_ACCURACY) || tally.median > slow;
        let is_proved = counted.len() >= EVIDENCE || (rounds.len() >= EVIDENCE && misses > 2);
        Some(Self { name: name.to_owned(), tally, examples, is_weak: is_poor && is_proved })
    }

    fn family(&self) -> Option<&str> {
        self.examples[0].labels.names(FAMILY).next()
    }

    pub fn weakest_first(&self, other: &Self) -> Ordering {
        let (a, b) = (self.tally, other.tally);
        a.accuracy.total_cmp(&b.accuracy).then(b.median.cmp(&a.median))
    }

    /// A new question like one of its examples that `is_allowed`, if one turns up.
    pub(super) fn draw(
        &self,
        run: &Run,
        rng: &mut Rng,
        is_allowed: impl Fn(&Asked) -> bool,
    ) -> Option<Question> {
        let example = rng.pick(&self.examples).parse()?;
        let may_be_any =
            example.description().blind_chance.matters() && rng.chance(OTHER_SKILL_PERCENT);
        run.freshest(alike(&example, rng).filter(|question| {
            let asked = Asked::of(question);
            let is_new = self.examples.iter().all(|example| example.text != asked.text);
            is_new
                && (may_be_any || asked.labels.skills().any(|it| it == self.name))
                && is_allowed(&asked)
        }))
    }
}

/// The syllabus of a drill.
pub struct OneSkill {
    pub skill: SkillRecord,
    pub is_allowed: Box<dyn Fn(&Asked) -> bool>,
}

impl Syllabus for OneSkill {
    fn is_ready_for(&self, miss: &Past, run: &Run) -> bool {
        let has_skill = miss.asked.labels.skills().any(|name| name == self.skill.name);
        let is_its_game = miss.asked.game == self.skill.tally.game;
        has_skill && is_its_game && (self.is_allowed)(&miss.asked) && !run.needs_respite()
    }

    fn choose(&mut self, run: &Run, rng: &mut Rng) -> Option<Question> {
        let examples = self.skill.examples.iter().filter_map(|example| example.parse());
        self.skill.draw(run, rng, &self.is_allowed).or_else(|| run.freshest(examples))
    }
}
