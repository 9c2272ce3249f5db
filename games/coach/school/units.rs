//! What each school year covers. It loosely follows England's curriculum.

use std::ops::RangeInclusive;

use crate::api::blocks::Op::{self, Add, Div, Mul, Sub};
use crate::api::{Question, Rng, Settings};
use crate::coach::shape::Shape;
use crate::quizzes::calculator::options::REMAINDERS;
use crate::text::msg;

/// One topic. A question belongs to the first that `holds` it, and `draw` is tried until it gives one.
pub(super) struct Unit {
    pub(super) year: u32,
    pub(super) name: &'static str,
    pub(super) holds: Holds,
    pub(super) draw: Draw,
}

type Holds = fn(&Shape) -> bool;
type Draw = fn(&mut Rng) -> Option<Question>;
type Range = RangeInclusive<i64>;

const fn unit(year: u32, name: &'static str, holds: Holds, draw: Draw) -> Unit {
    Unit { year, name, holds, draw }
}

const FIRST_TABLES: &[i64] = &[0, 1, 2, 5, 10];
const NEXT_TABLES: &[i64] = &[3, 4, 8];
const LAST_TABLES: &[i64] = &[6, 7, 9, 11, 12];

#[rustfmt::skip]
pub(super) static UNITS: &[Unit] = &[
    unit(1, msg!("adding within 10"), |it| within(it, Add, 10), |rng| sum(rng, 1..=8, Add, 1..=5)),
    unit(1, msg!("taking away within 10"), |it| within(it, Sub, 10), |rng| sum(rng, 1..=8, Sub, 1..=6)),
    unit(1, msg!("adding within 20"), |it| within(it, Add, 20), |rng| sum(rng, 4..=17, Add, 2..=9)),
    unit(1, msg!("taking away within 20"), |it| within(it, Sub, 20), |rng| sum(rng, 3..=17, Sub, 2..=9)),
    unit(1, msg!("missing numbers within 20"), |it| missing(it, [Add, Sub], 20), |rng| gap(rng, [Add, Sub], 1..=9)),

    unit(2, msg!("adding within 100"), |it| within(it, Add, 100) && !it.crosses_a_ten(), |rng| sum(rng, 11..=80, Add, 2..=50)),
    unit(2, msg!("taking away within 100"), |it| within(it, Sub, 100) && !it.crosses_a_ten(), |rng| sum(rng, 5..=80, Sub, 2..=50)),
    unit(2, msg!("odd and even"), |it| it.game == "even" && it.ops.is_empty() && it.is_within(100), |rng| dealt(rng, "even", 1..=4)),
    unit(2, msg!("the 2, 5 and 10 tables"), |it| table(it, Mul, FIRST_TABLES), |rng| sum(rng, 2..=12, Mul, 2..=12)),
    unit(2, msg!("adding across a ten"), |it| within(it, Add, 100), |rng| sum(rng, 12..=79, Add, 3..=49)),
    unit(2, msg!("taking away across a ten"), |it| within(it, Sub, 100), |rng| sum(rng, 5..=79, Sub, 3..=49)),
    unit(2, msg!("dividing by 2, 5 and 10"), |it| table(it, Div, FIRST_TABLES), |rng| sum(rng, 2..=12, Div, 2..=10)),
    unit(2, msg!("missing numbers within 100"), |it| missing(it, [Add, Sub], 100), |rng| gap(rng, [Add, Sub], 3..=49)),
    unit(2, msg!("a half, a third or a quarter"), |it| share(it, 24) && matches!(it.fractions[..], [(1, ..=4)]), |rng| dealt(rng, "fractions", 1..=1)),

    unit(3, msg!("the 3, 4 and 8 tables"), |it| table(it, Mul, NEXT_TABLES), |rng| sum(rng, 3..=12, Mul, 3..=12)),
    unit(3, msg!("adding with three digits"), |it| within(it, Add, 1000), |rng| sum(rng, 101..=699, Add, 12..=499)),
    unit(3, msg!("taking away with three digits"), |it| within(it, Sub, 1000), |rng| sum(rng, 21..=699, Sub, 12..=499)),
    unit(3, msg!("dividing by 3, 4 and 8"), |it| table(it, Div, NEXT_TABLES), |rng| sum(rng, 2..=12, Div, 3..=8)),
    unit(3, msg!("fractions of an amount"), |it| share(it, 100) && matches!(it.fractions[..], [(_, ..=5 | 8 | 10)]), |rng| dealt(rng, "fractions", 2..=3)),
    unit(3, msg!("two digits times one"), |it| matches!(it.factors(Mul), Some((..=5 | 8, 13..=99))), |rng| sum(rng, 13..=59, Mul, 2..=8)),
    unit(3, msg!("like fractions"), like_fractions, |rng| dealt(rng, "fractions", 2..=3)),

    unit(4, msg!("the 6, 7, 9, 11 and 12 tables"), |it| table(it, Mul, LAST_TABLES), |rng| sum(rng, 6..=12, Mul, 6..=12)),
    unit(4, msg!("dividing by 6, 7, 9, 11 and 12"), |it| table(it, Div, LAST_TABLES), |rng| sum(rng, 2..=12, Div, 6..=12)),
    unit(4, msg!("adding with four digits"), |it| within(it, Add, 10_000), |rng| sum(rng, 1001..=6999, Add, 101..=4999)),
    unit(4, msg!("taking away with four digits"), |it| within(it, Sub, 10_000), |rng| sum(rng, 201..=6999, Sub, 101..=4999)),
    unit(4, msg!("missing numbers in the tables"), |it| missing(it, [Mul, Div], 144), |rng| gap(rng, [Mul, Div], 2..=12)),
    unit(4, msg!("three digits times one"), |it| matches!(it.factors(Mul), Some((..=9, ..=999))), |rng| sum(rng, 101..=599, Mul, 2..=9)),
    unit(4, msg!("equal fractions"), |it| it.game == "fractions" && it.ops.is_empty() && it.has_equals, |rng| dealt(rng, "fractions", 2..=3)),
    unit(4, msg!("tenths and hundredths"), |it| decimals(it, [Add, Sub], 2), |rng| dealt(rng, "decimals", 1..=4)),

    unit(5, msg!("primes to 100"), |it| it.game == "prime" && it.is_within(100), |rng| dealt(rng, "prime", 1..=4)),
    unit(5, msg!("common factors"), |it| it.game == "gcd" && it.is_within(100), |rng| dealt(rng, "gcd", 1..=3)),
    unit(5, msg!("short division"), |it| matches!(it.factors(Div), Some((..=12, ..=9999))), |rng| sum(rng, 13..=399, Div, 3..=9)),
    unit(5, msg!("remainders"), remainder, |rng| Some(level("calc", 4)?.with(&REMAINDERS, &[1]).ok()?.deal(rng))),
    unit(5, msg!("long multiplication"), |it| matches!(it.factors(Mul), Some((..=99, ..=9999))), |rng| sum(rng, 23..=299, Mul, 12..=39)),
    unit(5, msg!("decimals by 10, 100 and 1000"), |it| decimals(it, [Mul, Div], 3) && it.wholes.iter().any(|it| [10, 100, 1000].contains(it)), |rng| dealt(rng, "decimals", 2..=5)),
    unit(5, msg!("related fractions"), |it| bottoms(it, [Add, Sub]).is_some_and(|(a, b)| a.max(b) % a.min(b) == 0), |rng| dealt(rng, "fractions", 3..=4)),
    unit(5, msg!("per cent"), |it| it.game == "percent" && it.has_equals && !it.has_gap_before_equals, |rng| dealt(rng, "percent", 2..=3)),

    unit(6, msg!("below zero"), |it| it.game == "calc" && it.is_below_zero && matches!(it.ops[..], [Add | Sub]) && it.is_within(100), |rng| text("calc", format!("{} - {}", rng.between(1..=20), rng.between(5..=35)))),
    unit(6, msg!("order of operations"), |it| it.game == "calc" && it.ops.len() == 2 && !it.is_below_zero && it.is_within(200), two_steps),
    unit(6, msg!("percentages of amounts"), |it| it.game == "percent" && !it.has_equals && it.places.is_empty(), |rng| dealt(rng, "percent", 1..=3)),
    unit(6, msg!("a decimal times a whole number"), |it| decimals(it, [Mul, Mul], 2) && it.places.len() == 1, |rng| dealt(rng, "decimals", 4..=5)),
    unit(6, msg!("unlike fractions"), |it| bottoms(it, [Add, Sub]).is_some(), |rng| dealt(rng, "fractions", 5..=6)),
    unit(6, msg!("multiplying fractions"), |it| bottoms(it, [Mul, Mul]).is_some(), |rng| dealt(rng, "fractions", 5..=6)),
    unit(6, msg!("a fraction divided by a whole number"), shared_fraction, |rng| text("fractions", format!("{}/{} / {}", rng.between(1..=4), rng.pick(&[5, 7, 9, 11]), rng.between(2..=4)))),
    unit(6, msg!("mixed numbers"), |it| it.has_mixed_number && matches!(it.ops[..], [Add | Sub]) && !it.has_equals, |rng| dealt(rng, "fractions", 5..=5)),
    unit(6, msg!("long division"), |it| it.sum(Div).is_some_and(|[a, b, _]| a <= 9999 && b <= 99), |rng| sum(rng, 12..=199, Div, 13..=39)),
];

