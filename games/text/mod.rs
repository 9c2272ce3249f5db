//! Wording, reading what people type, and refusing it. Every other layer builds on this.

mod command;
mod figures;
mod language;
pub mod lines;
mod message;
pub(crate) mod pasted;
mod refusal;
pub mod typed;
mod wording;
pub(crate) mod yes_no;

use std::fmt::Display;

pub use crate::{msg, tr};
pub use command::Command;
pub use figures::*;
pub use language::{Language, in_english};
pub use message::*;
pub use refusal::Refusal;
pub(crate) use refusal::refuse;
pub use wording::*;

/// Whether `c` could move the cursor, reorder the line or hide in it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with nothing in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|&c| !is_unprintable(c)).collect()
}

/// Someone's text, safe and short enough to repeat in a message.
pub fn quote(text: &str) -> String {
    let text = printable(text);
    match text.trim().char_indices().nth(30) {
        Some((cut, _)) => tr!("'{text}'", text = format!("{}…", &text.trim()[..cut])),
        None => tr!("'{text}'", text = text.trim()),
    }
}

/// The items with `separator` between them.
pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A line of working with the printed minus throughout, for numbers as for taking away.
pub fn true_minus(line: String) -> String {
    // A hyphen after a letter is part of a word.
    let before = [' '].into_iter().chain(line.chars());
    line.chars()
        .zip(before)
        .map(|(it, before)| if it == '-' && !before.is_alphabetic() { '−' } else { it })
        .collect()
}
