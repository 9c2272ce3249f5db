//! Finding a missing number, by undoing what was done to it from the outside in.

mod linear;

use super::Working;
use super::{general, power};
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::maths::operation::Side;
use crate::maths::term::{Quotient, Term};
use crate::maths::unit::Quantity;
use crate::text::{Refusal, join, msg, refuse, tr, translated};

/// Refuses because of `why`, by which `many` numbers fit, or else none does.
fn no_single_number<T>(many: bool, why: String) -> Result<T, Refusal> {
    match many {
        true => refuse!("More than one number fits: {why}.", why),
        false => refuse!("No number fits: {why}.", why),
    }
}

pub(super) fn solve(working: &mut Working, left: &Term, right: &Term) -> Result<Quantity, Refusal> {
    let (unknown, known) = match (left.gaps(), right.gaps()) {
        (1, 0) => (left, right),
        (0, 1) => (right, left),
        (0, 0) => refuse!("Nothing is missing. Put a ? for the number to find, as in 7 * ? = 56."),
        _ => {
            return linear::gather(working, left, right)
                .and_then(|(left, right)| solve(working, &left, &right));
        }
    };
    let mut value = match (known, unknown.parts()) {
        (&Term::Quotient(Quotient { times, left }), Some((_, _, by))) => {
            let product =
                Term::operation(Term::operation(times, Op::Mul, by.clone()), Op::Add, left);
            return working.quantity(&product);
        }
        _ => working.quantity(known)?,
    };
    let mut unknown = unknown.clone();
    while let Some(Undone { inner, label, by, value: inner_value }) =
        undo(&unknown, value, working)?
    {
        let forms = [Some(inner.to_string()), by, Some(written(working, inner_value))];
        working.say(general::line(&translated(label), forms.into_iter().flatten()));
        (unknown, value) = (inner, inner_value);
    }
    if working.passages.is_empty() {
        working.say(tr!("Both sides are the same: ? = {value}.", value = written(working, value)));
    }
    Ok(value)
}

fn written(working: &Working, value: Quantity) -> String {
    if value.unit.is_some() { value.to_string() } else { working.notation().write(value.amount) }
}

/// One step nearer to the missing number: `inner` is found `by` a sum to be `value`.
struct Undone {
    inner: Term,
    label: &'static str,
    by: Option<String>,
    value: Quantity,
}

/// Undoes the last thing done in `term`, which comes to `result`, unless it is the bare gap.
fn undo(term: &Term, result: Quantity, working: &mut Working) -> Result<Option<Undone>, Refusal> {
    let notation = working.notation();
    let found = |inner: &Term, label, by, value| {
        Ok(Some(Undone { inner: inner.clone(), label, by, value }))
    };
    let by_sum = |inner: &Term, label, (a, op, b): (Quantity, Op, Quantity)| {
        let by = match a.unit.or(b.unit) {
            None => notation.sum(a.amount, op, b.amount),
            Some(_) => format!("{a} {} {b}", op.sign()),
        };
        found(inner, label, Some(by), a.apply(op, b)?)
    };
    let number = || result.in_unit(None).map(|it| it.amount);
    match (term, term.parts()) {
        (Term::Gap(_), _) => Ok(None),
        (_, Some((a, op, b))) => {
            let hidden = if a.gaps() > 0 { Side::Left } else { Side::Right };
            let (inner, known) = hidden.arrange(a, b);
            let known = working.quantity(known)?;
            by_sum(
                inner,
                undoing(op, hidden, known.amount, result.amount)?,
                op.undo(hidden, known, result),
            )
        }
        (Term::Change(base, op, rate), _) => {
            undo(&Term::change_as_product(base, *op, rate), result, working)
        }
        (Term::Measure(inner, unit), _) => {
            let amount = working.converted(result, Some(unit))?.amount;
            found(inner, msg!("Read off the number"), None, amount.into())
        }
        (Term::Negative(inner), _) => by_sum(
            inner,
            msg!("Change the sign"),
            (Quantity { amount: 0.into(), ..result }, Op::Sub, result),
        ),
        (Term::Percent(inner), _) => by_sum(
            inner,
            msg!("Count the hundredths"),
            (number()?.into(), Op::Mul, Exact::from(100).into()),
        ),
        (Term::Root(2, _), _) if result.amount.top() < 0 => {
            refuse!("No number fits: a square root is never below zero.")
        }
        (Term::Root(degree, inner), _) => {
            let by = join((0..*degree).map(|_| notation.enclosed(result.amount)), " × ");
            found(
                inner,
                msg!("Undo the root"),
                Some(by),
                power::raise(number()?, (*degree).into())?.into(),
            )
        }
        (Term::Power(inner, exponent), _) if inner.gaps() > 0 => {
            let value = base(working.number(exponent)?, number()?)?;
            found(inner, msg!("Undo the power with a root"), None, value.into())
        }
        (Term::Power(base, inner), _) => {
            let base = working.number(base)?;
            let value = exponent(base, number()?)?;
            working.say(general::power(notation, base, value, result.amount));
            found(inner, msg!("Match the powers"), None, value.into())
        }
        _ => refuse!("I cannot work back from there to the missing number."),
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
