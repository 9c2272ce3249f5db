//! The challenge that is the same for everyone on one date.

use crate::api::{Entry, Question, Rng, Settings};
use crate::boards::slide::Slide;
use crate::grids::binary::Binary;
use crate::grids::cages::Cages;
use crate::grids::queens::Queens;
use crate::grids::sudoku::Sudoku;
use crate::puzzles::target::Target;
use crate::quizzes::balance::Balance;
use crate::quizzes::calculator::Calculator;
use crate::quizzes::even::Even;
use crate::quizzes::gcd::Gcd;
use crate::quizzes::prime::Prime;
use crate::quizzes::progression::Progression;
use crate::secrets::equation::Equation;
use crate::secrets::guess::Guess;
use crate::secrets::mastermind::Mastermind;

/// This is not the catalogue, because adding a game must not change what a date deals.
const COURSE: [(Entry, &str); 8] = [
    (Entry::of::<Balance>(), "medium"),
    (Entry::of::<Calculator>(), "medium"),
    (Entry::of::<Even>(), "medium"),
    (Entry::of::<Gcd>(), "medium"),
    (Entry::of::<Prime>(), "medium"),
    (Entry::of::<Progression>(), "medium"),
    (Entry::of::<Guess>(), "medium"),
    (Entry::of::<Mastermind>(), "classic"),
];
/// Keeps the days apart from the small numbers that people give as `--seed`.
const DAY_ZERO: u64 = u64::from_be_bytes(*b"daily\0\0\0");

/// The questions of `day`, which is counted from 1970-01-01.
pub fn daily(day: i64) -> Vec<Question> {
    let mut rng = Rng::new(DAY_ZERO.wrapping_add_signed(day));
    let deal = |(game, level): (Entry, &str)| {
        game.settings().with_level(level).expect("a level is never taken away").deal(&mut rng)
    };
    COURSE.map(deal).into()
}

/// The games that have a puzzle each day, each with its levels from Monday to Sunday.
const PUZZLES: [(Entry, [usize; 7]); 8] = [
    (Entry::of::<Mastermind>(), [1, 2, 2, 2, 3, 3, 4]),
    (Entry::of::<Target>(), [1, 2, 3, 4, 7, 8, 9]),
    (Entry::of::<Equation>(), [1, 1, 2, 2, 2, 2, 2]),
    (Entry::of::<Cages>(), [3, 4, 5, 6, 7, 8, 9]),
    (Entry::of::<Sudoku>(), [4, 5, 5, 6, 7, 8, 9]),
    (Entry::of::<Binary>(), [3, 4, 5, 6, 7, 8, 9]),
    (Entry::of::<Queens>(), [3, 4, 5, 6, 7, 8, 9]),
    (Entry::of::<Slide>(), [2, 3, 4, 5, 6, 7, 8]),
];
const PUZZLE_ZERO: u64 = u64::from_be_bytes(*b"puzzle\0\0");

pub fn daily_puzzles() -> impl Iterator<Item = Entry> {
    PUZZLES.into_iter().map(|(game, _)| game)
}

/// The game of `daily puzzle` on `day`. The first four take turns.
pub fn featured_puzzle(day: i64) -> Entry {
    PUZZLES[(day + 1).rem_euclid(4) as usize].0
}

/// Nothing if `game` has no daily puzzles.
pub fn puzzle_settings(day: i64, game: Entry) -> Option<Settings> {
    let (_, levels) = PUZZLES.iter().find(|(it, _)| *it == game)?;
    // Day 0 was a Thursday.
    Some(Settings::new(game, levels[(day + 3).rem_euclid(7) as usize]))
}

pub fn daily_puzzle(day: i64, game: Entry) -> Option<Question> {
    Some(puzzle_settings(day, game)?.deal(&mut Rng::new(PUZZLE_ZERO.wrapping_add_signed(day))))
}
