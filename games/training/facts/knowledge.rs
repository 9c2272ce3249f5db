//! What a player knows of the tables, and what they should work on.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::memory::Memory;
use super::{Fact, Recall, Standing};

/// A table is assumed to be known once the facts that were known when first asked outnumber the
/// others by this many.
const TRUSTED_LEAD: i64 = 2;
/// In that count, a fact that was not known at once cancels this many that were.
const DOUBT: i64 = 2;
/// A player whose easier answers take longer than this is slow to type, by up to as much again.
const READY_ANSWER: Duration = Duration::from_secs(2);

/// How well each fact that has been asked is remembered.
#[derive(Clone, Debug, Default)]
pub struct Knowledge {
    memories: BTreeMap<Fact, Memory>,
    /// Taken off the time of every answer.
    typing: Duration,
}

/// Why a fact might be asked, the most pressing reason first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    /// It is slow or shaky.
    Learn,
    /// It is known, and its interval is up.
    Review,
    /// It has not been asked, and may well be new to the player.
    Meet,
    /// It has not been asked, but others of its table were known.
    Confirm,
    /// It is not yet due, but was only lately learnt.
    Strengthen,
    /// It is well known, and not yet due.
    Rest,
}

impl Knowledge {
    /// `answers` has each fact once, with its oldest answer first.
    pub fn new(answers: impl IntoIterator<Item = (Fact, Vec<Recall>)>) -> Self {
        let answers = Vec::from_iter(answers);
        let right = answers.iter().flat_map(|(_, answers)| answers).filter(|it| it.correct);
        let mut times = Vec::from_iter(right.map(|answer| answer.time));
        times.sort_unstable();
        let easier = times.get(times.len() / 4).copied().unwrap_or(Duration::MAX);
        let typing = easier.saturating_sub(READY_ANSWER).min(READY_ANSWER);
        let remember = |(fact, mut answers): (Fact, Vec<Recall>)| {
            answers.iter_mut().for_each(|answer| answer.time = answer.time.saturating_sub(typing));
            Some((fact, Memory::of(&answers)?))
        };
        Self { memories: answers.into_iter().filter_map(remember).collect(), typing }
    }

    pub fn standing(&self, fact: Fact, today: i64) -> Standing {
        self.memories.get(&fact).map_or(Standing::NotAsked, |memory| memory.standing(today))
    }

    /// Those of `facts` that need work, the most pressing first. One that is known and not yet due
    /// is left out.
    pub fn next_up(&self, facts: &[Fact], today: i64) -> Vec<Fact> {
        let needs = self.needs(facts, today).into_iter();
        needs.filter(|&(_, need)| need < Need::Strengthen).map(|(fact, _)| fact).collect()
    }

    pub(crate) fn note(&mut self, fact: Fact, answer: Recall) {
        let answer = Recall { time: answer.time.saturating_sub(self.typing), ..answer };
        let memory =
            self.memories.get(&fact).map_or(Memory::new(answer), |memory| memory.after(answer));
        self.memories.insert(fact, memory);
    }

    /// All of `facts` by their need, then the most overdue first, then the easiest.
    pub(crate) fn needs(&self, facts: &[Fact], today: i64) -> Vec<(Fact, Need)> {
        let trusted = self.trusted_tables();
        let overdue_ratio =
            |fact| self.memories.get(&fact).map_or(0.0, |memory| memory.overdue_ratio(today));
        let need = |fact: Fact| match self.standing(fact, today) {
            Standing::Slow | Standing::Shaky => Need::Learn,
            Standing::Known if overdue_ratio(fact) >= 1.0 => Need::Review,
            Standing::Known if self.memories.get(&fact).is_some_and(Memory::is_fresh) => {
                Need::Strengthen
            }
            Standing::Known => Need::Rest,
            Standing::NotAsked if trusted.contains(&fact.table()) => Need::Confirm,
            Standing::NotAsked => Need::Meet,
        };
        let mut needs = Vec::from_iter(facts.iter().map(|&fact| (fact, need(fact))));
        needs.sort_by(|&(a, need_a), &(b, need_b)| {
            (need_a.cmp(&need_b))
                .then_with(|| overdue_ratio(b).total_cmp(&overdue_ratio(a)))
                .then_with(|| a.difficulty().cmp(&b.difficulty()))
        });
        needs
    }

    /// The tables that are assumed to be known. Children learn table by table, so a few facts speak
    /// for the rest.
    fn trusted_tables(&self) -> BTreeSet<i64> {
        let mut leads = BTreeMap::new();
        for (fact, memory) in &self.memories {
            *leads.entry(fact.table()).or_insert(0) += if memory.came_known { 1 } else { -DOUBT };
        }
        leads
            .into_iter()
            .filter(|&(_, lead)| lead >= TRUSTED_LEAD)
            .map(|(table, _)| table)
            .collect()
    }
}
