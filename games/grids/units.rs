//! Sets of squares, and the rows, columns and regions that the rules speak of.

use std::fmt;

use crate::api::blocks::Grid;
use crate::text::{list, tr};

/// A value for each square, row by row. 0 is an empty one.
pub(crate) type Entries = Vec<u8>;
/// A set of squares, with a bit for each.
pub(super) type Squares = u128;
/// A set of digits, whose lowest bit is for 1.
pub(super) type Digits = u16;

/// The set of only this `entry`, or the empty one if it is 0.
pub(super) fn only(entry: u8) -> Digits {
    1 << entry >> 1
}

pub(super) fn each_digit(digits: Digits) -> impl Iterator<Item = u8> {
    each(digits.into()).map(|bit| bit as u8 + 1)
}

/// The indexes of the bits that are set.
pub(super) fn each(mut set: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

pub(super) fn set_of(indexes: impl IntoIterator<Item = usize>) -> u128 {
    indexes.into_iter().fold(0, |set, index| set | 1 << index)
}

/// `a1, b1 and c2`.
pub(super) fn names(size: usize, squares: Squares) -> String {
    list(each(squares).map(|square| Grid::name(size, square)), "and")
}

/// A row or a column, from 0.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Line {
    Row(usize),
    Column(usize),
}

impl Line {
    pub(super) fn all(size: usize) -> impl Iterator<Item = Self> {
        (0..size).map(Self::Row).chain((0..size).map(Self::Column))
    }

    pub(super) fn squares(self, size: usize) -> impl Iterator<Item = usize> + Clone {
        let (first, step) = match self {
            Self::Row(row) => (row * size, 1),
            Self::Column(column) => (column, size),
        };
        (0..size).map(move |at| first + at * step)
    }

    pub(super) fn has(self, size: usize, square: usize) -> bool {
        match self {
            Self::Row(row) => square / size == row,
            Self::Column(column) => square % size == column,
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Row(row) => tr!("row {number}", number = row + 1),
            Self::Column(column) => {
                tr!("column {letter}", letter = char::from(b'a' + column as u8))
            }
        })
    }
}

pub(super) fn are_in_line(size: usize, a: usize, b: usize) -> bool {
    a != b && (a / size == b / size || a % size == b % size)
}

/// Calls `found` for each choice of `count` of the `sets` that have only that many members among
/// them, with the indexes of those chosen and their members. Empty sets are passed over.
pub(super) fn tight(sets: &[u16], count: u32, found: &mut impl FnMut(u16, u16)) {
    fn extend(
        sets: &[u16],
        count: u32,
        (chosen, members): (u16, u16),
        found: &mut impl FnMut(u16, u16),
    ) {
        for (at, &set) in sets.iter().enumerate() {
            let more = (chosen | 1 << at, members | set);
            if set == 0 || more.1.count_ones() > count {
                continue;
            }
            if more.0.count_ones() == count {
                found(more.0, more.1)
            } else {
                extend(&sets[..at], count, more, found)
            }
        }
    }
    extend(sets, count, (0, 0), found);
}
