//! As many x as o in each row and column, and never three alike in a row.

use super::dig::dig;
use super::notation::Notation;
use super::puzzle::{Puzzle, Rules, Step};
use super::units::{Entries, Line, each, set_of};
use crate::api::blocks::Grid;
use crate::api::{Answering, Description, Level, Par, Rng, Settings};
use crate::text::{capitalised, msg, tr};

static DESCRIPTION: Description = Description {
    answering: Answering::Cursor { symbols: "xo0", has_pencil: true },
    levels: &Level::one_to_ten([
        msg!("4×4, never three alike"),
        msg!("4×4, counting a line"),
        msg!("6×6, many given"),
        msg!("6×6, few given"),
        msg!("6×6, placing a line's last x or o"),
        msg!("8×8, many given"),
        msg!("8×8, few given"),
        msg!("10×10, many given"),
        msg!("10×10, few given"),
        msg!("10×10, trying out a whole line"),
    ]),
    par: Some(Par::Seconds(&[25, 40, 75, 100, 130, 210, 270, 400, 480, 600])),
    ..Description::new(
        msg!("binary"),
        msg!("balance the x and the o"),
        msg!(
            "Fill the grid with x and o, as many of each in every row and every column.\n\
             Three alike may never be side by side, across or down. You never need to guess."
        ),
    )
    .logic_grid()
};

/// The kinds of step, the easiest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Grade {
    /// The mark would be the third alike.
    Three,
    /// The line has all that it may have of the mark.
    Count,
    /// The mark would be its last in the line, and leave three of the other together.
    Last,
    /// No way to fill the line has the mark there.
    Line,
}

const GRADES: [Grade; 4] = [Grade::Three, Grade::Count, Grade::Last, Grade::Line];

/// For each level: the size, the hardest step, and the fewest givens.
const LEVELS: [(usize, Grade, usize); 10] = [
    (4, Grade::Three, 8),
    (4, Grade::Count, 0),
    (6, Grade::Count, 16),
    (6, Grade::Count, 0),
    (6, Grade::Last, 0),
    (8, Grade::Last, 22),
    (8, Grade::Last, 0),
    (10, Grade::Last, 33),
    (10, Grade::Last, 0),
    (10, Grade::Line, 0),
];

pub(crate) type Binary = Puzzle<Lines>;

/// Some places of one line, with a bit for each.
type Places = u16;

pub(crate) struct Lines {
    size: usize,
    /// The places of x in each way to fill a line.
    fillings: Vec<Places>,
}

/// The places of one line that cannot take a `mark`, which is 1 or 2.
#[derive(Clone, Copy)]
struct Barred {
    line: Line,
    mark: u8,
    places: Places,
}

/// The first places of three alike.
fn threes(places: Places) -> Places {
    places & places >> 1 & places >> 2
}

impl Lines {
    fn new(size: usize) -> Self {
        let all: Places = (1 << size) - 1;
        let fits =
            |x: &Places| 2 * x.count_ones() as usize == size && threes(*x) | threes(all & !x) == 0;
        Self { size, fillings: (0..=all).filter(fits).collect() }
    }

    fn places(&self, entries: &Entries, line: Line, mark: u8) -> Places {
        line.squares(self.size)
            .enumerate()
            .fold(0, |places, (at, square)| places | Places::from(entries[square] == mark) << at)
    }

    /// Where a mark that has the places `own` cannot go, beside the `other`.
    fn barred(&self, own: Places, other: Places, grade: Grade) -> Places {
        let lacking = self.size / 2 - own.count_ones() as usize;
        let fitting =
            self.fillings.iter().filter(|&filling| filling & own == own && filling & other == 0);
        let barred = match grade {
            Grade::Three => (own << 1 & own << 2) | (own >> 1 & own >> 2) | (own << 1 & own >> 1),
            Grade::Count if lacking == 0 => Places::MAX,
            Grade::Last if lacking != 1 => 0,
            Grade::Count => 0,
            Grade::Last | Grade::Line => !fitting.fold(0, |possible, filling| possible | filling),
        };
        barred & !(own | other) & ((1 << self.size) - 1)
    }

    /// All the steps of the easiest grade that has any.
    fn steps(&self, entries: &Entries, hardest: Grade) -> Option<(Grade, Vec<Barred>)> {
        let lines = Vec::from_iter(
            Line::all(self.size)
                .map(|line| (line, [1, 2].map(|mark| self.places(entries, line, mark)))),
        );
        let of_grade = |grade| {
            let both = lines.iter().flat_map(|&(line, [x, o])| [(line, 1, x, o), (line, 2, o, x)]);
            let barred = both.map(|(line, mark, own, other)| Barred {
                line,
                mark,
                places: self.barred(own, other, grade),
            });
            (grade, Vec::from_iter(barred.filter(|barred| barred.places != 0)))
        };
        GRADES
            .into_iter()
            .take_while(|&grade| grade <= hardest)
            .map(of_grade)
            .find(|(_, steps)| !steps.is_empty())
    }

