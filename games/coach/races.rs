//! The goals of a score in a timed test.

use std::collections::BTreeMap;
use std::time::Duration;

use super::shape::Shape;
use super::tutor::{Outlook, Syllabus, Tutor, chance, latest};
use super::{Kind, Measure, Records, Status, Test};
use crate::api::blocks::Op::{Add, Div, Mul, Sub};
use crate::api::{Origin, Question, Rng};
use crate::engine::Leaderboard;
use crate::modes::{EIGHTY_IN_EIGHT, Exam};
use crate::quizzes::calculator::standard_sprint;
use crate::text::msg;
use crate::training::Past;

/// The standing is the mean of so many of the latest scores, from so many days.
const SCORES: usize = 3;
const FRESH_DAYS: i64 = 30;
/// A topic is judged on so many of its latest answers.
const JUDGED: usize = 20;
/// An answer that took longer was interrupted.
const LONGEST: Duration = Duration::from_secs(30);
/// Even the best topic is taken to have this share of its cost to gain.
const ALWAYS_TO_GAIN: f64 = 0.1;
/// So many questions show how often the test asks each topic.
const SAMPLE: usize = 160;
const MULTIPLYING: [&str; 3] = [
    msg!("multiplying by 2 to 5 or 10"),
    msg!("multiplying by 6 to 9"),
    msg!("multiplying by 11 or 12"),
];
const DIVIDING: [&str; 3] =
    [msg!("dividing by 2 to 5 or 10"), msg!("dividing by 6 to 9"), msg!("dividing by 11 or 12")];

pub(super) static SPRINT: Kind = Kind {
    name: "sprint",
    numbers: Some(1..=300),
    examples: &[("sprint 40", msg!("40 sums in two minutes"))],
    test: Some(Test {
        leaderboard: Leaderboard::SPRINT,
        level: Leaderboard::STANDARD,
        title: msg!("a sprint of two minutes"),
        minutes: 2,
        days_between: 2,
        is_ready: has_practised,
        exam: || Exam::sprint(Vec::new(), None),
    }),
    allows: |_, question| sprint_topic(question).is_some(),
    topics: |_, records| Tutor::new(sprint(), records).topics(),
    dealer: |_, records, order| Tutor::new(sprint(), records).dealer(order),
    ..SCORE
};

pub(super) static EIGHTY: Kind = Kind {
    name: EIGHTY_IN_EIGHT.name,
    numbers: Some(1..=80),
    examples: &[("80in8 56", msg!("a pass in the trading firms' test"))],
    test: Some(Test {
        leaderboard: Leaderboard::EXAM,
        level: EIGHTY_IN_EIGHT.name,
        title: msg!("a mock 80 in 8: pick a, b, c or d, and a wrong answer costs a point"),
        minutes: 8,
        days_between: 4,
        is_ready: has_practised,
        exam: || Exam::named(&EIGHTY_IN_EIGHT, None),
    }),
    allows: |_, question| eighty_topic(question).is_some(),
    topics: |_, records| Tutor::new(eighty(), records).topics(),
    dealer: |_, records, order| Tutor::new(eighty(), records).dealer(order),
    ..SCORE
};

/// What the goals of a score have in common.
const SCORE: Kind = Kind {
    rounds: Records::ROUNDS,
    games: &["calc", "decimals", "fractions"],
    measure,
    target: u32::cast_signed,
    ..super::own::PLAIN
};

fn has_practised(records: &Records) -> bool {
    !records.history.is_empty()
}

fn measure(target: u32, records: &Records) -> Option<Measure> {
    let fresh = records.scores.iter().rev().filter(|(day, _)| records.today - day <= FRESH_DAYS);
    let scores = Vec::from_iter(fresh.take(SCORES).map(|&(_, score)| i64::from(score)));
    let value = scores.iter().sum::<i64>().checked_div(scores.len() as i64)? as i32;
    let lack = f64::from(target) - f64::from(value);
    // One lucky score must not be enough to reach the goal.
    Some(Measure { value, lack, is_firm: scores.len() >= if lack > 0.0 { 2 } else { SCORES } })
}

fn sprint() -> Race {
    let paper = |rng: &mut Rng| (0..SAMPLE).map(|_| standard_sprint().deal(rng)).collect();
    Race::new(paper, sprint_topic, 1.0)
}

