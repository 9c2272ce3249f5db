//! The puzzles, each against a solver of the tests' own.

mod equation;
mod grids;
mod target;

use std::time::Duration;

use brain_games::engine::{Event, Limits, Session};
use brain_games::{Question, Rng};

fn dealt(game: &str, level: usize, seed: u64) -> Question {
    crate::game(game).levels().nth(level - 1).expect("a level").deal(&mut Rng::new(seed))
}

struct Play(Session);

impl Play {
    fn of(question: &Question) -> Self {
        Self(Session::new(vec![question.clone()].into_iter(), Limits::default()))
    }

    /// What the player is told, or `won` or `lost`.
    fn enter(&mut self, input: &str) -> String {
        match self.0.submit(input, Duration::ZERO) {
            Event::Refused(reason) => format!("refused: {reason}"),
            Event::Hinted(hint) => hint.lines.join("\n"),
            Event::Finished(round) => if round.is_won() { "won" } else { "lost" }.to_owned(),
            Event::Missed(verdict) => verdict.clue.unwrap_or_default(),
            Event::Moved(step) | Event::Undone(step) => step,
            other => panic!("{other:?}"),
        }
    }
}
