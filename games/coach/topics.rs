//! The syllabus of a list of topics, which gives the work to those that need it most.

use super::past::{Asked, Past, Tally, count_right, latest};
use super::tutor::{Run, Syllabus};
use super::{Order, Records, Status, Topic};
use crate::api::{Entry, Origin, Question, Rng};
use crate::training::alike;

/// For its first rounds a sitting must be this many answers ahead of the target to count as going
/// well, so that it starts with easy questions.
const WARM_UP_LEAD: f64 = 0.3;
const WARM_UP_ROUNDS: usize = 20;
const TARGET: f64 = 0.75;
/// A topic is easy from this chance of a right answer, or else if it is nearly the easiest.
const EASY: f64 = 0.88;
const NEARLY: f64 = 0.03;
/// Only this many easy topics are asked, so that an older child is spared the earliest.
const EASY_TOPICS: usize = 4;
/// Each of them is asked this much as often as the one before.
const NEXT_EASY_SHARE: f64 = 0.7;
/// How often a topic asks something like a miss among its latest answers, and how many those are.
const ALIKE_PERCENT: u8 = 50;
const ALIKE_WINDOW: usize = 10;
/// A report gives the figures of this many of a topic's latest answers.
const TALLIED: usize = 20;
const DRAWS: usize = 20;
/// A topic in which the player is stuck is left alone for this many rounds.
const REST: usize = 6;
/// What a guess at a topic's chance weighs, in answers.
const PRIOR_ANSWERS: f64 = 2.0;

/// Some topics, in the order in which they are learnt. `answers` always has the latest first.
pub(super) trait TopicList {
    fn names(&self) -> Vec<String>;
    fn topic_of(&self, asked: &Asked, level: Option<usize>) -> Option<usize>;
    fn draw(&mut self, topic: usize, answers: &[&Past], rng: &mut Rng) -> Option<Question>;
    /// `answers` has the evidence for each topic.
    fn outlooks(&self, records: &Records, answers: &[Vec<&Past>]) -> Vec<Outlook>;

    /// Whether `draw` goes back over misses by itself.
    const FOLLOWS_UP: bool = false;

    /// Whether an answer shows how a topic stands.
    fn counts(&self, past: &Past) -> bool {
        past.is_evidence()
    }

    /// Whether more of the same would not help in `topic`. It then gets no second tries, and a rest.
    fn is_stuck(&self, _topic: usize, _answers: &[&Past]) -> bool {
        false
    }

    /// The topic that must follow the latest answer, which was in `topic`.
    fn remedy(&self, _topic: usize, _answers: &[Vec<&Past>]) -> Option<usize> {
        None
    }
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
    (count_right(answers) as f64 + PRIOR_ANSWERS * guess) / (answers.len() as f64 + PRIOR_ANSWERS)
}

pub(super) struct ByTopic<L> {
    list: L,
    records: Records,
    /// The topic of each round in the history.
    topics: Vec<Option<usize>>,
    /// The topics that may be asked.
    open: Vec<usize>,
}

