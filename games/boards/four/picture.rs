//! A position as the player sees it.

use super::bits::{COLUMNS, ROWS, Squares, in_fours};
use super::position::{Position, Score};
use crate::api::blocks::{Cell, Grid, Labels, Light};
use crate::text::{count, tr};

/// The mark and the colour of a side's stones.
pub(super) type Stone = (char, u8);

pub(super) const X: Stone = ('X', 203);
pub(super) const O: Stone = ('O', 220);

/// Where `squares` are in a [`Grid`], whose top row comes first.
pub(super) fn indexes(squares: Squares) -> impl Iterator<Item = usize> {
    let bit = |at: usize| at % COLUMNS * 7 + ROWS - 1 - at / COLUMNS;
    (0..COLUMNS * ROWS).filter(move |&at| squares >> bit(at) & 1 == 1)
}

impl Position {
    /// The stone of the side to move and that of the other, from those of the first and the second.
    pub(super) fn sides(self, [first, second]: [Stone; 2]) -> [Stone; 2] {
        if self.stones() % 2 == 0 { [first, second] } else { [second, first] }
    }

    pub(super) fn drawn(self, stones: [Stone; 2]) -> Grid {
        let mut grid =
            Grid { labels: Labels::Columns, ..Grid::of_regions(COLUMNS, ROWS, |square| square) };
        for (squares, (mark, colour)) in
            [self.own, self.theirs()].into_iter().zip(self.sides(stones))
        {
            let cell = Cell { text: mark.into(), colour: Some(colour) };
            indexes(squares).for_each(|at| grid.squares[at].cell = cell.clone());
        }
        indexes(in_fours(self.theirs())).for_each(|at| grid.squares[at].light = Light::Full);
        grid
    }

    /// With X for whoever started.
    pub fn grid(self) -> Grid {
        self.drawn([X, O])
    }

    /// What its `score` means, in the marks of its [grid](Self::grid).
    pub fn outlook(self, score: Score) -> String {
        let [(mark, _), (rival, _)] = self.sides([X, O]);
        // The score counts the winner's stones from the start of the game.
        let moves = 22 - score.abs() - (self.stones() + i32::from(score < 0)) / 2;
        let moves = count(moves as usize, "move");
        match score {
            0 => tr!("{mark} is to move. With the best play it is a draw.", mark),
            1.. => tr!("{mark} is to move, and can force four within {moves}.", mark, moves),
            _ => tr!(
                "{mark} is to move, but {rival} can force four within {moves}.",
                mark,
                rival,
                moves
            ),
        }
    }
}
