//! Fitting prose to a narrow terminal.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator};
use unicode_width::UnicodeWidthStr;

use super::style;

/// Marks a place without a space where a line may break. It is never printed.
pub const MAY_BREAK: char = '\u{200b}';

/// A space at which a line may not break. It is printed as a plain one.
pub const NO_BREAK: char = '\u{a0}';

/// The columns that `text` takes, its colour codes aside.
pub fn width_of(text: &str) -> usize {
    style::plain(text).width()
}

/// `text` with spaces after it, up to `width`.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(width_of(text)))
}

/// As much of `text` as fits in `width`. Its colour codes are all kept, so none is left open.
pub fn clipped(text: &str, width: usize) -> String {
    if width_of(text) <= width {
        return text.to_owned();
    }
    let (mut kept, mut is_in_code, mut is_full) = (String::new(), false, false);
    for letter in text.chars() {
        is_in_code |= letter == '\x1b';
        kept.push(letter);
        if !is_in_code && (is_full || width_of(&kept) > width) {
            kept.pop();
            is_full = true;
        }
        is_in_code &= letter != 'm';
    }
    kept
}

/// Each line of `text`, broken between words and with its indent kept.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let wrap_line = |line| {
        let line: &str = line;
        let indent = &line[..line.len() - line.trim_start().len()];
        textwrap::wrap(
            line,
            Options::new(width)
                .subsequent_indent(indent)
                .word_separator(WordSeparator::Custom(words))
                .word_splitter(textwrap::WordSplitter::NoHyphenation),
        )
    };
    text.split('\n').flat_map(wrap_line).map(|line| line.replace(MAY_BREAK, "")).collect()
}

fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    Box::new(line.split_inclusive([' ', MAY_BREAK]).map(Word::from))
}
