//! Solving by ruling out, for a grid in which each unit takes each value once.

use std::ops::{BitAnd, BitOr};

use super::units::{Entries, Squares, each, tight};

/// For each of `N` values, from 0, some squares that it might go in.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Candidates<const N: usize>(pub(super) [Squares; N]);

impl<const N: usize> Candidates<N> {
    pub(super) const NONE: Self = Self([0; N]);

    /// Each of `values`, which has a bit for each, in each of `squares`.
    pub(super) fn of(values: u16, squares: Squares) -> Self {
        Self(std::array::from_fn(|value| if values >> value & 1 == 1 { squares } else { 0 }))
    }

    /// The values that might go in `square`, with a bit for each.
    pub(super) fn at(&self, square: usize) -> u16 {
        (0..N).fold(0, |values, value| values | ((self.0[value] >> square) as u16 & 1) << value)
    }

    pub(super) fn squares(&self) -> Squares {
        self.0.iter().fold(0, |all, squares| all | squares)
    }

    /// The squares that have just one value left.
    pub(super) fn lone_squares(&self) -> Squares {
        let count = |(once, twice): (Squares, Squares), &it| (once | it, twice | once & it);
        let (once, twice) = self.0.iter().fold((0, 0), count);
        once & !twice
    }

    /// The squares that are some value's only place in one of the `units`.
    pub(super) fn only_places(&self, units: &[Squares]) -> Squares {
        let mut found = 0;
        for squares in self.0.into_iter().filter(|&squares| squares != 0) {
            for places in units.iter().map(|unit| squares & unit) {
                found |= if places & places.wrapping_sub(1) == 0 { places } else { 0 };
            }
        }
        found
    }

    fn remove(&mut self, other: &Self) {
        (0..N).for_each(|value| self.0[value] &= !other.0[value]);
    }
}

impl<const N: usize> BitOr for Candidates<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|value| self.0[value] | other.0[value]))
    }
}

impl<const N: usize> BitAnd for Candidates<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|value| self.0[value] & other.0[value]))
    }
}

/// A reason to rule some candidates out.
pub(super) struct RuleOut<const N: usize, Why> {
    pub(super) why: Why,
    /// It holds because none of these is open.
    pub(super) rests_on: Candidates<N>,
    pub(super) removes: Candidates<N>,
}

/// Some units, with a bit for each of their indexes.
pub(super) type Units = u32;

/// In a `few` units a value can go only in as `many` others, so it goes nowhere else in those.
pub(super) struct Within {
    pub(super) value: usize,
    pub(super) few: Units,
    pub(super) many: Units,
}

/// The kinds of unit, in the order in which a grid lists them.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Region,
    Row,
    Column,
}

/// A value that can be written at once.
#[derive(Clone, Copy)]
pub(super) struct Single {
    pub(super) square: usize,
    /// From 0.
    pub(super) value: usize,
    /// The index of the unit in which the value has no other place. None if the square has no
    /// other value.
    pub(super) unit: Option<usize>,
}

/// Finds all that one kind of step rules out of the open candidates.
pub(super) type Technique<const N: usize, L> =
    fn(&L, &Candidates<N>) -> Vec<RuleOut<N, <L as Logic<N>>::Why>>;

