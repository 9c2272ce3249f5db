//! Rules in which two things take turns.

use super::{Rule, differences, fill_by_weights, same_step_again};
use crate::api::blocks::Op;
use crate::text::{Refusal, join, msg, tr};

pub(crate) static ALTERNATING: Rule = Rule {
    name: msg!("alternating steps"),
    fixed_by: 3,
    hint: msg!("Find the differences between neighbours. Which ones come back?"),
    fill: |row| fill_by_weights(row, &[1, -1, -1, 1]),
    explain: |working| {
        let steps = differences(working.terms, 1)?;
        let [first, second] = [steps[0], steps[1]].map(|step| working.adding(step));
        let differences = working.differences(1)?;
        Ok(vec![
            tr!("Two steps take turns: {first}, then {second}.", first, second),
            tr!("Differences: {differences}.", differences),
            working.by_step(1)?,
        ])
    },
    slip: same_step_again,
};

pub(crate) static INTERLEAVED: Rule = Rule {
    name: msg!("two interleaved rows"),
    fixed_by: 4,
    hint: msg!("Cover every second number, and look at the ones that are left."),
    fill: |row| fill_by_weights(row, &[1, 0, -2, 0, 1]),
    explain: |working| {
        let strand = |start: usize| -> Result<String, Refusal> {
            let step = working.terms[start + 2].apply(Op::Sub, working.terms[start])?;
            let terms = (start..working.terms.len()).step_by(2).map(|place| match place {
                gap if gap == working.gap => "?".to_owned(),
                _ => working.write(working.terms[place]),
            });
            Ok(tr!(
                "{terms} ({action} each time)",
                terms = join(terms, ", "),
                action = working.adding(step)
            ))
        };
        let (one, other) = (strand(0)?, strand(1)?);
        Ok(vec![
            tr!("Two lists take turns. One is {one}.", one),
            tr!("The other is {other}.", other),
            working.by_step(2)?,
        ])
    },
    slip: |working, given| {
        let other = Vec::from_iter(working.terms.iter().skip(1 - working.gap % 2).step_by(2));
        let step = other[1].apply(Op::Sub, *other[0]).ok()?;
        let (from, forwards) = working.source(2);
        let shown = working.write(given);
        if given == other.last()?.apply(Op::Add, step).ok()? {
            return Some(tr!("{shown} carries on the wrong one of the two lists.", shown));
        }
        (given == from.apply(if forwards { Op::Add } else { Op::Sub }, step).ok()?)
            .then(|| tr!("{shown} takes its step from the wrong one of the two lists.", shown))
    },
};
