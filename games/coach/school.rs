//! The goal of a school year.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::labels::Labels;
use super::past::{Asked, Past, count_right, latest};
use super::topics::{ByTopic, Outlook, TopicList, chance};
use super::units::{UNITS, Unit};
use super::{GoalKind, Measure, Records, STALE_DAYS, Status};
use crate::api::{Origin, Question, Rng};
use crate::text::{msg, noun};

/// How many of a topic's latest answers it is judged on.
const JUDGED: usize = 10;
/// It is secure with this many answers, from more than one day, and this share of them right.
const EVIDENCE: usize = 6;
const SECURE: f64 = 0.85;
/// It stays so until the share falls below this, so that a slip or two takes nothing away.
const LOST: f64 = 0.55;
/// No answer further back than this in a topic bears on whether it is secure.
const REMEMBERED: usize = 40;
/// How many of its latest answers a kind of question is judged on, and how many must be right.
const KIND_JUDGED: usize = 8;
const KIND_EVIDENCE: usize = 3;
/// A year needs the topics of this many years before it. Each of their kinds is checked.
const YEARS_NEEDED: u32 = 2;
/// A child probably knows an earlier year's topic, so there the guess weighs this many answers.
const EARLIER_PRIOR_ANSWERS: f64 = 6.0;
/// A topic is weak below this chance of a right answer.
const WEAK: f64 = 0.75;
/// Each weak topic leaves this share of its work to the next, so that they are learnt in order.
const LEFT_FOR_THE_NEXT: f64 = 0.7;
/// The need of a secure topic, of one that has not been asked for a week, and of an earlier
/// year's that is still to be checked.
const UPKEEP: f64 = 0.03;
const OVERDUE: f64 = 0.5;
const UNCHECKED: f64 = 0.25;
const WEEK: i64 = 7;
/// Until this many days have been played, more topics become secure just by being asked.
const DAYS_TO_SETTLE: usize = 4;
/// A topic lacks nothing at this chance of a right answer.
const MASTERED: f64 = 0.9;
const DRAWS: usize = 500;

pub(super) static KIND: GoalKind = GoalKind {
    name: "year",
    numbers: Some(1..=6),
    rounds: 300,
    labels,
    examples: &[
        (msg!("year 1"), msg!("ages 5 to 6: sums within 20")),
        (msg!("year 2"), msg!("ages 6 to 7: sums within 100, first tables")),
        (msg!("year 3"), msg!("ages 7 to 8: three digits, first fractions")),
        (msg!("year 4"), msg!("ages 8 to 9: all tables, tenths")),
        (msg!("year 5"), msg!("ages 9 to 10: long multiplication, per cent")),
        (msg!("year 6"), msg!("ages 10 to 11: long division, all fractions")),
    ],
    unit: Some(noun("topic")),
    is_for_a_child: true,
    test: None,
    facts: Vec::new,
    allows: |year, asked| Year(year).topic_of(asked, None).is_some(),
    measure,
    target: |year| UNITS.iter().filter(|unit| unit.year == year).count() as i32,
    topics: |year, records| ByTopic::new(Year(year), records).topics(),
    syllabus: |year, records, order| ByTopic::new(Year(year), records).syllabus(order),
};

/// Each label of the topics up to `year`, with how many of its latest answers are needed.
fn labels(year: u32) -> Vec<(String, usize)> {
    let of_unit = |unit: &'static Unit| {
        let answers = if unit.year == year { REMEMBERED } else { JUDGED };
        let kinds = unit.kinds.names.iter().filter(|kind| !kind.is_empty()).chain(&[""]);
        kinds.map(move |kind| (unit.label(kind), answers))
    };
    Year(year).units().iter().flat_map(of_unit).collect()
}

