//! What to type into inquire's lists for each of the player's keys.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use crate::ui::console::keys::Key;
use crate::ui::console::line::Line;
use crate::ui::console::wrap::{clipped, width_of};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const FIRST_ROW: &str = "\x1b[H";
const LAST_ROW: &str = "\x1b[F";
const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";
const BACKSPACE: &str = "\x7f";

/// What to type into a menu for `key`. Its `filter` is edited like any line, within `width`.
pub fn menu(filter: &mut Line, width: usize, key: &Key) -> String {
    match key {
        Key::Up => UP.into(),
        Key::Down => DOWN.into(),
        Key::PageUp => PAGE_UP.into(),
        Key::PageDown => PAGE_DOWN.into(),
        Key::Home if filter.is_empty() => FIRST_ROW.into(),
        Key::End if filter.is_empty() => LAST_ROW.into(),
        Key::Text(text) => {
            let fitting = clipped(text, width.saturating_sub(width_of(&filter.text())));
            edit(filter, &Key::Text(fitting))
        }
        _ => edit(filter, key),
    }
}

/// Edits `filter`, and returns the keys that do the same to inquire's copy of it.
fn edit(filter: &mut Line, key: &Key) -> String {
    let steps = |text: &str| text.graphemes(true).count();
    let (old, to_the_end) = (filter.text(), RIGHT.repeat(steps(filter.after())));
    filter.edit(key);
    let new = filter.text();
    let pairs = old.graphemes(true).zip(new.graphemes(true));
    let same: usize = pairs.take_while(|(old, new)| old == new).map(|(old, _)| old.len()).sum();
    let erase = BACKSPACE.repeat(steps(&old[same..]));
    to_the_end + &erase + &new[same..] + &LEFT.repeat(steps(filter.after()))
}

/// Where the player is in a list to tick. inquire does not tell, so it is counted.
#[derive(Default)]
pub struct Ticking {
    pub row: usize,
    pub ticked: BTreeSet<usize>,
    /// What has been typed since the last tick or move.
    word: String,
    /// Whether a comma or a space has just ended a word, so that a second one must not untick it.
    is_after_a_word: bool,
    /// A word that was typed and named no item.
    pub unknown: Option<String>,
}

impl Ticking {
    pub fn steer(&mut self, items: &[String], key: &Key) -> String {
        let (row, rows) = (self.row, items.len());
        let (next, typed) = match key {
            Key::Up => ((row + rows - 1) % rows, UP),
            Key::Down => ((row + 1) % rows, DOWN),
            Key::Home | Key::PageUp => (0, FIRST_ROW),
            Key::End | Key::PageDown => (rows - 1, LAST_ROW),
            Key::Right => {
                self.ticked.extend(0..rows);
                (row, RIGHT)
            }
            Key::Left => {
                self.ticked.clear();
                (row, LEFT)
            }
            Key::Text(text) => return text.chars().map(|sign| self.take(items, sign)).collect(),
            _ => (row, ""),
        };
        (self.row, self.is_after_a_word) = (next, false);
        self.word.clear();
        typed.into()
    }

    fn take(&mut self, items: &[String], sign: char) -> String {
        let was_after_a_word = std::mem::take(&mut self.is_after_a_word);
        if sign != ' ' && sign != ',' {
            self.word.push(sign.to_ascii_lowercase());
            self.row = self.named(items).unwrap_or(self.row);
            return FIRST_ROW.to_owned() + &DOWN.repeat(self.row);
        }
        self.is_after_a_word = !self.word.is_empty();
        let is_meant = if self.is_after_a_word { self.end_word(items) } else { !was_after_a_word };
        // A space switches a tick, but a comma only ever sets it.
        let switches = is_meant
            && (self.ticked.insert(self.row) || sign == ' ' && self.ticked.remove(&self.row));
        if switches { " " } else { "" }.into()
    }

    /// Whether a word was being typed, and it named the current row.
    pub fn end_word(&mut self, items: &[String]) -> bool {
        let is_known = self.named(items).is_some();
        let word = std::mem::take(&mut self.word);
        let was_typed = !word.is_empty();
        if was_typed && !is_known {
            self.unknown = Some(word);
        }
        was_typed && is_known
    }

    /// The first item that starts with the word.
    fn named(&self, items: &[String]) -> Option<usize> {
        items.iter().position(|item| item.starts_with(&self.word))
    }
}
