//! Short and long division, with what is left as a remainder or carried on past the point.

use super::layout::{Row, set_out};
use super::{MOST_PLACES, Paper, TABLES, figures};
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::text::{decimal_mark, is_divisor_on_the_right, join, tr};

const SMALL_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// A remainder is also shown as a decimal if that ends within this many places.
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
    let rows = match is_divisor_on_the_right() {
        true => {
            beside_a_post(&steps[first..], format!("{total:.*}", places as usize), by, quotient)
        }
        false => {
            set_out([answer, Row::rule()].into_iter().chain(working(&steps, first, places, by)))
        }
    };
    let mut words = preparing(a, b, places);
    words.extend(narrate(&steps[first..], by, steps[0].digit, first));
    words.push(match left {
        0 => tr!("So {a} ÷ {b} = {quotient}.", a, b, quotient),
        _ => tr!(
            "So {a} ÷ {b} is {quotient} with a remainder of {left}: {quotient} {remainder}.",
            a,
            b,
            quotient,
            left,
            remainder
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
        rows,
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
            tr!(
                "Multiply both by {scale}, to divide by a whole number: {total} ÷ {by}.",
                scale,
                total,
                by
            )
        }),
        (places > total.places).then(|| {
            let longer = format!("{total:.*}", places as usize);
            tr!("Zeros after the point let you go on: write {total} as {longer}.", total, longer)
        }),
        (places > 0).then(|| tr!("The point of the answer goes straight above the other point.")),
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

/// The layout of French schools: the divisor to the right of a post, and the answer under it.
fn beside_a_post(steps: &[Step], total: String, by: i128, quotient: Decimal) -> Vec<String> {
    // Each digit takes two columns, the first of which may hold the point.
    let spaced = |number: &str| {
        let digits = String::from_iter(number.chars().flat_map(|it| [' ', it]));
        digits.replace(" . ", &decimal_mark().to_string())
    };
    let digits = total.bytes().filter(u8::is_ascii_digit).count();
    let mut left = vec![format!("  {}", spaced(&total))];
    for (at, step) in steps.iter().enumerate().filter(|(_, step)| step.times > 0) {
        let end = 2 + 2 * (digits - steps.len() + at + 1);
        if left.len() > 1 {
            left.push(format!("{:>end$}", spaced(&step.held.to_string())));
        }
        left.push(format!("{:>end$}", format!("−{}", spaced(&(step.times * by).to_string()))));
    }
    let width = 2 + 2 * digits;
    left.extend(steps.last().map(|last| format!("{:>width$}", spaced(&last.left.to_string()))));
    let [by, quotient] = [by.to_string(), quotient.to_string()].map(|it| spaced(&it));
    let rule = "-".repeat(by.chars().count().max(quotient.chars().count()) + 1);
    let right = [format!("|{by}"), format!("+{rule}"), format!("|{quotient}")];
    let right = right.into_iter().chain(std::iter::repeat("|".to_owned()));
    left.iter().zip(right).map(|(left, right)| format!("{left:width$} {right}")).collect()
}

/// `steps` start at the first digit of the answer, after this many digits were `passed` over.
fn narrate(steps: &[Step], by: i128, leading_digit: i128, passed: usize) -> Vec<String> {
    let mut words = Vec::new();
    let most = steps.iter().map(|step| step.times).max().unwrap_or(0);
    if by > TABLES {
        let multiples = join((1..=(most + 1).min(9)).map(|times| times * by), ", ");
        words.push(tr!("Count in {by}s, adding {by} each time: {multiples}.", by, multiples));
    }
    words.push(match passed {
        0 => tr!("Divide from the left, and write each digit of the answer on top."),
        _ => {
            let too_small = if passed == 1 { leading_digit } else { steps[0].held / 10 };
            tr!(
                "Divide from the left. {by} does not fit into {too_small}, so start with {first}.",
                by,
                too_small,
                first = steps[0].held
            )
        }
    });
    for (at, &Step { held, times, left, .. }) in steps.iter().enumerate() {
        let product = times * by;
        words.push(match times {
            0 => tr!("How many {by}s fit into {held}? None. Write 0.", by, held),
            _ => tr!(
                "How many {by}s fit into {held}? {times} × {by} = {product}, so write {times}.",
                by,
                held,
                times,
                product
            ),
        });
        let subtracted =
            (times > 0).then(|| tr!("{held} − {product} = {left} is left.", held, product, left));
        let onwards = steps.get(at + 1).map(|&Step { digit, held, .. }| match left {
            0 => tr!("Go on to the {digit}.", digit),
            _ if by <= TABLES => {
                tr!("Put the {left} before the {digit} to make {held}.", left, digit, held)
            }
            _ => tr!("Bring down the {digit} to make {held}.", digit, held),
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
    let mixed = value.as_mixed();
    let mut lines = vec![match part.bottom() == by {
        true => tr!(
            "Share the {left} by {by} too, to get {left}/{by}. That makes {mixed}.",
            left,
            by,
            mixed
        ),
        false => tr!(
            "Share the {left} by {by} too, to get {left}/{by}, which is {part}. That makes {mixed}.",
            left,
            by,
            part,
            mixed
        ),
    }];
    if let Some(decimal) = Decimal::of(part).filter(|it| it.places <= SHORT_DECIMAL) {
        let (scale, whole) = (Decimal::new(1, -decimal.places), Decimal::whole(total / by));
        let over_a_power = format!("{}/{scale}", decimal.digits);
        let mut forms = vec![part.to_string(), over_a_power, decimal.to_string()];
        forms.dedup();
        lines.push(tr!(
            "As a decimal, {forms}, which makes {answer}.",
            forms = forms.join(" = "),
            answer = whole + decimal
        ));
    }
    lines.push(value.as_one_fraction());
    Some(lines)
}