fn measure(year: u32, records: &Records) -> Option<Measure> {
    let topics = ByTopic::new(Year(year), records);
    let answers = topics.answers();
    let outlooks = Year(year).outlooks(records, &answers);
    // Catching up with earlier years is progress too. A topic that is half right lacks about one.
    let lack = outlooks.iter().map(|it| 2.0 * (MASTERED - it.chance).max(0.0)).sum::<f64>();
    let own = UNITS.iter().zip(outlooks).filter(|(unit, _)| unit.year == year);
    let value = own.filter(|(_, outlook)| outlook.status == Status::Secure).count() as i32;
    let lack = lack + f64::from((KIND.target)(year) - value) / 2.0;
    let is_held_back =
        UNITS.iter().zip(&answers).any(|(unit, it)| Year(year).is_held_back_by(unit, it));
    let is_firm = records.days().len() >= DAYS_TO_SETTLE;
    Some(Measure { value, lack, is_firm, is_held_back })
}

/// The latest answers to one kind of question, the latest first.
struct KindRecord<'a>(Vec<&'a Past>);

impl<'a> KindRecord<'a> {
    /// One for each kind of `unit`.
    fn all(unit: &Unit, answers: &[&'a Past]) -> impl Iterator<Item = Self> {
        unit.kinds.names.iter().map(move |&kind| {
            let own = answers.iter().filter(|past| past.asked.labels.topic_and_kind().1 == kind);
            Self(own.copied().take(KIND_JUDGED).collect())
        })
    }

    fn is_mostly_right(&self) -> bool {
        2 * count_right(&self.0) > self.0.len()
    }

    /// One miss may be a slip.
    fn is_mostly_missed(&self) -> bool {
        self.0.len() > 1 && 2 * count_right(&self.0) < self.0.len()
    }

    fn is_secure(&self, today: i64) -> bool {
        let is_recent = |past: &&Past| past.performance.correct && today - past.day <= STALE_DAYS;
        self.is_mostly_right()
            && count_right(&self.0) >= KIND_EVIDENCE
            && self.0.iter().any(is_recent)
    }
}

/// Whether the topic as a whole is secure, and so is each kind of question in it.
fn is_secure(unit: &Unit, answers: &[&Past], today: i64) -> bool {
    let remembered = latest(answers, REMEMBERED);
    let is_lasting = remembered.iter().any(|past| past.day != remembered[0].day);
    let windows = (0..remembered.len()).map(|back| latest(&remembered[back..], JUDGED));
    let windows = windows.filter(|window| window.len() >= EVIDENCE);
    let shares = windows.map(|window| count_right(window) as f64 / window.len() as f64);
    is_lasting
        && shares.take_while(|&share| share >= LOST).any(|share| share >= SECURE)
        && KindRecord::all(unit, answers).all(|kind| kind.is_secure(today))
}

/// The chance of a right answer in a topic that is `years_ahead` of a child. It is the logistic
/// curve of item response theory, with a floor for luck and a ceiling for slips.
fn chance_when_ahead(years_ahead: f64) -> f64 {
    const LUCK: f64 = 0.05;
    const SLIPS: f64 = 0.03;
    const LOG_ODDS_PER_YEAR: f64 = 1.6;
    const LOG_ODDS_WHEN_LEVEL: f64 = 1.1;
    let log_odds = LOG_ODDS_WHEN_LEVEL - LOG_ODDS_PER_YEAR * years_ahead;
    LUCK + (1.0 - LUCK - SLIPS) / (1.0 + (-log_odds).exp())
}

/// The topics of this year and of those before it.
struct Year(u32);

impl Year {
    fn units(&self) -> &'static [Unit] {
        &UNITS[..UNITS.partition_point(|unit| unit.year <= self.0)]
    }

    /// Whether `unit` is of an earlier year, and has a kind of question that is mostly missed, or
    /// that this year needs and the child has not yet shown.
    fn is_held_back_by(&self, unit: &Unit, answers: &[&Past]) -> bool {
        let is_needed = unit.year + YEARS_NEEDED >= self.0;
        let is_lacking =
            |kind: KindRecord| kind.is_mostly_missed() || is_needed && !kind.is_mostly_right();
        unit.year < self.0 && KindRecord::all(unit, answers).any(is_lacking)
    }

