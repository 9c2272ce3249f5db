//! The written methods of primary school: a layout, and words that follow it step by step.

mod carry;
mod divide;
mod layout;
mod multiply;
mod subtract;

pub(crate) use divide::{Leftover, share_the_remainder};

use super::decimal::Decimal;
use crate::api::blocks::Op;
use crate::text::{capitalised, labelled, noun, plural, tr};

/// The names of the places, from millionths up.
const PLACES: [&str; 14] = [
    noun("millionth"),
    noun("hundred-thousandth"),
    noun("ten-thousandth"),
    noun("thousandth"),
    noun("hundredth"),
    noun("tenth"),
    noun("one"),
    noun("ten"),
    noun("hundred"),
    noun("thousand"),
    noun("ten thousand"),
    noun("hundred thousand"),
    noun("million"),
    noun("ten million"),
];
const MOST_PLACES: i32 = 6;
/// No number in a layout has more digits, but for a product.
const TOO_LONG: i128 = 10_000_000;
/// Two numbers, a rule and the result.
const PLAIN_ROWS: usize = 4;
/// Facts up to this are known by heart.
const TABLES: i128 = 12;

/// One operation, as it is set out.
pub(crate) struct Paper {
    /// The layout. Its spaces matter.
    pub(crate) rows: Vec<String>,
    pub(crate) words: Vec<String>,
    /// The school year from which such a sum is written down. A known fact has none.
    pub(crate) year: Option<u32>,
    /// Whether a teacher would reach for paper, and not for a shortcut.
    pub(crate) is_needed: bool,
    /// From the right, if each column gives one digit of the answer.
    columns: Vec<Column>,
}

struct Column {
    /// 0 for the ones, and -1 for the tenths.
    place: i32,
    digit: i128,
    /// The last of these works out the digit.
    words: Vec<String>,
}

impl Paper {
    /// Nothing for numbers that are too long, or a division that has no such `leftover`.
    pub(crate) fn of(a: Decimal, op: Op, b: Decimal, leftover: Leftover) -> Option<Self> {
        let places = a.places.max(b.places);
        let fits = |number: Decimal| {
            let scaled = if op == Op::Mul { number } else { number.shifted(places) };
            (1..TOO_LONG).contains(&scaled.digits) && places <= MOST_PLACES
        };
        match op {
            _ if !fits(a) || !fits(b) => None,
            Op::Add => Some(carry::add(a, b)),
            Op::Sub => Some(subtract::paper(a, b)),
            Op::Mul => Some(multiply::paper(a, b)),
            Op::Div => divide::paper(a, b, leftover),
        }
    }

    /// Whether it is done in one pass along the columns, with a carry or a borrow.
    pub(crate) fn has_marks(&self) -> bool {
        !self.columns.is_empty() && self.rows.len() > PLAIN_ROWS
    }

    /// Points at the first column in which the answer that was `given` goes wrong.
    pub(crate) fn first_wrong_column(&self, given: Decimal) -> Option<[String; 2]> {
        let length = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
        // The digits of a longer answer have no columns of their own.
        self.rows.last().filter(|result| length(&given.to_string()) <= length(result))?;
        let digit = |place: i32| given.shifted(-place).split().0.digits % 10;
        let wrong = self.columns.iter().find(|column| digit(column.place) != column.digit)?;
        let (places, said) = (plural(place_name(wrong.place)), digit(wrong.place));
        let parting = tr!(
            "It goes wrong in the {places}: {said} should be {digit}.",
            places,
            said,
            digit = wrong.digit
        );
        (said >= 0).then_some([parting, wrong.words.last()?.trim().to_owned()])
    }
}

pub(crate) fn place_name(place: i32) -> &'static str {
    PLACES[(place + MOST_PLACES) as usize]
}

/// The `words` of a column after the name of its place.
fn headed(place: i32, words: &str) -> String {
    labelled(&capitalised(&plural(place_name(place))), words)
}

fn words_of(columns: &[Column]) -> impl Iterator<Item = String> {
    columns.iter().flat_map(|column| column.words.clone())
}

/// How many digits are not 0.
fn figures(number: Decimal) -> usize {
    number.columns(0).into_iter().filter(|&digit| digit > 0).count()
}

/// Whether adding or subtracting `small` is too much to hold in the head.
fn needs_columns(large: Decimal, small: Decimal, regroups: bool) -> bool {
    let places = large.places.max(small.places);
    let is_nearly_round = figures(small + Decimal::new(1, small.places)) == 1;
    let is_awkward = regroups || large.places != small.places;
    let least = if is_awkward { 100 } else { 1000 };
    figures(small) > 1 && !is_nearly_round && large.shifted(places).digits >= least
}

/// Columns come in year 3, and with a point in year 4.
fn year_of_columns(large: Decimal, small: Decimal) -> Option<u32> {
    let year = if large.is_whole() && small.is_whole() { 3 } else { 4 };
    (figures(small) > 1 && large.shifted(small.places).digits > 20).then_some(year)
}

fn lining_up(op: Op, a: Decimal, b: Decimal) -> String {
    match (op, a.places.max(b.places), a.places == b.places) {
        (Op::Add, 0, _) => tr!("Line up the ones, and add each column from the right."),
        (Op::Add, _, true) => tr!("Line up the points, and add from the right."),
        (Op::Add, ..) => {
            tr!("Line up the points, fill the gaps with zeros, and add from the right.")
        }
        (_, 0, _) => tr!("Line up the ones, and subtract each column from the right."),
        (.., true) => tr!("Line up the points, and subtract from the right."),
        _ => tr!("Line up the points, fill the gaps with zeros, and subtract from the right."),
    }
}
