//! The goals of a score in a timed test.

use std::time::Duration;

use super::labels::{self, Labels};
use super::past::{Asked, Past, latest};
use super::topics::{ByTopic, Outlook, TopicList, chance};
use super::{GoalKind, Measure, Records, Status, Test};
use crate::api::{Origin, Question, Rng};
use crate::modes::{EIGHTY_IN_EIGHT, Exam};
use crate::quizzes::calculator::standard_sprint;
use crate::text::msg;

/// The standing is the mean of this many of the latest scores, from this many days.
const SCORES: usize = 3;
const FRESH_DAYS: i64 = 30;
/// How many of a topic's latest answers it is judged on.
const JUDGED: usize = 20;
/// An answer that took longer was interrupted.
const LONGEST: Duration = Duration::from_secs(30);
/// Even the best topic is taken to have this share of its cost to gain.
const ALWAYS_TO_GAIN: f64 = 0.03;
/// A topic is weak if it costs this many times as much as the best.
const WEAK_COST: f64 = 1.1;
/// A sprint has no paper, so its questions are dealt this many at a time.
const SPRINT_PAPER: usize = 40;
/// The chance of a right answer that is guessed before there are any.
const USUAL_CHANCE: f64 = 0.85;

/// Each topic of a test as its rounds are tagged, and the per cent of its questions that it has.
type Shares = &'static [(&'static str, f64)];

const SPRINT_SHARES: Shares = &[
    ("addition with a carry", 9.0),
    ("addition without a carry", 11.5),
    ("dividing by 11 or 12", 4.0),
    ("dividing by 2 to 5 or 10", 10.0),
    ("dividing by 6 to 9", 8.0),
    ("multiplying by 11 or 12", 4.0),
    ("multiplying by 2 to 5 or 10", 10.0),
    ("multiplying by 6 to 9", 8.0),
    ("subtraction with a borrow", 15.5),
    ("subtraction without a borrow", 5.0),
];
const EIGHTY_SHARES: Shares = &[
    ("adding and subtracting decimals", 13.0),
    ("adding and subtracting fractions", 6.5),
    ("adding and subtracting whole numbers", 13.0),
    ("missing decimals", 14.0),
    ("missing fractions", 7.0),
    ("missing whole numbers", 14.0),
    ("multiplying and dividing decimals", 13.0),
    ("multiplying and dividing fractions", 6.5),
    ("multiplying and dividing whole numbers", 13.0),
];

pub(super) static SPRINT: GoalKind = GoalKind {
    name: "sprint",
    numbers: Some(1..=300),
    examples: &[("sprint 40", msg!("40 sums in two minutes"))],
    test: Some(Test {
        title: msg!("a sprint of two minutes"),
        minutes: 2,
        days_between: 2,
        is_ready: has_practised,
        exam: |_| Exam::sprint(Vec::new(), None),
    }),
    allows: |_, asked| asked.labels.names(labels::SPRINT).next().is_some(),
    topics: |_, records| ByTopic::new(sprint(), records).topics(),
    syllabus: |_, records, order| ByTopic::new(sprint(), records).syllabus(order),
    ..SCORE
};

pub(super) static EIGHTY: GoalKind = GoalKind {
    name: EIGHTY_IN_EIGHT.name,
    numbers: Some(1..=80),
    examples: &[("80in8 56", msg!("a pass in the trading firms' test"))],
    test: Some(Test {
        title: msg!("a mock 80 in 8: pick a, b, c or d, and a wrong answer costs a point"),
        minutes: 8,
        days_between: 4,
        is_ready: has_practised,
        exam: |_| Exam::named(&EIGHTY_IN_EIGHT, None),
    }),
    allows: |_, asked| asked.labels.names(labels::EIGHTY).next().is_some(),
    topics: |_, records| ByTopic::new(eighty(), records).topics(),
    syllabus: |_, records, order| ByTopic::new(eighty(), records).syllabus(order),
    ..SCORE
};

/// What the goals of a score have in common.
const SCORE: GoalKind =
    GoalKind { rounds: 800, measure, target: u32::cast_signed, ..super::own::PLAIN };

fn has_practised(records: &Records) -> bool {
    !records.history.is_empty()
}

fn measure(target: u32, records: &Records) -> Option<Measure> {
    let fresh = records.scores.iter().rev().filter(|(day, _)| records.today - day <= FRESH_DAYS);
    let scores = Vec::from_iter(fresh.take(SCORES).map(|&(_, score)| i64::from(score)));
    let value = scores.iter().sum::<i64>().checked_div(scores.len() as i64)? as i32;
    let lack = f64::from(target) - f64::from(value);
    // One lucky score must not be enough to reach the goal.
    let is_firm = scores.len() >= if lack > 0.0 { 2 } else { SCORES };
    Some(Measure { value, lack, is_firm, held_back_by: None })
}

