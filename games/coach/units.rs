//! What each school year covers. It loosely follows England's curriculum.

use std::ops::RangeInclusive;

use super::shape::Shape;
use crate::api::blocks::Op::{self, Add, Div, Mul, Sub};
use crate::api::{Question, Rng, Settings};
use crate::quizzes::calculator::options::REMAINDERS;
use crate::text::msg;

/// One topic. A question belongs to the first that `holds` it, and `draw` is tried until it gives one.
pub(super) struct Unit {
    /// Stored rounds hold it, so it never changes.
    pub(super) id: &'static str,
    pub(super) year: u32,
    pub(super) name: &'static str,
    pub(super) kinds: Kinds,
    pub(super) holds: Holds,
    pub(super) draw: Draw,
}

type Holds = fn(&Shape) -> bool;
type Draw = fn(&mut Rng) -> Option<Question>;
type Range = RangeInclusive<i64>;

const fn unit(
    id: &'static str,
    year: u32,
    name: &'static str,
    kinds: Kinds,
    holds: Holds,
    draw: Draw,
) -> Unit {
    Unit { id, year, name, kinds, holds, draw }
}

impl Unit {
    /// What a round of this `kind` is stored under. Any but its own kinds is left unnamed.
    pub(super) fn label(&self, kind: &str) -> String {
        let is_named = !kind.is_empty() && self.kinds.names.contains(&kind);
        if is_named { format!("{}/{kind}", self.id) } else { self.id.to_owned() }
    }
}

/// The kinds of question in a topic. A child may have one and not another, so each is judged alone.
pub(super) struct Kinds {
    pub(super) names: &'static [&'static str],
    pub(super) of: fn(&Shape) -> &'static str,
}

const ONE_KIND: Kinds = Kinds { names: &[""], of: |_| "" };
const YES_OR_NO: Kinds =
    Kinds { names: &["yes", "no"], of: |it| if it.is_yes { "yes" } else { "no" } };
const ADD_OR_SUBTRACT: Kinds = Kinds { names: &["add", "subtract"], of: operation };
const MULTIPLY_OR_DIVIDE: Kinds = Kinds { names: &["multiply", "divide"], of: operation };
const BY_FIRST_TABLE: Kinds =
    Kinds { names: &["2", "5", "10"], of: |it| table_of(it, &[2, 5, 10]) };
const BY_NEXT_TABLE: Kinds = Kinds { names: &["3", "4", "8"], of: |it| table_of(it, NEXT_TABLES) };
const BY_LAST_TABLE: Kinds =
    Kinds { names: &["6", "7", "9", "11", "12"], of: |it| table_of(it, LAST_TABLES) };
const REGROUPING: Kinds = Kinds {
    names: &["plain", "regrouping"],
    of: |it| if it.regroups() { "regrouping" } else { "plain" },
};
const BRACKETS: Kinds = Kinds {
    names: &["plain", "brackets"],
    of: |it| if it.has_brackets { "brackets" } else { "plain" },
};
/// The missing number of `3 + ? = 9` or `? * 3 = 9`, of `? - 3 = 9`, and of `9 - ? = 3`.
const GAPS: Kinds = Kinds {
    names: &["either", "first", "second"],
    of: |it| match it.ops[..] {
        [Sub | Div] if it.starts_with_gap => "first",
        [Sub | Div] => "second",
        _ => "either",
    },
};
const PARTS: Kinds = Kinds {
    names: &["half", "third", "quarter"],
    of: |it| match it.fractions[..] {
        [(_, 2)] => "half",
        [(_, 3)] => "third",
        _ => "quarter",
    },
};
const TOPS: Kinds = Kinds {
    names: &["one-part", "several-parts"],
    of: |it| if matches!(it.fractions[..], [(1, _)]) { "one-part" } else { "several-parts" },
};
const FORMS: Kinds = Kinds {
    names: &["from-fraction", "from-decimal"],
    of: |it| match (&it.fractions[..], &it.places[..]) {
        ([_], _) => "from-fraction",
        (_, [_]) => "from-decimal",
        _ => "",
    },
};

fn operation(shape: &Shape) -> &'static str {
    match shape.ops[..] {
        [Add] => "add",
        [Sub] => "subtract",
        [Mul] => "multiply",
        _ => "divide",
    }
}

/// The divisor, or the first factor that is one of `tables`.
fn table_of(shape: &Shape, tables: &[i64]) -> &'static str {
    const NAMES: [&str; 13] = ["", "", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];
    let mut factors = shape.wholes.iter().take(2).skip(usize::from(shape.ops == [Div]));
    factors.find(|it| tables.contains(it)).map_or("", |&table| NAMES[table as usize])
}

const FIRST_TABLES: &[i64] = &[0, 1, 2, 5, 10];
const NEXT_TABLES: &[i64] = &[3, 4, 8];
const LAST_TABLES: &[i64] = &[6, 7, 9, 11, 12];

