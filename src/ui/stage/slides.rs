//! Slides have the screen to themselves. They are only ever live rows, so once they are gone they
//! are not in the scrollback either.

use std::time::{Duration, Instant};

use brain_games::blocks::{Answered, Block, Showing};
use brain_games::engine::{Keystroke, Round, Session};
use brain_games::text::{Command, join, tr, translated};
use brain_games::{Answering, Key as GameKey};

use super::race::centred;
use super::{Live, Scene, Stage, blocks, large, race, status};
use crate::console::{Frame, Key, Line, Reply, Room, Stroke, View, style, width_of};
use crate::exit::{Exit, Result};
use crate::ui::Visit;

/// The rows above and below the slide.
const AROUND: usize = 6;

/// How far the stage has come with the slides of a round.
#[derive(Default)]
pub struct Projector {
    /// Whether the next slides start without a key.
    pub runs_on: bool,
    /// When the slides of the last move ended.
    ended: Option<Instant>,
    /// The time on the stopwatch at which the player could first answer.
    pub drawn_at: Option<Duration>,
}

impl Stage {
    /// Shows the slides that are due, if any are. Returns the reply if it came meanwhile.
    pub fn project(
        &mut self,
        visit: &mut Visit,
        session: &Session,
        round: &Round,
    ) -> Result<Option<Reply>> {
        let Scene::Slides(showing) = &self.scene else { return Ok(None) };
        let showing = showing.clone();
        if !std::mem::replace(&mut self.projector.runs_on, true) && !get_ready(visit, &showing)? {
            return Ok(Some(Reply::Entered(Command::Quit.word().to_owned())));
        }

        // The blank at the start takes up the time since the last move, so a stream keeps its beat.
        let now = Instant::now();
        let began = self.projector.ended.filter(|&it| now < it + showing.lead_in()).unwrap_or(now);
        let (clock, end) = (visit.stopwatch, began + showing.time());
        self.projector.ended = Some(end);
        self.projector.drawn_at.get_or_insert(clock.elapsed() + showing.lead_in());
        let time_up =
            session.limits().time.map(|limit| clock.reaches(limit)).filter(|&it| it < end);

        let live = self.view(session, round, clock);
        let mut slides = Slides { live, showing: &showing, began, pressed: Vec::new() };
        let reply = visit.console.answer("", time_up.or(Some(end)), &mut slides)?;
        match reply {
            Reply::Overdue(_) if showing.answered == Answered::Afterwards && time_up.is_none() => {
                self.scene = Scene::for_answering(session, round);
                self.ask(visit, session, round)?;
                self.projector.drawn_at = Some(visit.stopwatch.elapsed());
                Ok(None)
            }
            Reply::Overdue(_) => Ok(Some(Reply::Overdue(slides.pressed.join(" ")))),
            entered => Ok(Some(entered)),
        }
    }
}

/// Waits for a key with the clock stopped, and clears the screen. Returns false if the player leaves.
fn get_ready(visit: &mut Visit, showing: &Showing) -> Result<bool> {
    let console = &mut visit.console;
    if showing.answered != Answered::Afterwards {
        console.say(style::bold(&showing.task))?;
    }
    let prompt = style::accent(tr!("Press a key when you are ready, or q to leave."));
    match visit.stopwatch.paused(|| console.pause_or_leave(&prompt)) {
        Err(Exit::Back) => Ok(false),
        ready => ready.and_then(|()| console.turn_page()).map(|()| true),
    }
}

struct Slides<'a> {
    live: Live<'a>,
    showing: &'a Showing,
    began: Instant,
    /// What the keys so far stand for, where they count at the end.
    pressed: Vec<&'static str>,
}

impl Slides<'_> {
    fn picture(&self, room: Room) -> Vec<String> {
        let block =
            self.showing.at(self.began.elapsed()).and_then(|(slide, _)| slide.block.as_ref());
        match block {
            None => Vec::new(),
            Some(Block::Large(text)) => {
                large::rows(text, room.width, room.height.saturating_sub(AROUND))
                    .unwrap_or_else(|| centred(&style::bold(text), room))
            }
            Some(block) => {
                let game = self.live.round.question.description();
                let rows = blocks::draw(game, std::slice::from_ref(block), room);
                let widest = rows.iter().map(|row| width_of(row)).max().unwrap_or(0);
                let margin = room.width.saturating_sub(widest) / 2;
                rows.iter().map(|row| format!("{:margin$}{row}", "")).collect()
            }
        }
    }
}

impl View for Slides<'_> {
    fn frame(&self, _: &Line, room: Room) -> Frame {
        let (live, is_watched) = (&self.live, self.showing.answered == Answered::Afterwards);
        let heading = match live.progress().score {
            Some(_) => race::heading(live, room),
            None => format!(" {}", status::place(live, room)),
        };
        let mut top =
            Vec::from_iter([heading].into_iter().chain(status::time_bar(live, room.width)));
        let pressed = self.pressed.iter().map(|it| style::accent(format!("● {}", translated(it))));
        let said = join(live.stage.verdict.iter().cloned().chain(pressed), "  ");
        let task = if is_watched { tr!("Watch…") } else { self.showing.task.clone() };
        let foot = [centred(&said, room), centred(&style::dim(task), room)].concat();

        // The picture is placed by the screen alone, so that nothing around it can move it.
        let mut picture = self.picture(room);
        picture.drain(..picture.len().saturating_sub(room.height.saturating_sub(top.len() + 1)));
        top.resize((room.height.saturating_sub(picture.len()) / 2).max(top.len()), String::new());
        let mut rows = [top, picture].concat();
        rows.resize(room.height.saturating_sub(foot.len()).max(rows.len()), String::new());
        rows.extend(foot);
        rows.truncate(room.height);
        Frame { cursor: (rows.len() - 1, 0), rows }
    }

    fn next_change(&self) -> Option<Duration> {
        let slide = self.showing.at(self.began.elapsed()).map(|(_, left)| left);
        slide.into_iter().chain(self.live.next_change()).min()
    }

    fn on_key(&mut self, _: &str) -> Keystroke {
        Keystroke::Discard
    }

    fn stroke(&mut self, key: &Key) -> Option<Stroke> {
        let Answering::Keys(keys) = self.live.round.question.description().answering else {
            return None;
        };
        let key = key.of_a_game().filter(|_| self.showing.answered != Answered::Afterwards)?;
        if key == GameKey::Char('q') {
            return Some(Stroke::Typed(Command::Quit.word().to_owned()));
        }
        // A key that comes before there is anything to see was meant for the last move.
        let is_seen = self.began.elapsed() >= self.showing.lead_in();
        let &(_, input) = keys.iter().find(|(it, _)| is_seen && *it == key)?;
        if self.showing.answered == Answered::AtOnce {
            return Some(Stroke::Typed(input.to_owned()));
        }
        if !self.pressed.contains(&input) {
            self.pressed.push(input);
        }
        Some(Stroke::Moved)
    }

    fn stays(&self) -> bool {
        false
    }
}
