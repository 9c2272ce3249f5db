//! Keys from crossterm's events.

use std::time::Duration;

use brain_games::text::printable;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Key;
use crate::exit::{Exit, Result};

/// The next key within `wait`, or whenever it comes. Ctrl-C and Ctrl-Z are acted on here.
pub fn next(wait: Option<Duration>) -> Result<Option<Key>> {
    // With no time at all, crossterm does not even look at what it has buffered.
    if let Some(wait) = wait
        && !event::poll(wait.max(Duration::from_millis(1)))?
    {
        return Ok(None);
    }
    match event::read()? {
        Event::Key(key) if key.kind != KeyEventKind::Release => pressed(key).map(Some),
        Event::Paste(text) => Ok(Some(Key::Text(printable(text.trim())))),
        Event::Resize(..) => Ok(Some(Key::Resized)),
        _ => Ok(None),
    }
}

fn pressed(KeyEvent { code, modifiers, .. }: KeyEvent) -> Result<Key> {
    // Windows reports AltGr, which types characters, as Ctrl with Alt.
    let is_control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    Ok(match code {
        KeyCode::Char('c') if is_control => return Err(Exit::Interrupted),
        #[cfg(unix)]
        KeyCode::Char('z') if is_control => {
            super::super::signals::suspend().map(|()| Key::Resumed)?
        }
        KeyCode::Char(letter) if is_control => Key::control(letter),
        KeyCode::Char(typed) => Key::Text(printable(&typed.to_string())),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => Key::Other,
    })
}
