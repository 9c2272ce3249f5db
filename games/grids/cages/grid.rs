//! A square, its cages, and the ways in which each can be filled.

use crate::api::blocks::{Grid, Op};
use crate::grids::units::{Entries, Line, are_in_line};
use crate::text::tr;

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
        let (sum, product): (u32, u32) = (so_far.clone().sum(), so_far.product());
        let (op, result, largest) = (self.op, self.result, size as u32);
        let later = (self.squares.len() - digits.len() - 1) as u32;
        // Whether the later squares could still make up the result.
        let can_follow = |digit: u32| match op {
            Some(Op::Add) => {
                (sum + digit + later..=sum + digit + later * largest).contains(&result)
            }
            Some(Op::Mul) => {
                result <= product * digit * largest.pow(later)
                    && result.is_multiple_of(product * digit)
            }
            _ => true,
        };
        let earlier = self.squares.iter().zip(digits.iter());
        let in_line = earlier.filter(|(other, _)| are_in_line(size, square, **other));
        let taken: Digits = in_line.fold(0, |taken, (_, digit)| taken | 1 << digit);
        for digit in (1..=size as u8).filter(|&it| taken >> it & 1 == 0 && can_follow(it.into())) {
            digits.push(digit);
            self.fill(size, digits);
            digits.pop();
        }
    }

    /// The fillings that put in each square only one of its `allowed` digits.
    pub(super) fn fitting(&self, allowed: &[Digits]) -> impl Iterator<Item = &Vec<u8>> {
        let fits = |(&square, &digit): (&usize, &u8)| allowed[square] >> digit & 1 == 1;
        self.fillings.iter().filter(move |filling| self.squares.iter().zip(*filling).all(fits))
    }

    pub(super) fn empty_squares(&self, entries: &Entries) -> usize {
        self.squares.iter().filter(|&&square| entries[square] == 0).count()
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

pub(crate) struct Caging {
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

    /// Whether the cage of `square` can no longer make its number.
    pub(super) fn is_spoilt(&self, entries: &Entries, square: usize) -> bool {
        let as_entered =
            Vec::from_iter(entries.iter().map(|&it| if it == 0 { Digits::MAX } else { 1 << it }));
        self.cages[self.cage_of(square)].fitting(&as_entered).next().is_none()
    }
}
