//! Rules whose step is another operation at each place.

use super::{Row, Rule, Working, same_step_again};
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::maths::operation::Side;
use crate::text::{Refusal, msg, tr, translated};

/// What is done to a term to make the next.
type Step = (Op, Exact);

pub(crate) static GROWING_MULTIPLIER: Rule = Rule {
    name: msg!("a multiplier that changes"),
    fixed_by: 3,
    hint: msg!("What is each number multiplied by to make the next? How does that change?"),
    fill: |row| Ok(growing(row).map(|(_, value)| value)),
    explain: |working| {
        explain(working, growing, msg!("The number to multiply or divide by changes each time."))
    },
    slip: same_step_again,
};

pub(crate) static TWO_OPERATIONS: Rule = Rule {
    name: msg!("two operations in turn"),
    // Each operation has to come twice before it is seen to repeat.
    fixed_by: 4,
    hint: msg!("Some steps add, and some multiply. Which ones come back?"),
    fill: |row| Ok(in_turn(row).map(|(_, value)| value)),
    explain: |working| explain(working, in_turn, msg!("Two operations take turns.")),
    slip: same_step_again,
};

/// The step from the term at `place` to the next by `op`, if both terms are shown.
fn step_at(row: &Row, place: usize, op: Op) -> Option<Exact> {
    let terms = row.filled(0.into());
    let is_shown = place != row.gap && place + 1 != row.gap;
    let (from, to) = (terms[place], *terms.get(place + 1).filter(|_| is_shown)?);
    let (a, back, b) = op.undo(Side::Right, from, to);
    a.apply(back, b).ok()
}

/// ×2, ×3, ×4 or ×2, ×4, ×8, and the same with division.
fn growing(row: &Row) -> Option<(Vec<Step>, Exact)> {
    let ways = [Op::Mul, Op::Div].into_iter().flat_map(|op| [(op, Op::Add), (op, Op::Mul)]);
    let candidates = ways.filter_map(|(op, growth)| {
        let (place, mut by, next) = (0..row.shown.len()).find_map(|place| {
            Some((place, step_at(row, place, op)?, step_at(row, place + 1, op)?))
        })?;
        let change = next.apply(growth.opposite(), by).ok()?;
        for _ in 0..place {
            by = by.apply(growth.opposite(), change).ok()?;
        }
        let all = std::iter::successors(Some(by), |by| by.apply(growth, change).ok());
        Some(Vec::from_iter(all.take(row.shown.len()).map(|by| (op, by))))
    });
    only_fit(row, candidates)
}

/// +3, ×2, +3, ×2, or any other two.
fn in_turn(row: &Row) -> Option<(Vec<Step>, Exact)> {
    let first_from = |start: usize, op| {
        let mut places = (start..row.shown.len()).step_by(2);
        Some((op, places.find_map(|place| step_at(row, place, op))?))
    };
    let pairs = [(Op::Add, Op::Mul), (Op::Mul, Op::Add), (Op::Mul, Op::Mul)];
    let candidates = pairs.into_iter().filter_map(|(first, second)| {
        let steps = [first_from(0, first)?, first_from(1, second)?];
        Some(Vec::from_iter(steps.into_iter().cycle().take(row.shown.len())))
    });
    only_fit(row, candidates)
}

/// The simplest steps that the whole row follows and what they put in the gap, if all such steps
/// agree on that.
fn only_fit(row: &Row, candidates: impl Iterator<Item = Vec<Step>>) -> Option<(Vec<Step>, Exact)> {
    let fit = |steps: Vec<Step>| {
        let value = match row.gap.checked_sub(1) {
            Some(before) => steps.get(before).map(|&(op, by)| row.shown[before].apply(op, by)),
            None => steps.first().map(|&(op, by)| row.shown[0].apply(op.opposite(), by)),
        };
        let terms = row.filled(value?.ok()?);
        let follows = |(pair, &(op, by)): (&[Exact], &Step)| pair[0].apply(op, by) == Ok(pair[1]);
        let fits = steps.len() == row.shown.len() && terms.windows(2).zip(&steps).all(follows);
        fits.then(|| (steps, terms[row.gap]))
    };
    let fits = Vec::from_iter(candidates.filter_map(fit));
    let agree = fits.iter().all(|(_, value)| *value == fits[0].1);
    let fractions =
        |(steps, _): &(Vec<Step>, Exact)| steps.iter().filter(|it| !it.1.is_whole()).count();
    fits.into_iter().filter(|_| agree).min_by_key(fractions)
}

/// Finds the steps of a row, and its hidden term.
type Fit = fn(&Row) -> Option<(Vec<Step>, Exact)>;

fn explain(working: &Working, rule: Fit, opening: &str) -> Result<Vec<String>, Refusal> {
    let (all, _) = rule(working.row).ok_or_else(|| Refusal::new(tr!("The rule does not fit.")))?;
    let steps = &all[working.row.gap - working.gap..][..working.terms.len() - 1];
    let done_to = |from: &str, (op, by): Step, forwards| match op {
        Op::Add => working.stepped(from, by, forwards),
        Op::Mul => working.scaled(from, by, forwards),
        _ => working.sum(from, if forwards { op } else { op.opposite() }, by),
    };
    let each = steps.iter().map(|&step| done_to("", step, true).replace(' ', ""));
    let (from, forwards) = working.source(1);
    let last = done_to(&working.write(from), steps[working.gap.saturating_sub(1)], forwards);
    Ok(vec![
        translated(opening),
        tr!("Steps: {steps}.", steps = working.marked(each, 2)),
        working.conclusion(&last, forwards),
    ])
}
