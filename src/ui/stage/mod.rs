//! A game as the player sees it. What is finished is printed once, and on a terminal the rest is
//! [`Live`].

mod live;
mod narrator;
mod numbers;
mod pegs;
mod race;
mod rest;
mod scene;
mod status;

use std::time::Duration;

use brain_games::engine::{Ranks, Round, Session};

use super::Visit;
use super::stopwatch::Stopwatch;
use crate::name::Name;
use live::Live;
pub use rest::Rest;
use scene::Scene;

/// What the live rows show, beyond the state of the game.
#[derive(Default)]
pub struct Stage {
    scene: Scene,
    /// Said since the last input, and shown only until the next, so that nothing moves.
    notes: Vec<String>,
    /// In a race, the verdict on the question before. It too is shown only until the next input.
    verdict: Vec<String>,
    /// Who guesses next, where several share a secret.
    turn: Option<Name>,
    /// The player's best score at this game.
    best: Option<i32>,
    /// When the round's first key was pressed.
    first_key: Option<Duration>,
}

impl Stage {
    pub fn new(visit: &mut Visit, session: &Session) -> Self {
        let Ranks::Points { leaderboard, level, .. } = &session.terms.ranks else {
            return Self::default();
        };
        let player = visit.player().clone();
        let best = visit.read(|store| store.personal_best(*leaderboard, level, &player)).flatten();
        Self { best: best.map(|best| best.count), ..Self::default() }
    }

    /// A secret is timed from its first key, so that reading what was said before it costs nothing.
    pub fn secret_begun(&self, round: &Round) -> Option<Duration> {
        self.first_key.filter(|_| !round.question.description().is_quiz())
    }

    pub fn view<'a>(
        &'a mut self,
        session: &'a Session,
        round: &'a Round,
        clock: Stopwatch,
    ) -> Live<'a> {
        Live { stage: self, session, round, clock }
    }
}
