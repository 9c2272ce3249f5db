//! The mistakes that a wrong answer can show.

use super::{Shape, power_of_ten};
use crate::api::blocks::Op;
use crate::maths::decimal::Decimal;
use crate::text::{clauses, join, msg, tr, translated};

/// Nobody would take a longer decimal for the answer.
const MOST_PLACES: i32 = 3;

/// A wrong method, run on one question: what to say of it, its steps, and where they lead.
type Slip = (&'static str, String, Decimal);
type WrongMethod = fn(Decimal, Op, Decimal) -> Option<Slip>;

/// The commonest first. Pupils who use these put the point anywhere, so only the digits count.
const WRONG_METHODS: [WrongMethod; 7] = [
    on_the_right,
    on_the_left,
    rows_not_moved,
    each_side_apart,
    digit_by_digit,
    one_row_only,
    remainder_after_the_point,
];

/// The name of the slip, and then the wrong method's steps if the name does not show them.
pub(super) fn diagnose(shape: Shape, answer: Decimal, given: Decimal) -> Vec<String> {
    let (a, op, b) = shape.sum();
    if given == answer {
        return Vec::new();
    }
    if let Some(name) = particular(shape, given).or_else(|| answer.misplaced_point(given)) {
        return vec![name];
    }
    // One digit would fit too many methods by chance.
    let fits = |(_, _, result): &Slip| {
        *result == given || given.digits > 9 && result.shift_to(given).is_some()
    };
    let orders = [(a, b), (b, a)].into_iter().take(if op == Op::Mul { 2 } else { 1 });
    let mut slips =
        WRONG_METHODS.iter().flat_map(|run| orders.clone().filter_map(move |(a, b)| run(a, op, b)));
    slips.find(fits).map_or(Vec::new(), |(words, way, _)| {
        vec![translated(words), tr!("That way goes: {way}.", way)]
    })
}

fn particular(shape: Shape, given: Decimal) -> Option<String> {
    let (a, op, b) = shape.sum();
    let gives = |a: Decimal, op, b| a.apply(op, b) == Ok(given);
    let mistaken_for = |other: Op| {
        let [mistaken_for, step] = [other, op].map(|op| format!("{a} {} {b}", op.sign()));
        tr!("{given} is {mistaken_for}, not {step}.", given, mistaken_for, step)
    };
    match shape {
        Shape::Fraction(..) if copies_digits(a, b, given) => {
            Some(tr!("The line in {a}/{b} is not a decimal point: it means {a} ÷ {b}.", a, b))
        }
        Shape::Fraction(..) if a.digits > 1 && gives(b, Op::Div, a) => {
            Some(tr!("{given} is {b} ÷ {a}. Divide the top by the bottom.", given, b, a))
        }
        Shape::Fraction(..) => None,
        Shape::Sum(_, Op::Add, _) if lost_carry(a, b) == Some(given) => {
            Some(tr!("Ten tenths make a whole one, so carry it across the point."))
        }
        Shape::Sum(_, Op::Mul, _) if given == a && power_of_ten(b) > Some(0) => {
            Some(tr!("Zeros on the end of {a} do not make it bigger: the digits must move.", a))
        }
        _ if gives(a, op.opposite(), b) => Some(mistaken_for(op.opposite())),
        _ if op == Op::Mul && gives(a, Op::Add, b) => Some(mistaken_for(Op::Add)),
        _ => None,
    }
}

/// What exams offer as choices: a division upside down, a neighbouring table fact, the numbers
/// lined up on the right, or the opposite operation.
pub(super) fn results(shape: Shape) -> Vec<Decimal> {
    let (a, op, b) = shape.sum();
    let results = match op {
        Op::Add | Op::Sub => vec![lined_up_on_the_right(a, op, b), a.apply(op.opposite(), b).ok()],
        Op::Mul => [-1, 1].map(|by| Some(a * (b + Decimal::new(by, b.places)))).to_vec(),
        Op::Div => vec![b.over(a)],
    };
    results.into_iter().flatten().filter(|result| result.places <= MOST_PLACES).collect()
}

fn lined_up_on_the_right(a: Decimal, op: Op, b: Decimal) -> Option<Decimal> {
    let places = a.places.max(b.places);
    Decimal::new(a.digits, places).apply(op, Decimal::new(b.digits, places)).ok()
}

/// Whether 3/8 was written as 3.8 or 0.38.
fn copies_digits(top: Decimal, bottom: Decimal, given: Decimal) -> bool {
    [format!("{top}.{bottom}"), format!("0.{top}{bottom}")]
        .iter()
        .any(|copied| copied.trim_end_matches('0').trim_end_matches('.') == given.to_string())
}

fn lost_carry(a: Decimal, b: Decimal) -> Option<Decimal> {
    let ((whole_a, rest_a), (whole_b, rest_b)) = (a.split(), b.split());
    let rests = rest_a + rest_b;
    (!rests.is_below(Decimal::whole(1))).then(|| whole_a + whole_b + rests.shifted(-1))
}

/// The digits of a number without its point, from the right.
fn digits(number: Decimal) -> Vec<i128> {
    Decimal::whole(number.digits).columns(0)
}

/// `x` and `y` as whole numbers, added or subtracted with the larger on top.
fn as_wholes(x: i128, op: Op, y: i128) -> Option<(String, i128)> {
    let (x, y, result) = match op {
        Op::Add => (x, y, x + y),
        Op::Sub => (x.max(y), x.min(y), (x - y).abs()),
        Op::Mul | Op::Div => return None,
    };
    Some((format!("{x} {} {y} = {result}", op.sign()), result))
}

fn on_the_right(a: Decimal, op: Op, b: Decimal) -> Option<Slip> {
    let (way, result) = as_wholes(a.digits, op, b.digits).filter(|_| a.places != b.places)?;
    let words = msg!("You lined the numbers up on the right. It is the points that must line up.");
    Some((words, way, Decimal::new(result, a.places.max(b.places))))
}

fn on_the_left(a: Decimal, op: Op, b: Decimal) -> Option<Slip> {
    let longest = digits(a).len().max(digits(b).len());
    let padded = |it: Decimal| it.digits * 10_i128.pow((longest - digits(it).len()) as u32);
    let (way, result) = as_wholes(padded(a), op, padded(b))?;
    let words = msg!("You lined the numbers up on the left. It is the points that must line up.");
    Some((words, way, Decimal::new(result, a.places.max(b.places))))
}

fn rows_not_moved(a: Decimal, op: Op, b: Decimal) -> Option<Slip> {
    let rows = Vec::from_iter(digits(b).into_iter().map(|digit| a.digits * digit));
    let total: i128 = rows.iter().sum();
    let words = msg!("You did not move the second row along. It multiplies by tens, so ends in 0.");
    let way = format!("{} = {total}", join(&rows, " + "));
    (op == Op::Mul && rows.len() > 1)
        .then(|| (words, way, Decimal::new(total, a.places + b.places)))
}

/// What stands before the point and what stands after it, as two sums of whole numbers.
fn each_side_apart(a: Decimal, op: Op, b: Decimal) -> Option<Slip> {
    let ((whole_a, rest_a), (whole_b, rest_b)) = (a.split(), b.split());
    let side = |x: i128, y: i128| match op {
        // With nothing on one side, the other number's digits are copied down.
        Op::Mul if x * y == 0 => Some((tr!("{sum} stays", sum = x + y), x + y)),
        Op::Mul => Some((format!("{x} × {y} = {}", x * y), x * y)),
        _ => as_wholes(x, op, y),
    };
    let (before, after) =
        (side(whole_a.digits, whole_b.digits)?, side(rest_a.digits, rest_b.digits)?);
    let places = digits(Decimal::whole(after.1)).len() as i32;
    let result = Decimal::whole(before.1) + Decimal::new(after.1, places);
    let words = msg!("You made one sum before the point and another after it.");
    (a.places + b.places > 0)
        .then(|| (words, tr!("{first}, and {next}", first = before.0, next = after.0), result))
}

fn digit_by_digit(a: Decimal, op: Op, b: Decimal) -> Option<Slip> {
    let pairs = Vec::from_iter(digits(a).into_iter().zip(digits(b)).rev());
    let total = pairs.iter().fold(0, |total, (x, y)| total * 10 + x * y);
    let way = clauses(pairs.iter().map(|(x, y)| format!("{x} × {y} = {}", x * y)));
    let words =
        msg!("You multiplied in columns, as in adding. Each digit multiplies all the others.");
    (op == Op::Mul && pairs.len() > 1)
        .then(|| (words, way, Decimal::new(total, a.places.max(b.places))))
}

fn one_row_only(a: Decimal, op: Op, b: Decimal) -> Option<Slip> {
    let (last, row) = (b.digits % 10, a.digits * (b.digits % 10));
    let words = msg!("You multiplied by the last digit only. Each digit needs a row.");
    let way = format!("{} × {last} = {row}", a.digits);
    (op == Op::Mul && b.digits > 9 && last > 1)
        .then(|| (words, way, Decimal::new(row, a.places + b.places)))
}

fn remainder_after_the_point(a: Decimal, op: Op, b: Decimal) -> Option<Slip> {
    let (times, left) = (a.digits.checked_div(b.digits)?, a.digits % b.digits);
    let places = digits(Decimal::whole(left)).len() as i32;
    let words = msg!("You wrote the remainder after the point, but it must be divided too.");
    let result = Decimal::whole(times) + Decimal::new(left, places);
    (op == Op::Div && a.is_whole() && b.is_whole() && left > 0)
        .then(|| (words, tr!("{a} ÷ {b} is {times} r {left}", a, b, times, left), result))
}
