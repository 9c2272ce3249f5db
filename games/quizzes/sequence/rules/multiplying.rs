//! Rules that multiply each term to make the next.

use super::{Row, Rule, differences, same_step_again};
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::quizzes::sequence::working::scaling;
use crate::text::{Refusal, msg, tr};

pub(crate) static GEOMETRIC: Rule = Rule {
    name: msg!("a constant ratio"),
    fixed_by: 2,
    hint: msg!("Try multiplying or dividing to get from each number to the next."),
    fill: |row| match row.neighbours().find(|(from, _)| from.top() != 0) {
        Some((from, to)) => Map { times: to.apply(Op::Div, from)?, plus: 0.into() }.fill(row),
        None => Ok(None),
    },
    explain: |working| {
        let ratio = working.terms[1].apply(Op::Div, working.terms[0])?;
        let ((op, by), (from, forwards)) = (scaling(ratio), working.source(1));
        let each = working.sum("", op, by).replace(' ', "");
        let ratios = working.terms[1..].iter().map(|_| each.clone());
        Ok(vec![
            tr!("You {action} each time (a geometric rule).", action = working.multiplying(ratio)),
            tr!("Ratios: {ratios}.", ratios = working.marked(ratios, 2)),
            working.conclusion(&working.scaled(&working.write(from), ratio, forwards), forwards),
        ])
    },
    slip: same_step_again,
};

pub(crate) static MULTIPLY_AND_ADD: Rule = Rule {
    name: msg!("multiplying and adding"),
    fixed_by: 3,
    hint: msg!("Multiply a number to get near the next one. What is left over each time?"),
    fill: |row| Map::of(row)?.map_or(Ok(None), |map| map.fill(row)),
    explain: |working| {
        let steps = differences(working.terms, 1)?;
        let times = steps[1].apply(Op::Div, steps[0])?;
        let plus = working.terms[1].apply(Op::Sub, working.terms[0].apply(Op::Mul, times)?)?;
        let (from, forwards) = working.source(1);
        let from = working.write(from);
        let sum = match forwards {
            true => working.stepped(&working.scaled(&from, times, true), plus, true),
            false => {
                working.scaled(&format!("({})", working.stepped(&from, plus, false)), times, false)
            }
        };
        let multiplying = working.multiplying(times);
        let differences = working.differences(1)?;
        Ok(vec![
            tr!(
                "The rule is: {multiplying}, then {adding}.",
                multiplying,
                adding = working.adding(plus)
            ),
            tr!("The differences {multiplying} too: {differences}.", multiplying, differences),
            working.conclusion(&sum, forwards),
        ])
    },
    slip: |working, given| {
        let (map, (from, forwards)) = (Map::of(working.row).ok()??, working.source(1));
        if forwards && from.apply(Op::Mul, map.times).ok()? == given {
            let (given, adding) = (working.write(given), working.adding(map.plus));
            return Some(tr!(
                "{given} is only half of the rule: you still have to {adding}.",
                given,
                adding
            ));
        }
        same_step_again(working, given)
    },
};

/// How each term makes the next.
struct Map {
    times: Exact,
    plus: Exact,
}

impl Map {
    /// The only one that two different pairs of neighbours allow.
    fn of(row: &Row) -> Result<Option<Self>, Refusal> {
        let Some((a, b)) = row.neighbours().next() else { return Ok(None) };
        let Some((c, d)) = row.neighbours().find(|&(c, _)| c != a) else { return Ok(None) };
        let times = d.apply(Op::Sub, b)?.apply(Op::Div, c.apply(Op::Sub, a)?)?;
        Ok(Some(Self { times, plus: b.apply(Op::Sub, a.apply(Op::Mul, times)?)? }))
    }

    fn after(&self, term: Exact) -> Result<Exact, Refusal> {
        term.apply(Op::Mul, self.times)?.apply(Op::Add, self.plus)
    }

    fn fill(&self, row: &Row) -> Result<Option<Exact>, Refusal> {
        // Multiplying by 0 forgets the term before, so it is no rule to work back by.
        if self.times.top() == 0 {
            return Ok(None);
        }
        for (from, to) in row.neighbours() {
            if self.after(from)? != to {
                return Ok(None);
            }
        }
        let Some(before) = row.gap.checked_sub(1) else {
            return row.shown[0].apply(Op::Sub, self.plus)?.apply(Op::Div, self.times).map(Some);
        };
        let value = self.after(row.shown[before])?;
        match row.shown.get(row.gap) {
            Some(&next) => Ok((self.after(value)? == next).then_some(value)),
            None => Ok(Some(value)),
        }
    }
}
