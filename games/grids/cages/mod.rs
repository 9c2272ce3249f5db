//! Arithmetic cages on a square that has each digit once in each row and column.

mod generate;
mod grid;
mod reason;

use generate::Recipe;
use grid::Caging;
use reason::Grade;

use super::notation::Notation;
use super::puzzle::{Puzzle, Rules, Step};
use super::units::{Entries, are_in_line};
use crate::api::blocks::{Grid, Op};
use crate::api::{Description, Level, Par, Rng, Settings};
use crate::text::{msg, tr};

static DESCRIPTION: Description = Description {
    levels: &Level::one_to_ten([
        msg!("3×3, adding"),
        msg!("4×4, adding and taking away"),
        msg!("4×4, all four signs"),
        msg!("4×4, finding a digit's only place"),
        msg!("5×5, finding a digit's only place"),
        msg!("5×5, using what a cage needs"),
        msg!("6×6, using what a cage needs"),
        msg!("6×6, needs that follow from needs"),
        msg!("7×7, using what a cage needs"),
        msg!("7×7, needs that follow from needs"),
    ]),
    rules_on_paper: msg!(
        "Put each digit once in each row and column.\n\
        The digits in a cage must make its number with its sign, in any order."
    ),
    par: Some(Par::Seconds(&[45, 90, 100, 120, 210, 270, 420, 540, 720, 900])),
    ..Description::new(
        msg!("cages"),
        msg!("fill the grid"),
        msg!(
            "Put each digit once in each row and column. The digits in a cage must make\n\
         its number with its sign, in any order. You never need to guess."
        ),
    )
    .logic_grid()
};

const fn recipe(
    size: usize,
    ops: &'static [Op],
    cage_sizes: &'static [usize],
    grade: Grade,
) -> Recipe {
    Recipe { size, ops, cage_sizes, grade }
}

/// A division is seldom possible, so it is drawn twice as often when it is.
const ALL_OPS: &[Op] = &[Op::Add, Op::Sub, Op::Mul, Op::Div, Op::Div];
const LEVELS: [Recipe; 10] = [
    recipe(3, &[Op::Add], &[2], Grade::LastOne),
    recipe(4, &[Op::Add, Op::Sub], &[2, 2, 2, 3], Grade::Cage),
    recipe(4, ALL_OPS, &[2, 2, 3], Grade::Cage),
    recipe(4, ALL_OPS, &[2, 2, 3], Grade::OnlyPlace),
    recipe(5, ALL_OPS, &[2, 2, 3], Grade::OnlyPlace),
    recipe(5, ALL_OPS, &[2, 2, 3, 3], Grade::Needs),
    recipe(6, ALL_OPS, &[2, 2, 2, 3, 3, 4], Grade::Needs),
    recipe(6, ALL_OPS, &[2, 2, 2, 3, 3, 4], Grade::NeedsOfNeeds),
    recipe(7, ALL_OPS, &[2, 2, 2, 2, 3, 3], Grade::Needs),
    recipe(7, ALL_OPS, &[2, 2, 2, 2, 3, 3, 4], Grade::NeedsOfNeeds),
];

pub(crate) type Cages = Puzzle<Caging>;

impl Rules for Caging {
    const DESCRIPTION: &Description = &DESCRIPTION;
    const NOTATION: Notation = Notation::Symbols("123456789");

    fn draft(settings: &Settings, rng: &mut Rng) -> Option<Cages> {
        let (rules, solution) = LEVELS[settings.level() - 1].draft(rng)?;
        Some(Puzzle { rules, givens: vec![0; solution.len()], solution })
    }

    fn question(&self) -> String {
        tr!("Fill the {size} by {size} grid with 1 to {size}", size = self.size)
    }

    fn blank(&self) -> Grid {
        Grid {
            region_name: Some(msg!("Cage")),
            clues: self.cages.iter().map(|cage| (cage.result, cage.op)).collect(),
            ..Grid::of_regions(self.size, self.size, |square| self.cage_of(square))
        }
    }

    fn rules_out(&self, square: usize, other: usize) -> bool {
        are_in_line(self.size, square, other)
    }

    fn breaks_a_rule(&self, entries: &Entries, square: usize) -> bool {
        self.is_spoilt(entries, square)
    }

    fn next_step(&self, entries: &Entries) -> Option<Step> {
        let (forced, reason) = self.explain(entries, self.steps(entries, Grade::NeedsOfNeeds)?)?;
        Some(Step { square: forced.square, value: forced.digit, place: forced.place(self), reason })
    }
}
