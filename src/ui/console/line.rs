//! One line of text as it is being typed.

use brain_games::text::printable;
use unicode_segmentation::UnicodeSegmentation;

use super::keys::Key;

const MOST_CHARACTERS: usize = 200;

#[derive(Default)]
pub struct Line {
    text: String,
    /// An offset in bytes.
    cursor: usize,
}

impl Line {
    pub fn text(&self) -> String {
        self.text.clone()
    }

    /// The text to the left of the cursor.
    pub fn before(&self) -> &str {
        &self.text[..self.cursor]
    }

    pub fn after(&self) -> &str {
        &self.text[self.cursor..]
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Replaces the text, and puts the cursor at its end.
    pub fn set(&mut self, text: &str) {
        *self = Self::default();
        self.insert(text);
    }

    /// A letter with its accents, or an emoji with its modifiers, is one step.
    pub fn edit(&mut self, key: &Key) {
        let left = self.cursor - self.before().graphemes(true).next_back().map_or(0, str::len);
        let right = self.cursor + self.after().graphemes(true).next().map_or(0, str::len);
        match key {
            Key::Text(text) => self.insert(text),
            Key::Left => self.cursor = left,
            Key::Right => self.cursor = right,
            Key::Home => self.cursor = 0,
            Key::End => self.cursor = self.text.len(),
            Key::Backspace => self.erase_to(left),
            Key::Delete | Key::EndOfInput => self.erase_to(right),
            Key::EraseToStart => self.erase_to(0),
            Key::EraseToEnd => self.erase_to(self.text.len()),
            Key::EraseWord => {
                let rest = self.before().trim_end().trim_end_matches(|c: char| !c.is_whitespace());
                self.erase_to(rest.len());
            }
            Key::Esc => self.set(""),
            _ => {}
        }
    }

    fn insert(&mut self, text: &str) {
        let room = MOST_CHARACTERS.saturating_sub(self.text.chars().count());
        let text: String = printable(text).chars().take(room).collect();
        self.text.insert_str(self.cursor, &text);
        self.cursor += text.len();
    }

    fn erase_to(&mut self, offset: usize) {
        let erased = offset.min(self.cursor)..offset.max(self.cursor);
        self.cursor = erased.start;
        self.text.drain(erased);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_edit_at_the_cursor() {
        let mut line = Line::default();
        line.set("red gre\u{301}n blue");
        for (key, expected) in [
            (Key::EraseWord, "red gre\u{301}n |"),
            (Key::Backspace, "red gre\u{301}n|"),
            (Key::Left, "red gre\u{301}|n"),
            (Key::Left, "red gr|e\u{301}n"),
            (Key::Delete, "red gr|n"),
            (Key::Text("e👍🏽".into()), "red gre👍🏽|n"),
            (Key::Backspace, "red gre|n"),
            (Key::Home, "|red gren"),
            (Key::Right, "r|ed gren"),
            (Key::EraseToStart, "|ed gren"),
            (Key::EraseToEnd, "|"),
            (Key::Right, "|"),
        ] {
            line.edit(&key);
            assert_eq!(format!("{}|{}", line.before(), line.after()), expected);
        }
    }
}
