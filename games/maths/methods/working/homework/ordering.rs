//! Comparing and ordering.

use std::cmp::Ordering;

use num_integer::Integer;

use super::in_one_unit;
use crate::api::blocks::Op;
use crate::maths::answer::{Answer, Joint, listed};
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::maths::methods::working::Working;
use crate::maths::problem::Form;
use crate::maths::term::Term;
use crate::maths::unit::Quantity;
use crate::text::{Refusal, refuse, tr, typed};

const LARGEST_COMMON_BOTTOM: i64 = 1000;

/// The sizes of `terms`, after a line that makes them easy to compare.
fn sizes(working: &mut Working, terms: &[Term]) -> Result<Vec<Quantity>, Refusal> {
    if terms.iter().all(|it| it.is_fraction() || it.whole().is_some())
        && terms.iter().any(Term::is_fraction)
    {
        let values = Vec::from_iter(terms.iter().filter_map(Term::number));
        let common = |all: i64, it: &Exact| {
            Some(it.bottom())
                .filter(|&it| it <= LARGEST_COMMON_BOTTOM)
                .map(|it| all.lcm(&it))
                .filter(|&it| it <= LARGEST_COMMON_BOTTOM)
        };
        if let Some(bottom) = values.iter().try_fold(1, common) {
            let equal = |(term, &value): (&Term, _)| {
                let mut forms =
                    vec![term.to_string(), Answer::number(value, Form::Over(bottom)).to_string()];
                forms.dedup();
                forms.join(" = ")
            };
            working.say(tr!(
                "Give them one bottom: {equal}.",
                equal = listed(terms.iter().zip(&values).map(equal))
            ));
            working.say(tr!("Now the pieces are of one size, so compare the tops."));
            return Ok(values.into_iter().map(Quantity::from).collect());
        }
    }
    let values = in_one_unit(working, terms)?;
    let places = values.iter().map(|it| it.amount.places().unwrap_or(4)).max().unwrap_or(0) as u32;
    let padded = |it: &Quantity| match it.amount.places() {
        Some(_) => it.amount.with_places(places),
        None => {
            format!(
                "{} ≈ {:.*}",
                it.amount,
                places as usize,
                Decimal::nearest(it.amount, places.min(12))
            )
        }
    };
    working.say(match places {
        0 => tr!("A number with more digits is further from 0. If they have as many, compare them from the left."),
        _ => tr!("Give them as many places, and compare from the left: {padded}.", padded = listed(values.iter().map(padded))),
    });
    if values.iter().any(|it| it.amount.top() < 0) {
        working.say(tr!("Below zero, the number that is further from 0 is the smaller."));
    }
    Ok(values)
}

/// Each as it was given if it is one value, with its size.
fn sorted(
    working: &mut Working,
    terms: &[Term],
    is_descending: bool,
) -> Result<Vec<Answer>, Refusal> {
    let like = |(term, size): (&Term, Quantity)| {
        (size.amount, Answer::like(term, term.quantity().unwrap_or(size)))
    };
    let mut items = Vec::from_iter(terms.iter().zip(sizes(working, terms)?).map(like));
    items.sort_by_key(|&(size, _)| if is_descending { size.negated() } else { size });
    let sign =
        |pair: &[(Exact, Answer)]| format!(" {} {}", symbol(pair[0].0.cmp(&pair[1].0)), pair[1].1);
    let chain = String::from_iter(
        items.iter().take(1).map(|it| it.1.to_string()).chain(items.windows(2).map(sign)),
    );
    working.say(tr!("So {chain}.", chain));
    Ok(items.into_iter().map(|(_, item)| item).collect())
}

fn symbol(ordering: Ordering) -> &'static str {
    ["<", "=", ">"][(ordering as isize + 1) as usize]
}

pub(super) fn order(
    working: &mut Working,
    terms: &[Term],
    is_descending: bool,
) -> Result<Answer, Refusal> {
    let items = sorted(working, terms, is_descending)?;
    working.trap(
        Answer::Several(Joint::Order, items.iter().rev().cloned().collect()),
        tr!("That is the other way round."),
    );
    Ok(Answer::Several(Joint::Order, items))
}

pub(super) fn first(
    working: &mut Working,
    terms: &[Term],
    is_descending: bool,
) -> Result<Answer, Refusal> {
    let mut items = sorted(working, terms, is_descending)?;
    items
        .last()
        .cloned()
        .into_iter()
        .for_each(|last| working.trap(last, tr!("That one is at the other end of the order.")));
    Ok(items.remove(0))
}

pub(super) fn compare(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let ([a, b] | [a, Term::Gap(_), b]) = terms else {
        refuse!("Compare two numbers at a time, or ask for them in order.");
    };
    let sizes = sizes(working, &[a.clone(), b.clone()])?;
    let [a, b] = [a, b].map(|term| match term.decimal() {
        Some(value) => Answer::like(term, value.into()).to_string(),
        None => term.to_string(),
    });
    let ordering = sizes[0].amount.cmp(&sizes[1].amount);
    working.say(tr!("So {chain}.", chain = format!("{a} {} {b}", symbol(ordering))));
    working.trap(
        Answer::Word(symbol(ordering.reverse())),
        tr!("That sign is the wrong way round: its wide end must face the larger number."),
    );
    Ok(Answer::Word(symbol(ordering)))
}

/// Whether the first is the larger.
pub(super) fn exceeds(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let is_larger = compare(working, terms)? == Answer::Word(">");
    Ok(Answer::Word(typed::yes_no_word(is_larger)))
}

/// The larger less the smaller.
pub(super) fn difference(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let [a, b] = terms else { refuse!("Compare two numbers at a time, or ask for them in order.") };
    let mut aside = Working::new(&a.clone().into(), None);
    let is_rising = match (aside.value(a)?, aside.value(b)?) {
        (Answer::Time(a), Answer::Time(b)) => a.minutes < b.minutes,
        _ => aside.quantity(a)?.apply(Op::Sub, aside.quantity(b)?)?.amount.top() < 0,
    };
    if is_rising { working.operation(b, Op::Sub, a) } else { working.operation(a, Op::Sub, b) }
}
