//! Where a round of several moves stands.

use std::ops::RangeInclusive;

use super::{Cell, Grid};
use crate::api::Move;

/// A round as the player sees it. It holds only what they have been told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// A row for each attempt. Each is printed once, and stays on the screen.
    pub rows: Vec<Row>,
    /// How many cells a guess fills, or 0 if guesses are only written out.
    pub places: usize,
    /// The cells that a half-typed guess fills so far.
    pub typed: Vec<Cell>,
    /// What the steps have made of the puzzle. It is shown afresh after each of them.
    pub position: Vec<Block>,
    /// What helps the eye, under the prompt. Plain lines leave it out.
    pub aids: Vec<Block>,
}

impl Board {
    /// A row for each answer, with its clue, and for each hint that cost an attempt.
    pub fn of(moves: &[Move]) -> Self {
        let row = |made: &Move| {
            match made {
                Move::Answer(verdict) if !made.gives_up() => {
                    Some(verdict.clue.clone().unwrap_or_default())
                }
                Move::Hint(hint) if hint.costs_attempt => Some(hint.lines.join(" ")),
                _ => None,
            }
            .map(|words| Row {
                played: made.input().to_owned(),
                words,
                ..Row::default()
            })
        };
        Self { rows: moves.iter().filter_map(row).collect(), ..Self::default() }
    }

    /// Only a position, with no rows.
    pub fn with_position(position: Vec<Block>) -> Self {
        Self { position, ..Self::default() }
    }

    /// The grid in its position, if there is one.
    pub fn grid(&self) -> Option<&Grid> {
        self.position
            .iter()
            .find_map(|it| if let Block::Grid(grid) = it { Some(grid) } else { None })
    }
}

/// One attempt, and what it was told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The move, as it is typed.
    pub played: String,
    /// The same as cells, on a board that has [places](Board::places).
    pub cells: Vec<Cell>,
    /// The clue as a mark for each place.
    pub pips: Vec<Pip>,
    /// The clue in words.
    pub words: String,
    /// What the pips say beyond those, for plain lines.
    pub detail: Option<String>,
}

/// A mark for one place of a guess, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pip {
    /// Right, and in its place.
    Exact,
    /// Right, but in another place.
    Misplaced,
    /// Not in the secret.
    Absent,
}

impl Pip {
    /// Its shape, which says as much as any colour.
    pub fn symbol(self) -> char {
        ['●', '○', '·'][self as usize]
    }
}

/// One part of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// Rows of cells, after a label that may be empty.
    Cells(String, Vec<Vec<Cell>>),
    /// Cells, each with a few words on what it is.
    Key(Vec<(Cell, String)>),
    /// The numbers that have been tried, on a line.
    NumberLine(NumberLine),
    /// Named squares, in which a cursor may move.
    Grid(Grid),
    /// A few characters, as large as there is room for.
    Large(String),
    /// A sentence.
    Note(String),
}

/// A stretch of numbers, with the tries on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberLine {
    /// Its two ends.
    pub all: RangeInclusive<i64>,
    /// The part that the clues have left.
    pub open: RangeInclusive<i64>,
    /// The tries that were too low.
    pub below: Vec<i64>,
    /// The tries that were too high.
    pub above: Vec<i64>,
}
