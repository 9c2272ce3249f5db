//! How a game is answered, shared, ranked and grouped. Its [`Description`](super::Description) says which.

use crate::text::msg;

/// The kind of game that it is, for lists and for a varied sitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Genre {
    Numbers,
    Puzzles,
    Logic,
    Memory,
    Attention,
    Strategy,
}

impl Genre {
    /// In the order in which they are listed.
    pub const ALL: [Self; 6] =
        [Self::Numbers, Self::Puzzles, Self::Logic, Self::Memory, Self::Attention, Self::Strategy];

    /// In English, as a heading.
    pub fn name(self) -> &'static str {
        [
            msg!("Numbers"),
            msg!("Puzzles"),
            msg!("Logic"),
            msg!("Memory"),
            msg!("Attention"),
            msg!("Strategy"),
        ][self as usize]
    }
}

/// For each level, the most that a whole game may take and still earn a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    /// The time of all its rounds.
    Seconds(&'static [u16]),
    /// Its guesses, or its [moves](super::blocks::View::moves).
    Moves(&'static [u16]),
}

/// How a player at a terminal gives a move. Each can also be typed as a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answering {
    /// A line, and Enter.
    Line,
    /// Yes or no, of which a race takes the first letter.
    YesOrNo,
    /// One of these keys, each of which stands for a line.
    Keys(&'static [(Key, &'static str)]),
    /// A cursor in the board's grid, which the arrows or a click move.
    Cursor {
        /// The keys that give a line such as `b2 3`. With `0` among them, so does Backspace.
        symbols: &'static str,
        /// Whether Space switches to lines such as `b2 ?3`. Otherwise Space, Enter or a click gives
        /// the square's name alone.
        has_pencil: bool,
    },
    /// A column of the board's grid: by its digit, a click, or the arrows and Enter.
    Columns,
}

/// A key that a game can give a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Char(char),
}

/// When the turn passes, if several play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    /// Each player has a question of their own.
    EachQuestion,
    /// They share a question, and the turn passes with each attempt at it.
    EachAttempt,
    /// Two play against each other, and the turn passes with each step. Someone who is alone plays
    /// against the game, which sees that in [`Settings::players`](super::Settings::players).
    TwoSides,
}

/// What a leaderboard holds, and in what order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// Won games of the usual number of rounds.
    FastestGame,
    /// Won rounds, by the seconds shown and then by guesses.
    FastestRound,
    /// Solved puzzles, by their time.
    FastestPuzzle,
    /// Won rounds, by guesses. Only the best one is shown.
    FewestGuesses,
    /// Won rounds, by their [moves](super::blocks::View::moves) and then by time. So `undo` is help.
    FewestMoves,
    /// Games that were played to their end, by points.
    HighestScore,
}

impl Ranking {
    /// Whether each round is a result of its own.
    pub fn is_by_round(self) -> bool {
        !matches!(self, Self::FastestGame | Self::HighestScore)
    }

    /// Whether each round ranks by the time that it took.
    pub fn times_rounds(self) -> bool {
        matches!(self, Self::FastestRound | Self::FastestPuzzle)
    }
}
