//! The pause between two questions of an exam.

use std::time::{Duration, Instant};

use brain_games::engine::{Keystroke, Session};
use brain_games::text::{Command, tr};

use crate::console::{Frame, Line, Room, View, style, width_of};

pub struct Rest {
    heading: String,
    until: Instant,
}

impl Rest {
    pub fn new(session: &Session, until: Instant) -> Self {
        Self { heading: place_in_paper(session), until }
    }

    fn left(&self) -> Duration {
        self.until.saturating_duration_since(Instant::now())
    }
}

pub fn place_in_paper(session: &Session) -> String {
    let Some((number, all)) = session.progress(Duration::ZERO).round else { return String::new() };
    " ".to_owned()
        + &style::bold(match session.terms.is_kept {
            true => tr!("Question {number} of {all}", number, all),
            false => tr!("Practice {number} of {all}", number, all),
        })
}

impl View for Rest {
    fn frame(&self, _: &Line, room: Room) -> Frame {
        let seconds = self.left().as_secs_f64().ceil() as usize;
        let dots = style::accent(format!("{:6}", " ●".repeat(seconds)));
        let mut rows = vec![String::new(); room.height / 2 - room.height.min(2) / 2];
        rows.insert(0, self.heading.clone());
        let words = tr!("Get ready");
        let margin = room.width.saturating_sub(width_of(&words) + 6) / 2;
        rows.push(format!("{:margin$}{words}{dots} ", ""));
        let last = rows.len() - 1;
        Frame { cursor: (last, width_of(&rows[last]).min(room.width)), rows }
    }

    fn next_change(&self) -> Option<Duration> {
        Some(Duration::from_nanos(self.left().subsec_nanos().into()))
    }

    /// Keys that do not spell `quit` are dropped, so any line that is entered means to leave.
    fn on_key(&mut self, typed: &str) -> Keystroke {
        let may_be_quit = !typed.is_empty()
            && [tr!("quit"), Command::Quit.word().into()].iter().any(|it| it.starts_with(typed));
        if may_be_quit { Keystroke::Keep } else { Keystroke::Discard }
    }

    fn stays(&self) -> bool {
        false
    }
}
