//! Making a puzzle that needs steps of just one grade, and no guessing.

use super::grid::{Cage, Caging, result_of};
use super::reason::Grade;
use crate::api::Rng;
use crate::api::blocks::Op;
use crate::grids::units::Entries;

/// What one level deals.
pub(super) struct Recipe {
    pub(super) size: usize,
    pub(super) ops: &'static [Op],
    /// The sizes of cage to draw from.
    pub(super) cage_sizes: &'static [usize],
    pub(super) grade: Grade,
}

impl Recipe {
    pub(super) fn draft(&self, rng: &mut Rng) -> Option<(Caging, Entries)> {
        let (solution, shapes) = (latin_square(self.size, rng), self.shapes(rng));
        let cage = |squares| self.cage(squares, &solution, rng);
        let mut grid = Caging { size: self.size, cages: shapes.into_iter().map(cage).collect() };
        let is_of_its_grade = self.make_solvable(&mut grid, &solution, rng)? == self.grade;
        grid.cages.sort_by_key(|cage| cage.squares[0]);
        is_of_its_grade.then_some((grid, solution))
    }

    /// Parts the square into cages, each grown from a square that has none yet.
    fn shapes(&self, rng: &mut Rng) -> Vec<Vec<usize>> {
        let mut free = Vec::from_iter(0..self.size * self.size);
        let mut shapes = Vec::new();
        while !free.is_empty() {
            let mut shape = vec![free.remove(0)];
            for _ in 1..*rng.pick(self.cage_sizes) {
                let touches =
                    |&at: &usize| shape.iter().any(|&it| self.are_neighbours(it, free[at]));
                let next = Vec::from_iter((0..free.len()).filter(touches));
                shape.extend((!next.is_empty()).then(|| free.remove(*rng.pick(&next))));
            }
            shapes.push(shape);
        }
        shapes
    }

    fn are_neighbours(&self, a: usize, b: usize) -> bool {
        (a / self.size).abs_diff(b / self.size) + (a % self.size).abs_diff(b % self.size) == 1
    }

    fn cage(&self, mut squares: Vec<usize>, solution: &Entries, rng: &mut Rng) -> Cage {
        squares.sort_unstable();
        let digits = Vec::from_iter(squares.iter().map(|&square| solution[square]));
        let ops = Vec::from_iter(
            self.ops.iter().copied().filter(|&op| result_of(Some(op), &digits).is_some()),
        );
        let op = (squares.len() > 1).then(|| *rng.pick(&ops));
        Cage::new(self.size, squares, op, result_of(op, &digits).unwrap_or_default())
    }

    /// Gives squares away until the grid can be solved, and returns the hardest step that it needs.
    /// Nothing if that takes too many.
    fn make_solvable(&self, grid: &mut Caging, solution: &Entries, rng: &mut Rng) -> Option<Grade> {
        loop {
            let given = grid.cages.iter().filter(|cage| cage.squares.len() == 1).count();
            (given <= self.size).then_some(())?;
            let (mut entries, mut hardest) = (vec![0; solution.len()], Grade::LastOne);
            while let Some(found) = grid.steps(&entries, self.grade) {
                hardest = hardest.max(found.grade);
                found.steps.iter().for_each(|step| entries[step.square] = step.digit);
            }
            if entries == *solution {
                return Some(hardest);
            }
            // A square that touches only one other of its cage can leave without cutting it in two.
            let is_loose = |&square: &usize| {
                let squares = &grid.cages[grid.cage_of(square)].squares;
                entries[square] == 0
                    && squares.iter().filter(|&&it| self.are_neighbours(it, square)).count() == 1
            };
            let loose = Vec::from_iter((0..solution.len()).filter(is_loose));
            let square = *loose.get(rng.below(loose.len().max(1)))?;
            let mut rest = grid.cages.swap_remove(grid.cage_of(square)).squares;
            rest.retain(|&it| it != square);
            grid.cages
                .extend([rest, vec![square]].map(|squares| self.cage(squares, solution, rng)));
        }
    }
}

/// Built row by row, since shuffling a square of shifted rows would leave a pattern to spot.
fn latin_square(size: usize, rng: &mut Rng) -> Entries {
    fn fill(square: &mut Entries, size: usize, end: usize, rng: &mut Rng) -> bool {
        let at = square.len();
        let mut digits = Vec::from_iter(1..=size as u8);
        rng.shuffle(&mut digits);
        let taken =
            square[at - at % size..].iter().chain(square.iter().skip(at % size).step_by(size));
        let taken = Vec::from_iter(taken.copied());
        at == end
            || digits.into_iter().filter(|digit| !taken.contains(digit)).any(|digit| {
                square.push(digit);
                fill(square, size, end, rng) || square.pop().is_none()
            })
    }
    let mut square = Vec::new();
    // Any rows that fit can be followed by another, so no row is ever taken back.
    (1..=size).for_each(|rows| _ = fill(&mut square, size, rows * size, rng));
    square
}
