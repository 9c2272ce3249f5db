//! How codes and their feedback are written: as coloured pegs, or as Bulls and Cows has them.

use super::code::{COLOURS, DIGITS, Notation};
use super::{Bulls, Code, Feedback, Mastermind, Size};
use crate::api::blocks::{Block, Board, Cell, Pip, Row};
use crate::api::{Description, Game};
use crate::text::{
    Refusal, count, join, lines, list, peg_letter, plural, quote, refuse, tr, translated, typed,
};

const COLOURS_IN_A_LINE: usize = 8;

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
            Notation::Digits => tr!("0 to 9"),
        }
    }

    /// Feedback in words.
    pub fn clue(self, feedback: Feedback) -> String {
        match self.notation {
            Notation::Colours => feedback.to_string(),
            Notation::Digits => {
                format!("{}, {}", count(feedback.exact, "bull"), count(feedback.misplaced, "cow"))
            }
        }
    }

    /// The pegs of `code`, in their colours.
    pub(super) fn cells(self, code: Code) -> Vec<Cell> {
        let cell = |letter| Cell {
            colour: self.game().colour_of(letter),
            ..Cell::new(peg_letter(letter))
        };
        self.write(code).chars().map(cell).collect()
    }

    /// The board that holds these guesses and their feedback.
    pub fn board(self, clues: &[(Code, Feedback)]) -> Board {
        let row = |&(guess, feedback): &(Code, Feedback)| {
            let mut pips = vec![Pip::Exact; feedback.exact.into()];
            pips.extend(vec![Pip::Misplaced; feedback.misplaced.into()]);
            pips.resize(self.pegs, Pip::Absent);
            let (played, cells) = (self.write(guess), self.cells(guess));
            Row { played, cells, pips, words: self.clue(feedback), detail: None }
        };
        let named = |(colour, name): (u8, &&str)| {
            let peg = self.cells(Code::new(&[colour])).remove(0);
            // The tenth colour is typed as 0.
            (peg, {
                let rest = String::from_iter(translated(name).chars().skip(1));
                format!("{}={}{rest}", (colour + 1) % 10, lines::pegs(&name[..1]))
            })
        };
        let key = Vec::from_iter((0..).zip(self.colour_names()).map(named));
        let aids = Vec::from_iter((!key.is_empty()).then_some(Block::Key(key)));
        Board { rows: clues.iter().map(row).collect(), places: self.pegs, aids, ..Board::default() }
    }

    pub(super) fn legend(self) -> Vec<String> {
        let named = |name: &&str| format!("{}={}", lines::pegs(&name[..1]), translated(name));
        let rows = self.colour_names().chunks(COLOURS_IN_A_LINE);
        let rows =
            Vec::from_iter(rows.map(|row| format!("  {}", join(row.iter().map(named), "  "))));
        let heading =
            tr!("Type a code as letters, or as digits from {digits}:", digits = self.digits());
        if rows.is_empty() { rows } else { [vec![heading], rows].concat() }
    }

    /// Digits need no names.
    fn colour_names(self) -> &'static [&'static str] {
        if self.notation == Notation::Colours { &COLOURS[..self.colours] } else { &[] }
    }

    /// The digits that stand for the colours.
    fn digits(self) -> String {
        if self.colours < 10 {
            tr!("1 to {colours}", colours = self.colours)
        } else {
            tr!("1 to 9, then 0")
        }
    }

    /// Reads a code of this size from letters, digits or colour names.
    pub fn parse_code(self, text: &str) -> Result<Code, Refusal> {
        let (pegs, words) = (self.parse_pegs(text)?, self.words());
        if pegs.len() != self.pegs {
            let (given, needed) = (count(pegs.len(), words.peg), self.pegs);
            let letters = self.game().shown(&self.letters());
            match pegs.len() < self.pegs {
                true => refuse!(
                    "Too short: that is {given}. Type {needed}, from {letters}.",
                    given,
                    needed,
                    letters
                ),
                false => refuse!(
                    "Too long: that is {given}. Type {needed}, from {letters}.",
                    given,
                    needed,
                    letters
                ),
            }
        }
        let code = Code::new(&pegs);
        if let Some(colour) = code.repeated().filter(|_| !self.repeats) {
            let (name, needed, kinds) = (words.name(colour as u8), self.pegs, plural(words.kind));
            refuse!("That repeats {name}. Type {needed} different {kinds}.", name, needed, kinds);
        }
        Ok(code)
    }

    pub(super) fn parse_pegs(self, text: &str) -> Result<Vec<u8>, Refusal> {
        let mut pegs = Vec::new();
        // The player's own language has the first say.
        let names = [COLOURS.map(translated).to_vec(), COLOURS.map(String::from).to_vec()];
        for word in typed::items(&typed::normalise(text)) {
            let mut rest = word;
            while let Some(first) = rest.chars().next() {
                // No colour's name can be mistaken for a code, since each has a letter that is not
                // the initial of any colour.
                let name = names.iter().flatten().find(|name| rest.starts_with(*name));
                let typed = &rest[..name.map_or(first.len_utf8(), String::len)];
                let is_called = |names: &Vec<String>| {
                    names[..self.colours].iter().position(|it| it.starts_with(typed))
                };
                let by_name =
                    names.iter().find_map(is_called).filter(|_| self.notation == Notation::Colours);
                let colour =
                    by_name.or(DIGITS[..self.colours].iter().position(|&digit| digit == typed));
                pegs.push(colour.ok_or_else(|| self.no_such_peg(typed))? as u8);
                rest = &rest[typed.len()..];
            }
        }
        Ok(pegs)
    }

    fn no_such_peg(self, typed: &str) -> Refusal {
        let (typed, letters) = (quote(typed), self.game().shown(&self.letters()));
        Refusal::new(match self.notation {
            Notation::Colours => tr!(
                "{typed} is not a colour here. Use {letters}, or {digits}.",
                typed,
                letters = list(letters.split(' '), "or"),
                digits = self.digits()
            ),
            Notation::Digits => tr!("{typed} is not a digit. Use {letters}.", typed, letters),
        })
    }
}
