//! The modes that choose the questions for the player.

use super::{Mode, Plan, Terms};
use crate::engine::{Dealer, Limits};
use crate::training;

const TRAINING_ROUNDS: u32 = 20;

/// Questions at the player's own level, which a [`training::Trainer`] deals.
pub fn train(trainer: impl Dealer + 'static, rounds: Option<u32>) -> Plan {
    let limits = Limits::forgiving(rounds.or(Some(TRAINING_ROUNDS)));
    Plan::new(trainer, Terms { shows_origins: true, ..Terms::new(Mode::TRAIN, limits) })
}

/// The challenge of `day`, which is counted from 1970-01-01.
pub fn daily(day: i64) -> Plan {
    let questions = training::daily(day);
    let limits = Limits::forgiving(Some(questions.len() as u32));
    Plan::new(questions.into_iter(), Terms::new(Mode::DAILY, limits))
}
