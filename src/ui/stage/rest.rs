//! The pause between two questions of an exam.

use std::time::{Duration, Instant};

use brain_games::engine::{Keystroke, Progress, Session};
use brain_games::text::Command;

use super::status;
use crate::console::{Frame, Line, Room, View, style, width_of};

/// A rest takes as many rows as a question does, so that nothing jumps.
const ROWS: usize = 10;
/// The row that the question is on.
const QUESTION_ROW: usize = 6;

pub struct Rest {
    heading: String,
    until: Instant,
}

impl Rest {
    pub fn new(session: &Session, until: Instant) -> Self {
        Self { heading: place_in_paper(&session.progress(Duration::ZERO)), until }
    }

    fn left(&self) -> Duration {
        self.until.saturating_duration_since(Instant::now())
    }
}

pub fn place_in_paper(progress: &Progress) -> String {
    let place = progress.round.map(|(number, all)| format!(" Question {number} of {all}"));
    style::bold(place.unwrap_or_default())
}

impl View for Rest {
    fn frame(&self, _: &Line, room: Room) -> Frame {
        let dots = style::accent(" ●".repeat(self.left().as_secs_f64().ceil() as usize));
        let words = "Get ready";
        let margin = status::width(room) * 3 / 8;
        let mut rows = vec![String::new(); ROWS];
        rows[1] = self.heading.clone();
        rows[QUESTION_ROW] = format!("{:margin$}{words}{dots} ", "");
        Frame { cursor: (QUESTION_ROW, width_of(&rows[QUESTION_ROW]).min(room.width)), rows }
    }

    fn next_change(&self) -> Option<Duration> {
        Some(Duration::from_nanos(self.left().subsec_nanos().into()))
    }

    /// Keys that do not spell `quit` are dropped, so any line that is entered means to leave.
    fn on_key(&mut self, typed: &str) -> Keystroke {
        let may_be_quit = Command::Quit.word().starts_with(typed) && !typed.is_empty();
        if may_be_quit { Keystroke::Keep } else { Keystroke::Discard }
    }

    fn stays(&self) -> bool {
        false
    }
}
