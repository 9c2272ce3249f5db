//! The keys in the bytes that a terminal sends.
//!
//! crossterm's parser waits for ever for the rest of a sequence, and Alt+[ looks like the start
//! of one. Here a sequence that is not finished loses its first two bytes and nothing else.

use std::time::Duration;

use super::Key;

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long to wait for the rest of the unfinished sequence in `bytes`.
pub fn patience(bytes: &[u8]) -> Duration {
    Duration::from_millis(if bytes.starts_with(PASTE_START) { 500 } else { 25 })
}

/// The first key and its length in bytes. While `more_may_come`, an unfinished one gives `None`.
pub fn first_key(bytes: &[u8], more_may_come: bool) -> Option<(Key, usize)> {
    let unfinished = |key, length| (!more_may_come).then_some((key, length));
    if let Some(pasted) = bytes.strip_prefix(PASTE_START) {
        let text = |bytes| Key::text(String::from_utf8_lossy(bytes).trim());
        return match pasted.windows(PASTE_END.len()).position(|end| end == PASTE_END) {
            Some(end) => Some((text(&pasted[..end]), PASTE_START.len() + end + PASTE_END.len())),
            None => unfinished(text(pasted), bytes.len()),
        };
    }
    match *bytes {
        [] => None,
        [ESC] => unfinished(Key::Esc, 1),
        [ESC, ESC, ..] => Some((Key::Esc, 1)),
        [ESC, 0x7f, ..] => Some((Key::EraseWord, 2)),
        // F1 to F5 on Linux's own console.
        [ESC, b'[', b'[', b'A'..=b'E', ..] => Some((Key::Other, 4)),
        [ESC, b'[', ref rest @ ..] => {
            match rest.iter().position(|byte| !matches!(byte, b'0'..=b'?')) {
                Some(end) if matches!(rest[end], b'@'..=b'~') => {
                    Some((named(&rest[..end], rest[end]), end + 3))
                }
                Some(_) => Some((Key::Other, 2)),
                None => unfinished(Key::Other, 2),
            }
        }
        [ESC, b'O'] => unfinished(Key::Other, 2),
        [ESC, b'O', b'M', ..] => Some((Key::Enter, 3)),
        [ESC, b'O', last @ b'A'..=b'Z', ..] => Some((named(&[], last), 3)),
        [ESC, b'O', ..] => Some((Key::Other, 2)),
        // With any other key, Alt is ignored.
        [ESC, ..] => first_key(&bytes[1..], more_may_come).map(|(key, length)| (key, length + 1)),
        [0x7f, ..] => Some((Key::Backspace, 1)),
        [byte @ ..0x20, ..] => Some((Key::control(char::from(byte + 0x60)), 1)),
        _ => {
            let start = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
            match (start.valid().chars().next(), start.invalid().len()) {
                (Some(typed), _) => Some((Key::text(&typed.to_string()), typed.len_utf8())),
                (None, length) if length == bytes.len() => unfinished(Key::Other, length),
                (None, length) => Some((Key::Other, length)),
            }
        }
    }
}

/// The key of a whole escape sequence, whatever was held down with it.
fn named(parameters: &[u8], last: u8) -> Key {
    let number = parameters.split(|&byte| byte == b';').next().unwrap_or_default();
    match (number, last) {
        (_, b'A') => Key::Up,
        (_, b'B') => Key::Down,
        (_, b'C') => Key::Right,
        (_, b'D') => Key::Left,
        (_, b'H') | (b"1" | b"7", b'~') => Key::Home,
        (_, b'F') | (b"4" | b"8", b'~') => Key::End,
        (b"3", b'~') => Key::Delete,
        (b"5", b'~') => Key::PageUp,
        (b"6", b'~') => Key::PageDown,
        _ => Key::Other,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn keys(mut bytes: &[u8]) -> Vec<Key> {
        let mut keys = Vec::new();
        while let Some((key, length)) = first_key(bytes, false) {
            keys.push(key);
            bytes = &bytes[length..];
        }
        assert!(bytes.is_empty());
        keys
    }

    #[test]
    fn a_key_is_known_only_once_it_is_whole() {
        for (sent, key) in [
            ("\x1b[A", Key::Up),
            ("\x1bOB", Key::Down),
            ("\x1b[1;5C", Key::Right),
            ("\x1b[3~", Key::Delete),
            ("\x1b[7~", Key::Home),
            ("\x1b[E", Key::Other),
            ("\x08", Key::Backspace),
            ("\x1a", Key::Suspend),
            ("猫", Key::text("猫")),
            ("\x1b[200~a\x03\r\nb\n\x1b[201~", Key::Text("a  b".into())),
        ] {
            let sent = sent.as_bytes();
            assert_eq!(first_key(sent, true), Some((key, sent.len())));
            assert!((0..sent.len()).all(|cut| first_key(&sent[..cut], true).is_none()));
        }
    }

    #[test]
    fn half_a_key_does_not_eat_what_follows() {
        for half in [&b"\x1b["[..], b"\x1bO", b"\xe7\x8c", b"\xff"] {
            let expected = [Key::Other, Key::text("9"), Key::Enter, Key::Interrupt];
            assert_eq!(keys(&[half, b"9\r\x03"].concat()), expected);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]
        #[test]
        fn any_bytes_are_used_up_and_give_only_printable_text(
            bytes in proptest::collection::vec(prop_oneof![Just(ESC), Just(b'['), any::<u8>()], 0..40)
        ) {
            for key in keys(&bytes) {
                let is_unsafe = matches!(key, Key::Text(text) if text.contains(char::is_control));
                prop_assert!(!is_unsafe);
            }
        }
    }
}
