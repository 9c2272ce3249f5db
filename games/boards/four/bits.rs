//! Sets of squares as bitboards.
//!
//! Each column takes seven bits, from the bottom up. The seventh is never a square, so no line
//! runs on from one column into the next.

use std::ops::{BitAnd, BitOr, Shl, Shr};

pub const COLUMNS: usize = 7;
pub(super) const ROWS: usize = 6;
pub(super) const SQUARES: i32 = (COLUMNS * ROWS) as i32;

pub(super) type Squares = u64;

pub(super) const BOTTOM: Squares = ((1 << 49) - 1) / 127;
pub(super) const BOARD: Squares = BOTTOM * 0b11_1111;
/// The spare bit of each column.
pub(super) const ROOF: Squares = BOTTOM << ROWS;
/// Counted from 1 at the bottom. Unless the turns are upset, these fall to whoever started.
pub(super) const ODD_ROWS: Squares = BOTTOM * 0b01_0101;
pub(super) const EVEN_ROWS: Squares = ODD_ROWS << 1;

/// The step from one square of a line to the next.
pub(super) type Direction = u32;
pub(super) const UP: Direction = 1;
pub(super) const ACROSS: Direction = 7;
pub(super) const DIRECTIONS: [Direction; 4] = [UP, ACROSS, ACROSS - 1, ACROSS + 1];

pub(super) const fn column(index: usize) -> Squares {
    0b11_1111 << (7 * index)
}

/// One set of squares, or a vector of several.
pub(super) trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl<T> Bits for T where
    T: Copy + BitAnd<Output = T> + BitOr<Output = T> + Shl<u32, Output = T> + Shr<u32, Output = T>
{
}

// These are inlined into the search, which is compiled for each instruction set.

/// The first square of each four in a row.
#[inline(always)]
pub(super) fn fours_along<B: Bits>(squares: B, step: Direction) -> B {
    let pairs = squares & squares >> step;
    pairs & pairs >> (2 * step)
}

#[inline(always)]
pub(super) fn fours<B: Bits>(squares: B) -> B {
    let [a, b, c, d] = DIRECTIONS;
    fours_along(squares, a)
        | fours_along(squares, b)
        | fours_along(squares, c)
        | fours_along(squares, d)
}

/// Where one more stone would make four. Some of those places are taken, or off the board.
#[inline(always)]
pub(super) fn gaps_along<B: Bits>(stones: B, step: Direction) -> B {
    let two_before = stones << step & stones << (2 * step);
    let two_after = stones >> step & stones >> (2 * step);
    two_before & (stones << (3 * step) | stones >> step)
        | two_after & (stones >> (3 * step) | stones << step)
}

#[inline(always)]
pub(super) fn gaps<B: Bits>(stones: B) -> B {
    let [_, b, c, d] = DIRECTIONS;
    // No stone is ever above a gap in its own column.
    let on_top = stones << 1 & stones << 2 & stones << 3;
    on_top | gaps_along(stones, b) | gaps_along(stones, c) | gaps_along(stones, d)
}

/// The board seen from behind.
#[inline(always)]
pub(super) fn mirrored<B: Bits + BitAnd<u64, Output = B>>(bits: B) -> B {
    let mut mirrored = bits & (column(3) | column(3) << 1);
    for left in 0..3 {
        let (mask, distance) = (column(left) | column(left) << 1, 7 * (6 - 2 * left as u32));
        mirrored = mirrored | (bits & mask) << distance | bits >> distance & mask;
    }
    mirrored
}

/// The squares of every four in a row.
pub(super) fn in_fours(stones: Squares) -> Squares {
    let along = |step| {
        let firsts = fours_along(stones, step);
        (0..4).fold(0, |all, at| all | firsts << (at * step))
    };
    DIRECTIONS.into_iter().fold(0, |all, step| all | along(step))
}
