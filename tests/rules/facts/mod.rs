//! The times tables, fact by fact.

pub mod child;
mod dealing;
pub mod models;
mod simulation;

use std::time::Duration;

use brain_games::coach::{Facts, Tutor};
use brain_games::engine::{Limits, Round, Session};
use brain_games::training::facts::{Fact, Knowledge, Recall};

const TABLES: [i64; 11] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

fn all_facts() -> Vec<Fact> {
    Fact::of_tables(&TABLES)
}

fn fact_of(round: &Round) -> Fact {
    Fact::asked_by(&round.question.question()).expect("a product")
}

pub fn tutor(tables: &[i64], knowledge: Knowledge, today: i64, seed: u64) -> Tutor {
    Tutor::new(Box::new(Facts::new(tables, knowledge, today)), today, seed)
}

/// Plays a run on the real engine.
fn play(tutor: Tutor, rounds: u32, mut player: impl FnMut(Fact) -> Recall) -> Vec<Round> {
    let mut session = Session::new(tutor, Limits::forgiving(Some(rounds)));
    let mut elapsed = Duration::ZERO;
    while let Some(round) = session.current() {
        let answer = player(fact_of(round));
        let typed = if answer.correct { round.question.solution() } else { "0".to_owned() };
        elapsed += answer.time;
        session.submit(&typed, elapsed);
    }
    session.played().to_vec()
}
