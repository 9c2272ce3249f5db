//! The rows that are drawn again at each key and each second.

use std::time::Duration;

use brain_games::Answering;
use brain_games::engine::{Keystroke, Progress, Round, Session};

use super::{Scene, Stage, board, race, status};
use crate::console::{Frame, Key, Line, Room, Stroke, View, style, width_of, wrap};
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

    /// How long a secret that is played for time has taken. The time before a break is not known here.
    pub fn round_time(&self) -> Option<Duration> {
        let is_timed = self.round.question.description().ranking.times_rounds();
        let since = |key| self.clock.elapsed().saturating_sub(key);
        (is_timed && !self.round.is_resumed && self.session.terms.shows_times)
            .then(|| self.stage.first_key.map_or(Duration::ZERO, since))
    }
}

impl View for Live<'_> {
    fn frame(&self, typed: &Line, room: Room) -> Frame {
        match &self.stage.scene {
            Scene::Dialogue | Scene::Slides(_) => {
                let mut frame = Frame::prompt(&self.prompt(room), typed, room);
                frame.rows.push(String::new());
                frame.rows.extend(status::rows(self, room));
                frame
            }
            Scene::Board(it) => board::frame(self, it, typed, room),
            Scene::Race => race::frame(self, typed, room),
        }
    }

    fn recap(&self, room: Room) -> Vec<String> {
        self.stage.printed(self.round, room)
    }

    fn next_change(&self) -> Option<Duration> {
        let within_second = |time: Duration| Duration::from_nanos(time.subsec_nanos().into());
        let progress = self.progress();
        let countdowns = progress.question_time_left.into_iter().chain(progress.time_left);
        let running = self.round_time().filter(|_| self.stage.first_key.is_some());
        let until_next_second = running.map(|time| Duration::from_secs(1) - within_second(time));
        countdowns.map(within_second).chain(until_next_second).min()
    }

    fn on_key(&mut self, typed: &str) -> Keystroke {
        self.stage.first_key.get_or_insert(self.clock.elapsed());
        let before = self.session.played().last().map(|round| &round.question);
        self.session.terms.pace.on_key(&self.round.question, before, typed)
    }

    fn stroke(&mut self, key: &Key) -> Option<Stroke> {
        match self.round.question.description().answering {
            Answering::Cursor(symbols) => {
                self.stage.pen.on_key(key, self.stage.scene.grid()?, symbols)
            }
            Answering::Keys(keys) => {
                let (_, input) = keys.iter().find(|(it, _)| Some(*it) == key.of_a_game())?;
                Some(Stroke::Typed((*input).to_owned()))
            }
            _ => None,
        }
    }

    fn recall(&self) -> Option<String> {
        self.round
            .verdicts()
            .last()
            .map(|verdict| self.round.question.description().shown(&verdict.answer))
    }

    fn stays(&self) -> bool {
        matches!(self.stage.scene, Scene::Dialogue)
    }
}
