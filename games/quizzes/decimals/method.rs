//! How a person would work each question out. A plain sum takes two lines at most.

use num_integer::gcd;

use super::{Form, power_of_ten};
use crate::api::blocks::Op;
use crate::numbers::decimal::Decimal;
use crate::numbers::operation::Side;
use crate::text::count;

const PLACES: [&str; 7] = [
    "one",
    "tenth",
    "hundredth",
    "thousandth",
    "ten-thousandth",
    "hundred-thousandth",
    "millionth",
];

/// Decimals that are a well-known part of 1: how many make 1, and the name of one.
fn known_part(number: Decimal) -> Option<(Decimal, &'static str)> {
    [(2, "a half"), (4, "a quarter"), (8, "an eighth")]
        .map(|(parts, name)| (Decimal::whole(parts), name))
        .into_iter()
        .find(|(parts, _)| *parts * number == Decimal::whole(1))
}

/// 0.7 at two places is `70 hundredths`.
fn counted(number: Decimal, places: i32) -> String {
    match PLACES.get(places.unsigned_abs() as usize) {
        Some(place) => count(number.shifted(places), place),
        None => format!("{} lots of {}", number.shifted(places), Decimal::new(1, places)),
    }
}

pub(super) fn lines(form: Form, answer: Decimal) -> Vec<String> {
    let (a, op, b) = form.sum();
    let sum = format!("{a} {} {b}", op.sign());
    let opening = match form {
        Form::Fraction(top, bottom) => return fraction(top.digits, bottom.digits, answer),
        Form::Sum(..) => None,
        Form::Missing(Side::Right, Op::Sub, ..) => Some(format!("What was taken away is {sum}.")),
        Form::Missing(Side::Right, Op::Div, ..) => {
            Some(format!("The number to divide by is {sum}."))
        }
        _ => Some(format!("Work backwards: the missing number is {sum}.")),
    };
    let working = match op {
        Op::Sub if a.is_below(b) => {
            vec![format!("{b} is {} more than {a}, so the answer is that far below zero.", b - a)]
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
    let (verb, undo) = if op == Op::Add { ("add", "take off") } else { ("take away", "give back") };
    let step = |by| if op == Op::Add { a + by } else { a - by };
    let (x, y) = (a.shifted(places), b.shifted(places));
    let (next, short) = (whole + Decimal::whole(1), Decimal::whole(1) - rest);
    if x.digits > 99 && short.is_below(Decimal::new(11, 2)) && step(next).digits > 0 {
        let (over, back) = (step(next), op.opposite().sign());
        return vec![
            format!("{b} is nearly {next}, so {verb} {next} and then {undo} {short}."),
            format!("{a} {sign} {next} = {over}, then {over} {back} {short} = {answer}."),
        ];
    }
    if x.digits > 99 && whole.digits > 0 && rest.digits > 0 {
        let halfway = step(whole);
        return vec![
            format!("Split {b}: first {verb} {whole}, then {rest}."),
            format!("{a} {sign} {whole} = {halfway}, then {halfway} {sign} {rest} = {answer}."),
        ];
    }
    let (first, second) = (counted(a, places), counted(b, places));
    let shown = places.unsigned_abs() as usize;
    vec![
        if a == b {
            format!("{a} is {first}.")
        } else if a.places == b.places {
            format!("{a} is {first} and {b} is {second}.")
        } else {
            format!(
                "Line up the points: {a:.shown$} {sign} {b:.shown$} is {first} {sign} {second}."
            )
        },
        format!("{x} {sign} {y} = {}, {}", answer.shifted(places), placed(answer, places)),
    ]
}

/// The end of a line that has counted in tenths or hundredths.
fn placed(answer: Decimal, places: i32) -> String {
    format!("and {} is {answer}.", counted(answer, places))
}

fn move_digits(a: Decimal, op: Op, b: Decimal, power: i32, answer: Decimal) -> Vec<String> {
    let doing = if op == Op::Mul { "Multiplying" } else { "Dividing" };
    let grows = (op == Op::Mul) == (power > 0);
    let (size, side) = if grows { ("bigger", "left") } else { ("smaller", "right") };
    let (times, places) = (Decimal::new(1, -power.abs()), count(power.abs(), "place"));
    vec![
        format!("{doing} by {b} makes a number {times} times {size}."),
        format!("Each digit moves {places} to the {side}: {a} {} {b} = {answer}.", op.sign()),
    ]
}

/// A quick way to multiply by `b`, if it has one that suits `a`.
fn shortcut(a: Decimal, b: Decimal, answer: Decimal) -> Option<Vec<String>> {
    if let Some(power) = power_of_ten(b) {
        return Some(move_digits(a, Op::Mul, b, power, answer));
    }
    if let Some((parts, name)) = known_part(b).filter(|(parts, _)| a.digits % parts.digits == 0) {
        return Some(vec![format!(
            "{b} is {name}, so find {name} of {a}: {a} ÷ {parts} = {answer}."
        )]);
    }
    if b == Decimal::new(15, 1) && a.digits > 9 {
        let half = answer - a;
        return Some(vec![format!(
            "{b} is one and a half, so add half again: {a} + {half} = {answer}."
        )]);
    }
    (b == Decimal::new(25, 1) && a.digits % 4 == 0).then(|| {
        vec![
            format!("{b} is a quarter of 10, so divide by 4 and multiply by 10."),
            format!("{a} ÷ 4 = {0}, then {0} × 10 = {answer}.", answer.shifted(-1)),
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
            format!(
                "{b} is {whole} {op} {rest}: {a} × {whole} = {first} and {a} × {rest} = {second}."
            ),
            format!("{first} {op} {second} = {answer}."),
        ];
    }
    let places = a.places + b.places;
    let product = format!("{} × {} = {}", a.digits, b.digits, a.digits * b.digits);
    if a.is_whole() || b.is_whole() {
        let part = if a.is_whole() { b } else { a };
        let opening = format!("{part} is {}.", counted(part, places));
        return vec![opening, format!("{product}, {}", placed(answer, places))];
    }
    vec![
        format!("Leave out the points: {product}."),
        format!("{a} and {b} have {places} decimal places in all, {}", placed(answer, places)),
    ]
}

fn divide(a: Decimal, b: Decimal, answer: Decimal) -> Vec<String> {
    if let Some(power) = power_of_ten(b) {
        return move_digits(a, Op::Div, b, power, answer);
    }
    if let Some((parts, name)) = known_part(b) {
        return vec![
            format!("{b} is {name}, so it goes {parts} times into every 1."),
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
        format!(
            "{y} × {first} = {most}, with {left} to go: {y} × {rest}. So {first} + {rest} = {answer}."
        )
    } else if places == 0 {
        format!("What times {y} makes {x}? {answer} × {y} = {x}.")
    } else {
        let (many, each) = (x.shifted(places), answer.shifted(places));
        format!("{x} is {}. {many} ÷ {y} = {each}, {}", counted(x, places), placed(answer, places))
    };
    let scale = Decimal::new(1, -b.places);
    let opening = (!b.is_whole()).then(|| {
        format!("Multiply both by {scale}, to divide by a whole number: {a} ÷ {b} = {x} ÷ {y}.")
    });
    opening.into_iter().chain([working]).collect()
}

fn fraction(top: i128, bottom: i128, answer: Decimal) -> Vec<String> {
    if answer.is_whole() {
        return vec![format!("A fraction is a division: {top} ÷ {bottom} = {answer}.")];
    }
    if let Some(places) = power_of_ten(Decimal::whole(bottom)) {
        let shown = places.unsigned_abs() as usize;
        return vec![
            format!("{top}/{bottom} is {}.", counted(answer, places)),
            format!("That takes {} after the point: {answer:.shown$}.", count(places, "place")),
        ];
    }
    let (common, (whole, rest)) = (gcd(top, bottom), answer.split());
    let (small_top, small_bottom) = (top % bottom / common, bottom / common);
    let small = format!("{small_top}/{small_bottom}");
    let mut lines = Vec::new();
    if top > bottom {
        lines.push(format!("Take out the wholes: {top}/{bottom} = {whole} + {small}."));
    } else if common > 1 {
        lines.push(format!("Simplify first: {top}/{bottom} = {small}."));
    }
    let landmark = match small_bottom {
        8 => Some(("half of 1/4, or 0.25 ÷ 2", Decimal::new(125, 3))),
        16 => Some(("half of 1/8, or 0.125 ÷ 2", Decimal::new(625, 4))),
        40 => Some(("a tenth of 1/4, or 0.25 ÷ 10", Decimal::new(25, 3))),
        _ => None,
    };
    let scale = Decimal::new(1, -rest.places).digits;
    let mut working = match landmark {
        Some((from, one)) if small_top == 1 => vec![format!("{small} is {from} = {one}")],
        Some((from, one)) => vec![
            format!("1/{small_bottom} is {from} = {one}."),
            in_easy_pieces(small_top, small_bottom, one),
        ],
        None if scale == small_bottom => vec![format!("{small} = {rest}")],
        None => vec![
            format!(
                "Multiply top and bottom by {}, to make the bottom {scale}.",
                scale / small_bottom
            ),
            format!("{small} = {}/{scale} = {rest}", rest.digits),
        ],
    };
    let ending = if top > bottom { format!(", so the answer is {answer}.") } else { ".".into() };
    working.last_mut().into_iter().for_each(|line| *line += &ending);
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
