//! Wording, reading what people type, and refusing it. Every other layer builds on this.

mod command;
pub mod lines;
mod refusal;
pub mod typed;
pub(crate) mod yes_no;

use std::fmt::Display;

pub use command::Command;
pub use refusal::Refusal;
pub(crate) use refusal::refuse;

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
        Some((cut, _)) => format!("'{}…'", &text.trim()[..cut]),
        None => format!("'{}'", text.trim()),
    }
}

/// `1 guess`, `2 guesses`, `3 pegs`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = match number.as_str() {
        "1" => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// The items with `separator` between them.
pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `a, b and c`, where `word` is `and`.
pub fn list(items: impl IntoIterator<Item = impl Display>, word: &str) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {word} {last}", join(rest, ", ")),
        _ => join(&items, ""),
    }
}

/// A line of working with the printed minus throughout, for numbers as for taking away.
pub(crate) fn true_minus(line: String) -> String {
    line.replace('-', "−")
}
