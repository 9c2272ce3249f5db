//! Judging an answer that need not be a whole number.

use super::answer::{Answer, Joint};
use super::exact::Exact;
use super::problem::Form;
use super::read::{self, ROW, time_of};
use super::term::{COMPOUND, COUNTED, Quotient, Style, Term};
use super::time::{Clock, DAY, Time};
use super::unit::{Quantity, Unit};
use crate::api::Verdict;
use crate::api::blocks::Op;
use crate::text::{Refusal, quote, refuse, tr, typed};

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
    let ways = read::lone_numbers(typed);
    let readings = ways.iter().filter_map(|term| reading(term, wanted));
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

/// Nothing if `term` is not one number, and a refusal if it is in a form that is not wanted.
fn reading(term: &Term, wanted: Wanted) -> Option<Result<Reading, Refusal>> {
    let (signed, is_percentage) =
        if let Term::Percent(rate) = term { (&**rate, true) } else { (term, false) };
    let Term::Number(number) = signed.all().pop()? else { return None };
    if wanted == Wanted::Decimal && (is_percentage || number.is_fraction()) {
        return Some(Err(Refusal::new(tr!("Type it as a decimal, such as 0.25."))));
    }
    let mut value = signed.number()?;
    let mut spelling = format!("{}{}", if value.top() < 0 { "-" } else { "" }, number.part());
    if is_percentage && wanted != Wanted::Percentage {
        value = value.apply(Op::Div, 100.into()).ok()?;
        spelling.push('%');
    }
    let fraction = match number.style {
        Style::Fraction { top, bottom, .. } => Some((top, bottom)),
        _ => None,
    };
    Some(Ok(Reading { value, fraction, spelling }))
}

/// `3 r 2`, `3r2`, `3 rem 2` or `3 remainder 2`. A lone number leaves nothing.
pub(crate) fn quotient(answer: &str) -> Result<Quotient, Refusal> {
    let text = typed::normalise(answer);
    let words = ["remainder", "rem.", "rem", "r.", "r"];
    let (times, left) = words.iter().find_map(|word| text.split_once(word)).unwrap_or((&text, "0"));
    match [times.trim_end_matches([',', ' ']), left].map(typed::number) {
        [Ok(times), Ok(left)] => Ok(Quotient { times, left }),
        _ => refuse!(
            "Cannot read {answer}. Type a whole number, then r, then the remainder.",
            answer = quote(answer)
        ),
    }
}

/// Whether `said` is `answer` in any equal form: `620p` for £6.20, or `95 min` for 1 h 35 min.
pub(crate) fn equals(said: &str, answer: &Answer) -> bool {
    let word = answer.to_string();
    let yes = typed::yes_or_no(said);
    match answer {
        _ if typed::normalise(said) == typed::normalise(&word) => true,
        Answer::Word(_) => yes.is_some() && yes == typed::yes_or_no(&word),
        Answer::Quotient(right) => quotient(said) == Ok(*right),
        Answer::Several(Joint::Order, _) if said.contains(['<', '>']) => {
            equals(&said.replace(['<', '>'], ";"), answer)
        }
        Answer::Several(Joint::Ratio, _) if said.contains(" to ") => {
            equals(&said.replace(" to ", ":"), answer)
        }
        _ => read::answer(said).iter().any(|term| is(term, answer)),
    }
}

/// The first unit that was typed.
pub(crate) fn unit_of(said: &str) -> Option<&'static Unit> {
    read::answer(said).iter().find_map(|term| term.units().next())
}

fn is(term: &Term, answer: &Answer) -> bool {
    match answer {
        Answer::Amount(right, _) => match (quantity(term), term) {
            (Some(Quantity { amount, unit: None }), _) => Some(amount) == answer.figure(),
            (Some(said), _) => {
                said.in_unit(right.unit) == Ok(*right)
                    && !said.unit.zip(right.unit).is_some_and(|(a, b)| a.is_foreign_to(b))
            }
            (_, Term::Percent(rate)) => {
                rate.number().and_then(|it| it.apply(Op::Div, 100.into()).ok()).map(Quantity::from)
                    == Some(*right)
            }
            // `1:35` for an hour and 35 minutes.
            (_, Term::Time(time)) => {
                Quantity::new(time.minutes, Unit::known("min")).in_unit(right.unit) == Ok(*right)
            }
            _ => false,
        },
        Answer::About(money) => is(term, &Answer::Amount(*money, Form::Decimal)),
        Answer::Time(right) => time_of(term)
            .or_else(|| Time::new(term.whole()? / 100, term.whole()? % 100))
            .is_some_and(|said| {
                let turn =
                    if [said.clock, right.clock].contains(&Clock::Unsaid) { DAY / 2 } else { DAY };
                (said.minutes - right.minutes) % turn == 0
            }),
        Answer::Several(joint, items) => {
            let (mut said, mut items) = (items_of(term, *joint), items.clone());
            said.retain(|it| *joint != Joint::Sum || it.whole() != Some(0));
            // A list of the prime factors may name each just once.
            if *joint == Joint::Product
                && matches!(term, Term::Call(ROW, _))
                && said.len() < items.len()
            {
                items.dedup();
            }
            let count = |item| items.iter().filter(|it| *it == item).count();
            said.len() == items.len()
                && match joint {
                    Joint::Order | Joint::Ratio => {
                        said.iter().zip(&items).all(|(term, item)| is(term, item))
                    }
                    _ => items.iter().all(|item| {
                        said.iter().filter(|term| is(term, item)).count() == count(item)
                    }),
                }
        }
        Answer::Quotient(_) | Answer::Word(_) => false,
    }
}

fn quantity(term: &Term) -> Option<Quantity> {
    let product = |pair: &[Term]| pair[0].quantity()?.apply(Op::Mul, pair[1].quantity()?).ok();
    let parts = match term {
        Term::Call(COMPOUND, parts) => Vec::from_iter(parts.iter().map(Term::quantity)),
        Term::Call(COUNTED, pairs) => pairs.chunks(2).map(product).collect(),
        _ => return term.quantity(),
    };
    parts.into_iter().reduce(|a, b| a?.apply(Op::Add, b?).ok())?
}

/// Whether a smaller unit has enough to make a larger one, as in `3 h 75 min`.
pub(crate) fn lacks_a_carry(said: &str) -> bool {
    let is_full = |pair: &[Term]| {
        let whole = pair[1].quantity().and_then(|it| it.in_unit(pair[0].units().next()).ok());
        whole.is_some_and(|it| it.amount >= 1.into())
    };
    read::answer(said)
        .iter()
        .any(|term| matches!(term, Term::Call(COMPOUND, parts) if parts.windows(2).any(is_full)))
}

/// The numbers of a list, or of a product such as `2^2 × 3`.
fn items_of(term: &Term, joint: Joint) -> Vec<&Term> {
    match (term, joint) {
        (Term::Call(ROW | "ratio", items), _) => items.iter().collect(),
        (Term::Operation(a, Op::Add, b), Joint::Sum)
        | (Term::Operation(a, Op::Mul, b), Joint::Product) => {
            [items_of(a, joint), items_of(b, joint)].concat()
        }
        (Term::Power(base, times), Joint::Product) => {
            vec![base; times.whole().unwrap_or(0).clamp(0, 64) as usize]
        }
        _ => vec![term],
    }
}