pub(super) trait Logic<const N: usize>: Sized + 'static {
    type Why: From<Within>;

    /// The kinds of step beyond singles, the easiest first. A grid's grade is how many it needs.
    const TECHNIQUES: &[Technique<N, Self>];

    /// The candidates of an empty grid.
    fn all(&self) -> Candidates<N>;

    /// The regions, then the rows and then the columns.
    fn units(&self) -> &[Squares];

    /// The squares that cannot have the value that `square` has.
    fn peers(&self, square: usize) -> Squares;

    fn place(&self, open: &mut Candidates<N>, square: usize, value: usize) {
        open.0.iter_mut().for_each(|squares| *squares &= !(1 << square));
        open.0[value] &= !self.peers(square);
    }

    fn open(&self, entries: &Entries) -> Candidates<N> {
        let mut open = self.all();
        let written = entries.iter().enumerate().filter(|(_, entry)| **entry != 0);
        written.for_each(|(square, &entry)| self.place(&mut open, square, usize::from(entry) - 1));
        open
    }

    fn singles(&self, open: Candidates<N>) -> impl Iterator<Item = Single> {
        let hidden = self.units().iter().enumerate().flat_map(move |(unit, squares)| {
            let only_place = move |value: usize| {
                let places = open.0[value] & squares;
                let square = places.is_power_of_two().then(|| places.trailing_zeros() as usize)?;
                Some(Single { square, value, unit: Some(unit) })
            };
            (0..N).filter_map(only_place)
        });
        // With one value, most squares stay empty.
        let lone = each(if N > 1 { open.lone_squares() } else { 0 });
        hidden.chain(lone.map(move |square| Single {
            square,
            value: open.at(square).ilog2() as usize,
            unit: None,
        }))
    }

    /// What the easiest technique that has any effect rules out, and the grade of that.
    fn rule_outs(
        &self,
        open: &Candidates<N>,
        hardest: usize,
    ) -> Option<(usize, Vec<RuleOut<N, Self::Why>>)> {
        let mut found = (1..=hardest).map(|grade| (grade, Self::TECHNIQUES[grade - 1](self, open)));
        found.find(|(_, rule_outs)| !rule_outs.is_empty())
    }

    /// The grade of a grid that has a solution, unless it takes more than the `hardest`.
    fn grade(&self, open: Candidates<N>, hardest: usize) -> Option<usize> {
        self.settle(open, Squares::MAX, hardest)
    }

    /// The same for settling only some `squares`. A grid that was solvable with those settled then
    /// is so without, which is quicker to find out than by solving it all.
    fn settle(&self, mut open: Candidates<N>, squares: Squares, hardest: usize) -> Option<usize> {
        let mut needed = 0;
        while open.squares() & squares != 0 {
            let before = open;
            self.singles(before)
                .for_each(|single| self.place(&mut open, single.square, single.value));
            if open == before {
                let (grade, rule_outs) = self.rule_outs(&open, hardest)?;
                rule_outs.iter().for_each(|rule_out| open.remove(&rule_out.removes));
                needed = needed.max(grade);
            }
        }
        Some(needed)
    }

    fn squares_of(&self, units: Units) -> Squares {
        each(units.into()).fold(0, |all, unit| all | self.units()[unit])
    }

    /// Where `count` units of one kind have a value within as many of another.
    fn within(
        &self,
        open: &Candidates<N>,
        count: u32,
        kinds: &[(Kind, Kind)],
    ) -> Vec<RuleOut<N, Self::Why>> {
        let (size, mut found) = (self.units().len() / 3, Vec::new());
        for (value, &places) in open.0.iter().enumerate().filter(|(_, places)| **places != 0) {
            for &(inner, outer) in kinds {
                let [inner, outer] = [inner, outer].map(|kind| kind as usize * size);
                let mut meets = [0; 9];
                for (meets, unit) in meets.iter_mut().zip(&self.units()[inner..inner + size]) {
                    let (own, others) = (unit & places, &self.units()[outer..outer + size]);
                    if own != 0 {
                        *meets = others
                            .iter()
                            .rev()
                            .fold(0, |met, other| met << 1 | u16::from(own & other != 0));
                    }
                }
                tight(&meets, count, &mut |few, many| {
                    let (few, many) = (Units::from(few) << inner, Units::from(many) << outer);
                    let (inside, around) = (self.squares_of(few), self.squares_of(many));
                    if around & !inside & places != 0 {
                        let [rests_on, removes] = [inside & !around, around & !inside]
                            .map(|it| Candidates::of(1 << value, it));
                        found.push(RuleOut {
                            why: Within { value, few, many }.into(),
                            rests_on,
                            removes,
                        });
                    }
                });
            }
        }
        found
    }

    /// The next single, and only those reasons that lead to it, in order.
    fn reasoning(&self, mut open: Candidates<N>) -> Option<(Vec<RuleOut<N, Self::Why>>, Single)> {
        let mut tried = Vec::new();
        while self.singles(open).next().is_none() {
            for mut rule_out in self.rule_outs(&open, Self::TECHNIQUES.len())?.1 {
                rule_out.removes = rule_out.removes & open;
                open.remove(&rule_out.removes);
                tried.push(rule_out);
            }
        }

        // Going back from a single, a reason is needed if it removed what a later one rests on.
        let needs = |single: &Single| {
            let mut rests_on = match single.unit {
                Some(unit) => Candidates::of(1 << single.value, self.units()[unit]),
                None => Candidates::of(u16::MAX, 1 << single.square),
            };
            let is_needed = |&at: &usize| {
                let is_needed = tried[at].removes & rests_on != Candidates::NONE;
                if is_needed {
                    rests_on = rests_on | tried[at].rests_on;
                }
                is_needed
            };
            Vec::from_iter((0..tried.len()).rev().filter(is_needed))
        };
        let ease = |single: &Single| {
            let rivals =
                single.unit.map_or(Squares::MAX, |unit| self.units()[unit] & open.squares());
            (needs(single).len(), rivals.count_ones())
        };
        let single = self.singles(open).min_by_key(ease)?;
        let needed = needs(&single);
        let reasons = tried.into_iter().enumerate().filter(|(at, _)| needed.contains(at));
        Some((reasons.map(|(_, rule_out)| rule_out).collect(), single))
    }
}
