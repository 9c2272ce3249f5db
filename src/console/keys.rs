//! crossterm's events as the keys that the program knows, and editing a line with them.

use std::time::Duration;

use brain_games::text::{is_unprintable, printable};
use crossterm::event::{
    self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::{alt_codes, device, signals};
use crate::exit::{Exit, Result};

const MOST_CHARACTERS: usize = 200;
/// With a wait of zero, crossterm would miss keys that are already there.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Enter,
    Esc,
    Up,
    Down,
    /// Ctrl-D.
    EndOfInput,
    /// Ctrl-L.
    Redraw,
    Resized,
    /// The shell has brought the program back after Ctrl-Z.
    Resumed,
    Edit(InputRequest),
    Paste(String),
    /// The left button, at this place of the screen, from 0.
    Click {
        row: usize,
        column: usize,
    },
    /// A key that means nothing here.
    Other,
}

/// The next key, if one comes within `wait`. Ctrl-C and Ctrl-Z are acted on here.
pub fn next(wait: Option<Duration>) -> Result<Option<Key>> {
    if let Some(wait) = wait
        && !event::poll(wait.max(SHORTEST_WAIT))?
    {
        return Ok(None);
    }
    let event = alt_codes::as_typed(event::read()?);
    let key = match &event {
        Event::Resize(..) => return Ok(Some(Key::Resized)),
        Event::Paste(text) => return Ok(Some(Key::Paste(printable(text.trim())))),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            return Ok(Some(Key::Click { row: mouse.row.into(), column: mouse.column.into() }));
        }
        // Windows also reports a key when it comes up.
        Event::Key(key) if key.kind != KeyEventKind::Release => key,
        _ => return Ok(None),
    };
    Ok(Some(match (key.code, key.modifiers) {
        (KeyCode::Char('c' | 'C'), KeyModifiers::CONTROL) => return Err(Exit::Interrupted),
        (KeyCode::Char('z'), KeyModifiers::CONTROL) => {
            signals::stop_job()?;
            device::take_keyboard().map(|()| Key::Resumed)?
        }
        (KeyCode::Enter, _) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => Key::Enter,
        (KeyCode::Char('d'), KeyModifiers::CONTROL) => Key::EndOfInput,
        (KeyCode::Char('l'), KeyModifiers::CONTROL) => Key::Redraw,
        (KeyCode::Up, _) | (KeyCode::Char('p'), KeyModifiers::CONTROL) => Key::Up,
        (KeyCode::Down, _) => Key::Down,
        (KeyCode::Esc, _) => Key::Esc,
        // Digits need Shift on a French keyboard, so it is often still down.
        (KeyCode::Backspace, KeyModifiers::SHIFT) => Key::Edit(InputRequest::DeletePrevChar),
        // A Mac sends these for Option with Left and Right.
        (KeyCode::Char('b'), KeyModifiers::ALT) => Key::Edit(InputRequest::GoToPrevWord),
        (KeyCode::Char('f'), KeyModifiers::ALT) => Key::Edit(InputRequest::GoToNextWord),
        _ => to_input_request(&event).map_or(Key::Other, Key::Edit),
    }))
}

impl Key {
    /// The same key, if it is one that a game can give a meaning.
    pub fn of_a_game(&self) -> Option<brain_games::Key> {
        Some(match *self {
            Self::Up => brain_games::Key::Up,
            Self::Down => brain_games::Key::Down,
            Self::Edit(InputRequest::GoToPrevChar) => brain_games::Key::Left,
            Self::Edit(InputRequest::GoToNextChar) => brain_games::Key::Right,
            Self::Edit(InputRequest::InsertChar(key)) => brain_games::Key::Char(key),
            _ => return None,
        })
    }

    pub fn edit(&self, line: &mut Input) {
        let is_full = line.value().chars().count() >= MOST_CHARACTERS;
        match self {
            Self::Edit(InputRequest::InsertChar(typed)) if is_full || is_unprintable(*typed) => {}
            Self::Edit(request) => _ = line.handle(*request),
            Self::Paste(text) => {
                let typed = text.chars().take(MOST_CHARACTERS).map(InputRequest::InsertChar);
                typed.for_each(|typed| Self::Edit(typed).edit(line));
            }
            Self::EndOfInput => _ = line.handle(InputRequest::DeleteNextChar),
            Self::Esc => line.reset(),
            _ => {}
        }
    }
}
