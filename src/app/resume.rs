//! Keeping the place in a daily challenge. Its moves are stored, and played again to go on.

use brain_games::Move;
use brain_games::engine::{Command, Outcome};
use brain_games::text::join;

use crate::store::{Daily, milliseconds};
use crate::ui::Play;

impl Play<'_> {
    /// Goes to where `daily` was left, and keeps it up to date from here on.
    pub fn resume(&mut self, daily: Daily) {
        self.earlier = daily.time();
        for input in daily.moves.split_whitespace() {
            self.session.submit(input, self.earlier);
        }
        self.daily = Some(daily);
    }

    /// Brings the daily up to the present, and returns it to be saved.
    pub fn mark_place(&mut self) -> Option<Daily> {
        let ms = milliseconds(self.elapsed());
        let (session, daily) = (&self.session, self.daily.as_mut().filter(|daily| !daily.done)?);
        let rounds = session.played().iter().chain(session.current()).chain(session.unanswered());
        let inputs = rounds.flat_map(|round| &round.moves).map(|made| match made {
            Move::Answer(verdict) => &verdict.answer,
            Move::Cheat => Command::Cheat.word(),
            _ => Command::Hint.word(),
        });
        daily.moves = join(inputs, " ");
        daily.done = session.outcome().is_some_and(|outcome| outcome != Outcome::Quit);
        daily.ms = ms;
        Some(daily.clone())
    }
}
