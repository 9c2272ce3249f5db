//! A square, its cages, and the ways in which each can be filled.

use crate::api::blocks::{Grid, Op};
use crate::grids::units::{Digits, Entries, Line, are_in_line, each_digit, only};
use crate::text::tr;

const LARGEST_CAGE: usize = 4;

/// For each square of a cage in turn, the set of only its digit. The sets after those are empty.
pub(super) type Filling = [Digits; LARGEST_CAGE];

#[derive(Clone)]
pub(super) struct Cage {
    pub(super) squares: Vec<usize>,
    /// A cage of one square has no operation.
    pub(super) op: Option<Op>,
    pub(super) result: u32,
    /// The lines in which it has more than one square.
    pub(super) lines: Vec<Line>,
    /// Each way to fill it that repeats no digit in a row or a column.
    fillings: Vec<Filling>,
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

fn up_to(size: usize) -> Digits {
    (1 << size) - 1
}

impl Cage {
    pub(super) fn new(size: usize, squares: Vec<usize>, op: Option<Op>, result: u32) -> Self {
        let is_shared =
            |line: &Line| squares.iter().filter(|&&it| line.has(size, it)).nth(1).is_some();
        let lines = Line::all(size).filter(is_shared).collect();
        let mut cage = Self { squares, op, result, lines, fillings: Vec::new() };
        cage.fill(size, [0; LARGEST_CAGE], 0);
        cage
    }

    /// Adds each filling that starts with the first `count` of `digits`.
    fn fill(&mut self, size: usize, mut digits: [u8; LARGEST_CAGE], count: usize) {
        let Some(&square) = self.squares.get(count) else {
            let fits = result_of(self.op, &digits[..count]) == Some(self.result);
            return self.fillings.extend(fits.then(|| digits.map(only)));
        };
        let so_far = digits[..count].iter().map(|&digit| u32::from(digit));
        let (sum, product): (u32, u32) = (so_far.clone().sum(), so_far.product());
        let (op, result, largest) = (self.op, self.result, size as u32);
        let later = (self.squares.len() - count - 1) as u32;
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
        let in_line = (0..count).filter(|&at| are_in_line(size, square, self.squares[at]));
        let free = in_line.fold(up_to(size), |free, at| free & !only(digits[at]));
        for digit in each_digit(free).filter(|&digit| can_follow(digit.into())) {
            digits[count] = digit;
            self.fill(size, digits, count + 1);
        }
    }

    /// The fillings that put in each square only one of its `allowed` digits.
    pub(super) fn fitting(&self, allowed: &[Digits]) -> impl Iterator<Item = &Filling> {
        let allowed: Filling =
            std::array::from_fn(|at| self.squares.get(at).map_or(0, |&square| allowed[square]));
        let kept = move |filling: &Filling| std::array::from_fn(|at| filling[at] & allowed[at]);
        self.fillings.iter().filter(move |filling| kept(filling) == **filling)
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
        let (size, mut allowed) = (self.size, vec![up_to(self.size); entries.len()]);
        for line in Line::all(size) {
            let held = line.squares(size).fold(0, |held, square| held | only(entries[square]));
            line.squares(size).for_each(|square| allowed[square] &= !held);
        }
        allowed.iter_mut().zip(entries).for_each(|(digits, &entry)| {
            *digits = if entry == 0 { *digits } else { only(entry) };
        });
        allowed
    }

    /// Whether the cage of `square` can no longer make its number.
    pub(super) fn is_spoilt(&self, entries: &Entries, square: usize) -> bool {
        let as_entered =
            Vec::from_iter(entries.iter().map(|&it| if it == 0 { Digits::MAX } else { only(it) }));
        self.cages[self.cage_of(square)].fitting(&as_entered).next().is_none()
    }
}
