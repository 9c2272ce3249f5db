//! The mistakes that a wrong answer can show.

use super::Effect::{self, Fall, Of, Rise};
use super::Form;
use crate::numbers::decimal::Decimal;

pub(super) fn name(form: Form, answer: Decimal, given: Decimal) -> Option<String> {
    let particular = match form {
        _ if given == answer => return None,
        Form::Result { effect, rate, base } => of_result(effect, rate, base, given),
        Form::Rate { effect, base, result } => of_rate(effect, base, result, given),
        Form::Base { effect, rate, result } => of_base(effect, rate, result, given),
        Form::FromFraction(top, bottom) => {
            [top.to_string(), bottom.to_string(), format!("{top}{bottom}")]
                .contains(&given.to_string())
                .then(|| {
                    format!("{given}% means {given} out of 100, but this is {top} out of {bottom}.")
                })
        }
        Form::FromDecimal(_) => None,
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
            format!("{given} is what is left when {rate}% is taken off.")
        }
        Of if Some(given) == base.over(rate) => {
            format!("You divided by {rate}, but {rate}% means {rate} out of every 100.")
        }
        Rise | Fall if given == Of.result(rate, base) => {
            format!("{given} is the change, not the new amount.")
        }
        Rise if given == Fall.result(rate, base) => {
            "You took it off, but this is a rise.".to_owned()
        }
        Fall if given == Rise.result(rate, base) => {
            "You added it on, but this is a fall.".to_owned()
        }
        Rise | Fall if is_flat => format!("The change is {rate}% of {base}, not just {rate}."),
        _ => return None,
    })
}

fn of_rate(effect: Effect, base: Decimal, result: Decimal, given: Decimal) -> Option<String> {
    let part = effect.portion(base, result);
    let is = |top: Decimal, bottom| top.shifted(2).over(bottom) == Some(given);
    Some(match effect {
        Of if is(base, result) => {
            format!("That is a percentage of the wrong number: the whole is {base}.")
        }
        Of if Some(given) == base.over(result) => {
            format!("{given} is {base} ÷ {result}, which is not a percentage.")
        }
        Of => return None,
        _ if is(part, result) => {
            format!("That is a percentage of the wrong number: use the start, {base}.")
        }
        _ if given == part => {
            format!("{given} is the change itself, not the change as a percentage.")
        }
        _ if is(result, base) => {
            format!("{result} is {given}% of {base}, but the question asks for the change.")
        }
        _ => return None,
    })
}

fn of_base(effect: Effect, rate: Decimal, result: Decimal, given: Decimal) -> Option<String> {
    let undone = if effect == Of { Of } else { reversed(effect) };
    (given == undone.result(rate, result)).then(|| {
        format!("You took {rate}% of the wrong number: it is of the missing one, not of {result}.")
    })
}
