//! A row of numbers with one gap, as people write it.

use crate::api::values::Part;
use crate::numbers::answer::{self, Wanted};
use crate::numbers::exact::Exact;
use crate::text::{Refusal, quote, refuse, typed};

const MOST_NUMBERS: usize = 30;

pub(super) struct Row {
    /// The numbers that are shown, in order.
    pub(super) shown: Vec<Exact>,
    /// How many of them come before the gap.
    pub(super) gap: usize,
    /// Whether what is not whole is written as a decimal, where that ends.
    pub(super) in_decimals: bool,
}

impl Row {
    pub(super) fn read(question: &str) -> Result<Self, Refusal> {
        let text = answer::spell_out_fractions(&typed::question(question)).replace('…', "...");
        typed::check_commas(&text)?;
        let spaced = text.replace("..", " ..").replace(". .", "..");
        let mut items = items(&spaced);
        // After a gap, dots at the end only say that the row goes on.
        if let [before @ .., last] = &items[..]
            && last.starts_with("..")
            && before.iter().any(|item| is_gap(item))
        {
            items.pop();
        }
        let gaps = Vec::from_iter((0..items.len()).filter(|&place| is_gap(items[place])));
        let [gap] = gaps[..] else {
            refuse!("Give a row of numbers with one gap, such as 3, 6, 12, ?, 48.");
        };
        items.remove(gap);
        if items.len() > MOST_NUMBERS {
            refuse!("That row is too long: give up to {MOST_NUMBERS} numbers.");
        }
        let shown = items.iter().map(|item| number(item)).collect::<Result<_, _>>()?;
        Ok(Self { shown, gap, in_decimals: items.iter().any(|item| item.contains('.')) })
    }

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

fn is_gap(item: &str) -> bool {
    item.chars().all(|c| matches!(c, '.' | '?' | '_'))
}

/// Spaces separate the items too, except in a mixed number that stands between commas.
fn items(text: &str) -> Vec<&str> {
    let is_mixed = |piece: &str| piece.contains('/') && number(piece).is_ok();
    let pieces = text.split([',', ';']).map(str::trim);
    pieces
        .flat_map(|piece| if is_mixed(piece) { vec![piece] } else { typed::items(piece).collect() })
        .collect()
}

fn number(item: &str) -> Result<Exact, Refusal> {
    if item.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit()) {
        return typed::listed_operand(item).map(Exact::from);
    }
    match answer::read(item, Wanted::AnyNumber) {
        Some(reading) if !item.contains('%') => Ok(reading.value),
        _ => refuse!("{} is not a number such as 12, 0.25 or 3/4.", quote(item)),
    }
}
