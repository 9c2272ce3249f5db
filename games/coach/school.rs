//! The goal of a school year: how its topics stand, and what to ask of them.

use super::past::{Asked, Past, count_right, latest};
use super::topics::{ByTopic, Outlook, TopicList, chance};
use super::{GoalKind, Measure, Records, STALE_DAYS, Status, Test};
use crate::api::{Origin, Question, Rng};
use crate::modes::{Conditions, Exam};
use crate::school::{Country, Kind, LAST_YEAR, School, Topic};
use crate::text::{msg, noun};

/// How many of a topic's latest answers it is judged on.
const JUDGED: usize = 10;
/// It is secure with this many answers, from more than one day, and this share of them right.
const EVIDENCE: usize = 4;
const SECURE: f64 = 0.85;
/// It stays so until the share falls below this, so that a slip or two takes nothing away.
const LOST: f64 = 0.55;
/// No answer further back than this in a topic bears on whether it is secure.
const REMEMBERED: usize = 40;
/// How many of its latest answers a kind of question is judged on, and how many must be right
/// if any was missed.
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
/// This many of a topic's latest answers say how far the child has come.
const PLACED_BY: usize = 6;
/// After this many right answers running in one day, a topic has shown all that it can that day.
const ENOUGH_FOR_A_DAY: usize = 3;
/// After this many misses running, a kind of question is taught and not just asked.
const STUCK: usize = 2;
/// How often any kind is asked, so that a yes or a no cannot be told from its turn.
const ANY_KIND_PERCENT: u8 = 20;
/// A topic has this share of its work while one that it needs is weak.
const IF_NOT_READY: f64 = 0.3;
const MOCK_QUESTIONS: u32 = 15;

/// This only marks the name of England's years for translation.
const _: &str = msg!("year {n}");

pub(super) static ENGLAND: GoalKind = GoalKind {
    examples: &[
        ("year 1", msg!("ages 5 to 6: sums within 20")),
        ("year 2", msg!("ages 6 to 7: sums within 100, first tables")),
        ("year 3", msg!("ages 7 to 8: three digits, first fractions")),
        ("year 4", msg!("ages 8 to 9: all tables, tenths")),
        ("year 5", msg!("ages 9 to 10: long multiplication, per cent")),
        ("year 6", msg!("ages 10 to 11: long division, all fractions")),
    ],
    ..years::<false>()
};

pub(super) static FRANCE: GoalKind = GoalKind {
    names: &["CP", "CE1", "CE2", "CM1", "CM2", "6e"],
    examples: &[
        ("CP", msg!("France: numbers to 100, first stories")),
        ("CE1", msg!("France: three digits, tables, first fractions")),
        ("CE2", msg!("France: long multiplication, measures, prices")),
        ("CM1", msg!("France: decimals, written division")),
        ("CM2", msg!("France: factors, areas, changing units")),
        ("6e", msg!("France: per cent, all fractions")),
    ],
    ..years::<true>()
};

/// What the two countries' goals have in common.
const fn years<const IS_FRENCH: bool>() -> GoalKind {
    GoalKind {
        name: "year",
        numbers: Some(1..=LAST_YEAR),
        names: &[],
        country: Some(Year::of::<IS_FRENCH>(1).country),
        rounds: 300,
        labels: |year| Year::of::<IS_FRENCH>(year).labels(),
        examples: &[],
        unit: Some(noun("topic")),
        is_for_a_child: true,
        test: Some(Test {
            title: msg!("a mock paper of the year"),
            minutes: 3,
            days_between: 14,
            is_ready: |records| records.has_a_date && records.days().len() >= DAYS_TO_SETTLE,
            exam: |year| Year::of::<IS_FRENCH>(year).paper(),
        }),
        facts: Vec::new,
        allows: |year, asked| Year::of::<IS_FRENCH>(year).topic_of(asked, None).is_some(),
        measure: |year, records| Some(Year::of::<IS_FRENCH>(year).measure(records)),
        target: |year| Year::of::<IS_FRENCH>(year).country.topics_of(year).len() as i32,
        topics: |year, records| ByTopic::new(Year::of::<IS_FRENCH>(year), records).topics(),
        syllabus: |year, records, order| {
            ByTopic::new(Year::of::<IS_FRENCH>(year), records).syllabus(order)
        },
    }
}

