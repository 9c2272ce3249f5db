//! What the parts of a code are called.

use super::code::Notation;
use super::code::{COLOURS, DIGITS};
use super::{Code, Size};
use crate::text::{msg, noun, tr, translated};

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

    colours: &'static [&'static str],
}

const COLOUR_WORDS: Words = Words {
    code: noun("code"),
    peg: noun("peg"),
    kind: noun("colour"),
    counts: msg!("exact,misplaced"),
    counts_in_full: msg!("the exact and the misplaced pegs"),
    example: "rgby",

    colours: &COLOURS,
};
const DIGIT_WORDS: Words = Words {
    code: noun("number"),
    peg: noun("digit"),
    kind: noun("digit"),
    counts: msg!("bulls,cows"),
    counts_in_full: msg!("the bulls and the cows"),
    example: "1234",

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
    fn are_digits(self) -> bool {
        self.colours == DIGITS
    }

    pub(super) fn name(self, colour: u8) -> String {
        translated(self.colour(colour))
    }

    /// A bare digit at the start of a sentence would join the one before.
    pub(super) fn name_at_the_start(self, colour: u8) -> String {
        let name = self.name(colour);
        if self.are_digits() { tr!("the digit {name}", name) } else { name }
    }

    fn colour(self, colour: u8) -> &'static str {
        self.colours[usize::from(colour)]
    }

    /// `peg 1`, for the place with index 0.
    pub(super) fn place(self, index: usize) -> String {
        let number = index + 1;
        if self.are_digits() { tr!("place {number}", number) } else { tr!("peg {number}", number) }
    }

    pub(super) fn write(self, code: Code) -> String {
        code.colours().map(|colour| &self.colour(colour)[..1]).collect()
    }
}
