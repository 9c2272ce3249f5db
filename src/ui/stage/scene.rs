//! How a round is shown, and the rows of it that are finished.

use brain_games::blocks::{Board, Field};
use brain_games::engine::{Round, Session, Verdicts};

use super::{numbers, pegs};
use crate::ui::console::{Room, wrap};
use crate::ui::words;

#[derive(Default)]
pub enum Scene {
    /// A question, its answer and its verdict, one under the other.
    #[default]
    Dialogue,
    Board(Board),
    /// One question after another in the same place.
    Race,
}

impl Scene {
    /// This builds a secret's board, so keep the result while the round stays the same.
    pub fn of(session: &Session, round: &Round) -> Self {
        match round.question.board_after(&round.moves) {
            Some(board) => Self::Board(board),
            None if session.terms.verdicts == Verdicts::Explained => Self::Dialogue,
            None => Self::Race,
        }
    }

    /// What has been printed of `round` so far.
    pub fn recap(&self, round: &Round, room: Room) -> Vec<String> {
        let question = wrap(&words::question(round), room.width);
        match self {
            Self::Dialogue => question,
            Self::Board(board) => {
                let rows = (0..board.rows.len()).flat_map(|at| board_row(round, board, at, room));
                question.into_iter().chain([String::new()]).chain(rows).collect()
            }
            Self::Race => Vec::new(),
        }
    }
}

pub fn last_row(round: &Round, board: &Board, room: Room) -> Vec<String> {
    let last = board.rows.len().checked_sub(1);
    last.map(|last| board_row(round, board, last, room)).unwrap_or_default()
}

fn board_row(round: &Round, board: &Board, index: usize, room: Room) -> Vec<String> {
    let (row, is_win) = (&board.rows[index], round.is_won() && index + 1 == board.rows.len());
    let said = if is_win { words::correct() } else { words::row(row) };
    match &board.field {
        Field::Pegs { pegs, .. } | Field::Digits { digits: pegs } => {
            vec![pegs::Drawing::new(round, *pegs, room).finished(index, row, &said)]
        }
        Field::Numbers { all, .. } => numbers::finished(all, row, &said, room),
    }
}