/// The sprint's few small sums have no topic, so that they cannot stand for its large ones.
fn sprint_topic(question: &Question) -> Option<String> {
    let shape = Shape::of(question);
    let (names, table) =
        match (shape.sum(Add), shape.sum(Sub), shape.factors(Mul), shape.factors(Div)) {
            (Some([11..=100, 11..=100, _]), ..) | (_, Some([_, 11..=100, 11..=100]), ..) => {
                return question.skills().pop().map(|skill| skill.name);
            }
            (.., Some((table, 13..=100)), _) => (MULTIPLYING, table),
            (.., Some((table, 13..=100))) => (DIVIDING, table),
            _ => return None,
        };
    match table {
        2..=5 | 10 => Some(names[0].to_owned()),
        6..=9 => Some(names[1].to_owned()),
        11..=12 => Some(names[2].to_owned()),
        _ => None,
    }
}

fn eighty() -> Race {
    // A wrong answer loses a point as well as not gaining one.
    Race::new(EIGHTY_IN_EIGHT.paper, eighty_topic, 2.0)
}

fn eighty_topic(question: &Question) -> Option<String> {
    let is_its_game = SCORE.games.contains(&question.description().name);
    let shape = is_its_game.then(|| Shape::of(question))?;
    let is_plain = shape.ops.len() == 1 && !shape.has_mixed_number && !shape.is_below_zero;
    (is_plain && shape.is_within(1000)).then(|| (EIGHTY_IN_EIGHT.topic)(question))
}

/// The topics of a timed test, asked at the test's own sizes.
struct Race {
    paper: fn(&mut Rng) -> Vec<Question>,
    topic: fn(&Question) -> Option<String>,
    /// The points that a miss costs.
    stake: f64,
    /// Each topic, and how often a sample of the test asks it.
    shares: Vec<(String, f64)>,
    /// What is left of the papers that have been set.
    unasked: Vec<Question>,
}

impl Race {
    fn new(
        paper: fn(&mut Rng) -> Vec<Question>,
        topic: fn(&Question) -> Option<String>,
        stake: f64,
    ) -> Self {
        let (mut rng, mut shares) = (Rng::new(0), BTreeMap::new());
        for question in std::iter::repeat_with(|| paper(&mut rng)).flatten().take(SAMPLE) {
            topic(&question).into_iter().for_each(|name| *shares.entry(name).or_insert(0.0) += 1.0);
        }
        Self { paper, topic, stake, shares: shares.into_iter().collect(), unasked: Vec::new() }
    }

    fn position(&self, question: &Question) -> Option<usize> {
        let name = (self.topic)(question)?;
        self.shares.iter().position(|(known, _)| *known == name)
    }
}

impl Syllabus for Race {
    fn names(&self) -> Vec<String> {
        self.shares.iter().map(|(name, _)| name.clone()).collect()
    }

    /// The questions of a game's levels are of other sizes.
    fn topic_of(&self, past: &Past) -> Option<usize> {
        (past.origin != Origin::Level).then(|| self.position(&past.question))?
    }

    fn draw(&mut self, topic: usize, rng: &mut Rng) -> Option<Question> {
        loop {
            match self.unasked.iter().position(|question| self.position(question) == Some(topic)) {
                Some(at) => return Some(self.unasked.swap_remove(at).with_origin(Origin::Drill)),
                None => self.unasked = (self.paper)(rng),
            }
        }
    }

    fn outlooks(&self, _: &Records, answers: &[Vec<&Past>]) -> Vec<Outlook> {
        let answers = Vec::from_iter(answers.iter().map(|answers| latest(answers, JUDGED)));
        let seconds = |answers: &[&Past]| -> f64 {
            answers.iter().map(|past| past.performance.time.min(LONGEST).as_secs_f64()).sum()
        };
        let all = answers.concat();
        let (usual_time, usual_chance) =
            ((seconds(&all) + 1.0) / (all.len() + 1) as f64, chance(&all, 0.85));
        // A topic's cost is in seconds. A point is worth the time that a usual question takes.
        let cost = |answers: &[&Past]| {
            let time = (seconds(answers) + usual_time) / (answers.len() + 1) as f64;
            time + (1.0 - chance(answers, usual_chance)) * self.stake * usual_time
        };
        let least = answers.iter().map(|answers| cost(answers)).fold(f64::MAX, f64::min);
        let outlook = |(answers, (_, share)): (&&[&Past], &(String, f64))| Outlook {
            chance: chance(answers, usual_chance),
            need: share * (cost(answers) - (1.0 - ALWAYS_TO_GAIN) * least),
            status: match answers {
                [] => Status::New,
                _ if cost(answers) > (1.0 + ALWAYS_TO_GAIN) * least => Status::Weak,
                _ => Status::Fair,
            },
            strength: 1.0 / cost(answers),
        };
        answers.iter().zip(&self.shares).map(outlook).collect()
    }
}
