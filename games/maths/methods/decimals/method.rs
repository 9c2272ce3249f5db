//! How a person would work each question out. A plain sum takes two lines at most.

use num_integer::gcd;

use super::{Shape, power_of_ten};
use crate::api::blocks::Op;
use crate::maths::decimal::Decimal;
use crate::maths::operation::Side;
use crate::maths::paper::place_name;
use crate::text::{count, msg, tr, translated};

/// Decimals that are a well-known part of 1: how many make 1, and the name of one.
fn known_part(number: Decimal) -> Option<(Decimal, String)> {
    [(2, msg!("a half")), (4, msg!("a quarter")), (8, msg!("an eighth"))]
        .map(|(parts, name)| (Decimal::whole(parts), translated(name)))
        .into_iter()
        .find(|(parts, _)| *parts * number == Decimal::whole(1))
}

/// 0.7 at two places is `70 hundredths`.
fn counted(number: Decimal, places: i32) -> String {
    match places.abs() {
        ..=6 => count(number.shifted(places), place_name(-places.abs())),
        _ => tr!(
            "{count} lots of {size}",
            count = number.shifted(places),
            size = Decimal::new(1, places)
        ),
    }
}

pub(super) fn lines(shape: Shape, answer: Decimal) -> Vec<String> {
    let (a, op, b) = shape.sum();
    let sum = format!("{a} {} {b}", op.sign());
    let opening = match shape {
        Shape::Fraction(top, bottom) => return fraction(top.digits, bottom.digits, answer),
        Shape::Sum(..) => None,
        Shape::Missing(Side::Right, Op::Sub, ..) => Some(tr!("What was taken away is {sum}.", sum)),
        Shape::Missing(Side::Right, Op::Div, ..) => {
            Some(tr!("The number to divide by is {sum}.", sum))
        }
        _ => Some(tr!("Work backwards: the missing number is {sum}.", sum)),
    };
    let working = match op {
        Op::Sub if a.is_below(b) => {
            vec![tr!(
                "{b} is {difference} more than {a}, so the answer is that far below zero.",
                b,
                a,
                difference = b - a
            )]
        }
        _ if a.is_whole() && b.is_whole() && op != Op::Div => vec![format!("{sum} = {answer}.")],
        Op::Add if a.is_below(b) && b.digits > 99 => add_or_subtract(b, op, a, answer),
        Op::Add | Op::Sub => add_or_subtract(a, op, b, answer),
        Op::Mul => shortcut(a, b, answer)
            .or_else(|| shortcut(b, a, answer))
            .unwrap_or_else(|| multiply(a, b, answer)),
        Op::Div => divide(a, b, answer),
    };
    opening.into_iter().chain(working).collect()
}

fn add_or_subtract(a: Decimal, op: Op, b: Decimal, answer: Decimal) -> Vec<String> {
    let (places, sign, (whole, rest)) = (a.places.max(b.places), op.sign(), b.split());

    let step = |by| if op == Op::Add { a + by } else { a - by };
    let (x, y) = (a.shifted(places), b.shifted(places));
    let (next, short) = (whole + Decimal::whole(1), Decimal::whole(1) - rest);
    if x.digits > 99 && short.is_below(Decimal::new(11, 2)) && step(next).digits > 0 {
        let (over, back) = (step(next), op.opposite().sign());
        return vec![
            match op {
                Op::Add => tr!(
                    "{b} is nearly {next}, so add {next} and then take off {short}.",
                    b,
                    next,
                    short
                ),
                _ => tr!(
                    "{b} is nearly {next}, so take away {next} and then give back {short}.",
                    b,
                    next,
                    short
                ),
            },
            one_then(
                format!("{a} {sign} {next} = {over}"),
                format!("{over} {back} {short} = {answer}"),
            ),
        ];
    }
    if x.digits > 99 && whole.digits > 0 && rest.digits > 0 {
        let halfway = step(whole);
        return vec![
            match op {
                Op::Add => tr!("Split {b}: first add {whole}, then {rest}.", b, whole, rest),
                _ => tr!("Split {b}: first take away {whole}, then {rest}.", b, whole, rest),
            },
            one_then(
                format!("{a} {sign} {whole} = {halfway}"),
                format!("{halfway} {sign} {rest} = {answer}"),
            ),
        ];
    }
    let (first, second) = (counted(a, places), counted(b, places));
    let shown = places.unsigned_abs() as usize;
    vec![
        if a == b {
            tr!("{a} is {first}.", a, first)
        } else if a.places == b.places {
            tr!("{a} is {first} and {b} is {second}.", a, first, b, second)
        } else {
            let sum = format!("{a:.shown$} {sign} {b:.shown$}");
            tr!("Line up the points: {sum} is {first} {sign} {second}.", sum, first, sign, second)
        },
        placed(format!("{x} {sign} {y} = {}", answer.shifted(places)), answer, places),
    ]
}

