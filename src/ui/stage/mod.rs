//! A game as the player sees it. What is finished is printed once, and on a terminal the rest is
//! [`Live`].

mod blocks;
mod board;
mod grid;
mod live;
mod narrator;
mod race;
mod rest;
mod rows;
mod status;

use std::time::Duration;

use brain_games::blocks::{Board, Grid};
use brain_games::engine::{Ranks, Round, Session, Verdicts};

use super::stopwatch::Stopwatch;
use super::{Visit, words};
use crate::console::{Room, wrap};
use crate::name::Name;
pub use board::whole as whole_board;
pub use grid::draw as draw_grid;
use live::Live;
pub use rest::Rest;

/// How a round is shown.
#[derive(Default)]
enum Scene {
    /// A question, its answer and its verdict, one under the other.
    #[default]
    Dialogue,
    Board(Board),
    /// One question after another in the same place.
    Race,
}

impl Scene {
    fn of(session: &Session, round: &Round) -> Self {
        match round.question.board(&round.moves) {
            Some(board) => Self::Board(board),
            None if session.terms.verdicts == Verdicts::Explained => Self::Dialogue,
            None => Self::Race,
        }
    }

    /// The grid that the arrow keys move about in, if there is one.
    fn grid(&self) -> Option<&Grid> {
        if let Self::Board(board) = self { board.grid() } else { None }
    }
}

/// What the live rows show, beyond the state of the game.
#[derive(Default)]
pub struct Stage {
    scene: Scene,
    pen: grid::Pen,
    has_school_signs: bool,
    /// Said since the last input, and shown only until the next, so that nothing moves.
    notes: Vec<String>,
    /// In a race, the verdict on the question before. It too is shown only until the next input.
    verdict: Vec<String>,
    /// Who guesses next, where several share a secret.
    turn: Option<Name>,
    /// The player's best score at this game.
    best: Option<i32>,
    /// Whether the last input asked for help.
    shows_help: bool,
    /// When the round's first key was pressed.
    first_key: Option<Duration>,
}

impl Stage {
    pub fn new(visit: &mut Visit, session: &Session) -> Self {
        let has_school_signs = session.terms.has_school_signs && visit.console.is_terminal();

        let best = match &session.terms.ranks {
            Ranks::Points { leaderboard, level, .. } => {
                visit.read(|store, player| store.personal_best(*leaderboard, level, player))
            }
            _ => None,
        };
        Self { best: best.flatten().map(|best| best.count), has_school_signs, ..Self::default() }
    }

    /// What has been printed of `round` so far.
    fn printed(&self, round: &Round, room: Room) -> Vec<String> {
        let question = wrap(&words::question(round, self.has_school_signs), room.width);
        match &self.scene {
            Scene::Dialogue => question,
            Scene::Board(board) => {
                [question, vec![String::new()], board::rows(board, 0, false, room)].concat()
            }
            Scene::Race => Vec::new(),
        }
    }

    /// A secret is timed from its first key, so that reading what was said before it costs nothing.
    /// A puzzle is timed from when it is shown.
    pub fn round_begun(&self, round: &Round) -> Option<Duration> {
        self.first_key.filter(|_| round.question.description().ranking.is_by_round())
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
