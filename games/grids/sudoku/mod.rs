//! Each digit once in each row, column and box.

mod boxes;
mod effort;
mod search;
mod techniques;
mod words;

use boxes::Boxes;

use super::dig::dig;
use super::logic::Logic;
use super::notation::Notation;
use super::puzzle::{Puzzle, Rules, Step};
use super::units::{Entries, each};
use crate::api::blocks::Grid;
use crate::api::{Description, Entry, GameOption, Level, Par, Rng, Settings, Takes};
use crate::text::{Refusal, msg, refuse, tr};

const GRID: GameOption = GameOption {
    replaces_level: true,
    ..GameOption::new(msg!("grid"), msg!("Your own puzzle, row by row"), Takes::Grid)
};

static DESCRIPTION: Description = Description {
    levels: &Level::one_to_ten([
        msg!("4×4, half given"),
        msg!("4×4, few given"),
        msg!("6×6, half given"),
        msg!("6×6, few given"),
        msg!("9×9, steps that are easy to find"),
        msg!("9×9, steps that take some looking"),
        msg!("9×9, steps that are hard to find"),
        msg!("9×9, a digit locked in a line or a box"),
        msg!("9×9, pairs and triples"),
        msg!("9×9, wings and fish"),
    ]),
    default_level: 5,
    options: &[GRID],
    par: Some(Par::Seconds(&[30, 45, 90, 150, 210, 270, 390, 590, 640, 680])),
    ..Description::new(
        msg!("sudoku"),
        msg!("each digit once"),
        msg!("Put each digit once in each row, column and box. You never need to guess."),
    )
    .logic_grid()
};

/// For each level: the size, the fewest givens, and how many of the techniques it may need.
const LEVELS: [(usize, usize, usize); 10] = [
    (4, 8, 0),
    (4, 0, 0),
    (6, 18, 0),
    (6, 0, 0),
    (9, 35, 0),
    (9, 29, 0),
    (9, 0, 0),
    (9, 0, 1),
    (9, 0, 3),
    (9, 0, 6),
];
/// The efforts that part the levels of each size that need only singles.
const EFFORTS: [(usize, &[f64]); 3] = [(4, &[14.0]), (6, &[40.0]), (9, &[170.0, 330.0])];

pub(crate) type Sudoku = Puzzle<&'static Boxes>;

/// A grid that has one solution, and how hard it is.
pub struct Solved(Sudoku);

impl Solved {
    pub const GAME: Entry = Entry::of::<Sudoku>();

