//! One queen in each row, column and region, and no two that touch.

use super::logic::Kind::{self, Column, Region, Row};
use super::logic::{Candidates, Logic, RuleOut, Technique, Units, Within};
use super::notation::Notation;
use super::puzzle::{Puzzle, Rules, Step};
use super::units::{Entries, Line, Squares, are_in_line, each, set_of};
use crate::api::blocks::Grid;
use crate::api::{Answering, Description, Level, Par, Rng, Settings};
use crate::text::{capitalised, join, list, msg, tr};

static DESCRIPTION: Description = Description {
    answering: Answering::Cursor { symbols: "x0", has_pencil: false },
    levels: &Level::one_to_ten([
        msg!("5×5, a queen's only square"),
        msg!("5×5, a region within a line"),
        msg!("6×6, a region within a line"),
        msg!("6×6, a line within a region"),
        msg!("7×7, a line within a region"),
        msg!("7×7, squares that would block"),
        msg!("8×8, squares that would block"),
        msg!("8×8, two regions in two lines"),
        msg!("9×9, two regions in two lines"),
        msg!("9×9, three regions in three lines"),
    ]),
    par: Some(Par::Seconds(&[30, 45, 60, 75, 100, 130, 170, 220, 280, 360])),
    ..Description::new(
        msg!("queens"),
        msg!("place the queens"),
        msg!(
            "Put one queen in each row, each column and each region.\n\
             No two queens may touch, even at a corner. You never need to guess."
        ),
    )
    .logic_grid()
};

/// For each level: the size, and how many of the techniques it needs.
const LEVELS: [(usize, usize); 10] =
    [(5, 0), (5, 1), (6, 1), (6, 2), (7, 2), (7, 3), (8, 3), (8, 4), (9, 4), (9, 5)];

/// How often a draft is loosened and grown again before it is given up.
const MENDS: usize = 20;
const MOST_REASONS: usize = 6;

pub(crate) type Queens = Puzzle<Regions>;

#[derive(Clone)]
pub(crate) struct Regions {
    size: usize,
    /// The regions, then the rows and then the columns.
    units: Vec<Squares>,
    /// For each square, those in line with it or touching it.
    near: Vec<Squares>,
    region_of: Vec<usize>,
}

type Open = Candidates<1>;

pub(super) enum Why {
    Within(Within),
    /// A queen on any of the squares that are removed would leave this unit without one.
    Blocks(usize),
}

impl Why {
    /// The units whose queens it is about.
    fn units(&self) -> Units {
        match *self {
            Self::Within(Within { few, .. }) => few,
            Self::Blocks(unit) => 1 << unit,
        }
    }
}

impl From<Within> for Why {
    fn from(within: Within) -> Self {
        Self::Within(within)
    }
}

impl Regions {
    /// Each of the `queens` is a region by herself, and the other squares are in none yet.
    fn around(queens: &[usize]) -> Self {
        let size = queens.len();
        let lines = Line::all(size).map(|line| set_of(line.squares(size)));
        let near = |square| {
            set_of(
                (0..size * size)
                    .filter(|&it| are_in_line(size, square, it) || touch(size, square, it)),
            )
        };
        Self {
            size,
            units: queens.iter().map(|&queen| 1 << queen).chain(lines).collect(),
            near: (0..size * size).map(near).collect(),
            region_of: (0..size * size)
                .map(|it| queens.iter().position(|&queen| queen == it).unwrap_or(0))
                .collect(),
        }
    }

    fn beside(&self, squares: Squares) -> Squares {
        let (size, edge) = (self.size, self.units[2 * self.size]);
        squares << size | squares >> size | (squares << 1) & !edge | (squares & !edge) >> 1
    }

    fn free(&self) -> Squares {
        set_of(0..self.size * self.size) & !self.all().0[0]
    }

