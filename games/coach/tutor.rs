//! The dealer that works through a syllabus, and keeps about three answers in four right.

use std::collections::HashMap;

use super::{Order, Records, Status, Topic};
use crate::api::{Question, Rng};
use crate::engine::{Dealer, Round};
use crate::training::{Past, alike, next_due};

const TARGET: f64 = 0.77;
/// A sitting starts this many answers behind the target, so that its first ones are easy.
const WARM_UP: f64 = 0.3;
/// How a sitting is going is judged on this many of its latest rounds.
const LATEST: usize = 20;
/// A topic is easy from this chance of a right answer, or else if it is nearly the easiest.
const EASY: f64 = 0.88;
const NEARLY: f64 = 0.03;
/// Only so many of the easy topics are asked, so that an older child is spared the earliest.
const EASY_TOPICS: usize = 4;
/// A missed question is asked again once this many others have been.
const RETRY_GAP: usize = 3;
/// One question in this many may be a miss of an earlier day.
const DUE_EVERY: usize = 5;
/// How often a topic asks something like one of its misses.
const ALIKE_PERCENT: u8 = 50;
const DRAWS: usize = 20;
/// What a guess at a topic's chance weighs, in answers.
const PRIOR_ANSWERS: f64 = 2.0;

/// Some topics, in the order in which they are learnt.
pub(super) trait Syllabus {
    fn names(&self) -> Vec<String>;
    fn topic_of(&self, past: &Past) -> Option<usize>;
    fn draw(&mut self, topic: usize, rng: &mut Rng) -> Option<Question>;
    /// `answers` has the evidence for each topic, the latest first.
    fn outlooks(&self, records: &Records, answers: &[Vec<&Past>]) -> Vec<Outlook>;
}

/// How one topic stands.
pub(super) struct Outlook {
    /// That the next answer is right.
    pub(super) chance: f64,
    /// Its share of the work, against those of the others.
    pub(super) need: f64,
    pub(super) status: Status,
    pub(super) strength: f64,
}

/// The chance of a right answer, from the `answers` so far and a `guess` from before them.
pub(super) fn chance(answers: &[&Past], guess: f64) -> f64 {
    (right(answers) as f64 + PRIOR_ANSWERS * guess) / (answers.len() as f64 + PRIOR_ANSWERS)
}

pub(super) fn right(answers: &[&Past]) -> usize {
    answers.iter().filter(|past| past.performance.correct).count()
}

pub(super) fn latest<'a, 'p>(answers: &'a [&'p Past], count: usize) -> &'a [&'p Past] {
    &answers[..answers.len().min(count)]
}

pub(super) struct Tutor<S> {
    syllabus: S,
    records: Records,
    /// The topic of each round in the history.
    topics: Vec<Option<usize>>,
    /// The topics that may be asked.
    open: Vec<usize>,
    /// Missed questions, each with how many rounds must have been played before it is asked.
    retries: Vec<(usize, Question)>,
    rng: Rng,
}

