//! One operation in one line, for any numbers that no lesson suits.

use num_integer::Integer;

use super::notation::Notation;
use super::power;
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::text::{Refusal, join, labelled, msg, refuse, tr, translated};

/// A power is written out as a product up to this exponent.
const LONGEST_PRODUCT: i64 = 6;

/// `label: a = b = c.`, without any form that only repeats the one before it.
pub(super) fn line(label: &str, forms: impl IntoIterator<Item = String>) -> String {
    let mut forms = Vec::from_iter(forms);
    forms.dedup();
    labelled(label, &format!("{}.", forms.join(" = ")))
}

pub(super) fn operation(notation: Notation, a: Exact, op: Op, b: Exact, value: Exact) -> String {
    let has_fraction = [a, b].iter().any(|&number| notation.write(number).contains('/'));
    let method = if has_fraction { with_fractions(a, op, b) } else { with_decimals(a, op, b) };
    let plainly = (
        [msg!("Add"), msg!("Subtract"), msg!("Multiply"), msg!("Divide")][op as usize],
        Vec::new(),
    );
    let (label, middle) = method.unwrap_or(plainly);
    line(
        &translated(label),
        [vec![notation.sum(a, op, b)], middle, vec![notation.write(value)]].concat(),
    )
}

/// The name of a method, and the steps between the question and its value.
type Way = (&'static str, Vec<String>);

fn with_fractions(a: Exact, op: Op, b: Exact) -> Option<Way> {
    let over = |top: i128, bottom: i128| {
        if bottom == 1 { top.to_string() } else { format!("{top}/{bottom}") }
    };
    let parts = |value: Exact| (i128::from(value.top()), i128::from(value.bottom()));
    let ((a_top, a_bottom), (b_top, b_bottom)) = (parts(a), parts(b));
    Some(match op {
        Op::Add | Op::Sub => {
            let bottom = a_bottom.lcm(&b_bottom);
            let (left, right) = (a_top * (bottom / a_bottom), b_top * (bottom / b_bottom));
            let total = if op == Op::Add { left + right } else { left - right };
            let second =
                if right < 0 { format!("({right}/{bottom})") } else { over(right, bottom) };
            let sum = format!("{left}/{bottom} {} {second}", op.sign());
            (msg!("Use a common denominator"), vec![sum, over(total, bottom)])
        }
        Op::Mul => (
            msg!("Multiply the tops, and the bottoms"),
            vec![over(a_top * b_top, a_bottom * b_bottom)],
        ),
        Op::Div => {
            let flipped = Exact::from(1).apply(Op::Div, b).ok()?;
            let (top, bottom) = parts(flipped);
            let product = Notation::Fractions.sum(a, Op::Mul, flipped);
            (
                msg!("Flip the second and multiply"),
                vec![product, over(a_top * top, a_bottom * bottom)],
            )
        }
    })
}

fn with_decimals(a: Exact, op: Op, b: Exact) -> Option<Way> {
    let scale = |places: usize| 10_i64.checked_pow(places as u32);
    let shifted = |value: Exact, places| value.apply(Op::Mul, scale(places)?.into()).ok();
    let (a_places, b_places) = (a.places()?, b.places()?);
    let notation = Notation::Decimals;
    match op {
        _ if a_places + b_places == 0 => None,
        Op::Add | Op::Sub => {
            let padded = |text: String, own: usize| {
                let point = if own == 0 { "." } else { "" };
                format!("{text}{point}{}", "0".repeat(a_places.max(b_places) - own))
            };
            let [left, right] =
                [padded(notation.write(a), a_places), padded(notation.write(b), b_places)];
            (b.top() >= 0).then(|| {
                (msg!("Line up the points"), vec![format!("{left} {} {right}", op.sign())])
            })
        }
        Op::Mul => {
            let (left, right) = (shifted(a, a_places)?, shifted(b, b_places)?);
            let (product, scale) = (left.apply(op, right).ok()?, scale(a_places + b_places)?);
            let forms = [notation.sum(left, op, right), product.to_string()];
            let is_easier =
                left.top().abs() != 1 && right.top().abs() != 1 || a_places.min(b_places) > 0;
            is_easier.then(|| {
                (
                    msg!("Multiply, then place the point"),
                    forms.map(|form| format!("{form} ÷ {scale}")).into(),
                )
            })
        }
        Op::Div if b_places == 0 => None,
        Op::Div => {
            let moved = notation.sum(shifted(a, b_places)?, op, shifted(b, b_places)?);
            Some((msg!("Move both points alike"), vec![moved]))
        }
    }
}

pub(super) fn power(notation: Notation, base: Exact, exponent: Exact, value: Exact) -> String {
    let (written, times) = (notation.enclosed(base), exponent.top());
    let (label, middle) = match (times, exponent.bottom()) {
        (0, _) => (msg!("Any number but 0 to the power 0 is 1"), None),
        (..0, 1) => (msg!("A negative power divides"), Some(format!("1 ÷ {written}^{}", -times))),
        (2..=LONGEST_PRODUCT, 1) => {
            (msg!("Multiply it by itself"), Some(join((0..times).map(|_| &written), " × ")))
        }
        (_, 1) => (msg!("Take the power"), None),
        (_, degree) => {
            let root = power::root(base, degree).filter(|_| times != 1);
            let raised =
                |root| format!("{}^{}", notation.enclosed(root), notation.enclosed(times.into()));
            (msg!("The bottom of the power is a root"), root.map(raised))
        }
    };
    let question = format!("{written}^{}", notation.enclosed(exponent));
    line(
        &translated(label),
        [Some(question), middle, Some(notation.write(value))].into_iter().flatten(),
    )
}

/// The root of this `degree`, and its line.
pub(super) fn root(notation: Notation, degree: i64, of: Exact) -> Result<(Exact, String), Refusal> {
    let sign = if degree == 3 { '∛' } else { '√' };
    let written = format!("{sign}{}", notation.enclosed(of));
    if of.top() < 0 && degree == 2 {
        refuse!("{written} has no value: no square is below zero.", written);
    }
    let Some(value) = power::root(of, degree) else {
        refuse!("{written} is not exact: no fraction or decimal equals it.", written);
    };
    let label = if degree == 3 { tr!("Find what was cubed") } else { tr!("Find what was squared") };
    let product = join((0..degree).map(|_| notation.enclosed(value)), " × ");
    Ok((value, line(&label, [written, format!("{sign}({product})"), notation.write(value)])))
}