    /// Hands out the `free` squares, each only if the grid then needs no more than the `hardest`.
    fn grow(&mut self, mut free: Squares, hardest: usize, rng: &mut Rng) {
        // More squares never make a grid easier, so one that a region has refused stays refused.
        let mut refused = vec![0; self.size];
        loop {
            let offers = |region: usize| self.beside(self.units[region]) & free & !refused[region];
            let growing = Vec::from_iter((0..self.size).filter(|&region| offers(region) != 0));
            if growing.is_empty() {
                return;
            }
            // The smaller of two regions grows, since a very small one gives its queen away.
            let [a, b] = [*rng.pick(&growing), *rng.pick(&growing)];
            let region = std::cmp::min_by_key(a, b, |&it| self.units[it].count_ones());
            let square = *rng.pick(&Vec::from_iter(each(offers(region))));
            self.units[region] |= 1 << square;
            self.region_of[square] = region;
            if self.settle(self.all(), 1 << square, hardest).is_some() {
                free ^= 1 << square;
            } else {
                self.units[region] ^= 1 << square;
                refused[region] |= 1 << square;
            }
        }
    }

    /// Frees a few squares again, without cutting any region in two.
    fn shed(&mut self, queens: &[usize], rng: &mut Rng) {
        for _ in 0..2 * self.size {
            let square = rng.below(self.size * self.size);
            let (region, mut joined) = (self.region_of[square], 0);
            let (rest, mut reached) = (self.units[region] & !(1 << square), 1 << queens[region]);
            while reached != joined {
                (joined, reached) = (reached, (reached | self.beside(reached)) & rest);
            }
            if joined == rest && square != queens[region] {
                self.units[region] = rest;
            }
        }
    }

    /// Whether no hint would take more than a few sentences.
    fn has_short_reasons(&self) -> bool {
        let mut open = self.all();
        while let Some((reasons, single)) = self.reasoning(open) {
            if reasons.len() > MOST_REASONS {
                return false;
            }
            self.place(&mut open, single.square, 0);
        }
        true
    }

    fn blocking(&self, open: &Open) -> Vec<RuleOut<1, Why>> {
        let of_unit = |(unit, squares): (usize, &Squares)| {
            let blocking =
                each(squares & open.0[0]).map(|it| self.peers(it)).reduce(|a, b| a & b)?;
            let (rests_on, removes) =
                (Candidates([squares & !open.0[0]]), Candidates([blocking & open.0[0]]));
            (removes != Open::NONE).then_some(RuleOut { why: Why::Blocks(unit), rests_on, removes })
        };
        self.units.iter().enumerate().filter_map(of_unit).collect()
    }

    fn name(&self, unit: usize) -> String {
        match unit.checked_sub(self.size).and_then(|line| Line::all(self.size).nth(line)) {
            Some(line) => line.to_string(),
            None => tr!(
                "the region at {square}",
                square = Grid::name(self.size, self.units[unit].trailing_zeros() as usize)
            ),
        }
    }

    fn sentence(&self, rule_out: &RuleOut<1, Why>) -> String {
        let named = |units: u32| list(each(units.into()).map(|unit| self.name(unit)), "and");
        capitalised(&match rule_out.why {
            Why::Within(Within { few, many, .. }) => tr!(
                "the queen of {few} must be in {many}, so the rest of {many} is out."
                    | "the queens of {few} take up {many}: no other queen can go there."
                        % few.count_ones(),
                few = named(few),
                many = named(many)
            ),
            Why::Blocks(unit) => tr!(
                "a queen at {squares} would leave {unit} no square, so none goes there.",
                squares =
                    list(each(rule_out.removes.0[0]).map(|it| Grid::name(self.size, it)), "or"),
                unit = self.name(unit)
            ),
        })
    }
}

fn touch(size: usize, a: usize, b: usize) -> bool {
    (a / size).abs_diff(b / size).max((a % size).abs_diff(b % size)) == 1
}

/// The regions in the lines, and then the lines in the regions.
const WITHIN: [(Kind, Kind); 4] =
    [(Region, Row), (Region, Column), (Row, Region), (Column, Region)];

