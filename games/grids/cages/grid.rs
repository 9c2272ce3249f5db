//! A square, its cages, and the ways in which each can be filled.

use std::fmt;

use crate::api::blocks::{Grid, Op};
use crate::text::tr;

/// A digit for each square, row by row. 0 is an empty one.
pub(super) type Entries = Vec<u8>;
/// A set of digits, with a bit for each.
pub(super) type Digits = u16;

#[derive(Clone)]
pub(super) struct Cage {
    pub(super) squares: Vec<usize>,
    /// A cage of one square has no operation.
    pub(super) op: Option<Op>,
    pub(super) result: u32,
    /// Each way to fill it that repeats no digit in a row or a column.
    pub(super) fillings: Vec<Vec<u8>>,
}

/// What `digits` make, in whichever order gives a whole number above zero.
pub(super) fn result_of(op: Option<Op>, digits: &[u8]) -> Option<u32> {
    let all = || digits.iter().map(|&digit| u32::from(digit));
    let (large, small) = (all().max()?, all().min()?);
    match op {
        None | Some(Op::Add) => Some(all().sum()),
        Some(Op::Mul) => Some(all().product()),
        Some(Op::Sub) => (digits.len() == 2).then(|| large - small),
        Some(Op::Div) => (digits.len() == 2 && large % small == 0).then(|| large / small),
    }
}

impl Cage {
    pub(super) fn new(size: usize, squares: Vec<usize>, op: Option<Op>, result: u32) -> Self {
        let mut cage = Self { squares, op, result, fillings: Vec::new() };
        cage.fill(size, &mut Vec::new());
        cage
    }

    fn fill(&mut self, size: usize, digits: &mut Vec<u8>) {
        let Some(&square) = self.squares.get(digits.len()) else {
            let fits = result_of(self.op, digits) == Some(self.result);
            return self.fillings.extend(fits.then(|| digits.clone()));
        };
        let so_far = digits.iter().map(|&digit| u32::from(digit));
        match self.op {
            Some(Op::Add) if so_far.clone().sum::<u32>() >= self.result => return,
            Some(Op::Mul) if !self.result.is_multiple_of(so_far.product()) => return,
            _ => {}
        }
        for digit in 1..=size as u8 {
            let mut earlier = self.squares.iter().zip(digits.iter());
            if !earlier.any(|(&other, &it)| it == digit && are_in_line(size, square, other)) {
                digits.push(digit);
                self.fill(size, digits);
                digits.pop();
            }
        }
    }

    /// The fillings that put in each square only one of its `allowed` digits.
    pub(super) fn fitting(&self, allowed: &[Digits]) -> impl Iterator<Item = &Vec<u8>> {
        let fits = |(&square, &digit): (&usize, &u8)| allowed[square] >> digit & 1 == 1;
        self.fillings.iter().filter(move |filling| self.squares.iter().zip(*filling).all(fits))
    }

    /// `12× at a1`, as a sentence names it.
    pub(super) fn name(&self, size: usize) -> String {
        let sign = String::from_iter(self.op.map(Op::sign));
        tr!(
            "{result}{sign} at {square}",
            sign,
            result = self.result,
            square = Grid::name(size, self.squares[0])
        )
    }
}

pub(super) fn are_in_line(size: usize, a: usize, b: usize) -> bool {
    a != b && (a / size == b / size || a % size == b % size)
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
        self == Self::Row(square / size) || self == Self::Column(square % size)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Row(row) => f.write_str(&tr!("row {number}", number = row + 1)),
            Self::Column(column) => {
                f.write_str(&tr!("column {letter}", letter = char::from(b'a' + column as u8)))
            }
        }
    }
}

pub(super) struct Caging {
    pub(super) size: usize,
    pub(super) cages: Vec<Cage>,
}

impl Caging {
    pub(super) fn cage_of(&self, square: usize) -> usize {
        self.cages.iter().position(|cage| cage.squares.contains(&square)).unwrap_or_default()
    }

    /// For each square, its entry or else the digits that its row and column still lack.
    pub(super) fn allowed(&self, entries: &Entries) -> Vec<Digits> {
        let held = |line: Line| line.squares(self.size).fold(0, |held, it| held | 1 << entries[it]);
        let held: Vec<Digits> = Line::all(self.size).map(held).collect();
        let allowed = |(square, &entry): (usize, &u8)| match entry {
            0 => {
                ((2 << self.size) - 2)
                    & !held[square / self.size]
                    & !held[self.size + square % self.size]
            }
            digit => 1 << digit,
        };
        entries.iter().enumerate().map(allowed).collect()
    }

    /// Whether the entry in `square` repeats one in its row or column, or spoils its cage.
    pub(super) fn clashes(&self, entries: &Entries, square: usize) -> bool {
        let is_twin = |other: usize| {
            entries[other] == entries[square] && are_in_line(self.size, square, other)
        };
        let as_entered =
            Vec::from_iter(entries.iter().map(|&it| if it == 0 { Digits::MAX } else { 1 << it }));
        let is_spoilt = || self.cages[self.cage_of(square)].fitting(&as_entered).next().is_none();
        entries[square] != 0 && ((0..entries.len()).any(is_twin) || is_spoilt())
    }
}