fn one_then(first: String, next: String) -> String {
    tr!("{first}, then {next}", first, next) + "."
}

/// A `step` that has counted in tenths or hundredths, and the `answer` that follows.
fn placed(step: String, answer: Decimal, places: i32) -> String {
    tr!("{step}, and {parts} is {answer}.", step, answer, parts = counted(answer, places))
}

fn move_digits(a: Decimal, op: Op, b: Decimal, power: i32, answer: Decimal) -> Vec<String> {
    let grows = (op == Op::Mul) == (power > 0);
    let (times, places) = (Decimal::new(1, -power.abs()), count(power.abs(), "place"));
    let sum = format!("{a} {} {b} = {answer}", op.sign());
    let effect = match (op, grows) {
        (Op::Mul, true) => tr!("Multiplying by {b} makes a number {times} times bigger.", b, times),
        (Op::Mul, false) => {
            tr!("Multiplying by {b} makes a number {times} times smaller.", b, times)
        }
        (_, true) => tr!("Dividing by {b} makes a number {times} times bigger.", b, times),
        (_, false) => tr!("Dividing by {b} makes a number {times} times smaller.", b, times),
    };
    match grows {
        true => vec![effect, tr!("Each digit moves {places} to the left: {sum}.", places, sum)],
        false => vec![effect, tr!("Each digit moves {places} to the right: {sum}.", places, sum)],
    }
}

/// A quick way to multiply by `b`, if it has one that suits `a`.
fn shortcut(a: Decimal, b: Decimal, answer: Decimal) -> Option<Vec<String>> {
    if let Some(power) = power_of_ten(b) {
        return Some(move_digits(a, Op::Mul, b, power, answer));
    }
    if let Some((parts, name)) = known_part(b).filter(|(parts, _)| a.digits % parts.digits == 0) {
        return Some(vec![tr!(
            "{b} is {name}, so find {name} of {a}: {a} ÷ {parts} = {answer}.",
            b,
            name,
            a,
            parts,
            answer
        )]);
    }
    if b == Decimal::new(15, 1) && a.digits > 9 {
        let half = answer - a;
        return Some(vec![tr!(
            "{b} is one and a half, so add half again: {a} + {half} = {answer}.",
            b,
            a,
            half,
            answer
        )]);
    }
    (b == Decimal::new(25, 1) && a.digits % 4 == 0).then(|| {
        vec![
            tr!("{b} is a quarter of 10, so divide by 4 and multiply by 10.", b),
            one_then(
                format!("{a} ÷ 4 = {}", answer.shifted(-1)),
                format!("{} × 10 = {answer}", answer.shifted(-1)),
            ),
        ]
    })
}

fn multiply(a: Decimal, b: Decimal, answer: Decimal) -> Vec<String> {
    let splits = |number: Decimal| number.split().0.digits > 0 && !number.is_whole();
    let is_beyond_tables = a.digits.max(b.digits) > 12 && a.digits.min(b.digits) > 1;
    if is_beyond_tables && (splits(a) || splits(b)) {
        let (a, b) = if splits(b) { (a, b) } else { (b, a) };
        let (whole, rest) = b.split();
        let (op, whole, rest) = match rest == Decimal::new(9, 1) {
            true => ('−', whole + Decimal::whole(1), Decimal::new(1, 1)),
            false => ('+', whole, rest),
        };
        let (first, second) = (a * whole, a * rest);
        return vec![
            tr!(
                "{b} is {whole} {op} {rest}: {a} × {whole} = {first} and {a} × {rest} = {second}.",
                b,
                whole,
                op,
                rest,
                a,
                first,
                second
            ),
            format!("{first} {op} {second} = {answer}."),
        ];
    }
    let places = a.places + b.places;
    let product = format!("{} × {} = {}", a.digits, b.digits, a.digits * b.digits);
    if a.is_whole() || b.is_whole() {
        let part = if a.is_whole() { b } else { a };
        let opening = tr!("{part} is {parts}.", part, parts = counted(part, places));
        return vec![opening, placed(product, answer, places)];
    }
    vec![
        tr!("Leave out the points: {product}.", product),
        placed(
            tr!("{a} and {b} have {places} decimal places in all", a, b, places),
            answer,
            places,
        ),
    ]
}

