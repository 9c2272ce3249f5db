//! The modes that choose the questions for the player.

use crate::engine::{Dealer, Limits, Session, Terms};
use crate::training;

pub const TRAINING_ROUNDS: u32 = 20;

/// Questions that a `tutor` chooses for the player.
pub fn train(tutor: impl Dealer + 'static, rounds: Option<u32>) -> Session {
    let limits = Limits::forgiving(rounds.or(Some(TRAINING_ROUNDS)));
    Session::on(Terms::new("train", limits), tutor)
}

/// The challenge or the puzzle of `day`, which is counted from 1970-01-01.
pub fn daily(day: i64, is_puzzle: bool) -> Session {
    let questions =
        if is_puzzle { vec![training::daily_puzzle(day)] } else { training::daily(day) };
    let limits = Limits::forgiving(Some(questions.len() as u32));
    Session::on(Terms::new("daily", limits), questions.into_iter())
}
