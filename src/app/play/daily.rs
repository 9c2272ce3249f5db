//! Keeping the place in a daily challenge. Its moves are stored, and played again to go on.

use std::time::Duration;

use brain_games::Move;
use brain_games::engine::{Command, Outcome};
use brain_games::text::join;

use super::Play;
use crate::store::{Daily, milliseconds};

impl Play<'_> {
    /// Goes to where `daily` was left, and keeps it up to date from here on.
    pub fn resume(&mut self, mut daily: Daily) {
        self.earlier = daily.time();
        // Only an import can bring a stored quit. Playing it would end every later sitting.
        let is_move = |input: &&str| Command::read(input) != Some(Command::Quit);
        // Spaces can separate the moves, since no game in the daily has an answer with a space.
        for input in daily.moves.split_whitespace().filter(is_move) {
            self.session.submit(input, self.earlier);
        }
        daily.done |= self.session.outcome().is_some();
        self.daily = Some(daily);
    }

    pub fn daily(&self) -> Option<&Daily> {
        self.daily.as_ref()
    }

    /// Brings the daily up to the present, and returns it to be saved.
    pub(super) fn mark_place(&mut self, elapsed: Duration) -> Option<Daily> {
        let (session, daily) = (&self.session, self.daily.as_mut().filter(|daily| !daily.done)?);
        let rounds = session.played().iter().chain(session.current()).chain(session.unanswered());
        let inputs = rounds.flat_map(|round| &round.moves).map(|made| match made {
            Move::Answer(verdict) => &verdict.answer,
            Move::Cheat => Command::Cheat.word(),
            _ => Command::Hint.word(),
        });
        daily.moves = join(inputs, " ");
        daily.done = session.outcome().is_some_and(|outcome| outcome != Outcome::Quit);
        daily.ms = milliseconds(elapsed);
        Some(daily.clone())
    }
}
