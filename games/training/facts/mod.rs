//! The times tables, fact by fact: what a player knows of them.
//! `docs/methods.md` explains the method.

mod fact;
mod knowledge;
mod memory;
mod tables;

pub use fact::Fact;
pub use knowledge::Knowledge;
pub(crate) use knowledge::Need;
pub use memory::{RECALLS_KEPT, Recall, Standing};
pub use tables::Tables;

/// Each fact with its latest answers, the oldest first.
pub type FactAnswers = Vec<(Fact, Vec<Recall>)>;

/// Adds to `answers` those of the rounds `played` on `day` that had no help.
pub fn add_answers(answers: &mut FactAnswers, played: &[crate::engine::Round], day: i64) {
    for round in played.iter().filter(|round| !round.is_assisted()) {
        let asked = Fact::asked_by(&round.question.question());
        if let Some((_, answers)) = answers.iter_mut().find(|(fact, _)| Some(*fact) == asked) {
            answers.push(Recall { day, correct: round.is_won(), time: round.time });
        }
    }
}
