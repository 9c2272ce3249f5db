//! The mistakes that a wrong answer can show.

use super::Effect::{self, Fall, Of, Rise};
use super::Shape;
use crate::maths::decimal::Decimal;
use crate::text::tr;

pub(super) fn name(shape: Shape, answer: Decimal, given: Decimal) -> Option<String> {
    let particular = match shape {
        _ if given == answer => return None,
        Shape::Result { effect, rate, base } => of_result(effect, rate, base, given),
        Shape::Rate { effect, base, result } => of_rate(effect, base, result, given),
        Shape::Base { effect, rate, result } => of_base(effect, rate, result, given),
        Shape::FromFraction(top, bottom) => {
            [top.to_string(), bottom.to_string(), format!("{top}{bottom}")]
                .contains(&given.to_string())
                .then(|| {
                    tr!(
                        "{given}% means {given} out of 100, but this is {top} out of {bottom}.",
                        given,
                        top,
                        bottom
                    )
                })
        }
        Shape::FromDecimal(_) => None,
    };
    particular.or_else(|| answer.misplaced_point(given))
}

fn reversed(effect: Effect) -> Effect {
    if effect == Rise { Fall } else { Rise }
}

fn of_result(effect: Effect, rate: Decimal, base: Decimal, given: Decimal) -> Option<String> {
    let is_flat = given == if effect == Rise { base + rate } else { base - rate };
    Some(match effect {
        Of if given == Fall.result(rate, base) => {
            tr!("{given} is what is left when {rate}% is taken off.", given, rate)
        }
        Of if Some(given) == base.over(rate) => {
            tr!("You divided by {rate}, but {rate}% means {rate} out of every 100.", rate)
        }
        Rise | Fall if given == Of.result(rate, base) => {
            tr!("{given} is the change, not the new amount.", given)
        }
        Rise if given == Fall.result(rate, base) => {
            tr!("You took it off, but this is a rise.")
        }
        Fall if given == Rise.result(rate, base) => {
            tr!("You added it on, but this is a fall.")
        }
        Rise | Fall if is_flat => {
            tr!("The change is {rate}% of {base}, not just {rate}.", rate, base)
        }
        _ => return None,
    })
}

fn of_rate(effect: Effect, base: Decimal, result: Decimal, given: Decimal) -> Option<String> {
    let part = effect.portion(base, result);
    let is = |top: Decimal, bottom| top.shifted(2).over(bottom) == Some(given);
    Some(match effect {
        Of if is(base, result) => {
            tr!("That is a percentage of the wrong number: the whole is {base}.", base)
        }
        Of if Some(given) == base.over(result) => {
            tr!("{given} is {base} ÷ {result}, which is not a percentage.", given, base, result)
        }
        Of => return None,
        _ if is(part, result) => {
            tr!("That is a percentage of the wrong number: use the start, {base}.", base)
        }
        _ if given == part => {
            tr!("{given} is the change itself, not the change as a percentage.", given)
        }
        _ if is(result, base) => {
            tr!(
                "{result} is {given}% of {base}, but the question asks for the change.",
                result,
                given,
                base
            )
        }
        _ => return None,
    })
}

fn of_base(effect: Effect, rate: Decimal, result: Decimal, given: Decimal) -> Option<String> {
    let undone = if effect == Of { Of } else { reversed(effect) };
    (given == undone.result(rate, result)).then(|| {
        tr!(
            "You took {rate}% of the wrong number: it is of the missing one, not of {result}.",
            rate,
            result
        )
    })
}
