//! Rules that differences give away.

use super::{Rule, differences, fill_by_weights, same_step_again};
use crate::api::blocks::Op;
use crate::text::{msg, tr};

pub(crate) static CONSTANT_STEP: Rule = Rule {
    name: msg!("a constant step"),
    fixed_by: 2,
    hint: msg!("How far is it from each number to the next?"),
    fill: |row| fill_by_weights(row, &[1, -2, 1]),
    explain: |working| {
        let step = differences(working.terms, 1)?[0];
        let differences = working.differences(1)?;
        Ok(vec![
            tr!("You {action} each time (a constant step).", action = working.adding(step)),
            tr!("Differences: {differences}.", differences),
            working.by_step(1)?,
        ])
    },
    slip: |working, given| {
        let (from, hidden) = (working.source(1).0, working.terms[working.gap]);
        (from.apply(Op::Sub, given).ok()? == hidden.apply(Op::Sub, from).ok()?).then(|| {
            let [given, from] = [given, from].map(|value| working.write(value));
            tr!("{given} is a step from {from}, but in the wrong direction.", given, from)
        })
    },
};

pub(crate) static QUADRATIC: Rule = Rule {
    name: msg!("steps that change evenly"),
    fixed_by: 3,
    hint: msg!("Find the differences between neighbours. How do they change?"),
    fill: |row| fill_by_weights(row, &[1, -3, 3, -1]),
    explain: |working| {
        let [steps, changes] = [1, 2].map(|depth| differences(working.terms, depth));
        let (steps, change) = (steps?, changes?[0]);
        // A child sees -9, -7, -5 as drops that get smaller, not as numbers that go up.
        let all_fall = steps.iter().all(|step| step.top() <= 0);
        let all_rise = steps.iter().all(|step| step.top() >= 0);
        let by = working.write(change).replace('-', "");
        let differences = working.differences(1)?;
        Ok(vec![
            match (all_fall, all_rise, change.top() > 0) {
                (true, _, true) => {
                    tr!("Each drop is {by} smaller than the one before (a quadratic rule).", by)
                }
                (true, _, false) => {
                    tr!("Each drop is {by} bigger than the one before (a quadratic rule).", by)
                }
                (_, true, true) => {
                    tr!("Each step is {by} bigger than the one before (a quadratic rule).", by)
                }
                (_, true, false) => {
                    tr!("Each step is {by} smaller than the one before (a quadratic rule).", by)
                }
                (_, _, true) => tr!(
                    "Each difference is {by} higher than the one before (a quadratic rule).",
                    by
                ),
                (_, _, false) => {
                    tr!("Each difference is {by} lower than the one before (a quadratic rule).", by)
                }
            },
            tr!("Differences: {differences}.", differences),
            working.by_step(1)?,
        ])
    },
    slip: same_step_again,
};

pub(crate) static CUBIC: Rule = Rule {
    name: msg!("a cubic rule"),
    fixed_by: 4,
    hint: msg!("Find the differences, and then the differences of those. How do they change?"),
    fill: |row| fill_by_weights(row, &[1, -4, 6, -4, 1]),
    explain: |working| {
        let growth = working.signed(differences(working.terms, 3)?[0]);
        let differences = working.differences(1)?;
        let second = working.differences(2)?;
        Ok(vec![
            tr!("Look three deep (a cubic rule). Differences: {differences}.", differences),
            tr!(
                "Their differences go in steps of {growth}: {differences}.",
                growth,
                differences = second
            ),
            working.by_step(1)?,
        ])
    },
    slip: same_step_again,
};

pub(crate) static SUM_OF_TWO: Rule = Rule {
    name: msg!("sums of the two before"),
    fixed_by: 2,
    hint: msg!("Look at three neighbours. How can the first two make the third?"),
    fill: |row| match (CONSTANT_STEP.fill)(row)? {
        // 5, 10, 15 fits too, but nobody means it so.
        Some(_) if row.shown.len() == 3 => Ok(None),
        _ => fill_by_weights(row, &[1, 1, -1]),
    },
    explain: |working| {
        let (terms, gap) = (working.terms, working.gap);
        let (left, op, right) = match gap {
            0 | 1 => (terms[2], Op::Sub, terms[1 - gap]),
            _ => (terms[gap - 2], Op::Add, terms[gap - 1]),
        };
        let differences = working.differences(1)?;
        Ok(vec![
            tr!("Each number is the sum of the two before it."),
            tr!("So the differences are earlier numbers: {differences}.", differences),
            working.conclusion(&working.sum(&working.write(left), op, right), op == Op::Add),
        ])
    },
    slip: same_step_again,
};

pub(crate) static SUM_OF_THREE: Rule = Rule {
    name: msg!("sums of the three before"),
    // Three terms fix it, but one more agrees by chance too often, as in 1, 2, 3, 6.
    fixed_by: 4,
    hint: msg!("Look at four neighbours. How can the first three make the fourth?"),
    fill: |row| fill_by_weights(row, &[1, 1, 1, -1]),
    explain: |working| {
        let (terms, gap) = (working.terms, working.gap);
        let chain = |first, op, others: &mut dyn Iterator<Item = usize>| {
            others.fold(working.write(terms[first]), |left, at| working.sum(&left, op, terms[at]))
        };
        let added = |last: usize| chain(last - 3, Op::Add, &mut (last - 2..last));
        let example = if gap == 3 { 4 } else { 3 };
        let sum = match gap {
            3.. => added(gap),
            _ => chain(3, Op::Sub, &mut (0..3).filter(|&at| at != gap)),
        };
        Ok(vec![
            tr!("Each number is the sum of the three before it."),
            tr!(
                "For example, {sum} = {term}.",
                sum = added(example),
                term = working.write(terms[example])
            ),
            working.conclusion(&sum, gap >= 3),
        ])
    },
    slip: same_step_again,
};