/// The latest answers to one kind of question, the latest first.
struct KindRecord<'a> {
    kind: &'static Kind,
    answers: Vec<&'a Past>,
}

impl<'a> KindRecord<'a> {
    /// One for each kind of `topic`.
    fn all(topic: &Topic, answers: &[&'a Past]) -> impl Iterator<Item = Self> {
        topic.kinds.iter().map(move |kind| {
            let own = answers.iter().filter(|past| is_of(kind, past));
            Self { kind, answers: own.copied().take(KIND_JUDGED).collect() }
        })
    }

    fn is_mostly_right(&self) -> bool {
        2 * count_right(&self.answers) > self.answers.len()
    }

    /// One miss may be a slip.
    fn is_mostly_missed(&self) -> bool {
        self.answers.len() > 1 && 2 * count_right(&self.answers) < self.answers.len()
    }

    fn is_proved(&self) -> bool {
        self.is_mostly_right()
            && count_right(&self.answers) >= KIND_EVIDENCE.min(self.answers.len())
    }

    fn is_secure(&self, today: i64) -> bool {
        let is_recent = |past: &&Past| past.performance.correct && today - past.day <= STALE_DAYS;
        self.is_proved() && self.answers.iter().any(is_recent)
    }

    fn misses_running(&self) -> usize {
        self.answers.iter().take_while(|past| !past.performance.correct).count()
    }
}

fn is_of(kind: &Kind, past: &Past) -> bool {
    past.asked.labels.topic_and_kind().1 == kind.name
}

/// Whether the topic as a whole is secure, and so is each kind of question in it.
fn is_secure(topic: &Topic, answers: &[&Past], today: i64) -> bool {
    let remembered = latest(answers, REMEMBERED);
    let is_lasting = remembered.iter().any(|past| past.day != remembered[0].day);
    let windows = (0..remembered.len()).map(|back| latest(&remembered[back..], JUDGED));
    let windows = windows.filter(|window| window.len() >= EVIDENCE);
    let shares = windows.map(|window| count_right(window) as f64 / window.len() as f64);
    is_lasting
        && shares.take_while(|&share| share >= LOST).any(|share| share >= SECURE)
        && KindRecord::all(topic, answers).all(|kind| kind.is_secure(today))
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

/// The topics of one country's year, and of those before it.
#[derive(Clone, Copy)]
pub(super) struct Year {
    pub(super) country: Country,
    pub(super) number: u32,
}

impl Year {
    const fn of<const IS_FRENCH: bool>(number: u32) -> Self {
        Self { country: if IS_FRENCH { Country::France } else { Country::England }, number }
    }

    pub(super) fn topics(self) -> &'static [&'static Topic] {
        self.country.topics_to(self.number)
    }

    fn year_of(self, topic: &Topic) -> u32 {
        topic.year(self.country).unwrap_or(LAST_YEAR)
    }

    pub(super) fn is_own(self, topic: &Topic) -> bool {
        self.year_of(topic) == self.number
    }

    fn position(self, id: &str) -> Option<usize> {
        self.country.position(id, self.number)
    }

    /// The positions of the topics that `topic` needs first.
    fn needs(self, topic: &Topic) -> impl Iterator<Item = usize> {
        topic.needs.iter().filter_map(move |id| self.position(id))
    }

    fn paper(self) -> Exam {
        let conditions = Conditions { questions: Some(MOCK_QUESTIONS), ..Conditions::default() };
        Exam::own(vec![School::settings(self.country, self.number)], conditions)
    }

    /// Each label of its topics, with how many of its latest answers are needed.
    fn labels(self) -> Vec<(String, usize)> {
        let of_topic = |topic: &&'static Topic| {
            let (topic, answers) = (*topic, if self.is_own(topic) { REMEMBERED } else { JUDGED });
            topic.kinds.iter().map(move |kind| (topic.label(kind), answers))
        };
        self.topics().iter().flat_map(of_topic).collect()
    }

