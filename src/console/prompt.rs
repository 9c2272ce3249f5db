//! Reading one line on a terminal. Unlike inquire's prompts this has a deadline, keeps the
//! rows around it up to date, and can accept an answer as it is typed.

use std::time::{Duration, Instant};

use brain_games::engine::Keystroke;
use brain_games::text::join;
use tui_input::InputRequest;

use super::keys::{self, Key};
use super::screen::{self, Frame};
use super::wrap::{NO_BREAK, clipped, width_of, wrap};
use super::{Line, Room, device, style};
use crate::exit::{Exit, Result};

const HABIT: Duration = Duration::from_millis(300);

/// How a prompt ended.
pub enum Reply {
    Entered(String),
    /// The deadline came, with this typed.
    Overdue(String),
}

/// What a key does in a view that has its own use for it.
pub enum Stroke {
    Moved,
    /// It stands for this input.
    Typed(String),
}

/// What is shown around the text that is being typed.
pub trait View {
    fn frame(&self, typed: &Line, room: Room) -> Frame;

    /// The lines to print again after the screen was cleared, such as the question.
    fn recap(&self, _room: Room) -> Vec<String> {
        Vec::new()
    }

    /// How soon the frame changes by itself, if it does.
    fn next_change(&self) -> Option<Duration> {
        None
    }

    /// Looks at the text after each key.
    fn on_key(&mut self, _typed: &str) -> Keystroke {
        Keystroke::Keep
    }

    /// Has the first say on each key, while nothing has been typed.
    fn stroke(&mut self, _key: &Key) -> Option<Stroke> {
        None
    }

    /// Whether it has a use for clicks.
    fn takes_clicks(&self) -> bool {
        false
    }

    /// What the Up key brings back.
    fn recall(&self) -> Option<String> {
        None
    }

    /// Whether the prompt and its reply stay on the screen as finished text.
    fn stays(&self) -> bool {
        true
    }

    /// Whether Esc goes back a step. Otherwise it only clears the text.
    fn can_go_back(&self) -> bool {
        false
    }
}

impl Frame {
    /// A row with `prompt` and the text after it, scrolled sideways if need be.
    pub fn prompt(prompt: &str, typed: &Line, room: Room) -> Self {
        let cursor = typed.value().chars().take(typed.cursor()).map(char::len_utf8).sum();
        let (mut before, after) = typed.value().split_at(cursor);
        let left = room.width.saturating_sub(width_of(prompt) + 1);
        while let Some(first) = before.chars().next().filter(|_| width_of(before) > left) {
            before = &before[first.len_utf8()..];
        }
        let head = format!("{prompt} {before}");
        let column = width_of(&head).min(room.width);
        Self { rows: vec![head + after], cursor: (0, column) }
    }

    /// This frame with `rows` above it.
    pub fn under(mut self, rows: Vec<String>) -> Self {
        self.cursor.0 += rows.len();
        self.rows.splice(..0, rows);
        self
    }

    /// This frame cut down to `room`. The prompt's row is always kept.
    fn fitted(mut self, room: Room) -> Self {
        let excess = (self.cursor.0 + 1).saturating_sub(room.height);
        self.rows.drain(..excess);
        self.cursor.0 -= excess;
        self.rows.truncate(room.height);
        let finish = |row: &String| room.paint(&clipped(row, room.width));
        Self { rows: self.rows.iter().map(finish).collect(), ..self }
    }
}

/// A question outside a game, such as the player's name.
pub struct Asking<'a> {
    pub prompt: &'a str,
    /// Shown faintly until something is typed.
    pub placeholder: Option<&'a str>,
    pub shortcuts: &'a [Shortcut],
}

/// A key that gives a whole reply, with no Enter.
pub struct Shortcut {
    pub key: char,
    pub reply: String,
    /// How it is offered, under the prompt.
    pub label: String,
}

impl View for Asking<'_> {
    fn frame(&self, typed: &Line, room: Room) -> Frame {
        /// A prompt that leaves fewer columns than this to type in has a row to itself.
        const LEAST_ROOM: usize = 6;
        let mut frame = match wrap(self.prompt, room.width) {
            rows if width_of(self.prompt) + LEAST_ROOM > room.width => {
                Frame::prompt(">", typed, room).under(rows)
            }
            _ => Frame::prompt(self.prompt, typed, room),
        };
        if let Some(placeholder) = self
            .placeholder
            .filter(|it| typed.value().is_empty() && frame.cursor.1 + width_of(it) <= room.width)
        {
            frame.rows[frame.cursor.0] += &style::dim(placeholder);
        }
        // A label is kept in one piece.
        let labels = self.shortcuts.iter().map(|it| it.label.replace(' ', &NO_BREAK.to_string()));
        let rows = wrap(&join(labels, "   "), room.width).into_iter().filter(|it| !it.is_empty());
        frame.rows.extend(rows.map(style::accent));
        frame
    }

    fn stroke(&mut self, key: &Key) -> Option<Stroke> {
        let is_it = |it: &&Shortcut| *key == Key::Edit(InputRequest::InsertChar(it.key));
        let shortcut = self.shortcuts.iter().find(is_it)?;
        // Many press Enter after the key, and that must not choose on the next screen.
        drain(Instant::now() + HABIT).ok()?;
        Some(Stroke::Typed(shortcut.reply.clone()))
    }

    fn can_go_back(&self) -> bool {
        true
    }
}

