//! The best way to do one operation. With something below zero, the size is found first, and then
//! the sign.

use super::way::{Number, Way};
use super::{add, divide, multiply, subtract};
use crate::api::blocks::Op;
use crate::maths::term::Step;
use crate::text::tr;

pub(super) fn way(step: Step) -> Way {
    best(step.a.into(), step.op, step.b.into())
}

fn best(a: Number, op: Op, b: Number) -> Way {
    match op {
        Op::Add if a >= 0 && b >= 0 => add::way(a.max(b), a.min(b)),
        Op::Sub if a >= b && b >= 0 => subtract::way(a, b),
        Op::Sub if a >= 0 && b >= 0 => below_zero(a, b),
        Op::Add => sum(a, b),
        Op::Sub => sum(a, -b),
        Op::Mul | Op::Div if a < 0 || b < 0 => product(a, op, b),
        Op::Mul => multiply::way(a.max(b), a.min(b)),
        Op::Div => divide::way(a, b),
    }
}

/// Takes `amount` from a smaller number.
fn below_zero(from: Number, amount: Number) -> Way {
    if from == 0 {
        return Way::new(tr!("Start at zero and go down."));
    }
    let gap = amount - from;
    let advice = tr!(
        "{amount} is more than {from}, so you end below zero. How much more is it?",
        amount,
        from
    );
    by_size(advice, amount, Op::Sub, from, gap).because(tr!(
        "{amount} is {gap} more: that is {gap} below zero",
        amount,
        gap
    ))
}

fn sum(a: Number, b: Number) -> Way {
    let (large, small) = (a.abs().max(b.abs()), a.abs().min(b.abs()));
    let op = if (a < 0) == (b < 0) { Op::Add } else { Op::Sub };
    let unsigned = format!("{large} {} {small}", op.sign());
    let advice = if a + b >= 0 {
        tr!("Sort out the signs: this is the same as {unsigned}.", unsigned)
    } else {
        tr!("You end below zero, and {unsigned} tells you how far.", unsigned)
    };
    by_size(advice, large, op, small, (a + b).abs())
}

fn product(a: Number, op: Op, b: Number) -> Way {
    let (x, y) = (a.abs(), b.abs());
    let unsigned = format!("{x} {} {y}", op.sign());
    let advice = if a < 0 && b < 0 {
        tr!("Two minus signs cancel, which leaves {unsigned}.", unsigned)
    } else {
        tr!("Work out {unsigned}, and keep the one minus sign.", unsigned)
    };
    by_size(advice, x, op, y, if op == Op::Mul { x * y } else { x / y })
}

fn by_size(advice: String, a: Number, op: Op, b: Number, size: Number) -> Way {
    let groundwork = best(a, op, b).working(format!("{a} {} {b}", op.sign()), size);
    Way { groundwork: Some(groundwork), ..Way::new(advice) }
}