    fn measure(self, records: &Records) -> Measure {
        let topics = ByTopic::new(self, records);
        let answers = topics.answers();
        let outlooks = self.outlooks(records, &answers);
        // Catching up with earlier years is progress too. A topic that is half right lacks about one.
        let lack = outlooks.iter().map(|it| 2.0 * (MASTERED - it.chance).max(0.0)).sum::<f64>();
        let own = &outlooks[self.country.topics_to(self.number - 1).len()..];
        let secure = own.iter().filter(|outlook| outlook.status == Status::Secure).count();
        let mut all = self.topics().iter().zip(&answers);
        let earlier = &outlooks[..outlooks.len() - own.len()];
        let weak = earlier.iter().filter(|outlook| outlook.status == Status::Weak).count();
        Measure {
            value: secure as i32,
            lack: lack + (own.len() - secure) as f64 / 2.0,
            is_firm: records.days().len() >= DAYS_TO_SETTLE,
            held_back_by: all
                .any(|(topic, answers)| self.is_held_back_by(topic, answers))
                .then_some(weak as i32),
        }
    }

    /// Whether `topic` is of an earlier year, and has a kind of question that is mostly missed, or
    /// that this year needs and the child has not yet shown.
    fn is_held_back_by(self, topic: &Topic, answers: &[&Past]) -> bool {
        let is_needed = self.year_of(topic) + YEARS_NEEDED >= self.number;
        let is_lacking =
            |kind: KindRecord| kind.is_mostly_missed() || is_needed && !kind.is_mostly_right();
        !self.is_own(topic) && KindRecord::all(topic, answers).any(is_lacking)
    }

    /// The chance in each topic of a child who has come as far as best explains the `answers`.
    fn guesses(self, answers: &[Vec<&Past>]) -> Vec<f64> {
        /// The variance, in years squared, of a child's distance from the start of their year.
        const VARIANCE: f64 = 1.5;
        // Both a topic and a child have a place, in years since the start of the first.
        let of_year = |year: u32| {
            let count = self.country.topics_of(year).len();
            (0..count).map(move |at| f64::from(year - 1) + at as f64 / count as f64)
        };
        let places = Vec::from_iter((1..=self.number).flat_map(of_year));
        let tally = |(answers, &place): (&Vec<&Past>, &f64)| {
            let answers = latest(answers, PLACED_BY);
            (!answers.is_empty())
                .then(|| (place, count_right(answers) as f64, answers.len() as f64))
        };
        let tallies = Vec::from_iter(answers.iter().zip(&places).filter_map(tally));
        let log_likelihood = |child: f64| {
            let of_topic = |&(topic, right, asked): &(f64, f64, f64)| {
                let chance = chance_when_ahead(topic - child);
                right * chance.ln() + (asked - right) * (1.0 - chance).ln()
            };
            let prior = -(child - f64::from(self.number - 1)).powi(2) / (2.0 * VARIANCE);
            prior + tallies.iter().map(of_topic).sum::<f64>()
        };
        // From a year before school to two after it, by quarters.
        let children = (-4..=32).map(|quarter| f64::from(quarter) / 4.0);
        let fits = children.map(|child| (log_likelihood(child), child));
        let child = fits.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, child)| child);
        places.iter().map(|&topic| chance_when_ahead(topic - child)).collect()
    }
}

/// The kind to ask next: one in which the child is stuck, or else the unproved ones in turn.
fn next_kind<'a>(topic: &Topic, answers: &[&'a Past], rng: &mut Rng) -> Option<KindRecord<'a>> {
    let mut kinds = Vec::from_iter(KindRecord::all(topic, answers));
    rng.shuffle(&mut kinds);
    let takes_turns = !rng.chance(ANY_KIND_PERCENT);
    kinds.into_iter().max_by_key(|it| {
        let wait = answers.iter().position(|past| is_of(it.kind, past));
        let turn = takes_turns.then(|| (!it.is_proved(), wait));
        (it.misses_running() >= STUCK, wait.is_none(), turn)
    })
}

impl TopicList for Year {
    const FOLLOWS_UP: bool = true;

    /// A question that is missed again, after its explanation, tells of a real gap.
    fn counts(&self, past: &Past) -> bool {
        past.is_evidence() || !past.performance.correct
    }

    fn names(&self) -> Vec<String> {
        self.topics().iter().map(|topic| topic.name.to_owned()).collect()
    }

    fn topic_of(&self, asked: &Asked, _: Option<usize>) -> Option<usize> {
        self.position(asked.labels.topic_and_kind().0)
    }