/// Reads a line until the deadline. A bare Enter gives the `default`.
///
/// The live rows stay up afterwards, until the next frame replaces them or the screen is closed.
pub fn read(
    view: &mut dyn View,
    deadline: Option<Instant>,
    default: Option<&str>,
) -> Result<Reply> {
    device::take_keyboard()?;
    device::take_mouse(view.takes_clicks());
    let mut line = Line::default();
    screen::lock().show(frame_of(view, &line))?;
    let reply = edit(view, &mut line, deadline);
    if let Some(default) = default.filter(|_| reply.is_ok() && line.value().is_empty()) {
        line = default.into();
    }
    let mut screen = screen::lock();
    // A question that the player backs out of leaves nothing behind.
    if view.stays() && !matches!(reply, Err(Exit::Back)) {
        screen.update(frame_of(view, &line))?;
        screen.keep();
    }
    Ok(if reply? { Reply::Entered(line.into()) } else { Reply::Overdue(line.into()) })
}

fn frame_of(view: &dyn View, line: &Line) -> Frame {
    let room = Room::now();
    view.frame(line, room).fitted(room)
}

/// Whether the line was entered in time.
fn edit(view: &mut dyn View, line: &mut Line, deadline: Option<Instant>) -> Result<bool> {
    let mut room = Room::now();
    loop {
        let left = match deadline.map(|deadline| deadline.checked_duration_since(Instant::now())) {
            Some(None) => return Ok(false),
            left => left.flatten(),
        };
        let key = keys::next(left.into_iter().chain(view.next_change()).min())?;
        let stroke =
            key.as_ref().filter(|_| line.value().is_empty()).and_then(|key| view.stroke(key));
        match key {
            // Half an escape sequence can hold the read past the deadline.
            _ if deadline.is_some_and(|deadline| deadline < Instant::now()) => return Ok(false),
            _ if stroke.is_some() => {
                if let Some(Stroke::Typed(input)) = stroke {
                    *line = input.into();
                    return Ok(true);
                }
            }
            Some(Key::Enter) if view.on_key(line.value()) != Keystroke::Discard => return Ok(true),
            Some(Key::EndOfInput) if line.value().is_empty() => return Err(Exit::Left),
            Some(Key::Esc) if view.can_go_back() => return Err(Exit::Back),
            Some(Key::Resized) => {
                after_resize(view, line, std::mem::replace(&mut room, Room::now()))?
            }
            Some(Key::Redraw) => turn_page().and_then(|()| say_again(view, line))?,
            Some(Key::Resumed) => say_again(view, line)?,
            Some(key) => {
                match view.recall().filter(|_| key == Key::Up) {
                    Some(earlier) => *line = earlier.into(),
                    None => key.edit(line),
                }
                if view.on_key(line.value()) == Keystroke::Discard {
                    // The text so far was left over from the last answer. This key may start anew.
                    *line = Line::default();
                    key.edit(line);
                }
                match view.on_key(line.value()) {
                    Keystroke::Keep => {}
                    Keystroke::Submit => return Ok(true),
                    Keystroke::Discard => *line = Line::default(),
                }
            }
            None => {}
        }
        screen::lock().update(frame_of(view, line))?;
    }
}

fn after_resize(view: &dyn View, line: &Line, before: Room) -> Result {
    let room = Room::now();
    if view.recap(before) != view.recap(room) || screen::lock().is_disturbed_by(room.width + 1) {
        turn_page()?;
        return say_again(view, line);
    }
    Ok(screen::lock().show(frame_of(view, line))?)
}

fn say_again(view: &dyn View, line: &Line) -> Result {
    device::take_mouse(view.takes_clicks());
    let (room, mut screen) = (Room::now(), screen::lock());
    for row in view.recap(room) {
        screen.print(&(room.paint(&row) + "\r\n"))?;
    }
    Ok(screen.show(frame_of(view, line))?)
}

/// Empties the screen by scrolling, so that its text stays in the scrollback.
pub fn turn_page() -> Result {
    let mut screen = screen::lock();
    screen.close()?;
    Ok(screen.print(&("\r\n".repeat(Room::now().height) + "\x1b[H"))?)
}

pub fn wait_for_key(prompt: &str) -> Result<Key> {
    device::take_mouse(false);
    device::take_keyboard()?;
    let pressed = loop {
        let room = Room::now();
        let rows = wrap(prompt, room.width);
        let cursor = (rows.len() - 1, rows.last().map_or(0, |row| width_of(row)));
        screen::lock().show(Frame { rows, cursor }.fitted(room))?;
        match keys::next(None) {
            Ok(None | Some(Key::Resized | Key::Redraw | Key::Resumed)) => {}
            Ok(Some(Key::EndOfInput)) => break Err(Exit::Left),
            Ok(Some(key)) => break Ok(key),
            Err(exit) => break Err(exit),
        }
    };
    screen::lock().close()?;
    pressed
}

/// Throws away all that is typed `until` then.
pub fn drain(until: Instant) -> Result {
    device::take_keyboard()?;
    while let Some(left) = until.checked_duration_since(Instant::now()) {
        keys::next(Some(left))?;
    }
    Ok(())
}
