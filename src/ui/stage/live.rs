//! The rows that are drawn again at each key and each second.

use std::time::Duration;

use brain_games::engine::{Progress, Round, Session};

use super::Stage;
use crate::console::{Room, style, width_of, wrap};
use crate::name::Name;
use crate::ui::stopwatch::Stopwatch;
use crate::ui::words;

/// A player's name goes before the prompt only if it leaves this many columns for the rest.
const WIDEST_PROMPT_ROW: usize = 60;

/// The stage while it waits for one input.
pub struct Live<'a> {
    pub stage: &'a mut Stage,
    pub session: &'a Session,
    pub round: &'a Round,
    pub clock: Stopwatch,
}

impl Live<'_> {
    pub fn progress(&self) -> Progress {
        self.session.progress(self.clock.elapsed())
    }

    pub fn prompt(&self, room: Room) -> String {
        let prompt = words::prompt(self.round);
        let fits = |name: &&Name| width_of(&name.to_string()) + WIDEST_PROMPT_ROW <= room.width;
        match self.stage.turn.as_ref().filter(fits) {
            Some(name) => format!("{} · {prompt}", style::bold(name)),
            None => prompt,
        }
    }

    pub fn notes(&self, room: Room) -> Vec<String> {
        self.stage.notes.iter().flat_map(|note| wrap(&format!(" {note}"), room.width)).collect()
    }

    /// Whether the player may still be reading the help, or how the last round went. A board then
    /// leaves out what is empty, so as not to push that off the screen.
    pub fn is_reading(&self) -> bool {
        let is_untouched = self.stage.first_key.is_none() && self.round.moves.is_empty();
        self.stage.shows_help || is_untouched && !self.session.played().is_empty()
    }

    /// How long a secret that is played for time has taken.
    pub fn round_time(&self) -> Option<Duration> {
        let is_timed = self.round.question.description().ranking.times_rounds();
        let since = |key| self.clock.elapsed().saturating_sub(key);
        (is_timed && self.round.is_wholly_timed() && self.session.terms.shows_times)
            .then(|| self.round.earlier + self.stage.first_key.map_or(Duration::ZERO, since))
    }
}
