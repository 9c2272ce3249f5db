//! What went wrong in an answer to a problem of the pupil's own.

use super::methods::{Worked, lessons};
use super::problem::{Form, Problem};
use super::term::Term;
use super::typed::{self, Wanted};
use super::unit::Unit;
use crate::text::{printable, tr, true_minus};

/// An answer that is not right, with all that is known of its problem.
pub(crate) struct Miss<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) worked: &'a Worked,
    pub(crate) said: &'a str,
}

/// The name of a slip that leads to the miss, and any lines that show it at work.
type Slip = fn(&Miss) -> Option<Vec<String>>;

/// The most telling first.
const SLIPS: [Slip; 6] =
    [of_a_lesson, a_trap, in_one_unit, cut_short, stopped_early, in_the_last_step];

impl Miss<'_> {
    pub(crate) fn slip(&self) -> Option<Vec<String>> {
        SLIPS.iter().find_map(|slip| slip(self))
    }
}

/// Only a lesson that takes answers of the form that was `said` knows the slips that lead to one.
fn in_lessons_on(problem: &Problem, said: &str) -> Option<Vec<String>> {
    let lines =
        match lessons(problem, None).find_map(|it| Some(it.slip(&it.judge(said).ok()?.answer))) {
            Some(lines) => lines,
            // A slip can lead to what is no number, such as 2/0.
            None => lessons(problem, None).flat_map(|it| it.slip(&printable(said))).collect(),
        };
    Some(lines).filter(|lines| !lines.is_empty())
}

fn of_a_lesson(miss: &Miss) -> Option<Vec<String>> {
    in_lessons_on(miss.problem, miss.said)
}

fn a_trap(miss: &Miss) -> Option<Vec<String>> {
    let (_, slip) = miss.worked.traps.iter().find(|(wrong, _)| typed::equals(miss.said, wrong))?;
    Some(vec![slip.clone()])
}

/// A sum that has one unit throughout has the slips of its bare numbers.
fn in_one_unit(miss: &Miss) -> Option<Vec<String>> {
    let unit = miss.worked.answer.quantity()?.unit?;
    let bare = without(unit, &miss.problem.term)?;
    in_lessons_on(&bare.into(), miss.said.replace(unit.symbol, "").trim())
}

/// Nothing if `term` has another unit.
fn without(unit: &Unit, term: &Term) -> Option<Term> {
    let bare = |term| without(unit, term).map(Box::new);
    Some(match term {
        Term::Measure(amount, own) => (*own == unit).then(|| (**amount).clone())?,
        Term::Operation(a, op, b) => Term::Operation(bare(a)?, *op, bare(b)?),
        Term::Of(share, amount) => Term::Of(bare(share)?, bare(amount)?),
        Term::Change(base, op, rate) => Term::Change(bare(base)?, *op, bare(rate)?),
        Term::Equation(left, right) => Term::Equation(bare(left)?, bare(right)?),
        _ => term.clone(),
    })
}

/// A decimal that never ends, rounded or cut off after some places.
fn cut_short(miss: &Miss) -> Option<Vec<String>> {
    let is_percentage = matches!(miss.problem.form(), Form::Percentage | Form::Rate { .. });
    let said = if is_percentage { miss.said.trim_end_matches(['%', ' ']) } else { miss.said };
    let (exact, places) = (miss.worked.answer.figure()?, said.split_once('.')?.1.len());
    let off = (said.parse::<f64>().ok()? - exact.top() as f64 / exact.bottom() as f64).abs();
    (exact.as_decimal().is_none() && off < 0.1_f64.powi(places as i32))
        .then(|| vec![tr!("That is close, but it is not exact.")])
}

fn stopped_early(miss: &Miss) -> Option<Vec<String>> {
    let said = typed::read(miss.said, Wanted::AnyNumber)?.value;
    let (step, _) = miss.worked.steps.split_last()?.1.iter().find(|(_, value)| *value == said)?;
    Some(vec![tr!(
        "That is {step}, but there is more to do.",
        step = true_minus(step.term.to_string())
    )])
}

fn in_the_last_step(miss: &Miss) -> Option<Vec<String>> {
    let answer = miss.worked.answer.figure()?;
    let (step, _) = miss.worked.steps.last().filter(|(_, value)| *value == answer)?;
    in_lessons_on(step, miss.said)
}