    /// The hardest step that it takes to fill the grid, unless that is beyond the `hardest`.
    fn grade(&self, givens: &Entries, hardest: Grade) -> Option<Grade> {
        let (mut entries, mut needed) = (givens.clone(), Grade::Three);
        while entries.contains(&0) {
            let (grade, steps) = self.steps(&entries, hardest)?;
            needed = if grade > needed { grade } else { needed };
            for Barred { line, mark, places } in steps {
                let barred =
                    line.squares(self.size).enumerate().filter(|(at, _)| places >> at & 1 == 1);
                barred.for_each(|(_, square)| entries[square] = 3 - mark);
            }
        }
        Some(needed)
    }

    /// Some players expect no two rows or columns to be the same, so none are. No step needs that.
    fn solution(&self, rng: &mut Rng) -> Option<Entries> {
        let mut rows: Vec<Places> = Vec::new();
        let column = |rows: &[Places], at: usize| {
            rows.iter().rev().fold(0, |column, row| column << 1 | row >> at & 1)
        };
        while rows.len() < self.size {
            let columns = Vec::from_iter((0..self.size).map(|at| column(&rows, at)));
            let (so_far, next): (Places, Places) = ((2 << rows.len()) - 1, 1 << rows.len());
            let takes =
                |mark| {
                    set_of((0..self.size).filter(|&at| {
                        self.fillings.iter().any(|it| it & so_far == columns[at] | mark)
                    })) as Places
                };
            let (takes_x, takes_o) = (takes(next), takes(0));
            let fits = |row: &&Places| {
                *row & !takes_x == 0
                    && (*row | takes_o).count_ones() as usize == self.size
                    && !rows.contains(row)
            };
            let fitting = Vec::from_iter(self.fillings.iter().filter(fits));
            rows.push(**fitting.get(rng.below(fitting.len().max(1)))?);
        }
        let are_distinct =
            (0..self.size).all(|a| (0..a).all(|b| column(&rows, a) != column(&rows, b)));
        let entries =
            rows.iter().flat_map(|row| (0..self.size).map(move |at| 2 - (row >> at & 1) as u8));
        are_distinct.then(|| entries.collect())
    }
}

impl Rules for Lines {
    const DESCRIPTION: &Description = &DESCRIPTION;
    const NOTATION: Notation = Notation::Symbols("xo");

    fn draft(settings: &Settings, rng: &mut Rng) -> Option<Binary> {
        let (size, grade, fewest) = LEVELS[settings.level() - 1];
        let rules = Self::new(size);
        let (solution, squares) =
            (rules.solution(rng)?, (0..size * size).map(|it| 1 << it).collect());
        let givens = dig(&solution, squares, fewest, rng, |it, _| rules.grade(it, grade).is_some());
        (rules.grade(&givens, grade) == Some(grade)).then_some(Puzzle { rules, givens, solution })
    }

    fn question(&self) -> String {
        tr!("Fill the {size} by {size} grid with x and o", size = self.size)
    }

    fn blank(&self) -> Grid {
        Grid::of_regions(self.size, self.size, |_| 0)
    }

    fn rules_out(&self, _: usize, _: usize) -> bool {
        false
    }

    fn breaks_a_rule(&self, entries: &Entries, square: usize) -> bool {
        let (row, column) = (square / self.size, square % self.size);
        [(Line::Row(row), column), (Line::Column(column), row)].into_iter().any(|(line, at)| {
            let own = self.places(entries, line, entries[square]);
            2 * own.count_ones() as usize > self.size
                || (threes(own) << 1 | threes(own) << 2 | threes(own)) >> at & 1 == 1
        })
    }

    fn next_step(&self, entries: &Entries) -> Option<Step> {
        let (grade, steps) = self.steps(entries, Grade::Line)?;
        let fullest =
            steps.into_iter().min_by_key(|it| self.places(entries, it.line, 0).count_ones())?;
        let Barred { line, mark, places } = fullest;
        let square = line.squares(self.size).nth(each(places.into()).next()?)?;
        let (here, half, value) = (Grid::name(self.size, square), self.size / 2, 3 - mark);
        let [wrong, right] = [mark, value].map(|it| Self::NOTATION.symbol(it));
        let reason = capitalised(&match grade {
            Grade::Three => tr!(
                "in {line}, an {wrong} at {here} would make three {wrong} in a row. So it is {right}.",
                line,
                wrong,
                here,
                right
            ),
            Grade::Count => tr!(
                "{line} has its {half} {wrong} already. So {here} is {right}.",
                line,
                half,
                wrong,
                here,
                right
            ),
            Grade::Last => tr!(
                "{line} needs just one more {wrong}. If that were at {here}, the rest would all be {right}, and three would stand in a row. So {here} is {right}.",
                line,
                wrong,
                here,
                right
            ),
            Grade::Line => tr!(
                "try an {wrong} at {here}, and fill the rest of {line} with no three alike. That always takes more than {half} of one mark. So {here} is {right}.",
                wrong,
                here,
                line,
                half,
                right
            ),
        });
        let around = set_of(line.squares(self.size));
        Some(Step { square, value, place: (line.to_string(), around), reason: (reason, around) })
    }
}
