//! Recognising how a wrong result came about.

use crate::api::blocks::Op;
use crate::maths::term::{Step, Term};
use crate::text::{join, tr, typed};

const TABLES: std::ops::RangeInclusive<i64> = 1..=12;

pub(super) fn name(sum: &Term, steps: &[Step], given: i64) -> Option<String> {
    let value = steps.last()?.value;
    if given == -value {
        return Some(match value < 0 {
            true => tr!("You dropped the minus sign: the digits are right."),
            false => tr!("The minus sign is not needed: the digits are right."),
        });
    }
    match *steps {
        [only] => zero_left_out(only, given).or_else(|| {
            let slip = SLIPS.iter().find_map(|slip| slip(only, given));
            slip.filter(|_| !is_dropped_key(value, given))
        }),
        _ => ignored_precedence(sum, given),
    }
}

/// What a slip in the last step leads to: a lost carry or borrow, or a neighbouring table fact.
pub(super) fn results(&Step { a, op, b, value }: &Step) -> Vec<i64> {
    let is_too_big = (op == Op::Sub) == (value >= 0);
    let carries = regrouped_places(a, op, b).into_iter();
    let lost = carries.map(|worth| i128::from(value) + if is_too_big { worth } else { -worth });
    let facts = neighbours(a, b, 1).into_iter().filter(|_| op == Op::Mul);
    let facts = facts.filter_map(|(a, b)| op.apply(a, b).ok());
    lost.filter_map(|result| result.try_into().ok()).chain(facts).collect()
}

/// The facts this many `rows` away in either table.
fn neighbours(a: i64, b: i64, rows: i64) -> [(i64, i64); 4] {
    [(a, b - rows), (a, b + rows), (a - rows, b), (a + rows, b)]
}

fn ignored_precedence(sum: &Term, given: i64) -> Option<String> {
    let (a, loose, product) = sum.parts()?;
    let (b, tight, c) = product.parts()?;
    let [a, b, c] = [a, b, c].map(|term| term.whole_steps().map(|(value, _)| value));
    let from_the_left = tight.apply(loose.apply(a?, b?).ok()?, c?).ok()?;
    (given == from_the_left && tight.binds_tightly() && !loose.binds_tightly()).then(|| {
        match (tight, loose) {
            (Op::Mul, Op::Add) => tr!("You went from left to right. Multiply before you add."),
            (Op::Mul, _) => tr!("You went from left to right. Multiply before you take away."),
            (_, Op::Add) => tr!("You went from left to right. Divide before you add."),
            _ => tr!("You went from left to right. Divide before you take away."),
        }
    })
}

/// Says what went wrong in a step, if that is how `given` came about.
type Slip = fn(Step, i64) -> Option<String>;

/// The commonest first.
const SLIPS: [Slip; 8] = [
    smaller_from_larger,
    lost_carry,
    side_by_side,
    like_places_only,
    rows_not_moved,
    another_sum,
    remainders_dropped,
    digits_swapped,
];

/// The right answer with one digit left out says nothing about the player's arithmetic.
fn is_dropped_key(value: i64, given: i64) -> bool {
    let (right, given) = (value.to_string(), given.to_string());
    (0..right.len()).any(|at| [&right[..at], &right[at + 1..]].concat() == given)
}

fn lost_carry(Step { a, op, b, value }: Step, given: i64) -> Option<String> {
    let error = i128::from(given) - i128::from(value);
    let lost = if (op == Op::Sub) == (value >= 0) { error } else { -error };
    let regrouped = regrouped_places(a, op, b);

    // A fact of the tables is recalled, not worked out in columns.
    let is_a_fact =
        op == Op::Mul && TABLES.contains(&a) && TABLES.contains(&b) && given % a.min(b) == 0;
    (lost > 0 && !is_a_fact && (regrouped.contains(&lost) || lost == regrouped.iter().sum())).then(
        || match op {
            Op::Sub => tr!("You missed a borrow, worth {lost}.", lost),
            _ => tr!("You missed a carry, worth {lost}.", lost),
        },
    )
}

fn smaller_from_larger(Step { a, op, b, value }: Step, given: i64) -> Option<String> {
    let gaps: i128 = columns(a, b).map(|(place, x, y)| place * (x - y).abs()).sum();
    let borrows = op == Op::Sub && !regrouped_places(a, op, b).is_empty();
    (borrows && gaps * i128::from(value.signum()) == given.into())
        .then(|| tr!("You took the top digit from the bottom one, to avoid a borrow."))
}

