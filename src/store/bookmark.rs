//! Keeping the place in a game: its inputs are stored, and played again to go on.

use std::time::Duration;

use brain_games::engine::{Outcome, Session};

use super::{Daily, Save, milliseconds};

/// Where the place in a game is kept.
pub enum Bookmark {
    Nowhere,
    /// In a daily, on which this much time was spent in earlier sittings.
    Daily(Daily, Duration),
}

impl Bookmark {
    /// Brings the place up to date with `session`, and adds it to `save`.
    pub fn advance(&mut self, session: &Session, elapsed: Duration, save: &mut Save) {
        let is_done = session.outcome().is_some_and(|outcome| outcome != Outcome::Quit);
        match self {
            Self::Nowhere => {}
            Self::Daily(daily, earlier) => {
                // No game in the daily has an answer with a space in it.
                save.follows = std::mem::replace(&mut daily.moves, session.inputs().join(" "));
                (daily.done, daily.ms) = (is_done, milliseconds(*earlier + elapsed));
                save.batch.dailies.push(daily.clone());
            }
        }
    }
}
