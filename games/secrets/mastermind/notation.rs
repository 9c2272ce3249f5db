//! How codes and their feedback are written: as coloured pegs, or as Bulls and Cows has them.

use super::code::{COLOURS, DIGITS};
use super::{Bulls, Code, Feedback, Mastermind, Size};
use crate::api::blocks::{Clue, Field, lines};
use crate::api::{Description, Game};
use crate::text::{Refusal, count, join, list, quote, refuse, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Notation {
    Colours,
    Digits,
}

impl Size {
    /// The game that is played in this notation.
    pub fn game(self) -> &'static Description {
        match self.notation {
            Notation::Colours => Mastermind::description(),
            Notation::Digits => Bulls::description(),
        }
    }

    /// `rgby`, or `1234`.
    pub fn write(self, code: Code) -> String {
        self.words().write(code)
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
            let name = words.colour(colour as u8);
            refuse!("That repeats {name}. Type {} different {}s.", self.pegs, words.kind);
        }
        Ok(code)
    }

    pub(super) fn parse_pegs(self, text: &str) -> Result<Vec<u8>, Refusal> {
        let mut pegs = Vec::new();
        for word in typed::items(&typed::normalise(text)) {
            let mut rest = word;
            while let Some(first) = rest.chars().next() {
                // No colour's name can be mistaken for a code, since each has a letter that is not
                // the initial of any colour.
                let typed = COLOURS.into_iter().find(|name| rest.starts_with(name));
                let typed = typed.unwrap_or(&rest[..first.len_utf8()]);
                let is_typed = |&colour: &usize| {
                    self.words().colour(colour as u8).starts_with(typed) || DIGITS[colour] == typed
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
                lines::digits_for(self.colours)
            ),
            Notation::Digits => format!("{typed} is not a digit. Use {letters}."),
        })
    }
}
