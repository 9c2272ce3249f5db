//! Ratios: the simplest form, and sharing.

use num_integer::Integer;

use super::in_one_unit;
use crate::api::blocks::Op;
use crate::maths::answer::{Answer, Joint};
use crate::maths::exact::Exact;
use crate::maths::methods::working::Working;
use crate::maths::problem::Form;
use crate::maths::term::Term;
use crate::maths::unit::Quantity;
use crate::text::{Refusal, join, refuse, tr};

fn parts(working: &mut Working, terms: &[Term]) -> Result<Vec<Exact>, Refusal> {
    let parts = Vec::from_iter(in_one_unit(working, terms)?.into_iter().map(|it| it.amount));
    if parts.iter().any(|it| it.top() <= 0) {
        refuse!("Each part of a ratio must be above 0.");
    }
    Ok(parts)
}

pub(super) fn simplest(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let parts = parts(working, terms)?;
    let scale = parts
        .iter()
        .try_fold(1, |all: i64, it| Op::Mul.apply(all / all.gcd(&it.bottom()), it.bottom()))?;
    let wholes = parts
        .iter()
        .map(|it| it.apply(Op::Mul, scale.into()).map(Exact::top))
        .collect::<Result<Vec<_>, _>>()?;
    if scale > 1 {
        working.say(tr!(
            "Multiply each part by {scale} to make it whole: {ratio}.",
            scale,
            ratio = join(&wholes, ":")
        ));
    }
    let shared = wholes.iter().fold(0, |all, it| it.gcd(&all));
    let answer = Answer::wholes(Joint::Ratio, wholes.iter().map(|it| it / shared));
    if shared > 1 {
        working.say(tr!("The largest number that goes into every part is {shared}.", shared));
        working.say(tr!(
            "Divide each part by {shared}: {ratio} = {answer}.",
            shared,
            ratio = join(&wholes, ":"),
            answer
        ));
    } else {
        working.say(tr!(
            "Only 1 goes into every part, so {answer} is as simple as it can be.",
            answer
        ));
    }
    for by in (2..shared.min(1000)).filter(|by| shared % by == 0) {
        working.trap(
            Answer::wholes(Joint::Ratio, wholes.iter().map(|it| it / by)),
            tr!("That is the same ratio, but it can be made simpler still."),
        );
    }
    working.trap(
        Answer::wholes(Joint::Ratio, wholes.iter().rev().map(|it| it / shared)),
        tr!("That is the other way round."),
    );
    Ok(answer)
}

/// Shares the first term in the ratio of the others.
pub(super) fn share(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    working.form = Form::Decimal;
    let (whole, parts) = (working.quantity(&terms[0])?, parts(working, &terms[1..])?);
    let count = parts.iter().try_fold(Exact::from(0), |sum, &it| sum.apply(Op::Add, it))?;
    let sum = join(parts.iter().map(|it| it.as_amount()), " + ");
    working.say(tr!(
        "There are {sum} = {count} equal parts. Find one of them.",
        sum,
        count = count.as_amount()
    ));
    let one = working.calculate(whole.amount, Op::Div, count)?;
    let mut shares = Vec::new();
    for part in parts {
        let share = working.amount(Quantity { amount: one.apply(Op::Mul, part)?, ..whole });
        working.say(format!(
            "{} × {} = {share}.",
            part.as_amount(),
            Quantity { amount: one, ..whole }
        ));
        shares.push(share);
    }
    Ok(Answer::Several(Joint::Order, shares))
}
