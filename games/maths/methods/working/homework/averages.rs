//! The mean, the median, the mode and the range.

use super::in_one_unit;
use crate::api::blocks::Op;
use crate::maths::answer::{Answer, Joint, listed};
use crate::maths::exact::Exact;
use crate::maths::methods::working::Working;
use crate::maths::term::Term;
use crate::maths::unit::Quantity;
use crate::text::{Refusal, join, refuse, tr};

fn in_order(working: &mut Working, terms: &[Term]) -> Result<Vec<Quantity>, Refusal> {
    let mut values = in_one_unit(working, terms)?;
    values.sort_by_key(|it| it.amount);
    let sorted = listed(values.iter().map(|&it| working.amount(it)));
    working.say(tr!("Put them in order: {sorted}.", sorted));
    Ok(values)
}

fn mean_of(working: &mut Working, values: &[Quantity]) -> Result<Answer, Refusal> {
    let total = values.iter().try_fold(Exact::from(0), |sum, it| sum.apply(Op::Add, it.amount))?;
    let sum = join(values.iter().map(|it| working.notation().after(Op::Add, it.amount)), " + ");
    working.say(tr!("Add them up: {sum} = {total}.", sum, total = working.notation().write(total)));
    working.say(tr!("Share that equally among the {count} numbers.", count = values.len()));
    let amount = working.calculate(total, Op::Div, (values.len() as i64).into())?;
    working.trap(working.amount(total), tr!("That is the total. It must still be shared equally."));
    Ok(working.amount(Quantity { amount, ..values[0] }))
}

pub(super) fn mean(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let values = in_one_unit(working, terms)?;
    mean_of(working, &values)
}

pub(super) fn median(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let values = in_order(working, terms)?;
    let [low, high] = [values.len() - 1, values.len()].map(|it| values[it / 2]);
    if low != high {
        working.say(tr!("Two are in the middle, so take their mean."));
        return mean_of(working, &[low, high]);
    }
    working.say(tr!("The one in the middle is {middle}.", middle = working.amount(low)));
    terms[terms.len() / 2].quantity().into_iter().for_each(|it| {
        working.trap(working.amount(it), tr!("Put them in order before you look at the middle."))
    });
    Ok(working.amount(low))
}

pub(super) fn mode(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let values = in_order(working, terms)?;
    let runs = Vec::from_iter(values.chunk_by(|a, b| a == b));
    let most = runs.iter().map(|run| run.len()).max().unwrap_or(0);
    if most < 2 {
        refuse!("No number comes more than once, so there is no mode.");
    }
    let mut modes = Vec::from_iter(
        runs.iter().filter(|run| run.len() == most).map(|run| working.amount(run[0])),
    );
    working.say(tr!("The commonest, with {most} times: {modes}.", most, modes = listed(&modes)));
    Ok(if modes.len() == 1 { modes.remove(0) } else { Answer::Several(Joint::Set, modes) })
}

pub(super) fn range(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let values = in_order(working, terms)?;
    working.say(tr!("The range is the largest less the smallest."));
    let amount = working.calculate(values[values.len() - 1].amount, Op::Sub, values[0].amount)?;
    Ok(working.amount(Quantity { amount, ..values[0] }))
}
