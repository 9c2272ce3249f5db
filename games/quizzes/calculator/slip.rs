//! Recognising how a wrong result came about.

use crate::numbers::expression::{Expression, Op, Step};

pub(super) fn name(expression: &Expression, given: i64) -> Option<String> {
    let value = expression.value();
    if given == -value {
        let slip =
            if value < 0 { "You dropped the minus sign" } else { "The minus sign is not needed" };
        return Some(format!("{slip}: the digits are right."));
    }
    match expression.steps()[..] {
        [only] => in_one_step(only, given),
        _ => ignored_precedence(expression, given),
    }
}

fn ignored_precedence(expression: &Expression, given: i64) -> Option<String> {
    let (a, loose, product) = expression.parts()?;
    let (b, tight, c) = product.parts()?;
    let from_the_left = tight.apply(loose.apply(a.value(), b.value()).ok()?, c.value()).ok()?;
    (given == from_the_left && tight.binds_tightly() && !loose.binds_tightly()).then(|| {
        format!(
            "You went from left to right, but {} has precedence: it comes before {}.",
            tight.sign(),
            loose.sign()
        )
    })
}

fn in_one_step(step: Step, given: i64) -> Option<String> {
    let Step { a, op, b, value } = step;
    let error = i128::from(given) - i128::from(value);
    let lost = if (op == Op::Sub) == (value >= 0) { error } else { -error };
    let regrouped = regrouped_places(a, op, b);
    if regrouped.contains(&lost) || lost == regrouped.iter().sum() {
        let (kind, way) = (if op == Op::Sub { "borrow" } else { "carry" }, error.abs());
        return Some(format!("You missed a {kind}, so {given} is out by {way}."));
    }
    let digit_gaps: i128 = columns(a, b).map(|(place, x, y)| place * (x - y).abs()).sum();
    if op == Op::Sub && !regrouped.is_empty() && digit_gaps == given.into() {
        return Some(
            "You took the smaller digit from the larger, where a borrow was needed.".into(),
        );
    }
    // Being out by 1 is a miscount, even if another operation happens to give it.
    let other_ops = Op::ALL.into_iter().filter(|_| error.abs() > 1).map(|op| Step { op, ..step });
    let neighbours =
        [(a, b - 1), (a, b + 1), (a - 1, b), (a + 1, b)].map(|(a, b)| Step { a, b, ..step });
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
