//! A game as the player sees it. What is finished is printed once, and on a terminal the rest is
//! [`Live`].

mod blocks;
mod board;
mod desk;
mod grid;
mod large;
mod live;
mod narrator;
mod pen;
mod race;
mod rest;
mod rows;
mod slides;
mod status;
mod typing;

use std::time::Duration;

use brain_games::blocks::{Answered, Board, Grid, Showing};
use brain_games::engine::{Ranks, Round, Session, Verdicts};

use super::stopwatch::Stopwatch;
use super::{Visit, words};
use crate::console::{Room, style, wrap};
use crate::name::Name;
pub use board::whole as whole_board;
pub use board::whole_grid;
pub use grid::Drawing;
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
    /// Things that show for a time, and are then gone.
    Slides(Showing),
}

impl Scene {
    /// Slides that are answered afterwards show only when the round `is_new`.
    fn of(session: &Session, round: &Round, is_new: bool) -> Self {
        match round.question.view(&round.moves, "").showing {
            Some(showing) if is_new || showing.answered != Answered::Afterwards => {
                Self::Slides(showing)
            }
            _ => Self::for_answering(session, round),
        }
    }

    fn for_answering(session: &Session, round: &Round) -> Self {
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
    pen: pen::Pen,
    projector: slides::Projector,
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

    /// The line that asks `round`. Once slides have shown the question, it only says what to do.
    fn question(&self, round: &Round) -> String {
        let shown =
            self.projector.drawn_at.and_then(|_| round.question.view(&round.moves, "").showing);
        match shown {
            Some(showing) => format!("{} {}", words::asking(), style::bold(showing.task)),
            None => words::question(round, self.has_school_signs),
        }
    }

    /// Whether the end of the slides is the deadline for a move.
    pub fn is_answered_meanwhile(&self) -> bool {
        matches!(&self.scene, Scene::Slides(showing) if showing.answered != Answered::Afterwards)
    }

    /// What has been printed of `round` so far.
    fn printed(&self, round: &Round, room: Room) -> Vec<String> {
        let question = wrap(&self.question(round), room.width);
        match &self.scene {
            Scene::Dialogue => question,
            Scene::Board(board) if board.grid().is_some() => Vec::new(),
            Scene::Board(board) => {
                [question, vec![String::new()], board::rows(board, 0, false, room)].concat()
            }
            Scene::Race | Scene::Slides(_) => Vec::new(),
        }
    }

    /// A secret is timed from its first key, so that reading what was said before it costs nothing.
    /// A puzzle is timed from when it is shown, and slides from when they can be answered.
    pub fn round_begun(&self, round: &Round) -> Option<Duration> {
        let first_key =
            self.first_key.filter(|_| round.question.description().ranking.is_by_round());
        self.projector.drawn_at.or(first_key)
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
