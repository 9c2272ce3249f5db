//! One product of the times tables.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

const ROWS: RangeInclusive<i64> = 2..=12;
/// How hard each factor from 1 to 12 makes a fact. `docs/methods.md` says where these come from.
const HARDNESS: [i64; 12] = [0, 1, 2, 4, 3, 6, 8, 9, 10, 1, 3, 12];

/// A product, whichever way round it is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact(i64, i64);

impl Fact {
    pub fn new(a: i64, b: i64) -> Self {
        Self(a.min(b), a.max(b))
    }

    /// The smaller comes first.
    pub fn factors(self) -> (i64, i64) {
        (self.0, self.1)
    }

    /// Rows 2 to 12 of each table, in order and each fact once.
    pub fn of_tables(tables: &[i64]) -> Vec<Self> {
        let facts = tables.iter().flat_map(|&table| ROWS.map(move |row| Self::new(table, row)));
        Vec::from_iter(BTreeSet::from_iter(facts))
    }

    /// Those of the tables 2 to 12.
    pub fn usual() -> Vec<Self> {
        Self::of_tables(&Vec::from_iter(ROWS))
    }

    /// The fact that a question such as `7 * 8` asks.
    pub fn asked_by(question: &str) -> Option<Self> {
        let (a, b) = question.split_once(" * ")?;
        Some(Self::new(a.parse().ok()?, b.parse().ok()?))
    }

    /// The table that it is learnt with: 2 × 7 comes with the twos, long before the sevens.
    pub(crate) fn table(self) -> i64 {
        let is_beyond_the_rows = self.1 > *ROWS.end();
        if is_beyond_the_rows || hardness(self.1) < hardness(self.0) { self.1 } else { self.0 }
    }

    /// Larger for a fact that takes people longer.
    pub fn difficulty(self) -> i64 {
        let both = hardness(self.0) * hardness(self.1);
        match self.factors() {
            // The elevens lose their pattern past 99.
            (10.., 11) | (11, 12..) => 6 * both,
            (a, b) if a == b => both,
            _ => 2 * both,
        }
    }
}

fn hardness(factor: i64) -> i64 {
    (1..).zip(HARDNESS).find(|&(it, _)| it == factor).map_or(factor, |(_, hardness)| hardness)
}
