//! A game on a terminal. What is finished is printed once, and the rest is [`Live`].

mod live;
mod numbers;
mod pegs;
mod race;
mod rest;
mod scene;
mod status;

use std::time::Duration;

use brain_games::Hint;
use brain_games::engine::Round;
use brain_games::modes::Ranks;
use brain_games::values::Field;

use super::console::{Room, style, wrap};
use super::stopwatch::Stopwatch;
use super::{Visit, narrate, words};
use crate::app::{News, Play};
use crate::exit::Result;
use crate::name::Name;
use live::Live;
pub use rest::Rest;
use scene::{Scene, last_row};

/// What the live rows show, beyond the state of the game.
#[derive(Default)]
pub struct Stage {
    /// Said since the last input, and shown only until the next, so that nothing moves.
    notes: Vec<String>,
    /// In a race, the verdict on the question before. It too is shown only until the next input.
    verdict: Vec<String>,
    /// Who guesses next, where several share a secret.
    turn: Option<Name>,
    /// The player's best score at this game.
    best: Option<i32>,
    /// When the round's first key was pressed.
    first_key: Option<Duration>,
}

impl Stage {
    pub fn new(visit: &mut Visit, play: &Play) -> Self {
        let Ranks::Score { leaderboard, level, .. } = &play.terms().ranks else {
            return Self::default();
        };
        let player = visit.player().clone();
        let best = visit.read(|store| store.personal_best(*leaderboard, level, &player)).flatten();
        Self { best: best.map(|best| best.count), ..Self::default() }
    }

    /// A secret is timed from its first key, so that reading what was said before it costs nothing.
    pub fn secret_begun(&self, round: &Round) -> Option<Duration> {
        self.first_key.filter(|_| !round.question.description().is_quiz())
    }

    pub fn tell(&mut self, visit: &mut Visit, play: &Play, news: Vec<News>, room: Room) -> Result {
        self.notes.clear();
        self.verdict.clear();
        let current = play.current().map(|round| (round, Scene::of(play, round)));
        if current.is_none() {
            visit.console.settle()?;
        }
        news.into_iter().try_for_each(|news| self.tell_one(visit, current.as_ref(), news, room))
    }

    /// `current` is the round that awaits an input, unless the game is over.
    fn tell_one(
        &mut self,
        visit: &mut Visit,
        current: Option<&(&Round, Scene)>,
        news: News,
        room: Room,
    ) -> Result {
        let console = &mut visit.console;
        if let (News::Turn(name), Some((round, _))) = (&news, current) {
            self.turn = (!round.question.description().is_quiz()).then(|| name.clone());
        }
        match (news, current) {
            (News::Introduced { .. } | News::Asked(_), Some((_, Scene::Race))) => {}
            (News::Judged { round, typed, with_time }, Some((_, Scene::Race))) => {
                self.verdict = words::verdict(&round, &typed, with_time);
            }
            (News::Introduced { question, with_origin }, Some((_, Scene::Board(board)))) => {
                // A board of pegs has its colours under it, and needs no legend.
                if let Field::Pegs { .. } = board.field {
                    visit.introductions.skip_legend(&question);
                }
                visit.introductions.introduce(console, &question, with_origin)?;
            }
            (News::Asked(_), Some((round, scene @ Scene::Board(_)))) => {
                self.first_key = None;
                console.say("")?;
                console.say_all(scene.recap(round, room))?;
            }
            (News::History { .. }, Some((round, scene @ Scene::Board(_)))) => {
                console.say("")?;
                console.say_all(scene.recap(round, room))?;
            }
            (
                News::Missed(_) | News::Hinted(_, Hint { costs_attempt: true, .. }),
                Some((round, Scene::Board(board))),
            ) => console.say_all(last_row(round, board, room))?,
            (news @ News::Help { .. }, Some((round, scene))) => {
                narrate::tell(visit, news)?;
                visit.console.say("")?;
                visit.console.say_all(scene.recap(round, room))?;
            }
            (News::Judged { round, typed, with_time }, _) => {
                let Some(board) = round.question.board_after(&round.moves) else {
                    return console.say_all(words::verdict(&round, &typed, with_time));
                };
                console.say_all(last_row(&round, &board, room))?;
                console.say(format!("\n{}", words::secret_told(&round, with_time)))?;
            }
            (News::Explained(round), _) => {
                console.say_all(block(&words::explanation(&round), room))?
            }
            (news, Some((_, Scene::Race | Scene::Board(_)))) => match words::aside(&news) {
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

/// An explanation, set off by a bar down its side.
fn block(lines: &[String], room: Room) -> Vec<String> {
    let rows = lines.iter().flat_map(|line| wrap(line, room.width.saturating_sub(2)));
    let barred = rows.map(|row| format!("{} {row}", style::accent("┃")));
    barred.chain(lines.first().map(|_| String::new())).collect()
}
