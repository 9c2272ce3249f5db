//! A game on a terminal. What is finished is printed once, and the rest is a live [`View`].

mod numbers;
mod pegs;
mod race;
mod rest;
mod status;

use std::time::Duration;

use brain_games::engine::Round;
use brain_games::modes::{Keystroke, Ranks, Verdicts};
use brain_games::values::{Board, Field};

use super::console::{Frame, Line, Room, View, style, width_of, wrap};
use super::stopwatch::Stopwatch;
use super::{Visit, narrate, words};
use crate::app::{News, Play};
use crate::exit::Result;
use crate::name::Name;
pub use rest::Rest;

/// A player's name goes before the prompt only if it leaves this many columns for the rest.
const WIDEST_PROMPT_ROW: usize = 60;

/// What the live rows show, beyond the state of the game.
#[derive(Default)]
pub struct Stage {
    /// Said since the last input, and shown only until the next, so that nothing moves.
    notes: Vec<String>,
    /// The same for the verdict on the question before, in a race.
    verdict: Vec<String>,
    /// Who guesses next, where several share a secret.
    turn: Option<Name>,
    /// The player's best score at this game.
    best: Option<i32>,
    /// When the round's first key was pressed.
    first_key: Option<Duration>,
}

/// How a round is shown.
enum Scene {
    /// A question, its answer and its verdict, one under the other.
    Dialogue,
    Board(Board),
    /// One question after another in the same place.
    Race,
}

impl Scene {
    fn of(play: &Play, round: &Round) -> Self {
        match round.question.board_after(&round.moves) {
            Some(board) => Self::Board(board),
            None if play.terms().verdicts == Verdicts::Explained => Self::Dialogue,
            None => Self::Race,
        }
    }
}

impl Stage {
    pub fn new(visit: &mut Visit, play: &Play) -> Self {
        let (Ranks::Score { leaderboard, level, .. }, player) =
            (&play.terms().ranks, visit.player().clone())
        else {
            return Self::default();
        };
        let best = visit.read(|store| store.personal_best(*leaderboard, level, &player)).flatten();
        Self { best: best.map(|best| best.count), ..Self::default() }
    }

    /// When the player turned to the secret in hand, rather than to what was said before it.
    pub fn secret_begun(&self, round: &Round) -> Option<Duration> {
        self.first_key.filter(|_| !round.question.description().is_quiz())
    }

    pub fn tell(&mut self, visit: &mut Visit, play: &Play, news: Vec<News>) -> Result {
        self.notes.clear();
        self.verdict.clear();
        if play.current().is_none() {
            visit.console.settle()?;
        }
        news.into_iter().try_for_each(|news| self.tell_one(visit, play, news))
    }

    fn tell_one(&mut self, visit: &mut Visit, play: &Play, news: News) -> Result {
        let (console, room) = (&mut visit.console, Room::now());
        if let (News::Turn(name), Some(round)) = (&news, play.current()) {
            self.turn = (!round.question.description().is_quiz()).then(|| name.clone());
        }
        let scene = play.current().map(|round| Scene::of(play, round));
        match (news, scene) {
            (News::Introduced { .. } | News::Asked(_), Some(Scene::Race)) => {}
            (News::Judged { round, typed, with_time }, Some(Scene::Race)) => {
                self.verdict = words::verdict(&round, &typed, with_time);
            }
            (News::Introduced { question, with_origin }, Some(Scene::Board(board))) => {
                // A board of pegs has its colours under it, and needs no legend.
                let legend = matches!(board.field, Field::Pegs { .. }).then(|| question.legend());
                visit.introductions.take_as_read(legend);
                visit.introductions.introduce(console, &question, with_origin)?;
            }
            (News::Asked(round), Some(Scene::Board(_))) => {
                self.first_key = None;
                console.say("")?;
                console.say_all(recap(play, &round, room))?;
            }
            (News::Missed(round), Some(Scene::Board(_))) => {
                console.say_all(last_row(&round, room))?
            }
            (News::Hinted(_, hint), Some(Scene::Board(_))) if hint.costs_attempt => {
                console.say_all(
                    play.current().map(|round| last_row(round, room)).unwrap_or_default(),
                )?;
            }
            (News::History { current, .. }, Some(Scene::Board(_))) => {
                console.say("")?;
                console.say_all(recap(play, &current, room))?;
            }
            (News::Judged { round, with_time, .. }, _)
                if round.question.board_after(&[]).is_some() =>
            {
                console.say_all(last_row(&round, room))?;
                console.say(format!("\n{}", words::secret_told(&round, with_time)))?;
            }
            (News::Explained(round), _) => {
                console.say_all(block(&words::explanation(&round), room))?
            }
            (news @ News::Help { .. }, _) => {
                narrate::tell(visit, news)?;
                if let Some(round) = play.current() {
                    visit.console.say("")?;
                    visit.console.say_all(recap(play, round, room))?;
                }
            }
            (news, Some(Scene::Race | Scene::Board(_))) => match words::aside(&news) {
                Some(lines) => self.notes.extend(lines),
                None => narrate::tell(visit, news)?,
            },
            (news, _) => narrate::tell(visit, news)?,
        }
        Ok(())
    }