fn within(shape: &Shape, op: Op, most: i64) -> bool {
    shape.sum(op).is_some() && shape.is_within(most)
}

fn missing(shape: &Shape, ops: [Op; 2], most: i64) -> bool {
    shape.has_equals && ops.iter().any(|&op| shape.fact(op).is_some()) && shape.is_within(most)
}

fn table(shape: &Shape, op: Op, tables: &[i64]) -> bool {
    let is_in_one = |(a, b)| tables.contains(&a) || op == Mul && tables.contains(&b);
    shape.factors(op).is_some_and(|(a, b)| a.max(b) <= 12 && is_in_one((a, b)))
}

fn remainder(shape: &Shape) -> bool {
    let is_short = matches!(shape.wholes[..], [..=9999, ..=12]);
    shape.game == "calc" && shape.ops == [Div] && !shape.has_equals && is_short
}

/// A fraction of an amount of up to `most`.
fn share(shape: &Shape, most: i64) -> bool {
    shape.game == "fractions" && shape.ops.is_empty() && !shape.has_equals && shape.is_within(most)
}

/// The bottoms of two fractions with one of `ops` between them.
fn bottoms(shape: &Shape, ops: [Op; 2]) -> Option<(i64, i64)> {
    let is_plain = shape.game == "fractions" && !shape.has_equals && !shape.is_below_zero;
    match (&shape.fractions[..], &shape.ops[..]) {
        (&[(_, a @ 1..), (_, b @ 1..)], [op]) if is_plain && ops.contains(op) => Some((a, b)),
        _ => None,
    }
}

