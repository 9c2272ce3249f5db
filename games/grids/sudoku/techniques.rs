//! The ways to rule a digit out of a square.

use super::boxes::Boxes;
use crate::grids::logic::Kind::{self, Column, Region, Row};
use crate::grids::logic::{Candidates, Logic, RuleOut, Technique, Within};
use crate::grids::units::{Digits, Squares, each, set_of, tight};

pub(super) type Open = Candidates<9>;
pub(super) type Reason = RuleOut<9, Why>;

pub(in crate::grids) enum Why {
    /// A locked digit, or with more units a fish.
    Within(Within),
    /// These squares of the unit can hold only as many digits.
    Naked(usize, Squares, Digits),
    /// These digits can go only in as many squares of the unit.
    Hidden(usize, Squares, Digits),
    /// Whichever of its two digits the first square has, one of the other two has this one.
    Wing([usize; 3], Digits),
}

impl From<Within> for Why {
    fn from(within: Within) -> Self {
        Self::Within(within)
    }
}

/// The reason, if it removes anything that is still `open`.
fn reason(open: &Open, why: Why, rests_on: Open, removes: Open) -> Option<Reason> {
    let removes = removes & *open;
    (removes != Open::NONE).then_some(RuleOut { why, rests_on, removes })
}

impl Boxes {
    /// Pairs or triples, naked and hidden.
    fn subsets(&self, open: &Open, count: u32) -> Vec<Reason> {
        let (mut found, empty) = (Vec::new(), open.squares());
        for (unit, &all) in
            self.units.iter().enumerate().filter(|(_, it)| (*it & empty).count_ones() > count + 1)
        {
            let (mut digits, mut places) = ([0; 9], [0; 9]);
            for (at, square) in each(all & empty).enumerate() {
                digits[at] = open.at(square);
                each(digits[at].into()).for_each(|value| places[value] |= 1 << at);
            }
            let chosen = |places: u16| {
                set_of(
                    each(all & empty)
                        .enumerate()
                        .filter(|(at, _)| places >> at & 1 == 1)
                        .map(|it| it.1),
                )
            };
            tight(&digits, count, &mut |places, digits| {
                let squares = chosen(places);
                let (inside, outside) =
                    (Open::of(!digits, squares), Open::of(digits, all & !squares));
                found.extend(reason(open, Why::Naked(unit, squares, digits), inside, outside));
            });
            tight(&places, count, &mut |digits, places| {
                let squares = chosen(places);
                let (inside, outside) =
                    (Open::of(!digits, squares), Open::of(digits, all & !squares));
                found.extend(reason(open, Why::Hidden(unit, squares, digits), outside, inside));
            });
        }
        found
    }

    fn wings(&self, open: &Open) -> Vec<Reason> {
        let pairs =
            set_of(each(open.squares()).filter(|&square| open.at(square).count_ones() == 2));
        let mut found = Vec::new();
        for pivot in each(pairs) {
            let wings = each(pairs & self.peers[pivot])
                .filter(|&it| (open.at(it) & open.at(pivot)).is_power_of_two());
            for (a, b) in wings
                .clone()
                .flat_map(|a| wings.clone().filter(move |&b| a < b).map(move |b| (a, b)))
            {
                if open.at(a) ^ open.at(b) == open.at(pivot) {
                    let (digit, squares) = (open.at(a) & open.at(b), [pivot, a, b]);
                    let rests_on = squares
                        .iter()
                        .fold(Open::NONE, |all, &it| all | Open::of(!open.at(it), 1 << it));
                    let removes = Open::of(digit, self.peers[a] & self.peers[b]);
                    found.extend(reason(open, Why::Wing(squares, digit), rests_on, removes));
                }
            }
        }
        found
    }
}

const BOXES_AND_LINES: [(Kind, Kind); 4] =
    [(Region, Row), (Region, Column), (Row, Region), (Column, Region)];
const ROWS_AND_COLUMNS: [(Kind, Kind); 2] = [(Row, Column), (Column, Row)];

impl Logic<9> for Boxes {
    type Why = Why;

    const TECHNIQUES: &[Technique<9, Self>] = &[
        |grid, open| grid.within(open, 1, &BOXES_AND_LINES),
        |grid, open| grid.subsets(open, 2),
        |grid, open| grid.subsets(open, 3),
        |grid, open| grid.within(open, 2, &ROWS_AND_COLUMNS),
        Self::wings,
        |grid, open| grid.within(open, 3, &ROWS_AND_COLUMNS),
    ];

    fn all(&self) -> Open {
        Open::of((1 << self.size) - 1, (1 << (self.size * self.size)) - 1)
    }

    fn units(&self) -> &[Squares] {
        &self.units
    }

    fn peers(&self, square: usize) -> Squares {
        self.peers[square]
    }
}