    /// The chance in each topic of a child who has come as far as best explains the `answers`.
    fn guesses(&self, answers: &[Vec<&Past>]) -> Vec<f64> {
        /// Of how far children are from the start of their year, in years.
        const VARIANCE: f64 = 1.5;
        // Both a topic and a child have a place, in years since the start of year 1.
        let place = |at: usize| {
            let year = UNITS[at].year;
            let first = UNITS.partition_point(|unit| unit.year < year);
            f64::from(year - 1) + (at - first) as f64 / f64::from((KIND.target)(year))
        };
        let places = Vec::from_iter((0..answers.len()).map(place));
        let log_likelihood = |child: f64| {
            let of_topic = |(answers, &topic): (&Vec<&Past>, &f64)| {
                let (answers, chance) =
                    (latest(answers, EVIDENCE), chance_when_ahead(topic - child));
                let right = count_right(answers) as f64;
                right * chance.ln() + (answers.len() as f64 - right) * (1.0 - chance).ln()
            };
            let prior = -(child - f64::from(self.0 - 1)).powi(2) / (2.0 * VARIANCE);
            prior + answers.iter().zip(&places).map(of_topic).sum::<f64>()
        };
        let children = (-4..=32).map(|quarter| f64::from(quarter) / 4.0);
        let fits = children.map(|child| (log_likelihood(child), child));
        let child = fits.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, child)| child);
        places.iter().map(|&topic| chance_when_ahead(topic - child)).collect()
    }
}

impl TopicList for Year {
    fn names(&self) -> Vec<String> {
        self.units().iter().map(|unit| unit.name.to_owned()).collect()
    }

    fn topic_of(&self, asked: &Asked, _: Option<usize>) -> Option<usize> {
        static PLACES: LazyLock<HashMap<&str, usize>> =
            LazyLock::new(|| UNITS.iter().map(|unit| unit.id).zip(0..).collect());
        let (id, _) = asked.labels.topic_and_kind();
        PLACES.get(id).copied().filter(|&at| UNITS[at].year <= self.0)
    }

    /// The kinds of question take turns.
    fn draw(&mut self, topic: usize, answers: &[&Past], rng: &mut Rng) -> Option<Question> {
        let unit = &UNITS[topic];
        let wait = |kind: &&&str| {
            let is_of_kind = |past: &&Past| past.asked.labels.topic_and_kind().1 == **kind;
            answers.iter().position(is_of_kind).unwrap_or(usize::MAX)
        };
        let label = unit.label(unit.kinds.names.iter().rev().max_by_key(wait)?);
        let mut draws = (0..DRAWS).filter_map(|_| (unit.draw)(rng));
        let question = draws.find(|question| *Labels::of(question).topic == label)?;
        let settings = question.settings().game().settings().with_origin(Origin::Drill);
        Some(question.dealt_from(settings))
    }

    fn outlooks(&self, records: &Records, answers: &[Vec<&Past>]) -> Vec<Outlook> {
        let mut share = 1.0_f64;
        let outlook = |((unit, all), guess): ((&Unit, &Vec<&Past>), f64)| {
            let (answers, is_earlier) = (latest(all, JUDGED), unit.year < self.0);
            let (right, asked) = (count_right(answers) as f64, answers.len() as f64);
            let chance = match is_earlier {
                true => (right + EARLIER_PRIOR_ANSWERS * guess) / (asked + EARLIER_PRIOR_ANSWERS),
                false => chance(answers, guess),
            };
            let status = match answers {
                [] => Status::New,
                _ if is_secure(unit, all, records.today) => Status::Secure,
                _ if chance < WEAK && right < asked => Status::Weak,
                _ if KindRecord::all(unit, all).any(|kind| kind.is_mostly_missed()) => Status::Weak,
                _ => Status::Fair,
            };
            let need = match status {
                Status::Weak => share,
                _ if is_earlier && chance >= WEAK && self.is_held_back_by(unit, all) => UNCHECKED,
                _ if is_earlier && chance >= WEAK => 0.0,
                Status::Secure if records.today - answers[0].day >= WEEK => OVERDUE,
                Status::Secure => UPKEEP,
                _ => share,
            };
            if chance < WEAK {
                share = (share * LEFT_FOR_THE_NEXT).max(UPKEEP);
            }
            Outlook { chance, need, status, strength: chance }
        };
        self.units().iter().zip(answers).zip(self.guesses(answers)).map(outlook).collect()
    }
}
