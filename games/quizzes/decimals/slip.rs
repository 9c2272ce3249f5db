//! The mistakes that a wrong answer can show.

use super::{Form, power_of_ten};
use crate::api::blocks::Op;
use crate::numbers::decimal::Decimal;

/// Nobody would take a longer decimal for the answer.
const MOST_PLACES: i32 = 3;

pub(super) fn name(form: Form, answer: Decimal, given: Decimal) -> Option<String> {
    let (a, op, b) = form.sum();
    let gives = |a: Decimal, op, b| a.apply(op, b) == Ok(given);
    let particular = match form {
        _ if given == answer => return None,
        Form::Fraction(..) if copies_digits(a, b, given) => {
            Some(format!("The line in {a}/{b} is not a decimal point: it means {a} ÷ {b}."))
        }
        Form::Fraction(..) if a.digits > 1 && gives(b, Op::Div, a) => {
            Some(format!("{given} is {b} ÷ {a}. Divide the top by the bottom."))
        }
        Form::Fraction(..) => None,
        Form::Sum(_, Op::Add | Op::Sub, _) => out_of_line(a, op, b, given),
        Form::Sum(_, Op::Mul, _) if given == a && power_of_ten(b) > Some(0) => {
            Some(format!("Zeros on the end of {a} do not make it bigger: the digits must move."))
        }
        _ if gives(a, op.opposite(), b) => {
            Some(format!("{given} is {a} {} {b}, not {a} {} {b}.", op.opposite().sign(), op.sign()))
        }
        _ => None,
    };
    particular.or_else(|| answer.misplaced_point(given))
}

/// What wrong methods lead to: a division upside down, a neighbouring table fact, the numbers
/// lined up on the right, or the opposite operation.
pub(super) fn results(form: Form) -> Vec<Decimal> {
    let (a, op, b) = form.sum();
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

fn out_of_line(a: Decimal, op: Op, b: Decimal, given: Decimal) -> Option<String> {
    if a.places != b.places
        && lined_up_on_the_right(a, op, b)
            .is_some_and(|sum| sum.digits.abs() == given.digits && sum.places == given.places)
    {
        return Some(
            "You lined the numbers up on the right. It is the points that must line up.".into(),
        );
    }
    let ((whole_a, rest_a), (whole_b, rest_b)) = (a.split(), b.split());
    let rests = rest_a + rest_b;
    let uncarried = whole_a + whole_b + rests.shifted(-1);
    (op == Op::Add && !rests.is_below(Decimal::whole(1)) && given == uncarried)
        .then(|| "Ten tenths make a whole one, so carry it across the point.".into())
}
