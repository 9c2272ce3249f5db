//! Short and long division, with what is left as a remainder or carried on past the point.

use super::layout::{Row, set_out};
use super::{MOST_PLACES, Paper, TABLES, figures};
use crate::numbers::decimal::Decimal;
use crate::numbers::exact::Exact;
use crate::text::join;

const SMALL_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// A remainder is also shown as a decimal if that ends within so many places.
const SHORT_DECIMAL: i32 = 3;

/// What to do when a division of whole numbers does not come out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Leftover {
    Remainder,
    Decimal,
}

/// What happens at one digit of the number that is divided.
#[derive(Clone, Copy)]
struct Step {
    digit: i128,
    /// That digit, after what was left before.
    held: i128,
    times: i128,
    left: i128,
}

fn steps(total: Decimal, places: i32, by: i128) -> Vec<Step> {
    let step = |left: &mut i128, digit| {
        let held = *left * 10 + digit;
        *left = held % by;
        Some(Step { digit, held, times: held / by, left: *left })
    };
    total.columns(places).into_iter().rev().scan(0, step).collect()
}

pub(super) fn paper(a: Decimal, b: Decimal, leftover: Leftover) -> Option<Paper> {
    let (total, by) = (a.shifted(b.places), b.digits);
    let (quotient, left) = match leftover {
        Leftover::Remainder if a.is_whole() && b.is_whole() => {
            (Decimal::whole(a.digits / by), a.digits % by)
        }
        _ => (a.over(b)?, 0),
    };
    let places = total.places.max(quotient.places);
    if quotient.digits == 0 || places > MOST_PLACES {
        return None;
    }
    let steps = steps(total, places, by);
    let first = steps.len() - quotient.columns(places).len();
    let remainder = if left > 0 { format!("r {left}") } else { String::new() };
    let answer = Row::number(quotient, places).labelled(&remainder);
    let mut words = preparing(a, b, places);
    words.extend(narrate(&steps[first..], by, steps[0].digit, first));
    words.push(match left {
        0 => format!("So {a} ÷ {b} = {quotient}."),
        _ => format!(
            "So {a} ÷ {b} is {quotient} with a remainder of {left}: {quotient} {remainder}."
        ),
    });
    let is_a_fact = by <= TABLES && quotient.digits <= TABLES;
    let is_easy =
        figures(b) == 1 && by.to_string().starts_with('1') || figures(quotient) == 1 && left == 0;
    let year = if by > TABLES {
        6
    } else if places > 0 {
        5
    } else {
        4
    };
    let is_large = left > 0 || total.shifted(places).digits >= 100;
    Some(Paper {
        rows: set_out([answer, Row::rule()].into_iter().chain(working(&steps, first, places, by))),
        words,
        year: (!is_a_fact && !is_easy).then_some(year),
        is_needed: !is_a_fact && !is_easy && is_large,
        columns: Vec::new(),
    })
}

/// What is done about points before the dividing starts.
fn preparing(a: Decimal, b: Decimal, places: i32) -> Vec<String> {
    let (total, by, scale) = (a.shifted(b.places), b.digits, Decimal::new(1, -b.places));
    let lines = [
        (!b.is_whole()).then(|| {
            format!("Multiply both by {scale}, to divide by a whole number: {total} ÷ {by}.")
        }),
        (places > total.places).then(|| {
            format!(
                "Zeros after the point let you go on: write {total} as {total:.*}.",
                places as usize
            )
        }),
        (places > 0).then(|| "The point of the answer goes straight above the other point.".into()),
    ];
    lines.into_iter().flatten().collect()
}

