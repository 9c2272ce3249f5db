//! What a run of learning times tables has changed.

use brain_games::engine::Round;
use brain_games::training::facts::{Fact, FactAnswers, Knowledge, Standing, add_answers};

/// Where a run of learning has left the player.
pub struct Lesson {
    pub facts: usize,
    pub known: usize,
    pub newly_known: Vec<Fact>,
    pub next: Vec<Fact>,
}

impl Lesson {
    /// `answers` are those from before the run. Its own come from `played`, since they may not
    /// have been saved.
    pub fn new(mut answers: FactAnswers, played: &[Round], today: i64) -> Self {
        let facts = Vec::from_iter(answers.iter().map(|&(fact, _)| fact));
        let before = Knowledge::new(answers.clone());
        add_answers(&mut answers, played, today);
        let after = Knowledge::new(answers);
        let (was_known, known) = (known(&before, &facts, today), known(&after, &facts, today));
        Self {
            facts: facts.len(),
            known: known.len(),
            newly_known: without(&known, &was_known),
            next: next(&after, &facts, today),
        }
    }
}

/// Those of `facts` that are known on `day`.
pub(super) fn known(knowledge: &Knowledge, facts: &[Fact], day: i64) -> Vec<Fact> {
    let is_known = |fact: &Fact| knowledge.standing(*fact, day) == Standing::Known;
    facts.iter().copied().filter(is_known).collect()
}

/// The few facts to work on next.
pub(super) fn next(knowledge: &Knowledge, facts: &[Fact], day: i64) -> Vec<Fact> {
    const FEW: usize = 4;
    knowledge.next_up(facts, day).into_iter().take(FEW).collect()
}

pub(super) fn without(facts: &[Fact], others: &[Fact]) -> Vec<Fact> {
    facts.iter().copied().filter(|fact| !others.contains(fact)).collect()
}