fn sprint() -> Race {
    let paper = |rng: &mut Rng| (0..SPRINT_PAPER).map(|_| standard_sprint().deal(rng)).collect();
    Race { paper, group: labels::SPRINT, stake: 1.0, shares: SPRINT_SHARES, unasked: Vec::new() }
}

fn eighty() -> Race {
    let paper = EIGHTY_IN_EIGHT.paper;
    // A wrong answer loses a point as well as not gaining one.
    Race { paper, group: labels::EIGHTY, stake: 2.0, shares: EIGHTY_SHARES, unasked: Vec::new() }
}

/// The topics of a timed test, asked at the test's own sizes.
struct Race {
    paper: fn(&mut Rng) -> Vec<Question>,
    /// The group of tags that names its topics.
    group: &'static str,
    /// The points that a miss costs.
    stake: f64,
    shares: Shares,
    /// What is left of the last paper that was set, each with its topic.
    unasked: Vec<(Option<usize>, Question)>,
}

impl Race {
    fn position(&self, labels: &Labels) -> Option<usize> {
        let name = labels.names(self.group).next()?;
        self.shares.iter().position(|(known, _)| *known == name)
    }
}

impl TopicList for Race {
    fn names(&self) -> Vec<String> {
        self.shares.iter().map(|&(name, _)| name.to_owned()).collect()
    }

    /// The questions of a game's levels are of other sizes.
    fn topic_of(&self, asked: &Asked, level: Option<usize>) -> Option<usize> {
        self.position(&asked.labels).filter(|_| level.is_none())
    }

    fn draw(&mut self, topic: usize, _: &[&Past], rng: &mut Rng) -> Option<Question> {
        loop {
            if let Some(at) = self.unasked.iter().position(|(of, _)| *of == Some(topic)) {
                return Some(self.unasked.swap_remove(at).1.with_origin(Origin::Drill));
            }
            let paper = (self.paper)(rng).into_iter();
            self.unasked = paper.map(|it| (self.position(&Labels::of(&it)), it)).collect();
        }
    }

    fn outlooks(&self, _: &Records, answers: &[Vec<&Past>]) -> Vec<Outlook> {
        let answers = Vec::from_iter(answers.iter().map(|answers| latest(answers, JUDGED)));
        let seconds = |answers: &[&Past]| -> f64 {
            answers.iter().map(|past| past.performance.time.min(LONGEST).as_secs_f64()).sum()
        };
        let all = answers.concat();
        let (usual_time, usual_chance) =
            ((seconds(&all) + 1.0) / (all.len() + 1) as f64, chance(&all, USUAL_CHANCE));
        // A topic's cost is in seconds. A point is worth the time that a usual question takes.
        let cost = |answers: &[&Past]| {
            let time = (seconds(answers) + usual_time) / (answers.len() + 1) as f64;
            time + (1.0 - chance(answers, usual_chance)) * self.stake * usual_time
        };
        let least = answers.iter().map(|answers| cost(answers)).fold(f64::MAX, f64::min);
        let outlook = |(answers, (_, share)): (&&[&Past], &(&str, f64))| Outlook {
            chance: chance(answers, usual_chance),
            need: share * (cost(answers) - (1.0 - ALWAYS_TO_GAIN) * least),
            status: match answers {
                [] => Status::New,
                _ if cost(answers) > WEAK_COST * least => Status::Weak,
                _ => Status::Fair,
            },
            strength: 1.0 / cost(answers),
        };
        answers.iter().zip(self.shares).map(outlook).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn the_shares_are_those_of_the_tests() {
        const SAMPLE: usize = 8000;
        for race in [sprint(), eighty()] {
            let (mut rng, mut found) = (Rng::new(0), BTreeMap::new());
            for question in std::iter::repeat_with(|| (race.paper)(&mut rng)).flatten().take(SAMPLE)
            {
                for name in Labels::of(&question).names(race.group) {
                    *found.entry(name.to_owned()).or_insert(0.0) += 100.0 / SAMPLE as f64;
                }
            }
            assert_eq!(Vec::from_iter(found.keys().cloned()), race.names());
            for &(name, share) in race.shares {
                assert!((found[name] - share).abs() < 1.0, "{name}: {}", found[name]);
            }
        }
    }
}