fn divide(a: Decimal, b: Decimal, answer: Decimal) -> Vec<String> {
    if let Some(power) = power_of_ten(b) {
        return move_digits(a, Op::Div, b, power, answer);
    }
    if let Some((parts, name)) = known_part(b) {
        return vec![
            tr!("{b} is {name}, so it goes {parts} times into every 1.", b, name, parts),
            format!("{a} ÷ {b} = {a} × {parts} = {answer}."),
        ];
    }
    let (x, y) = (a.shifted(b.places), b.shifted(b.places));
    let places = answer.places.max(x.places);
    let (first, rest) = (
        Decimal::new(answer.digits / 10, answer.places - 1),
        Decimal::new(answer.digits % 10, answer.places),
    );
    let working = if y.digits > 12 && first.digits > 0 && rest.digits > 0 {
        let (most, left) = (y * first, y * rest);
        tr!(
            "{y} × {first} = {most}, with {left} to go: {y} × {rest}. So {first} + {rest} = {answer}.",
            y,
            first,
            most,
            left,
            rest,
            answer
        )
    } else if places == 0 {
        tr!("What times {y} makes {x}? {answer} × {y} = {x}.", y, x, answer)
    } else {
        let (many, each) = (x.shifted(places), answer.shifted(places));
        tr!("{x} is {parts}.", x, parts = counted(x, places))
            + " "
            + &placed(format!("{many} ÷ {y} = {each}"), answer, places)
    };
    let scale = Decimal::new(1, -b.places);
    let opening = (!b.is_whole()).then(|| {
        tr!(
            "Multiply both by {scale}, to divide by a whole number: {a} ÷ {b} = {x} ÷ {y}.",
            scale,
            a,
            b,
            x,
            y
        )
    });
    opening.into_iter().chain([working]).collect()
}

fn fraction(top: i128, bottom: i128, answer: Decimal) -> Vec<String> {
    if answer.is_whole() {
        return vec![tr!(
            "A fraction is a division: {top} ÷ {bottom} = {answer}.",
            top,
            bottom,
            answer
        )];
    }
    if let Some(places) = power_of_ten(Decimal::whole(bottom)) {
        let shown = places.unsigned_abs() as usize;
        return vec![
            tr!("{top}/{bottom} is {parts}.", top, bottom, parts = counted(answer, places)),
            tr!(
                "That takes {places} after the point: {answer}.",
                places = count(places, "place"),
                answer = format!("{answer:.shown$}")
            ),
        ];
    }
    let (common, (whole, rest)) = (gcd(top, bottom), answer.split());
    let (small_top, small_bottom) = (top % bottom / common, bottom / common);
    let small = format!("{small_top}/{small_bottom}");
    let mut lines = Vec::new();
    if top > bottom {
        lines.push(tr!(
            "Take out the wholes: {top}/{bottom} = {whole} + {small}.",
            top,
            bottom,
            whole,
            small
        ));
    } else if common > 1 {
        lines.push(tr!("Simplify first: {top}/{bottom} = {small}.", top, bottom, small));
    }
    let landmark = match small_bottom {
        8 => Some((tr!("half of 1/4, or 0.25 ÷ 2"), Decimal::new(125, 3))),
        16 => Some((tr!("half of 1/8, or 0.125 ÷ 2"), Decimal::new(625, 4))),
        40 => Some((tr!("a tenth of 1/4, or 0.25 ÷ 10"), Decimal::new(25, 3))),
        _ => None,
    };
    let scale = Decimal::new(1, -rest.places).digits;
    let mut working = match landmark {
        Some((from, one)) if small_top == 1 => {
            vec![tr!("{small} is {from} = {one}", small, from, one)]
        }
        Some((from, one)) => vec![
            tr!("1/{small_bottom} is {from} = {one}.", small_bottom, from, one),
            in_easy_pieces(small_top, small_bottom, one),
        ],
        None if scale == small_bottom => vec![format!("{small} = {rest}")],
        None => vec![
            tr!(
                "Multiply top and bottom by {by}, to make the bottom {scale}.",
                scale,
                by = scale / small_bottom
            ),
            format!("{small} = {}/{scale} = {rest}", rest.digits),
        ],
    };
    if let Some(step) = working.last_mut() {
        *step = if top > bottom {
            tr!("{step}, so the answer is {answer}.", step, answer)
        } else {
            format!("{step}.")
        };
    }
    lines.extend(working);
    lines
}

/// A long multiple of `one` is the nearest quarter or tenth, and a little more or less.
fn in_easy_pieces(top: i128, bottom: i128, one: Decimal) -> String {
    let of = |pieces| one * Decimal::whole(pieces);
    let step = if bottom % 10 == 0 { bottom / 10 } else { bottom / 4 };
    let near = (top + (step - 1) / 2) / step * step;
    if bottom == 8 || near == 0 {
        return format!("{top}/{bottom} = {top} × {one} = {}", of(top));
    }
    let (sign, off) = (if near < top { '+' } else { '−' }, (top - near).abs());
    let value = of(top);
    format!(
        "{top}/{bottom} = {near}/{bottom} {sign} {off}/{bottom} = {} {sign} {} = {value}",
        of(near),
        of(off)
    )
}