    /// Solves a grid as people paste it.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        Self::of(&Self::digits(text)?)
    }

    /// The digits of a grid as people paste it, with 0 for an empty square.
    pub fn digits(text: &str) -> Result<Vec<i64>, Refusal> {
        GRID.read(text)
    }

    pub fn of(digits: &[i64]) -> Result<Self, Refusal> {
        let givens = Entries::from_iter(digits.iter().map(|&digit| digit as u8));
        let Some(boxes) = Boxes::with(givens.len()) else { refuse!("That grid has no solution.") };
        for square in (0..givens.len()).filter(|&square| givens[square] != 0) {
            if let Some(twin) = each(boxes.peers[square]).find(|&it| givens[it] == givens[square]) {
                let [a, b] = [square, twin].map(|it| Grid::name(boxes.size, it));
                refuse!(
                    "That grid has no solution: {a} and {b} are both {digit}.",
                    a,
                    b,
                    digit = givens[square]
                );
            }
        }
        match &search::solutions(boxes, &givens, 2, &mut Rng::new(0))[..] {
            [] => refuse!("That grid has no solution."),
            [solution] => Ok(Self(Puzzle { rules: boxes, givens, solution: solution.clone() })),
            [one, other, ..] => {
                let square = one.iter().zip(other).take_while(|(a, b)| a == b).count();
                refuse!(
                    "That grid has several solutions: {square} can be {a} or {b}. Is a digit missing?",
                    square = Grid::name(boxes.size, square),
                    a = one[square].min(other[square]),
                    b = one[square].max(other[square])
                )
            }
        }
    }

    /// Row by row.
    pub fn solution(&self) -> &[u8] {
        &self.0.solution
    }

    pub fn effort(&self) -> f64 {
        effort::effort(self.0.rules, &self.0.givens, &self.0.solution)
    }

    /// The level of the game that it is like. One that needs more than the techniques is of the top.
    pub fn level(&self) -> usize {
        let Puzzle { rules, givens, .. } = &self.0;
        let grade = rules.grade(rules.open(givens), Boxes::TECHNIQUES.len()).unwrap_or(usize::MAX);
        let of_size = || (1..=LEVELS.len()).filter(|level| LEVELS[level - 1].0 == rules.size);
        let easiest = of_size().find(|level| LEVELS[level - 1].2 >= grade);
        let efforts = EFFORTS.iter().find(|(size, _)| *size == rules.size && grade == 0);
        let harder = efforts.map_or(0, |(_, efforts)| {
            efforts.partition_point({
                let effort = self.effort();
                move |&least| least <= effort
            })
        });
        easiest.or(of_size().next_back()).unwrap_or(1) + harder
    }

    /// Each step in turn: the move, and its reason.
    pub fn steps(&self) -> impl Iterator<Item = (String, String)> {
        let (boxes, mut entries) = (self.0.rules, self.0.givens.clone());
        std::iter::from_fn(move || {
            let Step { square, value, reason, .. } = boxes.step(&entries)?;
            entries[square] = value;
            Some((format!("{} {value}", Grid::name(boxes.size, square)), reason.0))
        })
    }

    /// The solution, with its givens marked.
    pub fn grid(&self) -> Grid {
        self.0.drawn(&self.0.solution)
    }
}

impl Rules for &'static Boxes {
    const DESCRIPTION: &'static Description = &DESCRIPTION;
    const NOTATION: Notation = Notation::Symbols("123456789");

    fn draft(settings: &Settings, rng: &mut Rng) -> Option<Sudoku> {
        if settings.has(&GRID) {
            return Some(
                Solved::of(settings.values(&GRID)).expect("check_options has solved it").0,
            );
        }
        let (size, fewest, hardest) = LEVELS[settings.level() - 1];
        let (boxes, last) = (Boxes::with(size * size)?, size * size - 1);
        let solution = search::solutions(boxes, &vec![0; size * size], 1, rng).pop()?;
        // The givens look the same upside down, as a newspaper's do.
        let opposites = (0..=last / 2).map(|square| 1 << square | 1 << (last - square)).collect();
        let is_solvable = |givens: &Entries, emptied| {
            boxes.settle(boxes.open(givens), emptied, hardest).is_some()
        };
        let givens = dig(&solution, opposites, fewest, rng, is_solvable);
        // The effort is slow to work out, so a grid that lacks the techniques is dropped first.
        (hardest == 0 || boxes.grade(boxes.open(&givens), 0).is_none()).then_some(())?;
        let solved = Solved(Puzzle { rules: boxes, givens, solution });
        (solved.level() == settings.level()).then_some(solved.0)
    }

    fn question(&self) -> String {
        tr!("Fill the {size} by {size} grid with 1 to {size}", size = self.size)
    }

    fn blank(&self) -> Grid {
        self.grid()
    }

    fn rules_out(&self, square: usize, other: usize) -> bool {
        self.peers[square] >> other & 1 == 1
    }

    fn next_step(&self, entries: &Entries) -> Option<Step> {
        self.step(entries)
    }

    fn check_options(settings: Settings) -> Result<Settings, Refusal> {
        match settings.values(&GRID) {
            [] => Ok(settings),
            digits if !digits.contains(&0) => refuse!("There is nothing left to fill."),
            digits => Solved::of(digits).map(|_| settings.clone()),
        }
    }
}