    /// A worked example comes first in a new topic of the year, and wherever the child is stuck.
    fn draw(&mut self, topic: usize, answers: &[&Past], rng: &mut Rng) -> Option<Question> {
        const DRAWS: usize = 10;
        let topic = self.topics()[topic];
        let kind = next_kind(topic, answers, rng)?;
        let question = School::ask(topic, kind.kind, rng).with_origin(Origin::Drill);
        if kind.misses_running() < STUCK && !(answers.is_empty() && self.is_own(topic)) {
            return Some(question);
        }
        // The example has another answer if it can, which a yes or a no cannot.
        let draw = |turn: usize| match turn < DRAWS {
            true => question.another(rng),
            false => Some(School::ask(topic, kind.kind, rng)),
        };
        let mut others = (0..2 * DRAWS).filter_map(draw).filter(|it| *it != question).peekable();
        let first = others.peek().cloned();
        let example = others.find(|it| it.solution() != question.solution()).or(first);
        Some(example.into_iter().fold(question, Question::with_example))
    }

    fn is_stuck(&self, topic: usize, answers: &[&Past]) -> bool {
        KindRecord::all(self.topics()[topic], answers).any(|kind| kind.misses_running() >= STUCK)
    }

    /// First comes an example and one like it. If that is missed too, the child goes back to the
    /// weakest of what the topic needs.
    fn remedy(&self, at: usize, answers: &[Vec<&Past>]) -> Option<usize> {
        let (topic, last) = (self.topics()[at], answers[at].first()?);
        let kind = KindRecord::all(topic, &answers[at]).find(|it| is_of(it.kind, last))?;
        let strength = |&need: &usize| chance(latest(&answers[need], JUDGED), WEAK);
        match kind.misses_running() {
            ..STUCK => None,
            STUCK => Some(at),
            _ => self.needs(topic).min_by(|a, b| strength(a).total_cmp(&strength(b))),
        }
    }

    fn outlooks(&self, records: &Records, answers: &[Vec<&Past>]) -> Vec<Outlook> {
        let (mut share, mut outlooks) = (1.0_f64, Vec::<Outlook>::new());
        for ((topic, all), guess) in self.topics().iter().zip(answers).zip(self.guesses(answers)) {
            let (answers, is_earlier) = (latest(all, JUDGED), !self.is_own(topic));
            let (right, asked) = (count_right(answers) as f64, answers.len() as f64);
            let chance = match is_earlier {
                true => (right + EARLIER_PRIOR_ANSWERS * guess) / (asked + EARLIER_PRIOR_ANSWERS),
                false => chance(answers, guess),
            };
            let status = match answers {
                [] => Status::New,
                _ if is_secure(topic, all, records.today) => Status::Secure,
                _ if chance < WEAK && right < asked => Status::Weak,
                _ if KindRecord::all(topic, all).any(|kind| kind.is_mostly_missed()) => {
                    Status::Weak
                }
                _ => Status::Fair,
            };
            let is_right_today =
                |past: &&&Past| past.day == records.today && past.performance.correct;
            let is_done_for_today =
                all.iter().take_while(is_right_today).count() >= ENOUGH_FOR_A_DAY;
            let is_ready = || self.needs(topic).all(|need| outlooks[need].status != Status::Weak);
            let is_known_by_now = is_earlier && chance >= WEAK && status != Status::Weak;
            let need = match status {
                _ if is_known_by_now && self.is_held_back_by(topic, all) => UNCHECKED,
                _ if is_known_by_now => 0.0,
                Status::Secure if records.today - answers[0].day >= WEEK => OVERDUE,
                Status::Secure => UPKEEP,
                _ if is_done_for_today => UPKEEP,
                _ if is_ready() => share,
                _ => share * IF_NOT_READY,
            };
            if chance < WEAK {
                share = (share * LEFT_FOR_THE_NEXT).max(UPKEEP);
            }
            // A topic has not got better while its weakest kind has not.
            let kinds =
                KindRecord::all(topic, all).map(|it| super::topics::chance(&it.answers, guess));
            outlooks.push(Outlook { chance, need, status, strength: kinds.fold(chance, f64::min) });
        }
        outlooks
    }
}
