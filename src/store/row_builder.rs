//! Turning what the engine has to save into rows.

use std::time::Duration;

use brain_games::coach::{Asked, Labels};
use brain_games::engine::{Outcome, Round, Score, Session, Step};
use brain_games::text::join;

use super::{Batch, Bookmark, Id, Moment, SavedResult, SavedRound, milliseconds};
use crate::name::Name;

/// Makes the rows of one game.
pub struct RowBuilder<'a> {
    pub id: Id,
    /// The latest result that the game has put on a leaderboard.
    pub result: Option<SavedResult>,
    seats: &'a mut [Bookmark],
    mode: &'static str,
    players: Vec<Name>,
    /// A shared secret has a row for each player, so there may be more rows than rounds.
    rows: u32,
    /// How many of the session's inputs have rows.
    inputs: usize,
    /// The time of the earlier sittings.
    earlier: Duration,
}

impl<'a> RowBuilder<'a> {
    /// `seats` has a bookmark for each player, if the game can be resumed.
    pub fn new(id: Id, session: &Session, players: Vec<Name>, seats: &'a mut [Bookmark]) -> Self {
        let (rounds, earlier) = seats.first().map(|it| (it.rounds, it.time())).unwrap_or_default();
        let rows = rounds.max(session.played().len() as u32);
        let (mode, inputs) = (session.terms.mode, session.inputs().len());
        Self { id, result: None, seats, mode, players, rows, inputs, earlier }
    }

    /// The rows for the step that `session` has just taken, and the bookmarks if it was a move.
    pub fn write(
        &mut self,
        step: &Step,
        session: &Session,
        elapsed: Duration,
    ) -> (Batch, &[Bookmark]) {
        let at = Moment::now();
        let mut rounds = Vec::from_iter(step.rounds.iter().map(|round| self.round(round, at)));
        let results = Vec::from_iter(step.score.clone().map(|score| self.score(score, at)));
        self.result = results.first().cloned().or(self.result.take());
        let input = session.inputs().get(self.inputs);
        self.inputs = session.inputs().len();
        let moved = if input.is_some() { &mut self.seats[..] } else { &mut [] };
        for bookmark in moved.iter_mut() {
            if bookmark.inputs.is_empty() {
                bookmark.play = self.id;
            }
            bookmark.inputs.extend(input.cloned());
            bookmark.done = session.outcome().is_some_and(|outcome| outcome != Outcome::Quit);
            // A time of 0 stands for one that older versions did not keep.
            bookmark.ms = milliseconds(self.earlier + elapsed).max(1);
            // A daily's bookmark stays when it is done, and tells the day of its last sitting.
            if bookmark.day().is_none() {
                (bookmark.at, bookmark.rounds) = (at, self.rows);
                for round in &mut rounds {
                    (round.begun_as, round.ends_game) = (Some(bookmark.play), bookmark.done);
                }
            }
        }
        (Batch { rounds, results, ..Batch::default() }, moved)
    }

    fn round(&mut self, round: &Round, at: Moment) -> SavedRound {
        let settings = round.question.settings();
        let Asked { text, labels: Labels { topic, tags }, .. } = Asked::of(&round.question);
        self.rows += 1;
        SavedRound {
            at,
            player: self.players[round.player].clone(),
            game: settings.game().name().into(),
            level: settings.level_name().into(),
            mode: self.mode.into(),
            question: text,
            answer: join(round.verdicts().map(|verdict| &verdict.answer), " "),
            correct: round.is_won(),
            attempts: round.effort(),
            ms: milliseconds(round.time),
            solution: round.question.solution(),
            assisted: round.is_assisted(),
            options: settings.flags().into(),
            play: self.id,
            number: self.rows,
            begun_as: None,
            ends_game: false,
            topic,
            tags: if round.is_drawn() { super::rows::DRAWN.into() } else { tags },
        }
    }

    fn score(&self, score: Score, at: Moment) -> SavedResult {
        SavedResult {
            at,
            player: self.players[score.player].clone(),
            board: score.leaderboard.name.to_owned(),
            level: score.level,
            count: score.count,
            ms: Some(milliseconds(score.time)),
            play: self.id,
            number: self.rows,
        }
    }
}
