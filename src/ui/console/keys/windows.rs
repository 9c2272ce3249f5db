//! Keys from the events of a Windows console.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Key;

/// The next key within `wait`, or whenever it comes.
pub fn read(wait: Option<Duration>) -> io::Result<Option<Key>> {
    // With no time at all, crossterm does not even look at what it has buffered.
    if let Some(wait) = wait
        && !event::poll(wait.max(Duration::from_millis(1)))?
    {
        return Ok(None);
    }
    Ok(match event::read()? {
        Event::Key(key) if key.kind != KeyEventKind::Release => Some(pressed(key)),
        Event::Paste(text) => Some(Key::text(text.trim())),
        Event::Resize(..) => Some(Key::Resized),
        _ => None,
    })
}

/// Windows has no jobs to stop.
pub fn suspend() -> io::Result<()> {
    Ok(())
}

fn pressed(KeyEvent { code, modifiers, .. }: KeyEvent) -> Key {
    // AltGr, which types characters, is reported as Ctrl with Alt.
    let is_control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    match code {
        KeyCode::Char(letter) if is_control => Key::control(letter),
        KeyCode::Char(typed) => Key::text(&typed.to_string()),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => Key::Other,
    }
}