#[rustfmt::skip]
pub(super) static UNITS: &[Unit] = &[
    unit("add-within-10", 1, msg!("adding within 10"), ONE_KIND, |it| within(it, Add, 10), |rng| sum(rng, 1..=8, Add, 1..=5)),
    unit("subtract-within-10", 1, msg!("taking away within 10"), ONE_KIND, |it| within(it, Sub, 10), |rng| sum(rng, 1..=8, Sub, 1..=6)),
    unit("add-within-20", 1, msg!("adding within 20"), ONE_KIND, |it| within(it, Add, 20), |rng| sum(rng, 4..=17, Add, 2..=9)),
    unit("subtract-within-20", 1, msg!("taking away within 20"), ONE_KIND, |it| within(it, Sub, 20), |rng| sum(rng, 3..=17, Sub, 2..=9)),
    unit("missing-within-20", 1, msg!("missing numbers within 20"), GAPS, |it| missing(it, [Add, Sub], 20), |rng| gap(rng, [Add, Sub], 1..=9)),

    unit("add-within-100", 2, msg!("adding within 100"), ONE_KIND, |it| within(it, Add, 100) && !it.crosses_a_ten(), |rng| sum(rng, 11..=80, Add, 2..=50)),
    unit("subtract-within-100", 2, msg!("taking away within 100"), ONE_KIND, |it| within(it, Sub, 100) && !it.crosses_a_ten(), |rng| sum(rng, 5..=80, Sub, 2..=50)),
    unit("odd-and-even", 2, msg!("odd and even"), YES_OR_NO, |it| it.game == "even" && it.ops.is_empty() && it.is_within(100), |rng| dealt(rng, "even", 1..=4)),
    unit("tables-2-5-10", 2, msg!("the 2, 5 and 10 tables"), BY_FIRST_TABLE, |it| table(it, Mul, FIRST_TABLES), |rng| sum(rng, 2..=12, Mul, 2..=12)),
    unit("add-across-ten", 2, msg!("adding across a ten"), ONE_KIND, |it| within(it, Add, 100), |rng| sum(rng, 12..=79, Add, 3..=49)),
    unit("subtract-across-ten", 2, msg!("taking away across a ten"), ONE_KIND, |it| within(it, Sub, 100), |rng| sum(rng, 5..=79, Sub, 3..=49)),
    unit("divide-by-2-5-10", 2, msg!("dividing by 2, 5 and 10"), BY_FIRST_TABLE, |it| table(it, Div, FIRST_TABLES), |rng| sum(rng, 2..=12, Div, 2..=10)),
    unit("missing-within-100", 2, msg!("missing numbers within 100"), GAPS, |it| missing(it, [Add, Sub], 100), |rng| gap(rng, [Add, Sub], 3..=49)),
    unit("unit-fraction-of-amount", 2, msg!("a half, a third or a quarter"), PARTS, |it| share(it, 24) && matches!(it.fractions[..], [(1, ..=4)]), |rng| dealt(rng, "fractions", 1..=1)),

    unit("tables-3-4-8", 3, msg!("the 3, 4 and 8 tables"), BY_NEXT_TABLE, |it| table(it, Mul, NEXT_TABLES), |rng| sum(rng, 3..=12, Mul, 3..=12)),
    unit("add-three-digits", 3, msg!("adding with three digits"), REGROUPING, |it| within(it, Add, 1000), |rng| sum(rng, 101..=699, Add, 12..=499)),
    unit("subtract-three-digits", 3, msg!("taking away with three digits"), REGROUPING, |it| within(it, Sub, 1000), |rng| sum(rng, 21..=699, Sub, 12..=499)),
    unit("divide-by-3-4-8", 3, msg!("dividing by 3, 4 and 8"), BY_NEXT_TABLE, |it| table(it, Div, NEXT_TABLES), |rng| sum(rng, 2..=12, Div, 3..=8)),
    unit("fraction-of-amount", 3, msg!("fractions of an amount"), TOPS, |it| share(it, 100) && matches!(it.fractions[..], [(_, ..=5 | 8 | 10)]), |rng| dealt(rng, "fractions", 2..=3)),
    unit("two-digits-times-one", 3, msg!("two digits times one"), ONE_KIND, |it| matches!(it.factors(Mul), Some((..=5 | 8, 13..=99))), |rng| sum(rng, 13..=59, Mul, 2..=8)),
    unit("add-like-fractions", 3, msg!("like fractions"), ADD_OR_SUBTRACT, like_fractions, |rng| dealt(rng, "fractions", 2..=3)),

    unit("tables-6-7-9", 4, msg!("the 6, 7, 9, 11 and 12 tables"), BY_LAST_TABLE, |it| table(it, Mul, LAST_TABLES), |rng| sum(rng, 6..=12, Mul, 6..=12)),
    unit("divide-by-6-7-9", 4, msg!("dividing by 6, 7, 9, 11 and 12"), BY_LAST_TABLE, |it| table(it, Div, LAST_TABLES), |rng| sum(rng, 2..=12, Div, 6..=12)),
    unit("add-four-digits", 4, msg!("adding with four digits"), REGROUPING, |it| within(it, Add, 10_000), |rng| sum(rng, 1001..=6999, Add, 101..=4999)),
    unit("subtract-four-digits", 4, msg!("taking away with four digits"), REGROUPING, |it| within(it, Sub, 10_000), |rng| sum(rng, 201..=6999, Sub, 101..=4999)),
    unit("missing-in-tables", 4, msg!("missing numbers in the tables"), GAPS, |it| missing(it, [Mul, Div], 144), |rng| gap(rng, [Mul, Div], 2..=12)),
    unit("three-digits-times-one", 4, msg!("three digits times one"), ONE_KIND, |it| matches!(it.factors(Mul), Some((..=9, ..=999))), |rng| sum(rng, 101..=599, Mul, 2..=9)),
    unit("equal-fractions", 4, msg!("equal fractions"), ONE_KIND, |it| it.game == "fractions" && it.ops.is_empty() && it.has_equals, |rng| dealt(rng, "fractions", 2..=3)),
    unit("add-subtract-decimals", 4, msg!("tenths and hundredths"), ADD_OR_SUBTRACT, |it| decimals(it, [Add, Sub], 2), |rng| dealt(rng, "decimals", 1..=4)),

    unit("primes-to-100", 5, msg!("primes to 100"), YES_OR_NO, |it| it.game == "prime" && it.is_within(100), |rng| dealt(rng, "prime", 1..=4)),
    unit("common-factors", 5, msg!("common factors"), ONE_KIND, |it| it.game == "gcd" && it.is_within(100), |rng| dealt(rng, "gcd", 1..=3)),
    unit("short-division", 5, msg!("short division"), ONE_KIND, |it| matches!(it.factors(Div), Some((..=12, ..=9999))), |rng| sum(rng, 13..=399, Div, 3..=9)),
    unit("remainders", 5, msg!("remainders"), ONE_KIND, remainder, |rng| Some(level("calc", 4)?.with(&REMAINDERS, &[1]).ok()?.deal(rng))),
    unit("long-multiplication", 5, msg!("long multiplication"), ONE_KIND, |it| matches!(it.factors(Mul), Some((..=99, ..=9999))), |rng| sum(rng, 23..=299, Mul, 12..=39)),
    unit("decimals-by-10-100-1000", 5, msg!("decimals by 10, 100 and 1000"), MULTIPLY_OR_DIVIDE, |it| decimals(it, [Mul, Div], 3) && it.wholes.iter().any(|it| [10, 100, 1000].contains(it)), |rng| dealt(rng, "decimals", 2..=5)),
    unit("add-related-fractions", 5, msg!("related fractions"), ADD_OR_SUBTRACT, |it| bottoms(it, [Add, Sub]).is_some_and(|(a, b)| a.max(b) % a.min(b) == 0), |rng| dealt(rng, "fractions", 3..=4)),
    unit("percent-forms", 5, msg!("per cent"), FORMS, |it| it.game == "percent" && it.has_equals && !it.has_gap_before_equals, |rng| dealt(rng, "percent", 2..=3)),

    unit("below-zero", 6, msg!("below zero"), ONE_KIND, |it| it.game == "calc" && it.is_below_zero && matches!(it.ops[..], [Add | Sub]) && it.is_within(100), |rng| text("calc", format!("{} - {}", rng.between(1..=20), rng.between(5..=35)))),
    unit("order-of-operations", 6, msg!("order of operations"), BRACKETS, |it| it.game == "calc" && it.ops.len() == 2 && !it.is_below_zero && it.is_within(200), two_steps),
    unit("percent-of-amount", 6, msg!("percentages of amounts"), ONE_KIND, |it| it.game == "percent" && !it.has_equals && it.places.is_empty(), |rng| dealt(rng, "percent", 1..=3)),
    unit("decimal-times-whole", 6, msg!("a decimal times a whole number"), ONE_KIND, |it| decimals(it, [Mul, Mul], 2) && it.places.len() == 1, |rng| dealt(rng, "decimals", 4..=5)),
    unit("add-unlike-fractions", 6, msg!("unlike fractions"), ADD_OR_SUBTRACT, |it| bottoms(it, [Add, Sub]).is_some(), |rng| dealt(rng, "fractions", 5..=6)),
    unit("multiply-fractions", 6, msg!("multiplying fractions"), ONE_KIND, |it| bottoms(it, [Mul, Mul]).is_some(), |rng| dealt(rng, "fractions", 5..=6)),
    unit("divide-fraction-by-whole", 6, msg!("a fraction divided by a whole number"), ONE_KIND, shared_fraction, |rng| text("fractions", format!("{}/{} / {}", rng.between(1..=4), rng.pick(&[5, 7, 9, 11]), rng.between(2..=4)))),
    unit("add-mixed-numbers", 6, msg!("mixed numbers"), ADD_OR_SUBTRACT, |it| it.has_mixed_number && matches!(it.ops[..], [Add | Sub]) && !it.has_equals, |rng| dealt(rng, "fractions", 5..=5)),
    unit("long-division", 6, msg!("long division"), ONE_KIND, |it| it.sum(Div).is_some_and(|[a, b, _]| a <= 9999 && b <= 99), |rng| sum(rng, 12..=199, Div, 13..=39)),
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
