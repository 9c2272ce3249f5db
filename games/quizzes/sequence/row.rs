//! A row of numbers with one gap.

use crate::api::blocks::Part;
use crate::maths::exact::Exact;
use crate::maths::read::List;

#[derive(Clone)]
pub(super) struct Row {
    /// The numbers that are shown, in order.
    pub(super) shown: Vec<Exact>,
    /// How many of them come before the gap.
    pub(super) gap: usize,
    /// Whether what is not whole is written as a decimal, where that ends.
    pub(super) in_decimals: bool,
}

/// A list with no gap asks what comes next.
impl From<List> for Row {
    fn from(List { numbers, gap, has_decimals }: List) -> Self {
        Self { gap: gap.unwrap_or(numbers.len()), shown: numbers, in_decimals: has_decimals }
    }
}

impl Row {
    /// All the terms, with `value` in the gap.
    pub(super) fn filled(&self, value: Exact) -> Vec<Exact> {
        [&self.shown[..self.gap], &[value], &self.shown[self.gap..]].concat()
    }

    /// Each two shown numbers that stand side by side.
    pub(super) fn neighbours(&self) -> impl Iterator<Item = (Exact, Exact)> {
        let (before, after) = self.shown.split_at(self.gap);
        before.windows(2).chain(after.windows(2)).map(|pair| (pair[0], pair[1]))
    }

    pub(super) fn part(&self, value: Exact) -> Part {
        match (value.top(), value.bottom(), value.as_decimal()) {
            (whole, 1, _) => Part::Number(whole),
            (_, _, Some(decimal)) if self.in_decimals => Part::Decimal(decimal),
            (top, bottom, _) => {
                Part::Fraction(Box::new(Part::Number(top)), Box::new(Part::Number(bottom)))
            }
        }
    }

    pub(super) fn write(&self, value: Exact) -> String {
        self.part(value).to_string()
    }
}
