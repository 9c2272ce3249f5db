//! Writing codes the way that the player writes them.

use brain_games::blocks::Board;
use brain_games::mastermind::{Code, Position, Size};
use brain_games::text::{count, list, singular, tr};

use super::Clue;
use crate::console::style;

#[derive(Clone, Copy)]
pub struct Writer {
    pub size: Size,
    /// Whether the player has typed a guess in digits.
    pub wants_digits: bool,
}

impl Writer {
    /// The digits of `code`, if they are wanted and it is not written in digits anyway.
    fn digits(self, code: Code) -> Option<String> {
        Some(code.digits()).filter(|digits| self.wants_digits && *digits != self.size.write(code))
    }

    pub fn as_typed(self, code: Code) -> String {
        self.digits(code).unwrap_or_else(|| self.size.game().shown(&self.size.write(code)))
    }

    pub fn painted(self, code: Code) -> String {
        style::code(self.size.game(), self.size.write(code))
    }

    /// A fixed line keeps its letters, so the digits have a line of their own.
    pub fn advice(
        self,
        code: Code,
        line: impl Fn(String) -> String,
    ) -> impl Iterator<Item = String> {
        let digits = self.digits(code).map(|digits| tr!("In digits: {digits}", digits));
        [line(self.painted(code))].into_iter().chain(digits)
    }

    /// Names what is left, if that is a handful.
    pub fn few_left(self, position: &Position) -> Option<String> {
        let codes = position.candidates();
        let each =
            codes.iter().map(|&code| self.digits(code).unwrap_or_else(|| self.painted(code)));
        (2..=10).contains(&codes.len()).then(|| tr!("They are {each}.", each = list(each, "and")))
    }

    pub fn solved(self, guesses: usize, code: Code) -> String {
        let (guesses, secret) = (count(guesses, "guess"), singular(self.size.words().code));
        let digits = self.digits(code).map(|digits| format!(" ({digits})")).unwrap_or_default();
        tr!(
            "Solved in {guesses}: your {secret} is {code}.",
            guesses,
            secret,
            code = self.painted(code) + &digits
        )
    }

    pub fn board(self, clues: &[Clue]) -> Board {
        let mut board = self.size.board(clues);
        for (row, &(guess, _)) in board.rows.iter_mut().zip(clues) {
            row.played = self.as_typed(guess);
            row.cells
                .iter_mut()
                .zip(row.played.chars())
                .for_each(|(cell, it)| cell.text = it.into());
        }
        board
    }
}
