//! What to type into inquire's lists for each of the player's keys.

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
    /// What has been typed to get to the row, since the last tick.
    pub typed: String,
}

impl Ticking {
    pub fn steer(&mut self, items: &[String], key: &Key) -> String {
        let (row, rows, so_far) = (self.row, items.len(), std::mem::take(&mut self.typed));
        let (next, typed) = match key {
            Key::Up => ((row + rows - 1) % rows, UP),
            Key::Down => ((row + 1) % rows, DOWN),
            Key::Home | Key::PageUp => (0, FIRST_ROW),
            Key::End | Key::PageDown => (rows - 1, LAST_ROW),
            Key::Right => (row, RIGHT),
            Key::Left => (row, LEFT),
            Key::Text(text) if text == " " || text == "," => (row, " "),
            Key::Text(text) => return self.seek(items, [so_far + text, text.clone()]),
            _ => (row, ""),
        };
        self.row = next;
        typed.into()
    }

    /// Goes to the first item that starts with one of `starts`.
    fn seek(&mut self, items: &[String], starts: [String; 2]) -> String {
        let found =
            |start: String| Some((items.iter().position(|item| item.starts_with(&start))?, start));
        let Some((row, start)) = starts.into_iter().find_map(found) else { return String::new() };
        *self = Self { row, typed: start };
        FIRST_ROW.to_owned() + &DOWN.repeat(row)
    }
}