impl<S: Syllabus + 'static> Tutor<S> {
    pub(super) fn new(syllabus: S, records: &Records) -> Self {
        let topics = records.history.iter().map(|past| syllabus.topic_of(past)).collect();
        let (open, retries) = ((0..syllabus.names().len()).collect(), Vec::new());
        Self { syllabus, records: records.clone(), topics, open, retries, rng: Rng::new(0) }
    }

    /// Nothing if the syllabus has none of the games that were ordered.
    pub(super) fn dealer(mut self, Order { seed, games, .. }: Order) -> Option<Box<dyn Dealer>> {
        self.rng = Rng::new(seed);
        let is_ordered = |question: Question| games.contains(&question.settings().game());
        self.open.retain(|&topic| {
            games.is_empty() || self.syllabus.draw(topic, &mut self.rng).is_some_and(is_ordered)
        });
        self.retries = (1..).map(|turn| turn * DUE_EVERY).zip(self.due()).collect();
        (!self.open.is_empty()).then(|| Box::new(self) as _)
    }

    pub(super) fn outlooks(&self) -> Vec<Outlook> {
        self.syllabus.outlooks(&self.records, &self.answers())
    }

    /// Those that need any work, the neediest first.
    pub(super) fn topics(&self) -> Vec<Topic> {
        let mut all = Vec::from_iter(self.syllabus.names().into_iter().zip(self.outlooks()));
        all.retain(|(_, outlook)| outlook.need > 0.0);
        all.sort_by(|(_, a), (_, b)| b.need.total_cmp(&a.need));
        let topic = |(name, Outlook { status, strength, .. })| Topic { name, status, strength };
        all.into_iter().map(topic).collect()
    }

    fn answers(&self) -> Vec<Vec<&Past>> {
        let mut answers = vec![Vec::new(); self.syllabus.names().len()];
        for (past, topic) in self.records.history.iter().zip(&self.topics).rev() {
            topic
                .iter()
                .filter(|_| past.is_evidence())
                .for_each(|&topic| answers[topic].push(past));
        }
        answers
    }

    /// The misses of open topics that are due, the latest first.
    fn due(&self) -> Vec<Question> {
        let mut right_since: HashMap<String, Option<Vec<i64>>> = HashMap::new();
        let mut due = Vec::new();
        let is_open = |topic: &Option<usize>| topic.is_some_and(|it| self.open.contains(&it));
        let rounds = self.records.history.iter().zip(&self.topics).rev();
        for (past, _) in rounds.filter(|(_, topic)| is_open(topic)) {
            let days = right_since.entry(past.question.question()).or_insert(Some(Vec::new()));
            if past.performance.correct {
                days.iter_mut().for_each(|days| days.insert(0, past.day));
            } else if let Some(days) = days.take()
                && next_due(past.day, days).is_some_and(|day| day <= self.records.today)
            {
                due.push(past.question.again());
            }
        }
        due
    }

    fn note(&mut self, played: &[Round]) {
        let Some(past) = played.last().map(|round| Past::of(round, self.records.today)) else {
            return;
        };
        if past.is_evidence() && !past.performance.correct {
            self.retries.insert(0, (played.len() + RETRY_GAP, past.question.again()));
        }
        self.topics.push(self.syllabus.topic_of(&past));
        self.records.history.push(past);
    }

    /// The topic that is furthest short of its share of the last so many `rounds`.
    fn choose(&mut self, rounds: usize, is_going_well: bool) -> Option<usize> {
        let outlooks = self.outlooks();
        let best = self.open.iter().map(|&topic| outlooks[topic].chance).fold(0.0, f64::max);
        let has_needs = self.open.iter().any(|&topic| outlooks[topic].need > 0.0);
        // Of the easy topics, the later ones are better practice.
        let mut next_easy_share = 1.0;
        let mut fills = Vec::new();
        for &topic in self.open.iter().rev() {
            let share = match &outlooks[topic] {
                outlook if is_going_well && has_needs => outlook.need,
                outlook
                    if outlook.chance < EASY.min(best - NEARLY) || fills.len() == EASY_TOPICS =>
                {
                    continue;
                }
                _ => {
                    next_easy_share *= 0.7;
                    next_easy_share
                }
            };
            let asked = self.topics.iter().rev().take(rounds).filter(|&&it| it == Some(topic));
            let jitter = self.rng.between(20..=100) as f64 / 100.0;
            fills.push(((asked.count() as f64 + jitter) / share, topic));
        }
        fills.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, topic)| topic)
    }

    fn like_a_miss(
        &mut self,
        topic: usize,
        is_fresh: impl Fn(&Question) -> bool,
    ) -> Option<Question> {
        let rounds = self.records.history.iter().zip(&self.topics).rev();
        let of_topic = rounds.filter(|(_, of)| **of == Some(topic)).take(LATEST / 2);
        let misses =
            Vec::from_iter(of_topic.map(|(past, _)| past).filter(|it| !it.performance.correct));
        let miss = *misses.get(self.rng.below(misses.len().max(1)))?;
        alike(&miss.question, &mut self.rng, |question| {
            let past = Past { question: question.clone(), ..*miss };
            question.skills() == miss.question.skills()
                && self.syllabus.topic_of(&past) == Some(topic)
                && is_fresh(question)
        })
    }
}

impl<S: Syllabus + 'static> Dealer for Tutor<S> {
    fn deal(&mut self, played: &[Round]) -> Option<Question> {
        self.note(played);
        let lead: f64 =
            played.iter().rev().take(LATEST).map(|it| f64::from(it.is_won()) - TARGET).sum();
        let is_going_well = lead >= if played.len() < LATEST { WARM_UP } else { 0.0 };
        let ready = self.retries.iter().position(|&(after, _)| after <= played.len());
        // Second tries are no evidence, so they never take two turns running.
        let follows_one = self.records.history.last().is_some_and(|past| !past.is_evidence());
        if let Some(at) = ready.filter(|_| is_going_well && !follows_one) {
            return Some(self.retries.remove(at).1);
        }
        let topic = self.choose(played.len(), is_going_well)?;
        let is_fresh = |question: &Question| played.iter().all(|round| round.question != *question);
        if is_going_well
            && self.rng.chance(ALIKE_PERCENT)
            && let Some(question) = self.like_a_miss(topic, is_fresh)
        {
            return Some(question);
        }
        let mut draws = (0..DRAWS).filter_map(|_| self.syllabus.draw(topic, &mut self.rng));
        draws.find(is_fresh).or_else(|| self.syllabus.draw(topic, &mut self.rng))
    }
}
