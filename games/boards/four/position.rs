//! The stones on the board, and what they are worth.

use std::fmt;

use super::bits::{self, BOARD, BOTTOM, COLUMNS, SQUARES, Squares, fours, gaps, mirrored};
use crate::text::{Refusal, quote, refuse, typed};

/// For the side to move: 22 less the stones with which it wins, the negative of that if it loses,
/// or 0 for a draw.
pub type Score = i32;

/// How a game ends for one side if both play their best, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss = -1,
    Draw,
    Win,
}

impl Outcome {
    pub(super) fn for_the_other(self) -> Self {
        [Self::Win, Self::Draw, Self::Loss][(self as i32 + 1) as usize]
    }
}

/// It is written from 1, and counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(pub(super) usize);

impl Column {
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub(super) fn of(square: Squares) -> Self {
        Self(square.trailing_zeros() as usize / 7)
    }

    pub(super) fn squares(self) -> Squares {
        bits::column(self.0)
    }

    pub(super) fn mirrored(self) -> Self {
        Self(COLUMNS - 1 - self.0)
    }

    /// The columns that `text` lists, as in `4453` or `4 4 5 3`.
    pub(super) fn read_all(text: &str) -> Result<Vec<Self>, Refusal> {
        let text = typed::normalise(text);
        let items = Vec::from_iter(typed::items(&text));
        if items.len() > 1 && items.iter().any(|item| item.chars().count() > 1) {
            refuse!("Give only the columns, as in 4453, and not {text}.", text = quote(&text));
        }
        let read = |key: char| match key {
            '1'..='7' => Ok(Self(key as usize - '1' as usize)),
            _ => refuse!(
                "A column is a digit from 1 to 7, and not {key}.",
                key = quote(&key.to_string())
            ),
        };
        items.iter().flat_map(|item| item.chars()).map(read).collect()
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The stones of the side to move.
    pub(super) own: Squares,
    pub(super) all: Squares,
}

impl Position {
    /// The position after the columns that `moves` lists, in a game that is not over.
    pub fn read(moves: &str) -> Result<Self, Refusal> {
        let mut position = Self::default();
        for (number, column) in (1..).zip(Column::read_all(moves)?) {
            if !position.has_room_in(column) {
                refuse!("Move {number} is in column {column}, which is full.", number, column);
            }
            position = position.after(column);
            if position.is_over() {
                refuse!("The game is over after move {number}.", number);
            }
        }
        Ok(position)
    }

    /// How many stones have been played.
    pub(super) fn stones(self) -> i32 {
        self.all.count_ones() as i32
    }

    pub(super) fn theirs(self) -> Squares {
        self.own ^ self.all
    }

    /// The squares in which a stone can land.
    pub(super) fn playable(self) -> Squares {
        (self.all + BOTTOM) & BOARD
    }

    pub(super) fn has_room_in(self, column: Column) -> bool {
        self.playable() & column.squares() != 0
    }

    pub(super) fn columns(self) -> impl Iterator<Item = Column> {
        (0..COLUMNS).map(Column).filter(move |&column| self.has_room_in(column))
    }

    pub(super) fn after(self, column: Column) -> Self {
        Self { own: self.theirs(), all: self.all | self.playable() & column.squares() }
    }

    /// The same stones, with the other side to move.
    pub(super) fn passed(self) -> Self {
        Self { own: self.theirs(), ..self }
    }

    /// The empty squares that would give the side to move four in a row.
    pub(super) fn threats(self) -> Squares {
        gaps(self.own) & (BOARD ^ self.all)
    }

    /// Those of them that it can play at once.
    pub(super) fn wins(self) -> Squares {
        self.threats() & self.playable()
    }

    /// Whether the last move made four in a row.
    pub(super) fn is_lost(self) -> bool {
        fours(self.theirs()) != 0
    }

    pub(super) fn is_over(self) -> bool {
        self.is_lost() || self.all == BOARD
    }

    /// The score of a win by the side to move with the last of this many more `moves` of its own.
    pub(super) fn win_in(self, moves: i32) -> Score {
        (SQUARES + 3 - self.stones()) / 2 - moves
    }

    /// A number that no other position has.
    pub(super) fn key(self) -> u64 {
        self.own + self.all + BOTTOM
    }

    pub(super) fn mirrored(self) -> Self {
        Self { own: mirrored(self.own), all: mirrored(self.all) }
    }
}