/// 49 + 6 as 4 and 15, written 415.
fn side_by_side(Step { a, op, b, .. }: Step, given: i64) -> Option<String> {
    let column = |(_, x, y)| if op == Op::Mul { x * i128::from(a.min(b)) } else { x + y };
    let results = Vec::from_iter(columns(a.max(b), a.min(b)).map(column));
    let carries = op != Op::Sub && !regrouped_places(a, op, b).is_empty();
    (carries && join(results.iter().rev(), "") == given.to_string())
        .then(|| tr!("You wrote down all of each column's result, but its tens must be carried."))
}

/// 17 × 18 as 10 × 10 and 7 × 8.
fn like_places_only(Step { a, op, b, .. }: Step, given: i64) -> Option<String> {
    let (x, y) = (a % 10, b % 10);
    let two_digits = [a, b].iter().all(|number| (10..100).contains(number));
    (op == Op::Mul && two_digits && x * y > 0 && (a - x) * (b - y) + x * y == given).then(|| {
        let (a, b) = (a - x, b - y);
        tr!("You did {a} × {b} and {x} × {y}, but left out {a} × {y} and {x} × {b}.", a, b, x, y)
    })
}

fn another_sum(step: Step, given: i64) -> Option<String> {
    let Step { a, op, b, value } = step;
    // A sum that is out by 1 is a miscount, even if another operation happens to give it.
    let is_miscount = op != Op::Mul && given.abs_diff(value) <= 1;
    // A child who is learning to add has not met division.
    let may_be_meant = |&other: &Op| !is_miscount && (other != Op::Div || op.binds_tightly());
    let other_ops = Op::ALL.into_iter().filter(may_be_meant).map(|op| Step { op, ..step });
    let in_tables = |&(a, b): &(i64, i64)| TABLES.contains(&a) && TABLES.contains(&b);
    let same_table = (2..*TABLES.end()).flat_map(|rows| neighbours(a, b, rows));
    let both_changed = [(a - 1, b - 1), (a + 1, b + 1), (a - 1, b + 1), (a + 1, b - 1)];
    let further = same_table.chain(both_changed).filter(|it| in_tables(it) && in_tables(&(a, b)));
    let facts = neighbours(a, b, 1).into_iter().chain(further).filter(|_| op == Op::Mul);
    let mistaken_for = other_ops
        .chain(facts.map(|(a, b)| Step { a, b, ..step }))
        .find(|other| given != value && other.op.apply(other.a, other.b) == Ok(given))?;
    Some(tr!("{given} is {mistaken_for}, not {step}.", given, mistaken_for, step))
}

/// 346 × 27 as 346 × 7 and 346 × 2.
fn rows_not_moved(Step { a, op, b, .. }: Step, given: i64) -> Option<String> {
    [(a, b), (b, a)].into_iter().filter(|_| op == Op::Mul).find_map(|(top, by)| {
        let (tens, ones) = (by / 10, by % 10);
        let fits =
            top > 12 && (1..10).contains(&tens) && top.checked_mul(tens + ones) == Some(given);
        fits.then(|| {
            tr!(
                "You multiplied by {tens} in place of {whole}: that row needs its 0.",
                tens,
                whole = tens * 10
            )
        })
    })
}

/// 618 ÷ 6 as 13.
fn zero_left_out(Step { op, value, .. }: Step, given: i64) -> Option<String> {
    let right = value.to_string();
    let fits = op == Op::Div && right.trim_end_matches('0').contains('0');
    (fits && right.replace('0', "") == given.to_string())
        .then(|| tr!("You left out a 0. Where nothing fits, the 0 holds the place."))
}

/// 75 ÷ 5 as 11.
fn remainders_dropped(Step { a, op, b, .. }: Step, given: i64) -> Option<String> {
    let apart = || typed::digits(a).iter().fold(0, |total, digit| total * 10 + digit / b);
    (op == Op::Div && a > 0 && b > 1 && given > 9 && given != a / b && apart() == given)
        .then(|| tr!("You divided each digit alone, and did not carry what was left."))
}

fn digits_swapped(Step { op, value, .. }: Step, given: i64) -> Option<String> {
    (op == Op::Mul
        && (12..100).contains(&value)
        && given != value
        && value % 10 * 10 + value / 10 == given)
        .then(|| tr!("The digits are right, but the wrong way round."))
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
