//! Keys from the events of a Windows console.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Key;

/// The next key within `wait`, if one is given. An event that is no key also ends the wait.
pub fn read(wait: Option<Duration>) -> io::Result<Option<Key>> {
    // With a wait of zero, crossterm would miss keys that are already there.
    if let Some(wait) = wait
        && !event::poll(wait.max(Duration::from_millis(1)))?
    {
        return Ok(None);
    }
    Ok(key_of(event::read()?))
}

/// Windows has no jobs to stop.
pub fn suspend() -> io::Result<()> {
    Ok(())
}

/// Windows reports a key twice: when it goes down, and when it comes up.
fn key_of(event: Event) -> Option<Key> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => Some(pressed(key)),
        Event::Resize(..) => Some(Key::Resized),
        _ => None,
    }
}

fn pressed(KeyEvent { code, modifiers, .. }: KeyEvent) -> Key {
    // AltGr, which types characters, is reported as Ctrl with Alt.
    let is_control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    match code {
        // With Caps Lock on, the letter is a capital.
        KeyCode::Char(letter) if is_control => Key::control(letter.to_ascii_lowercase()),
        KeyCode::Backspace if is_control => Key::EraseWord,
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

#[cfg(test)]
mod tests {
    use super::*;

    fn key(code: KeyCode, modifiers: KeyModifiers, kind: KeyEventKind) -> Option<Key> {
        key_of(Event::Key(KeyEvent::new_with_kind(code, modifiers, kind)))
    }

    #[test]
    fn a_key_counts_when_it_goes_down_and_not_when_it_comes_up() {
        let (control, none) = (KeyModifiers::CONTROL, KeyModifiers::NONE);
        for (code, modifiers, expected) in [
            (KeyCode::Char('7'), none, Key::text("7")),
            (KeyCode::Enter, none, Key::Enter),
            (KeyCode::Esc, none, Key::Esc),
            (KeyCode::Char('c'), control, Key::Interrupt),
            (KeyCode::Char('C'), control, Key::Interrupt),
            (KeyCode::Char('d'), control, Key::EndOfInput),
            (KeyCode::Backspace, control, Key::EraseWord),
            (KeyCode::Char('ć'), control | KeyModifiers::ALT, Key::text("ć")),
        ] {
            assert_eq!(key(code, modifiers, KeyEventKind::Press), Some(expected));
            assert_eq!(key(code, modifiers, KeyEventKind::Release), None);
        }
    }
}
