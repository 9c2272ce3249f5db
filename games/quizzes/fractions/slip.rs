//! The wrong ways in which people work out a sum with fractions.

use super::sum::Sum;
use super::written::Written;
use crate::api::blocks::Op;
use crate::numbers::exact::Exact;

/// Where a wrong method leads, if it can be used on these numbers, and what to say of it.
type Slip = (Option<Exact>, &'static str);

pub(super) fn of(sum: &Sum, given: Exact) -> Option<&'static str> {
    all(sum).into_iter().find(|(leads_to, _)| *leads_to == Some(given)).map(|(_, words)| words)
}

pub(super) fn all(sum: &Sum) -> Vec<Slip> {
    match sum.op {
        Op::Add => adding(sum),
        Op::Sub => subtracting(sum),
        Op::Mul => multiplying(sum),
        Op::Div => dividing(sum),
    }
}

fn mixed(whole: i64, top: i64, bottom: i64) -> Option<Exact> {
    Exact::mixed(whole, top, bottom).ok()
}

const TOPS_UNCHANGED: &str = "You changed a bottom but not its top. They must change together.";

fn adding(&Sum { left: a, right: b, .. }: &Sum) -> Vec<Slip> {
    let over = |bottom| mixed(a.whole + b.whole, a.top + b.top, bottom);
    vec![
        (
            over(a.bottom + b.bottom),
            "You added the bottoms too, but they only give the size of the pieces.",
        ),
        (over(a.alike(b).0.bottom), TOPS_UNCHANGED),
        (
            over(a.bottom.max(b.bottom)),
            "You added the tops while the bottoms were still different.",
        ),
        (a.part().apply(Op::Add, b.part()), "You left out the wholes."),
        (a.apply(Op::Mul, b), "You multiplied, but the sign says add."),
        (a.apply(Op::Sub, b), "You subtracted, but the sign says add."),
    ]
}

fn subtracting(sum: &Sum) -> Vec<Slip> {
    let (a, b) = (sum.left, sum.right);
    let (like_a, like_b) = a.alike(b);
    let (wholes, tops, bottom) = (a.whole - b.whole, like_a.top - like_b.top, like_a.bottom);
    let borrowing = |whole, top| mixed(whole, top, bottom).filter(|_| sum.borrows());
    vec![
        (borrowing(wholes, -tops), "You subtracted the fractions the wrong way round."),
        (
            borrowing(wholes, tops + bottom),
            "You broke up a whole, but still counted it with the wholes.",
        ),
        (
            mixed(wholes, (a.top - b.top).abs(), (a.bottom - b.bottom).abs()),
            "You subtracted the bottoms too, but they only give the size of the pieces.",
        ),
        (mixed(wholes, a.top - b.top, bottom), TOPS_UNCHANGED),
        (a.apply(Op::Add, b), "You added, but the sign says subtract."),
    ]
}

fn multiplying(sum: &Sum) -> Vec<Slip> {
    let (a, b) = (sum.left, sum.right);
    let scaled = [(a, b), (b, a)].into_iter().find(|(by, _)| by.is_whole());
    let tops = a.top * b.top;
    vec![
        (
            scaled.map(|(_, fraction)| fraction.value()),
            "You multiplied the bottom too, which leaves the fraction the same size.",
        ),
        (
            mixed(a.whole.max(1) * b.whole.max(1), tops, a.bottom * b.bottom)
                .filter(|_| sum.has_mixed()),
            "You multiplied wholes and fractions separately, which leaves pieces out.",
        ),
        (
            mixed(0, tops, a.bottom).filter(|_| a.bottom == b.bottom),
            "You kept the bottom, as in adding. Here the bottoms are multiplied too.",
        ),
        (
            a.apply(Op::Div, b),
            "You multiplied crosswise, but top goes with top and bottom with bottom.",
        ),
        (a.apply(Op::Add, b), "You added, but the sign says multiply."),
    ]
}

fn dividing(&Sum { left: a, right: b, .. }: &Sum) -> Vec<Slip> {
    let both_turned =
        Written::whole(1).apply(Op::Div, a).and_then(|a| a.apply(Op::Div, b.value()).ok());
    vec![
        (a.apply(Op::Mul, b), "You multiplied without turning the second number over."),
        (b.apply(Op::Div, a), "You turned the first number over, but it is the second that turns."),
        (both_turned, "You turned both numbers over, but only the second turns."),
    ]
}