    pub fn view<'a>(&'a mut self, play: &'a Play, round: &'a Round, clock: Stopwatch) -> Live<'a> {
        Live { stage: self, play, round, scene: Scene::of(play, round), clock }
    }
}

/// What has been printed of `round` so far.
fn recap(play: &Play, round: &Round, room: Room) -> Vec<String> {
    let question = wrap(&words::question(round), room.width);
    match Scene::of(play, round) {
        Scene::Dialogue => question,
        Scene::Board(board) => {
            let rows = (0..board.rows.len()).flat_map(|at| board_row(round, &board, at, room));
            question.into_iter().chain([String::new()]).chain(rows).collect()
        }
        Scene::Race => Vec::new(),
    }
}

fn last_row(round: &Round, room: Room) -> Vec<String> {
    let board = round.question.board_after(&round.moves).filter(|board| !board.rows.is_empty());
    board.map(|board| board_row(round, &board, board.rows.len() - 1, room)).unwrap_or_default()
}

fn board_row(round: &Round, board: &Board, index: usize, room: Room) -> Vec<String> {
    let is_win = round.is_won() && index + 1 == board.rows.len();
    let said = if is_win { words::correct() } else { words::row(&board.rows[index]) };
    match &board.field {
        Field::Pegs { pegs, .. } | Field::Digits { digits: pegs } => {
            vec![pegs::Drawing::new(round, *pegs, room).finished(index, &board.rows[index], &said)]
        }
        Field::Numbers { all, .. } => numbers::finished(all, &board.rows[index], &said, room),
    }
}

/// An explanation, set off by a bar down its side.
fn block(lines: &[String], room: Room) -> Vec<String> {
    let rows = lines.iter().flat_map(|line| wrap(line, room.width.saturating_sub(2)));
    let barred = rows.map(|row| format!("{} {row}", style::accent("┃")));
    barred.chain(lines.first().map(|_| String::new())).collect()
}

/// The stage while it waits for one input.
pub struct Live<'a> {
    stage: &'a mut Stage,
    play: &'a Play<'a>,
    round: &'a Round,
    scene: Scene,
    clock: Stopwatch,
}

impl Live<'_> {
    fn prompt(&self) -> String {
        let prompt = words::prompt(self.round);
        let fits =
            |name: &&Name| width_of(&name.to_string()) + WIDEST_PROMPT_ROW <= Room::now().width;
        match self.stage.turn.as_ref().filter(fits) {
            Some(name) => format!("{} · {prompt}", style::bold(name)),
            None => prompt,
        }
    }

    fn notes(&self, room: Room) -> Vec<String> {
        self.stage.notes.iter().flat_map(|note| wrap(&format!(" {note}"), room.width)).collect()
    }

    /// How long a secret that is played for time has taken.
    fn round_time(&self) -> Option<Duration> {
        let is_timed = self.round.question.description().secret()?.timed;
        let since = |key| self.clock.elapsed().saturating_sub(key);
        (is_timed && self.play.terms().shows_times)
            .then(|| self.stage.first_key.map_or(Duration::ZERO, since))
    }
}

impl View for Live<'_> {
    fn frame(&self, typed: &Line, room: Room) -> Frame {
        match &self.scene {
            Scene::Dialogue => {
                let mut frame = Frame::prompt(&self.prompt(), typed, room);
                frame.rows.push(String::new());
                frame.rows.extend(status::rows(self, room));
                frame
            }
            Scene::Board(Board { field: Field::Pegs { pegs, colours }, .. }) => {
                pegs::frame(self, *pegs, colours, typed, room)
            }
            Scene::Board(Board { field: Field::Digits { digits }, .. }) => {
                pegs::frame(self, *digits, &[], typed, room)
            }
            Scene::Board(Board { field: Field::Numbers { all, .. }, rows }) => {
                numbers::frame(self, all, rows, typed, room)
            }
            Scene::Race => race::frame(self, typed, room),
        }
    }

    fn recap(&self, room: Room) -> Vec<String> {
        recap(self.play, self.round, room)
    }

    fn next_change(&self) -> Option<Duration> {
        let within_second = |time: Duration| Duration::from_nanos(time.subsec_nanos().into());
        let progress = self.play.progress(self.clock.elapsed());
        let countdown = progress
            .question_time_left
            .into_iter()
            .chain(progress.time_left)
            .map(within_second)
            .min();
        let running = self.round_time().filter(|_| self.stage.first_key.is_some());
        countdown
            .into_iter()
            .chain(running.map(|time| Duration::from_secs(1) - within_second(time)))
            .min()
    }

    fn on_key(&mut self, typed: &str) -> Keystroke {
        self.stage.first_key.get_or_insert(self.clock.elapsed());
        self.play.terms().pace.on_key(&self.round.question, typed)
    }

    fn recall(&self) -> Option<String> {
        self.round.verdicts().last().map(|verdict| verdict.answer.clone())
    }

    fn stays(&self) -> bool {
        matches!(self.scene, Scene::Dialogue)
    }
}