impl<L: TopicList + 'static> ByTopic<L> {
    pub(super) fn new(list: L, records: &Records) -> Self {
        let topic_of = |past: &Past| list.topic_of(&past.asked, past.performance.level);
        let topics = records.history.iter().map(topic_of).collect();
        let open = (0..list.names().len()).collect();
        Self { list, records: records.clone(), topics, open }
    }

    /// Nothing if the list has none of what was ordered.
    pub(super) fn syllabus(mut self, order: Order) -> Option<Box<dyn Syllabus>> {
        let (names, mut rng) = (self.list.names(), Rng::new(0));
        // A sum of a school topic is also one of the quiz that would ask it in the same words.
        let is_ordered = |question: Question| {
            let asks_it = |game: &Entry| {
                game.parse(&question.question())
                    .is_ok_and(|it| it.question() == question.question())
            };
            order.games.contains(&question.settings().game())
                || question.description().is_schoolwork && order.games.iter().any(asks_it)
        };
        self.open.retain(|&at| match order.topic {
            Some(name) => names[at] == name,
            None => {
                order.games.is_empty() || self.list.draw(at, &[], &mut rng).is_some_and(is_ordered)
            }
        });
        (!self.open.is_empty()).then(|| Box::new(self) as _)
    }

    pub(super) fn answers(&self) -> Vec<Vec<&Past>> {
        evidence(&self.list, &self.records, &self.topics)
    }

    /// Those that need any work, the neediest first.
    pub(super) fn topics(&self) -> Vec<Topic> {
        let answers = self.answers();
        let outlooks = self.list.outlooks(&self.records, &answers);
        let mut all = Vec::from_iter(self.list.names().into_iter().zip(answers).zip(outlooks));
        all.retain(|(_, outlook)| outlook.need > 0.0);
        all.sort_by(|(_, a), (_, b)| b.need.total_cmp(&a.need));
        let topic = |((name, answers), Outlook { status, strength, .. }): ((_, Vec<_>), _)| Topic {
            name,
            status,
            strength,
            tally: Tally::of(latest(&answers, TALLIED)),
        };
        all.into_iter().map(topic).collect()
    }

    /// The topics that may come next, each with its share of the questions.
    fn shares(&self, answers: &[Vec<&Past>], is_going_well: bool) -> Vec<(usize, f64)> {
        let outlooks = self.list.outlooks(&self.records, answers);
        let lately = &self.topics[self.topics.len().saturating_sub(REST)..];
        let is_resting = |topic: usize| {
            lately.contains(&Some(topic)) && self.list.is_stuck(topic, &answers[topic])
        };
        let can_rest = !self.open.iter().all(|&topic| is_resting(topic));
        let open = self.open.iter().rev().filter(|&&topic| !(can_rest && is_resting(topic)));
        let open = open.map(|&topic| (topic, &outlooks[topic]));
        if is_going_well && open.clone().any(|(_, outlook)| outlook.need > 0.0) {
            return open.map(|(topic, outlook)| (topic, outlook.need)).collect();
        }
        // Of the easy topics, the later ones are better practice.
        let best = open.clone().map(|(_, outlook)| outlook.chance).fold(0.0, f64::max);
        let mut easy = Vec::from_iter(open.filter(|(_, it)| it.chance >= EASY.min(best - NEARLY)));
        easy.sort_by_key(|(_, it)| it.status == Status::Secure || it.need == 0.0);
        let shares = std::iter::successors(Some(1.0), |share| Some(share * NEXT_EASY_SHARE));
        easy.into_iter().map(|(topic, _)| topic).zip(shares).take(EASY_TOPICS).collect()
    }

    /// The topic that is furthest short of its share of the run.
    fn next_topic(&self, shares: Vec<(usize, f64)>, run: &Run, rng: &mut Rng) -> Option<usize> {
        let of_run = &self.topics[self.topics.len() - run.played.len()..];
        let fullness = |(topic, share): (usize, f64)| {
            let asked = of_run.iter().filter(|&&it| it == Some(topic)).count();
            let jitter = rng.between(20..=100) as f64 / 100.0;
            ((asked as f64 + jitter) / share, topic)
        };
        shares.into_iter().map(fullness).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, topic)| topic)
    }

    /// The open topic that must follow the run's latest first try, if any must.
    fn remedy(&self, answers: &[Vec<&Past>], run: &Run) -> Option<usize> {
        let back = run.answers.iter().rev().position(|past| past.origin != Origin::SecondTry)?;
        let is_evidence = run.answers.iter().nth_back(back)?.is_evidence();
        let topic = self.topics.iter().nth_back(back)?.filter(|_| is_evidence)?;
        self.list.remedy(topic, answers).filter(|it| self.open.contains(it))
    }

    /// A new question with the labels of one of the topic's latest misses.
    fn like_a_miss(&self, answers: &[&Past], run: &Run, rng: &mut Rng) -> Option<Question> {
        let answers = latest(answers, ALIKE_WINDOW).iter();
        let misses = Vec::from_iter(answers.filter(|past| !past.performance.correct));
        let miss = &misses.get(rng.below(misses.len().max(1)))?.asked;
        let example = miss.parse()?;
        let draws = alike(&example, rng).filter(|it| Asked::of(it).labels == miss.labels);
        run.freshest(draws).filter(|question| run.times_asked(question) == 0)
    }
}

/// The answers that count in each topic of `list`, the latest first.
fn evidence<'r>(
    list: &impl TopicList,
    records: &'r Records,
    topics: &[Option<usize>],
) -> Vec<Vec<&'r Past>> {
    let mut answers = vec![Vec::new(); list.names().len()];
    for (past, topic) in records.history.iter().zip(topics).rev() {
        topic.iter().filter(|_| list.counts(past)).for_each(|&topic| answers[topic].push(past));
    }
    answers
}

fn has_room_for_a_miss(run: &Run) -> bool {
    run.lead >= if run.played.len() < WARM_UP_ROUNDS { WARM_UP_LEAD } else { 0.0 }
}

impl<L: TopicList + 'static> Syllabus for ByTopic<L> {
    fn update(&mut self, run: &Run) {
        if let Some(past) = run.answers.last() {
            self.topics.push(self.list.topic_of(&past.asked, past.performance.level));
            self.records.history.push(past.clone());
        }
    }

    fn is_ready_for(&self, miss: &Past, run: &Run) -> bool {
        // Second tries are no evidence, so they never take two turns running.
        let follows_one = run.answers.last().is_some_and(|past| past.origin == Origin::SecondTry);
        let is_stuck = |topic: usize| self.list.is_stuck(topic, &self.answers()[topic]);
        let is_open = |level| {
            let topic = self.list.topic_of(&miss.asked, level);
            topic.is_some_and(|it| self.open.contains(&it) && !is_stuck(it))
        };
        has_room_for_a_miss(run)
            && !follows_one
            && (is_open(miss.performance.level) || is_open(None))
    }

    fn choose(&mut self, run: &Run, rng: &mut Rng) -> Option<Question> {
        let answers = evidence(&self.list, &self.records, &self.topics);
        let may_be_hard = has_room_for_a_miss(run) || self.open.len() == 1;
        let topic = match self.remedy(&answers, run) {
            Some(topic) => topic,
            None => self.next_topic(self.shares(&answers, may_be_hard), run, rng)?,
        };
        if may_be_hard
            && !L::FOLLOWS_UP
            && rng.chance(ALIKE_PERCENT)
            && let Some(question) = self.like_a_miss(&answers[topic], run, rng)
        {
            return Some(question);
        }
        run.freshest((0..DRAWS).filter_map(|_| self.list.draw(topic, &answers[topic], rng)))
    }

    fn target(&self) -> f64 {
        TARGET
    }
}
