//! Recognising how a wrong result came about.

use crate::api::blocks::Op;
use crate::numbers::expression::{Expression, Step};
use crate::text::join;

pub(super) fn name(expression: &Expression, given: i64) -> Option<String> {
    let value = expression.value();
    if given == -value {
        let slip =
            if value < 0 { "You dropped the minus sign" } else { "The minus sign is not needed" };
        return Some(format!("{slip}: the digits are right."));
    }
    match expression.steps()[..] {
        [only] => in_regrouping(only, given).or_else(|| first_of(&OTHERS, only, given)),
        _ => ignored_precedence(expression, given),
    }
}

/// What a slip in the last step leads to: a lost carry or borrow, or a neighbouring table fact.
pub(super) fn results(expression: &Expression) -> Vec<i64> {
    let Some(&Step { a, op, b, value }) = expression.steps().last() else { return Vec::new() };
    let is_too_big = (op == Op::Sub) == (value >= 0);
    let carries = regrouped_places(a, op, b).into_iter();
    let lost = carries.map(|worth| i128::from(value) + if is_too_big { worth } else { -worth });
    let facts = neighbours(a, b).into_iter().filter(|_| op == Op::Mul);
    let facts = facts.filter_map(|(a, b)| op.apply(a, b).ok());
    lost.filter_map(|result| result.try_into().ok()).chain(facts).collect()
}

fn neighbours(a: i64, b: i64) -> [(i64, i64); 4] {
    [(a, b - 1), (a, b + 1), (a - 1, b), (a + 1, b)]
}

fn ignored_precedence(expression: &Expression, given: i64) -> Option<String> {
    let (a, loose, product) = expression.parts()?;
    let (b, tight, c) = product.parts()?;
    let from_the_left = tight.apply(loose.apply(a.value(), b.value()).ok()?, c.value()).ok()?;
    (given == from_the_left && tight.binds_tightly() && !loose.binds_tightly()).then(|| {
        let first = if *tight == Op::Mul { "Multiply" } else { "Divide" };
        let then = if *loose == Op::Add { "add" } else { "take away" };
        format!("You went from left to right. {first} before you {then}.")
    })
}

/// Says what went wrong in a step, if that is how `given` came about.
type Slip = fn(Step, i64) -> Option<String>;

/// The slips that are explained by setting the sum out in columns. Each message fits one row of a
/// narrow screen.
const IN_REGROUPING: [Slip; 3] = [lost_carry, smaller_from_larger, side_by_side];
const OTHERS: [Slip; 2] = [like_places_only, another_sum];

pub(super) fn in_regrouping(step: Step, given: i64) -> Option<String> {
    first_of(&IN_REGROUPING, step, given)
}

fn first_of(slips: &[Slip], step: Step, given: i64) -> Option<String> {
    slips.iter().find_map(|slip| slip(step, given)).filter(|_| !is_dropped_key(step.value, given))
}

/// The right answer with one digit left out says nothing about the player's arithmetic.
fn is_dropped_key(value: i64, given: i64) -> bool {
    let (right, given) = (value.to_string(), given.to_string());
    (0..right.len()).any(|at| [&right[..at], &right[at + 1..]].concat() == given)
}

fn lost_carry(Step { a, op, b, value }: Step, given: i64) -> Option<String> {
    let error = i128::from(given) - i128::from(value);
    let lost = if (op == Op::Sub) == (value >= 0) { error } else { -error };
    let regrouped = regrouped_places(a, op, b);
    let kind = if op == Op::Sub { "borrow" } else { "carry" };
    (lost > 0 && (regrouped.contains(&lost) || lost == regrouped.iter().sum()))
        .then(|| format!("You missed a {kind}, worth {lost}."))
}

fn smaller_from_larger(Step { a, op, b, value }: Step, given: i64) -> Option<String> {
    let gaps: i128 = columns(a, b).map(|(place, x, y)| place * (x - y).abs()).sum();
    let borrows = op == Op::Sub && !regrouped_places(a, op, b).is_empty();
    (borrows && gaps * i128::from(value.signum()) == given.into())
        .then(|| "You swapped digits to avoid a borrow.".to_owned())
}

/// 49 + 6 as 4 and 15, written 415.
fn side_by_side(Step { a, op, b, .. }: Step, given: i64) -> Option<String> {
    let column = |(_, x, y)| if op == Op::Mul { x * i128::from(a.min(b)) } else { x + y };
    let results = Vec::from_iter(columns(a.max(b), a.min(b)).map(column));
    let carries = op != Op::Sub && !regrouped_places(a, op, b).is_empty();
    (carries && join(results.iter().rev(), "") == given.to_string())
        .then(|| "You wrote the carry beside the rest.".to_owned())
}

/// 17 × 18 as 10 × 10 and 7 × 8.
fn like_places_only(Step { a, op, b, .. }: Step, given: i64) -> Option<String> {
    let (x, y) = (a % 10, b % 10);
    let two_digits = [a, b].iter().all(|number| (10..100).contains(number));
    (op == Op::Mul && two_digits && x * y > 0 && (a - x) * (b - y) + x * y == given).then(|| {
        let (a, b) = (a - x, b - y);
        format!("You did {a} × {b} and {x} × {y}, but left out {a} × {y} and {x} × {b}.")
    })
}

fn another_sum(step: Step, given: i64) -> Option<String> {
    let Step { a, op, b, value } = step;
    // Being out by 1 is a miscount, even if another operation happens to give it.
    let other_ops =
        Op::ALL.into_iter().filter(|_| given.abs_diff(value) > 1).map(|op| Step { op, ..step });
    let neighbours = neighbours(a, b).map(|(a, b)| Step { a, b, ..step });
    let mistaken_for = other_ops
        .chain(neighbours.into_iter().filter(|_| op == Op::Mul))
        .find(|other| other.op.apply(other.a, other.b) == Ok(given))?;
    Some(format!("{given} is {mistaken_for}, not {step}."))
}

/// What each carry or borrow is worth when the sum is done in columns.
pub(super) fn regrouped_places(a: i64, op: Op, b: i64) -> Vec<i128> {
    let (large, small) = (a.max(b), a.min(b));
    if small < 0 || op == Op::Div || (op == Op::Mul && small > 9) {
        return Vec::new();
    }
    let mut carry = 0;
    let mut worth = Vec::new();
    // The leading column has nowhere to carry to: its whole result is written down.
    for (place, x, y) in columns(large, small).filter(|(place, ..)| place * 10 <= large.into()) {
        carry = match op {
            Op::Sub => i128::from(x - carry < y),
            Op::Mul => (x * i128::from(small) + carry) / 10,
            _ => (x + y + carry) / 10,
        };
        worth.extend((carry > 0).then_some(carry * place * 10));
    }
    worth
}

/// From the units up: the place value and each number's digit there.
fn columns(a: i64, b: i64) -> impl Iterator<Item = (i128, i128, i128)> {
    let (a, b) = (i128::from(a), i128::from(b));
    let places = std::iter::successors(Some(1), |place| Some(place * 10));
    places
        .take_while(move |&place| place <= a.max(b))
        .map(move |place| (place, a / place % 10, b / place % 10))
}
