//! One product of the times tables.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

const ROWS: RangeInclusive<i64> = 2..=12;
/// Any other table is harder than these, and the larger the harder.
const EASIEST_FIRST: [i64; 12] = [1, 2, 10, 5, 3, 4, 11, 9, 6, 7, 8, 12];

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

    /// The fact that a question such as `7 * 8` asks.
    pub fn asked_by(question: &str) -> Option<Self> {
        let (a, b) = question.split_once(" * ")?;
        Some(Self::new(a.parse().ok()?, b.parse().ok()?))
    }

    /// The table that it is learnt with: 2 × 7 comes with the twos, long before the sevens.
    pub(super) fn table(self) -> i64 {
        let is_beyond_the_rows = self.1 > *ROWS.end();
        if is_beyond_the_rows || rank(self.1) < rank(self.0) { self.1 } else { self.0 }
    }

    /// A key that sorts easier facts first.
    pub(super) fn difficulty(self) -> (i64, i64) {
        let row = if self.table() == self.0 { self.1 } else { self.0 };
        (rank(self.table()), rank(row))
    }
}

fn rank(table: i64) -> i64 {
    (1..).zip(EASIEST_FIRST).find(|&(_, it)| it == table).map_or(table, |(rank, _)| rank)
}
