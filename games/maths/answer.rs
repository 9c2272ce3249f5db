//! Judging an answer that need not be a whole number.

use super::exact::Exact;
use super::read::{self, Token};
use super::term::Form;
use crate::api::Verdict;
use crate::api::blocks::Op;
use crate::text::{Refusal, quote, refuse, tr};

/// The ways of writing it that a question takes as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// A decimal, a fraction, a mixed number or a percentage.
    AnyNumber,
    /// Only a decimal, since a fraction could be the question typed again.
    Decimal,
    /// So many percent, with or without the sign.
    Percentage,
}

/// One thing that typed text can mean.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) value: Exact,
    /// The top and the bottom as they were typed, if it has a fraction.
    pub(crate) fraction: Option<(i64, i64)>,
    /// One way to write it, which reads back as nothing else.
    spelling: String,
}

/// Judges what was `typed`. Any value that equals `solution` is right.
pub(crate) fn judge(typed: &str, solution: Exact, wanted: Wanted) -> Result<Verdict, Refusal> {
    let mut readings = readings(typed, wanted)?;
    let right = readings.iter().position(|reading| reading.value == solution);
    let reading = readings.swap_remove(right.unwrap_or(0));
    let is_bare_fraction = reading.fraction.is_some() && !reading.spelling.contains(' ');
    if wanted == Wanted::Percentage && is_bare_fraction && right.is_none() {
        refuse!("That is a fraction. Write it as a percentage, such as 25 or 12.5%.");
    }
    let is_unreduced = reading.fraction.is_some_and(|(_, bottom)| bottom != reading.value.bottom());
    let note = (right.is_some() && is_unreduced).then(|| {
        tr!("{spelling} is {solution} in lowest terms.", solution, spelling = reading.spelling)
    });
    Ok(Verdict { note, ..Verdict::new(reading.spelling, right.is_some()) })
}

/// The likeliest meaning of an answer, such as one that [`judge`] has found wrong.
pub(crate) fn read(typed: &str, wanted: Wanted) -> Option<Reading> {
    readings(typed, wanted).ok()?.into_iter().next()
}

/// Everything that `typed` can mean, the likeliest first. There is at least one.
fn readings(typed: &str, wanted: Wanted) -> Result<Vec<Reading>, Refusal> {
    let ways = read::answer(typed);
    let readings = ways.iter().filter_map(|tokens| reading(tokens, wanted));
    let readings = readings.collect::<Result<Vec<_>, _>>()?;
    let examples = match wanted {
        Wanted::AnyNumber => tr!("12, 0.25, 3/4 or 1 1/2"),
        Wanted::Decimal => tr!("12 or 0.25"),
        Wanted::Percentage => tr!("25 or 12.5%"),
    };
    match typed.trim() {
        _ if !readings.is_empty() => Ok(readings),
        "" => refuse!("Type a number, such as {examples}.", examples),
        _ => refuse!(
            "{typed} is not a number. Type one such as {examples}.",
            examples,
            typed = quote(typed)
        ),
    }
}

/// Nothing if `tokens` are not one number, and a refusal if it is in a form that is not wanted.
fn reading(tokens: &[Token], wanted: Wanted) -> Option<Result<Reading, Refusal>> {
    let is_percentage = tokens.ends_with(&[Token::Percent]);
    let (sign, size) = match &tokens[..tokens.len() - usize::from(is_percentage)] {
        [Token::Sign(op @ (Op::Add | Op::Sub)), size @ ..] => (*op, size),
        size => (Op::Add, size),
    };
    let number = read::lone_number(size)?;
    if wanted == Wanted::Decimal && (is_percentage || number.is_fraction()) {
        return Some(Err(Refusal::new(tr!("Type it as a decimal, such as 0.25."))));
    }
    let mut value = Exact::from(0).apply(sign, number.value).ok()?;
    let mut spelling = format!("{}{}", if value.top() < 0 { "-" } else { "" }, number.written());
    if is_percentage && wanted != Wanted::Percentage {
        value = value.apply(Op::Div, 100.into()).ok()?;
        spelling.push('%');
    }
    let fraction = match number.form {
        Form::Fraction { top, bottom, .. } => Some((top, bottom)),
        _ => None,
    };
    Some(Ok(Reading { value, fraction, spelling }))
}
