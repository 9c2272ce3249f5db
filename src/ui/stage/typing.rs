//! What the console asks of the stage while an answer is typed: its rows, and what a key means.

use std::time::Duration;

use brain_games::Answering;
use brain_games::engine::Keystroke;

use super::{Live, Scene, board, desk, race, status};
use crate::console::{Frame, Key, Line, Room, Stroke, View};

impl View for Live<'_> {
    fn frame(&self, typed: &Line, room: Room) -> Frame {
        match &self.stage.scene {
            Scene::Dialogue | Scene::Slides(_) => {
                let mut frame = Frame::prompt(&self.prompt(room), typed, room);
                frame.rows.push(String::new());
                frame.rows.extend(status::rows(self, room));
                frame
            }
            Scene::Board(it) => match it.grid() {
                Some(grid) => desk::frame(self, grid, typed, room),
                None => board::frame(self, it, typed, room),
            },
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
        // Help stands over a grid until the next key.
        let is_a_key = !matches!(key, Key::Resized | Key::Redraw | Key::Resumed | Key::EndOfInput);
        if is_a_key
            && self.stage.scene.grid().is_some()
            && std::mem::take(&mut self.stage.shows_help)
        {
            self.stage.notes.clear();
            // A letter may be the start of a command.
            return (!matches!(key.of_a_game(), Some(brain_games::Key::Char('a'..='z'))))
                .then_some(Stroke::Moved);
        }
        let clicked = match (key, self.stage.scene.grid()) {
            (&Key::Click { row, column }, Some(grid)) => {
                Some(desk::Desk::new(self, grid, Room::now())?.square_at(row, column)?)
            }
            _ => None,
        };
        if let Some(square) = clicked {
            self.stage.pen.click(square);
        }
        let (key, pen) = (clicked.map_or(key, |_| &Key::Enter), &mut self.stage.pen);
        match (self.round.question.description().answering, self.stage.scene.grid()) {
            (Answering::Cursor { symbols, has_pencil }, Some(grid)) => {
                pen.on_key(key, grid, symbols, has_pencil)
            }
            (Answering::Columns, Some(grid)) => pen.on_key_over(key, grid.columns),
            // Without a cursor, a click gives what the square holds.
            (_, Some(grid)) if clicked.is_some() => {
                Some(Stroke::Typed(grid.squares[pen.square].cell.text.clone()))
            }
            (Answering::Keys(keys), _) => {
                let (_, input) = keys.iter().find(|(it, _)| Some(*it) == key.of_a_game())?;
                Some(Stroke::Typed((*input).to_owned()))
            }
            _ => None,
        }
    }

    fn takes_clicks(&self) -> bool {
        self.stage.scene.grid().is_some()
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