/// The rows under the roof. Short division carries each remainder, and long division writes it out.
fn working(steps: &[Step], first: usize, places: i32, by: i128) -> Vec<Row> {
    let cell = |step: &Step| {
        let carried = Decimal::whole(step.held / 10).columns(0).into_iter().rev();
        let small = carried.filter(|_| by <= TABLES && step.held > 9);
        format!("{}{}", join(small.map(|digit| SMALL_DIGITS[digit as usize]), ""), step.digit)
    };
    let cells = steps.iter().rev().map(cell).chain([")".to_owned()]).collect();
    let mut rows = vec![Row { cells, places, ..Row::default() }.after(by)];
    if by <= TABLES {
        return rows;
    }
    for (at, step) in steps.iter().enumerate().skip(first).filter(|(_, step)| step.times > 0) {
        let indent = steps.len() - 1 - at;
        if rows.len() > 1 {
            rows.push(Row::whole(step.held).moved(indent));
        }
        let mut taken = Row::whole(step.times * by).moved(indent);
        taken.cells.push("−".to_owned());
        rows.push(taken.labelled(format!("  ({} × {by})", step.times)));
    }
    rows.extend(steps.last().map(|last| Row::whole(last.left)));
    rows
}

/// `steps` start at the first digit of the answer, after so many digits were `passed` over.
fn narrate(steps: &[Step], by: i128, leading_digit: i128, passed: usize) -> Vec<String> {
    let mut words = Vec::new();
    let most = steps.iter().map(|step| step.times).max().unwrap_or(0);
    if by > TABLES {
        let multiples = join((1..=(most + 1).min(9)).map(|times| times * by), ", ");
        words.push(format!("Count in {by}s, adding {by} each time: {multiples}."));
    }
    words.push(match passed {
        0 => "Divide from the left, and write each digit of the answer on top.".to_owned(),
        _ => {
            let too_small = if passed == 1 { leading_digit } else { steps[0].held / 10 };
            format!(
                "Divide from the left. {by} does not fit into {too_small}, so start with {}.",
                steps[0].held
            )
        }
    });
    for (at, &Step { held, times, left, .. }) in steps.iter().enumerate() {
        let product = times * by;
        words.push(match times {
            0 => format!("How many {by}s fit into {held}? None. Write 0."),
            _ => format!(
                "How many {by}s fit into {held}? {times} × {by} = {product}, so write {times}."
            ),
        });
        let subtracted = (times > 0).then(|| format!("{held} − {product} = {left} is left."));
        let onwards = steps.get(at + 1).map(|&Step { digit, held, .. }| match left {
            0 => format!("Go on to the {digit}."),
            _ if by <= TABLES => format!("Put the {left} before the {digit} to make {held}."),
            _ => format!("Bring down the {digit} to make {held}."),
        });
        let line = join(subtracted.into_iter().chain(onwards), " ");
        words.extend((!line.is_empty()).then(|| format!("  {line}")));
    }
    words
}

/// From the remainder of `total ÷ by` on to a mixed number, a decimal and one fraction.
pub(crate) fn share_the_remainder(total: i64, by: i64) -> Option<Vec<String>> {
    let (value, left) = (Exact::fraction(total, by).ok()?, total % by);
    let part = Exact::fraction(left, by).ok().filter(|_| left > 0 && total > by)?;
    let simpler = if part.bottom() == by { String::new() } else { format!(", which is {part}") };
    let mut lines = vec![format!(
        "Share the {left} by {by} too, to get {left}/{by}{simpler}. That makes {}.",
        value.as_mixed()
    )];
    if let Some(decimal) = Decimal::of(part).filter(|it| it.places <= SHORT_DECIMAL) {
        let (scale, whole) = (Decimal::new(1, -decimal.places), Decimal::whole(total / by));
        let over_a_power = format!("{}/{scale}", decimal.digits);
        let mut forms = vec![part.to_string(), over_a_power, decimal.to_string()];
        forms.dedup();
        lines.push(format!(
            "As a decimal, {}, which makes {}.",
            forms.join(" = "),
            whole + decimal
        ));
    }
    lines.push(value.as_one_fraction());
    Some(lines)
}
