//! Having no goal: going on with what the player has been playing.

use std::collections::HashMap;

use super::labels::SKILL;
use super::past::{Asked, Past, latest};
use super::skills::weakest_skills;
use super::topics::{ByTopic, Outlook, TopicList, chance};
use super::{GoalKind, Records, Status, Topic};
use crate::api::{Entry, Question, Rng, Settings};
use crate::quizzes::calculator::Calculator;
use crate::text::{msg, named, translated};
use crate::training::{Rating, alike};

/// Only what was played in this many of the latest rounds is asked.
const ROUNDS: usize = 300;
const JUDGED: usize = 10;
/// Higher levels are a grind, which nobody should be given unasked.
const TOP_LEVEL: usize = 8;
/// From this level of calc on, these quizzes join in.
const GROWN_UP: usize = 6;
const WIDER: [&str; 5] = ["percent", "fractions", "gcd", "sequence", "decimals"];
/// The chance that is guessed of a skill with few answers.
const USUAL: f64 = 0.8;
/// The need of a skill that is never missed.
const UPKEEP: f64 = 0.1;

pub(super) static KIND: GoalKind = PLAIN;

pub(super) const PLAIN: GoalKind = GoalKind {
    name: "none",
    numbers: None,
    names: &[],
    country: None,
    examples: &[(msg!("none"), msg!("nothing special: find my level"))],
    unit: None,
    is_for_a_child: false,
    test: None,
    rounds: ROUNDS,
    labels: |_| Vec::new(),
    facts: Vec::new,
    allows: |_, _| true,
    measure: |_, _| None,
    target: |_| 0,
    topics,
    syllabus: |_, records, order| ByTopic::new(Own::of(records), records).syllabus(order),
};

/// The weak skills, as `stats` judges and names them, and then the rest of what is asked.
fn topics(_: u32, records: &Records) -> Vec<Topic> {
    let mut history = records.history.clone();
    history.sort_by_key(|past| past.asked.game.name());
    let games = history.chunk_by(|a, b| a.asked.game == b.asked.game);
    let mut topics = Topic::of_weak_skills(games.flat_map(weakest_skills).collect());
    let mut others = ByTopic::new(Own::of(records), records).topics();
    others.retain(|other| topics.iter().all(|weak| weak.name != other.name));
    topics.extend(others);
    topics
}

enum Practice {
    /// A level of a game that has been played at its levels.
    Level(Entry, usize),
    /// A skill that was asked outside the levels, as in a sprint.
    Skill(String),
}

struct Own(Vec<Practice>);

impl Own {
    fn of(records: &Records) -> Self {
        let levels = |game: Entry| {
            game.levels().take(TOP_LEVEL).map(move |it| Practice::Level(game, it.level()))
        };
        let mut own = Self(Vec::new());
        for past in records.history.iter().rev().take(ROUNDS).filter(|past| past.is_evidence()) {
            let (asked, level) = (&past.asked, past.performance.level);
            match level {
                _ if own.topic_of(asked, level).is_some() => {}
                Some(level) if level > TOP_LEVEL => {}
                Some(_) => own.0.extend(levels(asked.game)),
                None => own.0.extend(skill_of(asked).map(|name| Practice::Skill(name.to_owned()))),
            }
        }
        let calc = Entry::of::<Calculator>();
        let has = |own: &Self, game| {
            own.0.iter().any(|it| matches!(it, Practice::Level(it, _) if *it == game))
        };
        own.0.extend(levels(calc).filter(|_| own.0.is_empty()).collect::<Vec<_>>());
        // Someone who is well past a child's sums meets one more quiz each sitting.
        let unmet = WIDER.into_iter().filter_map(crate::find).find(|&game| !has(&own, game));
        own.0.extend(
            unmet.filter(|_| rate(calc, records).level() >= GROWN_UP).into_iter().flat_map(levels),
        );
        own
    }
}

fn skill_of(asked: &Asked) -> Option<&str> {
    asked.labels.names(SKILL).last()
}

impl TopicList for Own {
    fn names(&self) -> Vec<String> {
        let name = |practice: &Practice| match practice {
            Practice::Level(game, level) => {
                format!(
                    "{} ({})",
                    named(game.name()),
                    translated(game.description().levels[level - 1].about)
                )
            }
            Practice::Skill(name) => name.clone(),
        };
        self.0.iter().map(name).collect()
    }

    fn topic_of(&self, asked: &Asked, level: Option<usize>) -> Option<usize> {
        let skill = skill_of(asked).filter(|_| level.is_none());
        self.0.iter().position(|practice| match practice {
            Practice::Level(game, number) => level == Some(*number) && *game == asked.game,
            Practice::Skill(name) => skill == Some(name),
        })
    }

    fn draw(&mut self, topic: usize, answers: &[&Past], rng: &mut Rng) -> Option<Question> {
        match &self.0[topic] {
            Practice::Level(game, level) => Some(Settings::new(*game, *level).deal(rng)),
            Practice::Skill(name) => {
                let example =
                    answers.get(rng.below(answers.len().clamp(1, JUDGED)))?.asked.parse()?;
                let found = alike(&example, rng).find(|it| skill_of(&Asked::of(it)) == Some(name));
                Some(found.unwrap_or(example))
            }
        }
    }

    fn outlooks(&self, records: &Records, answers: &[Vec<&Past>]) -> Vec<Outlook> {
        let mut ratings = HashMap::new();
        let outlook = |(practice, answers): (&Practice, &Vec<&Past>)| {
            let answers = latest(answers, JUDGED);
            let (chance, need) = match *practice {
                Practice::Skill(..) => {
                    (chance(answers, USUAL), 1.0 + UPKEEP - chance(answers, USUAL))
                }
                Practice::Level(game, level) => {
                    let rating = *ratings.entry(game.name()).or_insert_with(|| rate(game, records));
                    let is_next =
                        (rating.level().min(TOP_LEVEL - 1)..=rating.level() + 1).contains(&level);
                    (
                        chance(answers, rating.chance_at_level(level)),
                        if is_next { 3.0 * UPKEEP } else { 0.0 },
                    )
                }
            };
            let status = if answers.is_empty() { Status::New } else { Status::Fair };
            Outlook { chance, need, status, strength: chance }
        };
        self.0.iter().zip(answers).map(outlook).collect()
    }
}

fn rate(game: Entry, records: &Records) -> Rating {
    let own = records.history.iter().filter(|past| past.asked.game == game);
    Rating::of(
        game,
        &Vec::from_iter(own.map(|past| past.performance).filter(|it| it.level.is_some())),
    )
}
