//! What wordings ask for besides arithmetic. Each is a row here, and a name in their meanings.

mod averages;
pub(super) mod clock;
mod factors;
mod ordering;
pub(super) mod places;
mod ratio;
mod rounding;

use super::Working;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::problem::Form;
use crate::maths::term::{COMPOUND, COUNTED, Term};
use crate::maths::unit::{Dimension, Quantity};
use crate::text::{Refusal, join, refuse, tr};

/// It gets as many terms as its meaning gives it.
type Function = fn(&mut Working, &[Term]) -> Result<Answer, Refusal>;

const FUNCTIONS: &[(&str, Function)] = &[
    (COMPOUND, compound),
    (COUNTED, places::counted),
    ("round", rounding::to_the_nearest),
    ("places", rounding::to_places),
    ("figures", rounding::to_figures),
    ("estimate", rounding::estimate),
    ("digits", places::in_digits),
    ("worth", places::worth),
    ("digit", places::digit),
    ("count", places::count),
    ("fit", places::fit),
    ("expanded", places::expanded),
    ("compare", ordering::compare),
    ("exceeds", ordering::exceeds),
    ("ascending", |working, terms| ordering::order(working, terms, false)),
    ("descending", |working, terms| ordering::order(working, terms, true)),
    ("smallest", |working, terms| ordering::first(working, terms, false)),
    ("largest", |working, terms| ordering::first(working, terms, true)),
    ("difference", ordering::difference),
    ("between", clock::between),
    ("pay", change),
    ("remainder", remainder),
    ("factors", factors::factors),
    ("common_factors", factors::common_factors),
    ("prime_factors", factors::prime_factors),
    ("multiples", factors::first_multiples),
    ("multiples_below", factors::multiples_below),
    ("gcd", factors::greatest_common_factor),
    ("prime", factors::prime),
    ("lcm", factors::least_common_multiple),
    ("divides", factors::divides),
    ("next_prime", factors::next_prime),
    ("parity", factors::parity),
    ("mean", averages::mean),
    ("median", averages::median),
    ("mode", averages::mode),
    ("range", averages::range),
    ("ratio", ratio::simplest),
    ("share", ratio::share),
];

pub(super) fn call(working: &mut Working, name: &str, terms: &[Term]) -> Result<Answer, Refusal> {
    match FUNCTIONS.iter().find(|(own, _)| *own == name) {
        Some((_, function)) => function(working, terms),
        None => refuse!("That is not a sum. Give one such as 22 - 70, or name its game first."),
    }
}

/// The values of `terms`, all in one unit.
fn in_one_unit(working: &mut Working, terms: &[Term]) -> Result<Vec<Quantity>, Refusal> {
    let values = terms.iter().map(|it| working.quantity(it)).collect::<Result<Vec<_>, _>>()?;
    let unit = Quantity::common_unit(&values);
    values.into_iter().map(|it| working.converted(it, unit)).collect()
}

/// The change from what was paid, which comes first.
fn change(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    working.say(tr!("The change is what you pay, less what it costs."));
    let cost = terms[1..]
        .iter()
        .cloned()
        .reduce(|a, b| Term::operation(a, Op::Add, b))
        .unwrap_or(0.into());
    let change = working.operation(&terms[0], Op::Sub, &cost)?;
    if change.figure().is_none_or(|it| it.top() < 0) {
        refuse!("{paid} is not enough to pay for that.", paid = terms[0]);
    }
    Ok(change)
}

fn remainder(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let quotient = working.with_a_remainder(&terms[0])?;
    working.say(tr!("The remainder is what is left over: {left}.", left = quotient.left));
    working.trap(
        quotient.times.into(),
        tr!("That is how many times it fits. The remainder is what is left over."),
    );
    Ok(quotient.left.into())
}

/// `2 h 30 min`, in its smallest unit.
fn compound(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let parts = terms.iter().map(|it| working.quantity(it)).collect::<Result<Vec<_>, _>>()?;
    let unit = Quantity::common_unit(&parts);
    let small = parts.iter().map(|it| it.in_unit(unit)).collect::<Result<Vec<_>, _>>()?;
    let total = small
        .iter()
        .try_fold(Quantity { amount: 0.into(), unit }, |sum, &it| sum.apply(Op::Add, it))?;
    let given = if parts == small { String::new() } else { format!("{} = ", join(&parts, " ")) };
    working.say(format!("{given}{} = {total}.", join(&small, " + ")));
    Ok(Answer::Amount(
        total,
        if total.measures(Dimension::Duration) { Form::Compound } else { Form::Decimal },
    ))
}
