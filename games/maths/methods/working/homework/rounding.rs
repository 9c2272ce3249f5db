//! Rounding, and estimating with round numbers.

use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::maths::methods::working::Working;
use crate::maths::methods::working::power::raise;
use crate::maths::problem::Form;
use crate::maths::term::Term;
use crate::maths::unit::Quantity;
use crate::text::{Refusal, refuse, tr};

const MOST_DIGITS: i64 = 12;

/// The multiple of `step` nearest to `value`. Half way goes away from zero.
fn nearest(value: Exact, step: Exact) -> Result<Exact, Refusal> {
    Decimal::nearest(value.apply(Op::Div, step)?, 0).exact()?.apply(Op::Mul, step)
}

fn power_of_ten(power: i64) -> Result<Exact, Refusal> {
    raise(10.into(), power.into())
}

/// The place of the first digit that is not 0: 2 for 347, and -1 for 0.8.
fn leading_place(value: Exact) -> i64 {
    (-18..=18)
        .rev()
        .find(|&place| power_of_ten(place).is_ok_and(|it| it <= value.size()))
        .unwrap_or(0)
}

fn round(working: &mut Working, value: Quantity, step: Exact) -> Result<Answer, Refusal> {
    if step.top() <= 0 {
        refuse!("Round to something above 0, such as the nearest 10.");
    }
    let places = step.places();
    let like = |amount| {
        Answer::Amount(
            Quantity { amount, ..value },
            places.map_or(Form::Mixed, |it| Form::Places(it as u32)),
        )
    };
    let low = Exact::from(value.amount.apply(Op::Div, step)?.floor()).apply(Op::Mul, step)?;
    let (high, result) = (low.apply(Op::Add, step)?, nearest(value.amount, step)?);
    let (half, answer) = (low.apply(Op::Add, step.apply(Op::Div, 2.into())?)?, like(result));
    let [shown, middle] = [value.amount, half]
        .map(|amount| Answer::Amount(Quantity { amount, ..value }, Form::Decimal));
    if shown.is_fraction() {
        let about = Decimal::nearest(
            value.amount,
            (places.unwrap_or(2) as u32 + 2).min(MOST_DIGITS as u32),
        );
        working.say(tr!("{value} is about {about}. Its decimal never ends.", value = shown, about));
    }
    if low == value.amount {
        working.say(tr!("{shown} needs no rounding for that: it stays {answer}.", shown, answer));
        return Ok(answer);
    }
    working.say(tr!(
        "{shown} is between {low} and {high}. Half way is {middle}.",
        shown,
        low = like(low),
        high = like(high),
        middle
    ));
    working.say(match result == high {
        true if value.amount == half => {
            tr!("It is exactly half way, so it rounds up to {answer}.", answer)
        }
        false if value.amount == half => {
            tr!("It is just half way, and that goes away from zero: {answer}.", answer)
        }
        true => tr!("It is above half way, so it rounds up to {answer}.", answer),
        false => tr!("It is below half way, so it rounds down to {answer}.", answer),
    });
    working.trap(
        like(if result == high { low } else { high }),
        tr!("You rounded the wrong way. Compare it with half way, {middle}.", middle),
    );
    for other in [Op::Mul, Op::Div]
        .into_iter()
        .filter_map(|op| nearest(value.amount, step.apply(op, 10.into()).ok()?).ok())
    {
        working
            .trap(like(other), tr!("You rounded to another place than the one that is asked for."));
    }
    Ok(answer)
}

pub(super) fn to_the_nearest(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let (value, step) = (working.quantity(&terms[0])?, working.quantity(&terms[1])?);
    // `2.7 m to the nearest cm` is in centimetres, but money keeps its sign.
    let unit = step.unit.filter(|_| !value.unit.is_some_and(|it| it.is_currency())).or(value.unit);
    let value = working.converted(value, unit)?;
    round(
        working,
        value,
        if step.unit.is_some() { step.in_unit(unit)?.amount } else { step.amount },
    )
}

fn count(working: &mut Working, term: &Term, least: i64) -> Result<i64, Refusal> {
    match working.whole(term)? {
        count if (least..=MOST_DIGITS).contains(&count) => Ok(count),
        _ => refuse!("I round to between {least} and {most} digits.", least, most = MOST_DIGITS),
    }
}

pub(super) fn to_places(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let (value, places) = (working.quantity(&terms[0])?, count(working, &terms[1], 0)?);
    round(working, value, power_of_ten(-places)?)
}

pub(super) fn to_figures(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let (value, figures) = (working.quantity(&terms[0])?, count(working, &terms[1], 1)?);
    let step = power_of_ten(leading_place(value.amount) - figures + 1)?;
    working.say(tr!(
        "Count from the first digit that is not 0: round to the nearest {step}.",
        step = step.as_amount()
    ));
    round(working, value, step)
}

/// Each number is rounded to the size that is given, or else to its first digit.
pub(super) fn estimate(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let step = terms.get(1).map(|it| working.number(it)).transpose()?;
    if terms[0].is_literal() && step.is_some() {
        return to_the_nearest(working, terms);
    }
    if terms[0].is_literal() {
        refuse!("Give a sum to estimate, such as 48 * 21.");
    }
    let mut changes = Vec::new();
    let easier = rounded(&terms[0], step, &mut changes)?;
    if !changes.is_empty() {
        let changes = crate::maths::answer::listed(changes);
        working.say(tr!("Use round numbers that are near: {changes}.", changes));
    }
    let estimate = working.value(&easier).ok().filter(|it| it.figure() != Some(0.into()));
    estimate.ok_or_else(|| {
        Refusal::new(tr!("Such round numbers give no useful estimate here. Give the sum alone."))
    })
}

fn rounded(term: &Term, step: Option<Exact>, changes: &mut Vec<String>) -> Result<Term, Refusal> {
    Ok(match (term, term.decimal()) {
        (_, Some(value)) => {
            let near =
                nearest(value, step.map_or_else(|| power_of_ten(leading_place(value)), Ok)?)?;
            changes.extend(
                (near != value).then(|| format!("{} ≈ {}", value.as_amount(), near.as_amount())),
            );
            Term::written_as(near, true, false)
        }
        (Term::Measure(amount, unit), _) => {
            Term::Measure(rounded(amount, step, changes)?.into(), unit)
        }
        (Term::Operation(a, op, b), _) => {
            Term::operation(rounded(a, step, changes)?, *op, rounded(b, step, changes)?)
        }
        _ => refuse!("Give a sum to estimate, such as 48 * 21."),
    })
}
