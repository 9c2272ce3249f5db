//! The syllabus of the times tables, fact by fact.

use super::past::Past;
use super::tutor::{MOST_TIMES_ASKED, RETRY_GAP, Run, Syllabus};
use crate::api::{Question, Rng, Settings};
use crate::training::facts::{Fact, Knowledge, Need, Recall, Standing, Tables};

/// No new fact is brought in while this many that were missed have not been right since.
const MOST_OPEN_MISSES: usize = 4;
/// Facts are learnt fastest with slightly more misses than other questions.
const TARGET: f64 = 0.73;

/// Asks the facts of some tables as calc questions, each when it does most good.
pub struct Facts {
    /// None if calc does not take the tables.
    settings: Option<Settings>,
    facts: Vec<Fact>,
    /// Those that had never been asked before this run.
    new_facts: Vec<Fact>,
    knowledge: Knowledge,
    /// The facts of this run in order, each with whether it was right without help.
    asked: Vec<(Fact, bool)>,
    today: i64,
    quota: Quota,
}

/// How many new facts must be asked, within how many rounds.
struct Quota {
    facts: usize,
    rounds: usize,
}

/// What a question would be for, the best use of a turn first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    /// The run needs a right answer, and this likely one is also worth the practice.
    LikelyRight,
    /// The run needs a right answer, and this one is all but sure.
    SurelyRight,
    Due,
    New,
    /// It has been asked in this run, and is not yet known.
    Repeat,
    /// It is likely to be right, and nothing is more pressing.
    Spare,
    LastResort,
}

impl Facts {
    /// It never runs out of questions, but has none if calc's `--tables` would refuse `tables`.
    pub fn new(tables: &[i64], knowledge: Knowledge, today: i64) -> Self {
        let (settings, facts) =
            (Tables::new(tables.to_vec()).settings().ok(), Fact::of_tables(tables));
        let is_new = |fact: &Fact| knowledge.standing(*fact, today) == Standing::NotAsked;
        let new_facts = facts.iter().copied().filter(is_new).collect();
        let quota = Quota { facts: 0, rounds: 1 };
        Self { settings, facts, new_facts, knowledge, asked: Vec::new(), today, quota }
    }

    /// The same syllabus, which asks at least this many new `facts` in its first `rounds`.
    pub(super) fn with_quota(self, facts: usize, rounds: usize) -> Self {
        Self { quota: Quota { facts, rounds: rounds.max(1) }, ..self }
    }

    /// The easiest fact that has never been asked, if the run is behind with its quota.
    fn next_for_quota(&self) -> Option<Fact> {
        let (met, unmet): (Vec<Fact>, _) =
            self.new_facts.iter().partition(|&&fact| self.times_asked(fact) > 0);
        let Quota { facts, rounds } = self.quota;
        let is_behind = met.len() < facts * (self.asked.len() + 1).min(rounds) / rounds;
        unmet.into_iter().filter(|_| is_behind).min_by_key(|fact| fact.difficulty())
    }

    fn most_useful(&self, is_going_well: bool) -> Option<(Fact, Purpose)> {
        let open_misses = self.facts.iter().filter(|&&fact| self.was_last_missed(fact)).count();
        let purpose = |fact, need| match (need, self.times_asked(fact)) {
            (Need::Learn, 1..) | (Need::Review | Need::Strengthen, 0) if !is_going_well => {
                Purpose::LikelyRight
            }
            (Need::Confirm | Need::Rest, 0) if !is_going_well => Purpose::SurelyRight,
            (Need::Learn | Need::Review, 0) => Purpose::Due,
            (Need::Meet, _) if open_misses < MOST_OPEN_MISSES => Purpose::New,
            (Need::Learn, _) => Purpose::Repeat,
            (Need::Confirm | Need::Strengthen | Need::Rest, 0) => Purpose::Spare,
            _ => Purpose::LastResort,
        };
        let key = |&(fact, need): &(Fact, Need)| {
            (self.times_asked(fact) / MOST_TIMES_ASKED, self.wait(fact), purpose(fact, need))
        };
        let needs = self.knowledge.needs(&self.facts, self.today);
        needs.into_iter().min_by_key(key).map(|(fact, need)| (fact, purpose(fact, need)))
    }

    fn times_asked(&self, fact: Fact) -> usize {
        self.asked.iter().filter(|(asked, _)| *asked == fact).count()
    }

    /// How many more questions should come before `fact` does again.
    fn wait(&self, fact: Fact) -> usize {
        let since = self.asked.iter().rev().take(RETRY_GAP).position(|(asked, _)| *asked == fact);
        since.map_or(0, |since| RETRY_GAP - since)
    }

    fn was_last_missed(&self, fact: Fact) -> bool {
        self.asked.iter().rfind(|(asked, _)| *asked == fact).is_some_and(|(_, right)| !right)
    }
}

impl Syllabus for Facts {
    fn update(&mut self, run: &Run) {
        let Some(Past { asked, performance, day, .. }) = run.answers.last() else { return };
        let Some(fact) = Fact::asked_by(&asked.text) else { return };
        let correct = performance.correct && !performance.assisted;
        self.knowledge.note(fact, Recall { day: *day, correct, time: performance.time });
        self.asked.push((fact, correct));
    }

    fn is_ready_for(&self, miss: &Past, run: &Run) -> bool {
        let fact = Fact::asked_by(&miss.asked.text).filter(|fact| self.facts.contains(fact));
        let is_ready = |fact| match self.times_asked(fact) {
            // A miss of an earlier game takes no turn from a fact that needs it more.
            0 => self
                .most_useful(run.is_going_well())
                .is_some_and(|(next, purpose)| next == fact || purpose >= Purpose::Spare),
            times => times < MOST_TIMES_ASKED && self.was_last_missed(fact) && self.wait(fact) == 0,
        };
        fact.is_some_and(is_ready) && self.next_for_quota().is_none()
    }

    fn choose(&mut self, run: &Run, rng: &mut Rng) -> Option<Question> {
        let fact =
            self.next_for_quota().or_else(|| Some(self.most_useful(run.is_going_well())?.0))?;
        let (a, b) = rng.either_way(fact.factors().0, fact.factors().1);
        let settings = self.settings.clone()?;
        Some(settings.game().parse(&format!("{a} * {b}")).ok()?.dealt_from(settings))
    }

    fn target(&self) -> f64 {
        TARGET
    }
}
