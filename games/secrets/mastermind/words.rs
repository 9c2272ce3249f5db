//! What the parts of a code are called.

use super::code::{COLOURS, DIGITS};
use super::notation::Notation;
use super::{Code, Size};

#[derive(Clone, Copy)]
pub struct Words {
    /// What is hidden.
    pub code: &'static str,
    /// What it is made of.
    pub(super) peg: &'static str,
    /// What tells one peg from another.
    pub(super) kind: &'static str,
    /// The two counts of a feedback, as they are typed.
    pub counts: &'static str,
    /// The same in a sentence.
    pub counts_in_full: &'static str,
    /// A guess.
    pub example: &'static str,
    place: &'static str,
    /// What goes before a colour that starts a sentence. A bare digit would join the one before.
    pub(super) article: &'static str,
    colours: &'static [&'static str],
}

const COLOUR_WORDS: Words = Words {
    code: "code",
    peg: "peg",
    kind: "colour",
    counts: "exact,misplaced",
    counts_in_full: "the exact and the misplaced pegs",
    example: "rgby",
    place: "peg",
    article: "",
    colours: &COLOURS,
};
const DIGIT_WORDS: Words = Words {
    code: "number",
    peg: "digit",
    kind: "digit",
    counts: "bulls,cows",
    counts_in_full: "the bulls and the cows",
    example: "1234",
    place: "place",
    article: "the digit ",
    colours: &DIGITS,
};

impl Size {
    pub fn words(self) -> Words {
        match self.notation {
            Notation::Colours => COLOUR_WORDS,
            Notation::Digits => DIGIT_WORDS,
        }
    }
}

impl Words {
    pub(super) fn colour(self, colour: u8) -> &'static str {
        self.colours[usize::from(colour)]
    }

    /// `peg 1`, for the place with index 0.
    pub(super) fn place(self, index: usize) -> String {
        format!("{} {}", self.place, index + 1)
    }

    pub(super) fn write(self, code: Code) -> String {
        code.colours().map(|colour| &self.colour(colour)[..1]).collect()
    }
}