/// Those that stay within one whole.
fn like_fractions(shape: &Shape) -> bool {
    let tops = shape.fractions.iter().fold(0, |sum, (top, _)| top.saturating_add(sum));
    bottoms(shape, [Add, Sub]).is_some_and(|(a, b)| a == b && (shape.ops == [Sub] || tops <= a))
}

fn shared_fraction(shape: &Shape) -> bool {
    let is_by_a_whole = shape.fractions.len() == 1 && shape.wholes.len() == 1;
    shape.game == "fractions" && shape.ops == [Div] && is_by_a_whole && !shape.has_equals
}

fn decimals(shape: &Shape, ops: [Op; 2], places: usize) -> bool {
    let has_op = matches!(&shape.ops[..], [op] if ops.contains(op)) && !shape.has_equals;
    shape.game == "decimals" && has_op && shape.places.iter().all(|&it| it <= places)
}

fn text(game: &str, question: String) -> Option<Question> {
    crate::find(game)?.parse(&question).ok()
}

fn level(game: &str, level: usize) -> Option<Settings> {
    crate::find(game).map(|game| Settings::new(game, level))
}

fn dealt(rng: &mut Rng, game: &str, levels: Range) -> Option<Question> {
    Some(level(game, rng.between(levels) as usize)?.deal(rng))
}

/// The three numbers of a sum. One that takes away or divides by `b` leads back to `a`.
fn terms(rng: &mut Rng, a: Range, op: Op, b: Range) -> [i64; 3] {
    let (a, b) = (rng.between(a), rng.between(b));
    let total = if op.binds_tightly() { a * b } else { a + b };
    if matches!(op, Add | Mul) { [a, b, total] } else { [total, b, a] }
}

fn sum(rng: &mut Rng, a: Range, op: Op, b: Range) -> Option<Question> {
    let [a, b, _] = terms(rng, a, op, b);
    text("calc", format!("{a} {} {b}", op.key()))
}

fn gap(rng: &mut Rng, ops: [Op; 2], numbers: Range) -> Option<Question> {
    let op = *rng.pick(&ops);
    let ([a, b, c], sign) = (terms(rng, numbers.clone(), op, numbers), op.key());
    let question =
        if rng.chance(60) { format!("{a} {sign} ? = {c}") } else { format!("? {sign} {b} = {c}") };
    text("calc", question)
}

fn two_steps(rng: &mut Rng) -> Option<Question> {
    let (a, b, c) = (rng.between(2..=40), rng.between(2..=9), rng.between(2..=9));
    let forms = [
        format!("{a} + {b} * {c}"),
        format!("{} - {b} * {c}", a + b * c),
        format!("{a} + {} / {c}", b * c),
        format!("({} + {b}) * {c}", a % 10 + 1),
    ];
    text("calc", rng.pick(&forms).clone())
}