impl Logic<1> for Regions {
    type Why = Why;

    const TECHNIQUES: &[Technique<1, Self>] = &[
        |grid, open| grid.within(open, 1, &WITHIN[..2]),
        |grid, open| grid.within(open, 1, &WITHIN[2..]),
        Self::blocking,
        |grid, open| grid.within(open, 2, &WITHIN),
        |grid, open| grid.within(open, 3, &WITHIN),
    ];

    fn all(&self) -> Open {
        Candidates([self.units[..self.size].iter().fold(0, |all, region| all | region)])
    }

    fn units(&self) -> &[Squares] {
        &self.units
    }

    fn peers(&self, square: usize) -> Squares {
        self.near[square] | self.units[self.region_of[square]] & !(1 << square)
    }
}

impl Rules for Regions {
    const DESCRIPTION: &Description = &DESCRIPTION;
    const NOTATION: Notation = Notation::Pieces;

    fn draft(settings: &Settings, rng: &mut Rng) -> Option<Queens> {
        let (size, grade) = LEVELS[settings.level() - 1];
        let mut columns = Vec::from_iter(0..size);
        rng.shuffle(&mut columns);
        columns.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1).then_some(())?;
        let queens = Vec::from_iter((0..size).map(|row| row * size + columns[row]));

        let mut rules = Self::around(&queens);
        for _ in 0..MENDS {
            // The squares that no region would take go first, now that others have made room.
            let left_over = rules.free();
            rules.shed(&queens, rng);
            rules.grow(left_over, grade, rng);
            rules.grow(rules.free(), grade, rng);
            if rules.free() == 0
                && rules.grade(rules.all(), grade) == Some(grade)
                && rules.has_short_reasons()
            {
                let solution =
                    (0..size * size).map(|square| queens.contains(&square).into()).collect();
                return Some(Puzzle { rules, givens: vec![0; size * size], solution });
            }
        }
        None
    }

    fn question(&self) -> String {
        tr!("Place {size} queens on the {size} by {size} grid", size = self.size)
    }

    fn blank(&self) -> Grid {
        // The regions are numbered as they are met, or their order would tell each queen's row.
        let mut firsts =
            Vec::from_iter(self.units[..self.size].iter().map(|it| it.trailing_zeros()));
        let first_of = firsts.clone();
        firsts.sort_unstable();
        let number =
            |square: usize| firsts.partition_point(|&it| it < first_of[self.region_of[square]]);
        Grid { region_name: Some(msg!("Region")), ..Grid::of_regions(self.size, self.size, number) }
    }

    fn rules_out(&self, square: usize, other: usize) -> bool {
        self.peers(square) >> other & 1 == 1
    }

    fn next_step(&self, entries: &Entries) -> Option<Step> {
        let open = self.open(entries);
        let (reasons, single) = self.reasoning(open)?;
        let (unit, here) = (single.unit?, Grid::name(self.size, single.square));
        let first = reasons.first().map_or(1 << unit, |reason| reason.why.units());
        let spoken_of = reasons.iter().fold(0, |all, reason| all | reason.why.units());
        let name = self.name(unit);
        let last = match (reasons.is_empty(), self.units[unit].is_power_of_two()) {
            (_, true) => tr!("{here} is a region by itself, so it has a queen.", here),
            (true, _) => {
                tr!("The queens so far rule out every square of {name} but {here}.", name, here)
            }
            (false, _) => tr!("That leaves only {here} for the queen of {name}.", name, here),
        };
        let place = list(each(first.into()).map(|unit| self.name(unit)), "and");
        let sentences = reasons.iter().map(|reason| self.sentence(reason)).chain([last]);
        let (around, reason) = (self.squares_of(first), join(sentences, " "));
        Some(Step {
            square: single.square,
            value: 1,
            place: (place, around),
            reason: (reason, self.squares_of(spoken_of) & open.0[0] | self.units[unit]),
        })
    }
}
