//! One day's sitting: how long it is, whether it has a mock, and what it changed.

use std::time::Duration;

use super::past::Past;
use super::tutor::Tutor;
use super::{Goal, Order, PACE_ROUNDS, Records, Status, Test, Topic, Verdict, school, tables};
use crate::api::Question;
use crate::engine::{Dealer, Limits, Round, Session, Terms};
use crate::training::facts::Fact;

/// Fewer rounds than this say nothing of the pace.
const ENOUGH_ROUNDS: usize = 10;
/// The seconds that a round usually takes, and the fewest that a sitting is planned for.
const CHILD_PACE: (f64, f64) = (9.0, 3.0);
const ADULT_PACE: (f64, f64) = (6.0, 2.0);
/// A round that took longer was interrupted.
const LONGEST_ROUND: Duration = Duration::from_secs(60);
pub const LEAST_ROUNDS: u32 = 5;
/// What the rounds of a sitting are stored under.
pub const MODE: &str = "today";
/// A sitting that goes slower than planned ends once it has taken this share of its time.
const OVERRUN: f64 = 1.2;
/// A second try shows nothing new, so only one question in this many is a miss of an earlier game.
const DUE_EVERY: usize = 10;
/// A topic is better if its strength has grown by this factor.
const BETTER: f64 = 1.1;

impl Goal {
    /// Without a goal, someone whose sums are all those of the first four years is taken for a child.
    fn is_for_a_child(self, records: &Records) -> bool {
        let latest = records.history.iter().rev().take(PACE_ROUNDS);
        let are_early = || latest.clone().all(|past| (school::ENGLAND.allows)(4, &past.asked));
        self.kind.is_for_a_child || self.is_none() && are_early()
    }

    pub fn usual_minutes(self, records: &Records) -> u32 {
        if self.is_for_a_child(records) { 5 } else { 10 }
    }

    /// The test, if a mock of it is due and fits in `minutes`. It returns those left too.
    pub fn mock(self, records: &Records, minutes: u32) -> Option<(&'static Test, u32)> {
        let test = self.kind.test.as_ref().filter(|test| (test.is_ready)(records))?;
        let is_due =
            records.scores.last().is_none_or(|(day, _)| records.today - day >= test.days_between);
        Some((test, minutes.checked_sub(test.minutes)?)).filter(|_| is_due)
    }

    /// As many questions as this player gets through in `minutes`.
    /// See [`Tutor::with_due`] for `due`.
    pub fn sitting(
        self,
        records: &Records,
        minutes: u32,
        seed: u64,
        due: impl FnOnce() -> Vec<Past> + 'static,
    ) -> Option<Session> {
        let (usual, fastest) = if self.is_for_a_child(records) { CHILD_PACE } else { ADULT_PACE };
        let latest = &records.history[records.history.len().saturating_sub(PACE_ROUNDS)..];
        let seconds =
            latest.iter().map(|past| past.performance.time.min(LONGEST_ROUND).as_secs_f64());
        let pace = match latest.len() {
            ..ENOUGH_ROUNDS => usual,
            rounds => (seconds.sum::<f64>() / rounds as f64).max(fastest),
        };
        let time = Duration::from_secs(60) * minutes;
        let rounds = ((time.as_secs_f64() / pace) as u32).max(LEAST_ROUNDS);
        let syllabus = self.syllabus(records, Order { rounds, ..Order::default() })?;
        let mut tutor = Tutor::new(syllabus, records.today, seed).with_due(due);
        tutor.due_every = DUE_EVERY;
        let mut terms = Terms::new(MODE, Limits::forgiving(Some(rounds)));
        (terms.minutes, terms.has_school_signs) = (Some(minutes), true);
        Some(Session::on(terms, InTime { tutor, time: time.mul_f64(OVERRUN) }))
    }
}

/// Stops dealing once the time is used up, but never cuts a question off.
struct InTime {
    tutor: Tutor,
    time: Duration,
}

impl Dealer for InTime {
    fn deal(&mut self, played: &[Round]) -> Option<Question> {
        let taken: Duration = played.iter().map(|round| round.time.min(LONGEST_ROUND)).sum();
        (taken < self.time || played.len() < LEAST_ROUNDS as usize)
            .then(|| self.tutor.deal(played))?
    }
}

/// What a game has achieved, that had not been before it.
pub struct Milestones {
    /// The times tables that are now wholly known.
    pub tables: Vec<i64>,
    pub is_goal_reached: bool,
}

impl Goal {
    /// Whether `session` has given a score in the goal's test.
    pub fn is_tested_by(self, session: &Session) -> bool {
        session.score().zip(self.exam()).is_some_and(|(it, (_, level))| it.level == level)
    }

    /// The `records` end with the rounds of `session`.
    pub fn milestones(self, records: &Records, session: &Session) -> Milestones {
        let (mut before, played) = (records.clone(), session.played());
        let quizzes = played.iter().filter(|round| round.question.description().is_drilled);
        before.history.truncate(records.history.len().saturating_sub(quizzes.count()));
        for round in played.iter().filter(|round| !round.is_assisted()) {
            let asked = Fact::asked_by(&round.question.question());
            let answers = before.facts.iter_mut().find(|(fact, _)| Some(*fact) == asked);
            answers.into_iter().for_each(|(_, answers)| _ = answers.pop());
        }
        if self.is_tested_by(session) {
            before.scores.pop();
        }
        let is_there = |records| self.standing(records, None).verdict == Verdict::There;
        let (mut tables, were_known) = (tables::known(records), tables::known(&before));
        tables.retain(|table| !were_known.contains(table));
        Milestones { tables, is_goal_reached: is_there(records) && !is_there(&before) }
    }
}

/// What a sitting has changed, as names of topics.
pub struct Progress {
    pub secured: Vec<String>,
    pub better: Vec<String>,
    /// Those that were secure, and are not now.
    pub slipped: Vec<String>,
    /// The most pressing first.
    pub next: Vec<String>,
}

impl Progress {
    pub fn between(before: &[Topic], after: &[Topic]) -> Self {
        let earlier = |topic: &Topic| before.iter().find(|it| it.name == topic.name);
        let names = |is_one: &dyn Fn(&Topic) -> bool| {
            after.iter().filter(|topic| is_one(topic)).map(|topic| topic.name.clone()).collect()
        };
        let is_secure = |topic: &Topic| topic.status == Status::Secure;
        let is_weak = |topic: &Topic| topic.status == Status::Weak;
        let has_grown = |topic: &Topic| {
            earlier(topic)
                .is_some_and(|it| it.status != Status::New && topic.strength > BETTER * it.strength)
        };
        Self {
            secured: names(&|topic| is_secure(topic) && !earlier(topic).is_some_and(is_secure)),
            better: names(&|topic| !is_secure(topic) && has_grown(topic)),
            slipped: names(&|topic| !is_secure(topic) && earlier(topic).is_some_and(is_secure)),
            next: [names(&is_weak), names(&|topic| !is_secure(topic) && !is_weak(topic))].concat(),
        }
    }
}
