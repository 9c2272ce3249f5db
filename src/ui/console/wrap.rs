//! Fitting prose to a narrow terminal.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator};

/// Long enough that it is a list of numbers, and not one number with its thousands marked.
const LIST_LENGTH: usize = 20;

/// Each line of `text`, broken between words and with its indent kept.
pub fn wrap(text: &str, width: usize) -> Vec<Cow<'_, str>> {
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
    text.split('\n').flat_map(wrap_line).collect()
}

/// A progression has no spaces, so it may break after a comma rather than inside a number.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let pieces = line
        .split_inclusive(' ')
        .flat_map(|word| word.split_inclusive(move |c| c == ',' && word.len() > LIST_LENGTH));
    Box::new(pieces.map(Word::from))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_progression_breaks_between_its_numbers() {
        let lines = wrap("Question: 7,79,..,223,295,367,439,511,583,655", 40);
        assert_eq!(lines, ["Question: 7,79,..,223,295,367,439,511,", "583,655"]);
    }
}
