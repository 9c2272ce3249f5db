//! The modes that choose the questions for the player.

use crate::api::Entry;
use crate::engine::{Dealer, Limits, Session, Terms};
use crate::training;

pub const TRAINING_ROUNDS: u32 = 20;

/// Questions that a `tutor` chooses for the player.
pub fn train(tutor: impl Dealer + 'static, rounds: Option<u32>) -> Session {
    let limits = Limits::forgiving(rounds.or(Some(TRAINING_ROUNDS)));
    Session::on(Terms::new("train", limits), tutor)
}

/// The challenge of `day`, which is counted from 1970-01-01, or its `puzzle` in that game.
pub fn daily(day: i64, puzzle: Option<Entry>) -> Session {
    let questions = match puzzle {
        Some(game) => Vec::from_iter(training::daily_puzzle(day, game)),
        None => training::daily(day),
    };
    let limits = Limits::forgiving(Some(questions.len() as u32));
    Session::on(Terms::new("daily", limits), questions.into_iter())
}
