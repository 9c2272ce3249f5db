//! Working along the columns with a carry, which adding and multiplying share.

use super::layout::{Row, set_out};
use super::{Column, Paper, headed, lining_up, needs_columns, words_of, year_of_columns};
use crate::api::blocks::Op;
use crate::maths::decimal::Decimal;
use crate::text::{join, tr};

pub(super) struct Pass {
    pub(super) columns: Vec<Column>,
    /// What was carried into each column.
    carries: Vec<i128>,
}

impl Pass {
    /// `sums` has each column's own sum and its value, from the `lowest` place up.
    pub(super) fn of(sums: Vec<(String, i128)>, lowest: i32) -> Self {
        let (mut columns, mut carries, mut carry) = (Vec::new(), Vec::new(), 0);
        let highest = lowest + sums.len() as i32 - 1;
        for (place, (sum, own)) in (lowest..).zip(sums) {
            let total = own + carry;
            let worked = match carry {
                0 => format!("{sum}."),
                _ => tr!("{sum}, and the carried {carry} makes {total}.", sum, carry, total),
            };
            carries.push(carry);
            carry = total / 10;
            let written = match carry {
                1.. if place < highest => {
                    tr!("Write {ones} and carry {carry}.", carry, ones = total % 10)
                }
                _ => tr!("Write {total}.", total),
            };
            let words = vec![format!("{worked} {written}")];
            columns.push(Column { place, digit: total % 10, words });
        }
        Self { columns, carries }
    }

    pub(super) fn adding(numbers: &[Decimal], places: i32) -> Self {
        let numbers = Vec::from_iter(numbers.iter().map(|&number| number.columns(places)));
        let column = |at: usize| {
            let parts = Vec::from_iter(numbers.iter().filter_map(|digits| digits.get(at).copied()));
            let total = parts.iter().sum();
            match parts[..] {
                [only] => (tr!("There is only the {only}", only), total),
                _ => (format!("{} = {total}", join(parts, " + ")), total),
            }
        };
        Self::of(
            (0..numbers.iter().map(Vec::len).max().unwrap_or(0)).map(column).collect(),
            -places,
        )
    }

    /// With the name of its place before the words of each column.
    pub(super) fn headed(mut self) -> Self {
        for column in &mut self.columns {
            column.words[0] = headed(column.place, &column.words[0]);
        }
        self
    }

    pub(super) fn marks(&self) -> Option<Row> {
        Row::marks(self.carries.iter().map(|&carry| (carry > 0).then_some(carry)), &tr!("carried"))
    }
}

pub(super) fn add(a: Decimal, b: Decimal) -> Paper {
    let places = a.places.max(b.places);
    let (large, small) = if a.is_below(b) { (b, a) } else { (a, b) };
    let pass = Pass::adding(&[a, b], places).headed();
    let row = |number| Row::number(number, places);
    let sum = [row(a), row(b).after('+'), Row::rule(), row(a + b)];
    let ending = tr!("So {a} + {b} = {total}.", a, b, total = a + b);
    Paper {
        rows: set_out(pass.marks().into_iter().chain(sum)),
        words: [vec![lining_up(Op::Add, a, b)], words_of(&pass.columns).collect(), vec![ending]]
            .concat(),
        year: year_of_columns(large, small),
        is_needed: needs_columns(large, small, pass.marks().is_some()),
        columns: pass.columns,
    }
}
