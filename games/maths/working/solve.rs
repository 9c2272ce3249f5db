//! Finding a missing number, by undoing what was done to it from the outside in.

use super::{Working, power, steps};
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::maths::operation::Side;
use crate::maths::term::Term;
use crate::text::{Refusal, msg, refuse, tr, translated};

/// Refuses because of `why`, by which `many` numbers fit, or else none does.
fn no_single_number<T>(many: bool, why: String) -> Result<T, Refusal> {
    match many {
        true => refuse!("More than one number fits: {why}.", why),
        false => refuse!("No number fits: {why}.", why),
    }
}

pub(super) fn missing_number(
    left: &Term,
    right: &Term,
    working: &mut Working,
) -> Result<Exact, Refusal> {
    let (mut unknown, known) = match (left.gaps(), right.gaps()) {
        (1, 0) => (left, right),
        (0, 1) => (right, left),
        (0, 0) => refuse!("Nothing is missing. Put a ? for the number to find, as in 7 * ? = 56."),
        _ => refuse!("More than one number is missing, so there may be many answers. Use one ?."),
    };
    let mut value = working.value(known)?;
    while let Some(Undone { inner, label, by, value: inner_value }) = undo(unknown, value, working)?
    {
        let forms = [Some(inner.to_string()), by, Some(working.notation.write(inner_value))];
        working.say(steps::line(&translated(label), forms.into_iter().flatten()));
        (unknown, value) = (inner, inner_value);
    }
    if working.lines.is_empty() {
        working.say(tr!(
            "Both sides are the same: ? = {value}.",
            value = working.notation.write(value)
        ));
    }
    Ok(value)
}

/// One step nearer to the missing number: `inner` is found `by` a sum to be `value`.
struct Undone<'a> {
    inner: &'a Term,
    label: &'static str,
    by: Option<String>,
    value: Exact,
}

/// Undoes the last thing done in `term`, which comes to `result`, unless it is the bare gap.
fn undo<'a>(
    term: &'a Term,
    result: Exact,
    working: &mut Working,
) -> Result<Option<Undone<'a>>, Refusal> {
    let notation = working.notation;
    let by_sum = |inner, label, (a, op, b): (Exact, Op, Exact)| {
        Ok(Some(Undone { inner, label, by: Some(notation.sum(a, op, b)), value: a.apply(op, b)? }))
    };
    match term {
        Term::Gap | Term::Number(_) => Ok(None),
        Term::Negative(inner) => {
            by_sum(inner, msg!("Change the sign"), (0.into(), Op::Sub, result))
        }
        Term::Percent(inner) => {
            by_sum(inner, msg!("Count the hundredths"), (result, Op::Mul, 100.into()))
        }
        Term::Root(_) if result.top() < 0 => {
            refuse!("No number fits: a square root is never below zero.")
        }
        Term::Root(inner) => by_sum(inner, msg!("Undo the root"), (result, Op::Mul, result)),
        Term::Operation(a, op, b) => {
            let hidden = if a.gaps() > 0 { Side::Left } else { Side::Right };
            let (inner, known) = hidden.arrange(a, b);
            let known = working.value(known)?;
            by_sum(inner, undoing(*op, hidden, known, result)?, op.undo(hidden, known, result))
        }
        Term::Power(inner, exponent) if inner.gaps() > 0 => {
            let value = base(working.value(exponent)?, result)?;
            Ok(Some(Undone { inner, label: msg!("Undo the power with a root"), by: None, value }))
        }
        Term::Power(base, inner) => {
            let base = working.value(base)?;
            let value = exponent(base, result)?;
            working.say(steps::power(notation, base, value, result));
            Ok(Some(Undone { inner, label: msg!("Match the powers"), by: None, value }))
        }
    }
}

/// What undoing `op` is called, unless a 0 leaves no single number to find.
fn undoing(op: Op, hidden: Side, known: Exact, result: Exact) -> Result<&'static str, Refusal> {
    let many = result.top() == 0;
    Ok(match (op, hidden) {
        (Op::Add, _) => msg!("Undo the adding"),
        (Op::Sub, Side::Left) => msg!("Undo the subtracting"),
        (Op::Sub, Side::Right) => msg!("Find what was taken away"),
        (Op::Mul, _) if known.top() == 0 => no_single_number(many, tr!("0 times any number is 0"))?,
        (Op::Mul, _) => msg!("Undo the multiplying"),
        (Op::Div, Side::Left) if known.top() == 0 => refuse!("Nothing can be divided by 0."),
        (Op::Div, Side::Left) => msg!("Undo the dividing"),
        (Op::Div, Side::Right) if known.top() == 0 => {
            no_single_number(many, tr!("0 divided by any other number is 0"))?
        }
        (Op::Div, Side::Right) if result.top() == 0 => {
            refuse!("No number fits: only 0 can be divided to make 0.")
        }
        (Op::Div, Side::Right) => msg!("Find what it was divided by"),
    })
}

/// The one number whose power of `exponent` is `result`.
fn base(exponent: Exact, result: Exact) -> Result<Exact, Refusal> {
    let (is_whole, is_even) = (exponent.is_whole(), exponent.top() % 2 == 0);
    if exponent.top() == 0 {
        return no_single_number(result == 1.into(), tr!("any number but 0 to the power 0 is 1"));
    }
    if result.top() < 0 && (is_even || !is_whole) {
        refuse!("No number fits: that power is never below zero.");
    }
    if result.top() == 0 && exponent.top() < 0 {
        refuse!("No number fits: a negative power is never 0.");
    }
    let Some(root) = power::root(result, exponent.top().abs()) else {
        refuse!(
            "No number fits exactly: no fraction or decimal to the power {exponent} is {result}.",
            exponent,
            result
        );
    };
    let base = power::raise(root, (exponent.bottom() * exponent.top().signum()).into())?;
    if is_even && base.top() != 0 {
        refuse!(
            "More than one number fits: both {base} and -{base} to the power {exponent} are {result}.",
            base,
            exponent,
            result
        );
    }
    Ok(base)
}

/// The one power of `base` that is `result`.
fn exponent(base: Exact, result: Exact) -> Result<Exact, Refusal> {
    if base.is_whole() && base.top().abs() <= 1 {
        refuse!("There is no single answer: the powers of {base} repeat.", base);
    }
    let size = |value: Exact| Exact::fraction(value.top().abs(), value.bottom());
    let found = power::logarithm(size(base)?, size(result)?);
    match found.filter(|&exponent| power::raise(base, exponent) == Ok(result)) {
        Some(exponent) => Ok(exponent),
        None => refuse!("No number fits exactly: {result} is not a power of {base}.", result, base),
    }
}
