//! A sum written in columns, with its carries or borrows marked.

use crate::api::blocks::Op;
use crate::numbers::expression::Step;
use crate::text::typed;

/// A sum with more digits than this, and its label, would not fit a screen 40 wide.
const MOST_DIGITS: usize = 6;

pub(super) struct Columns {
    /// The marks, the two numbers, a rule and the result, in plain characters.
    pub(super) rows: Vec<String>,
    /// What happens in each column that carries or borrows, from the ones up.
    pub(super) notes: Vec<String>,
}

impl Columns {
    /// The larger number goes on top. There are none for a sum with nothing to mark.
    pub(super) fn of(Step { a, op, b, value }: Step) -> Option<Self> {
        let (top, bottom) = (a.max(b), a.min(b));
        let width = typed::digits(top.max(value)).len();
        if width > MOST_DIGITS || super::slip::regrouped_places(a, op, b).is_empty() {
            return None;
        }
        let digit = |number: i64, place: usize| number / 10_i64.pow(place as u32) % 10;
        let (mut marks, mut notes, mut carry) = (Vec::new(), Vec::new(), 0);
        for place in 0..width {
            let (x, y) = (digit(top, place), digit(bottom, place));
            if op == Op::Sub {
                let borrows = x - carry < y;
                let now = x - carry + if borrows { 10 } else { 0 };
                marks.push((now != x).then_some(now));
                notes.extend(
                    borrows.then(|| format!("Borrow to make {now}: {now} − {y} = {}.", now - y)),
                );
                carry = borrows.into();
            } else {
                let (y, own) = if op == Op::Mul { (bottom, x * bottom) } else { (y, x + y) };
                let carried = if carry > 0 { format!(" + {carry}") } else { String::new() };
                let total = own + carry;
                marks.push((carry > 0).then_some(carry));
                carry = total / 10;
                notes.extend((carry > 0).then(|| {
                    format!(
                        "{x} {} {y}{carried} = {total}: write {}, carry {carry}.",
                        op.sign(),
                        total % 10
                    )
                }));
            }
        }
        let cell = |mark: &Option<i64>| mark.map_or("   ".into(), |mark| format!("{mark:3}"));
        let marks = String::from_iter(marks.iter().rev().map(cell));
        let label = if op == Op::Sub { "after borrowing" } else { "carried" };
        let row = |sign: &str, number: i64| {
            let cells = typed::digits(number).into_iter().map(|digit| format!("{digit:3}"));
            format!("{sign}{:>1$}", String::from_iter(cells), 3 * width)
        };
        let rows = vec![
            format!(" {marks}  {label}"),
            row(" ", top),
            row(&op.sign().to_string(), bottom),
            "-".repeat(3 * width + 1),
            row(" ", value.abs()),
        ];
        Some(Self { rows, notes })
    }
}
