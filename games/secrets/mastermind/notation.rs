//! How codes and their feedback are written: as coloured pegs, or as Bulls and Cows has them.

use super::code::{COLOURS, DIGITS};
use super::{Bulls, Code, Feedback, Mastermind, Size};
use crate::api::values::{Clue, Field};
use crate::api::{Description, Game};
use crate::text::{Refusal, count, join, list, quote, refuse, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Notation {
    Colours,
    Digits,
}

/// The words in which a notation is spoken of.
pub struct Words {
    /// What is hidden.
    pub secret: &'static str,
    /// What it is made of.
    pub peg: &'static str,
    /// What tells one peg from another.
    pub colour: &'static str,
    /// The two counts of a feedback, as they are typed.
    pub counts: &'static str,
    /// The same in a sentence.
    pub counts_in_full: &'static str,
    /// A guess.
    pub example: &'static str,
}

const COLOUR_WORDS: Words = Words {
    secret: "code",
    peg: "peg",
    colour: "colour",
    counts: "exact,misplaced",
    counts_in_full: "the exact and the misplaced pegs",
    example: "rgby",
};
const DIGIT_WORDS: Words = Words {
    secret: "number",
    peg: "digit",
    colour: "digit",
    counts: "bulls,cows",
    counts_in_full: "the bulls and the cows",
    example: "1234",
};

impl Size {
    /// The game that is played in this notation.
    pub fn game(self) -> &'static Description {
        match self.notation {
            Notation::Colours => Mastermind::description(),
            Notation::Digits => Bulls::description(),
        }
    }

    pub fn words(self) -> &'static Words {
        match self.notation {
            Notation::Colours => &COLOUR_WORDS,
            Notation::Digits => &DIGIT_WORDS,
        }
    }

    /// `red`, or `1`.
    pub(super) fn name(self, colour: usize) -> &'static str {
        match self.notation {
            Notation::Colours => COLOURS[colour],
            Notation::Digits => &DIGITS[colour..=colour],
        }
    }

    /// `rgby`, or `1234`.
    pub fn write(self, code: Code) -> String {
        code.colours().map(|colour| &self.name(colour.into())[..1]).collect()
    }

    /// What a peg can be: `r g b y`, or `0 to 9`.
    pub fn letters(self) -> String {
        match self.notation {
            Notation::Colours => join(COLOURS[..self.colours].iter().map(|name| &name[..1]), " "),
            Notation::Digits => "0 to 9".to_owned(),
        }
    }

    pub fn clue(self, Feedback { exact, misplaced }: Feedback) -> Clue {
        match self.notation {
            Notation::Colours => Clue::Pegs { exact, misplaced },
            Notation::Digits => Clue::Bulls { bulls: exact, cows: misplaced },
        }
    }

    pub(super) fn field(self) -> Field {
        match self.notation {
            Notation::Colours => Field::Pegs { pegs: self.pegs, colours: &COLOURS[..self.colours] },
            Notation::Digits => Field::Digits { digits: self.pegs },
        }
    }

    /// Reads a code of this size from letters, digits or colour names.
    pub fn parse_code(self, text: &str) -> Result<Code, Refusal> {
        let (pegs, words) = (self.parse_pegs(text)?, self.words());
        if pegs.len() != self.pegs {
            let fault = if pegs.len() < self.pegs { "short" } else { "long" };
            let (given, needed) = (count(pegs.len(), words.peg), self.pegs);
            refuse!("Too {fault}: that is {given}. Type {needed}, from {}.", self.letters());
        }
        let code = Code::new(&pegs);
        if let Some(colour) = code.repeated().filter(|_| !self.repeats) {
            let name = self.name(colour);
            refuse!("That repeats {name}. Type {} different {}s.", self.pegs, words.colour);
        }
        Ok(code)
    }

    pub(super) fn parse_pegs(self, text: &str) -> Result<Vec<u8>, Refusal> {
        let mut pegs = Vec::new();
        for word in typed::items(&typed::normalise(text)) {
            let mut rest = word;
            while let Some(first) = rest.chars().next() {
                // Every name has a letter that is no colour's, so none can be read as a code.
                let typed = COLOURS.into_iter().find(|name| rest.starts_with(name));
                let typed = typed.unwrap_or(&rest[..first.len_utf8()]);
                let is_typed = |&colour: &usize| {
                    self.name(colour).starts_with(typed) || DIGITS[colour..].starts_with(typed)
                };
                let colour = (0..self.colours).find(is_typed);
                pegs.push(colour.ok_or_else(|| self.no_such_peg(typed))? as u8);
                rest = &rest[typed.len()..];
            }
        }
        Ok(pegs)
    }

    fn no_such_peg(self, typed: &str) -> Refusal {
        let (typed, letters) = (quote(typed), self.letters());
        Refusal::new(match self.notation {
            Notation::Colours => format!(
                "{typed} is not a colour here. Use {}, or {}.",
                list(letters.split(' '), "or"),
                crate::api::values::lines::digits_for(self.colours)
            ),
            Notation::Digits => format!("{typed} is not a digit. Use {letters}."),
        })
    }
}
