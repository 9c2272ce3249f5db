//! Windows reports a key when it comes up too, but a character that comes as an Alt code only then.
//! Its console pastes signs such as ² that way.

use std::cell::Cell;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind};

thread_local! {
    /// How many keys for characters are down, and the last of them, which may be repeating.
    static HELD: Cell<(u32, Option<char>)> = const { Cell::new((0, None)) };
}

/// Makes a press of a release that no press came before. The two are paired by counting, since a
/// key comes up as another character if Shift comes up first.
pub fn as_typed(event: Event) -> Event {
    let Event::Key(KeyEvent { code: code @ KeyCode::Char(key), kind, .. }) = event else {
        return event;
    };
    let (count, last) = HELD.get();
    HELD.set(match kind {
        KeyEventKind::Release if count == 0 && !key.is_ascii() => return Event::Key(code.into()),
        KeyEventKind::Release => (count.saturating_sub(1), None),
        _ => (count + u32::from(last != Some(key)), Some(key)),
    });
    event
}

/// For after a menu, which has read the keys' releases itself.
pub fn forget_held_keys() {
    HELD.take();
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;

    use super::*;

    /// What is typed by `events`, in which `v` comes before a press and `^` before a release.
    fn typed(events: &str) -> String {
        let event = |word: &str| {
            let kind =
                if word.starts_with('v') { KeyEventKind::Press } else { KeyEventKind::Release };
            let code = KeyCode::Char(word.chars().last()?);
            as_typed(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
                .as_key_press_event()?
                .code
                .as_char()
        };
        events.split(' ').filter_map(event).collect()
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        assert_eq!(typed("v3 ^3 ^² v+ ^+ v4 ^4 ^²"), "3²+4²");
        assert_eq!(typed("vt vé ^t ^é"), "té");
        assert_eq!(typed("v2 ^é v1 v1 v1 ^1 ^² ^x"), "2111²");
    }
}
