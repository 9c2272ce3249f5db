//! Choosing the written methods for a question.

use super::Method;
use crate::api::blocks::Op;
use crate::maths::answer::{self, Wanted};
use crate::maths::decimal::Decimal;
use crate::maths::paper::{Leftover, Paper};
use crate::maths::read::{Ask, Problem};
use crate::maths::term::Term;
use crate::text::{in_turn, tr, true_minus};

pub(super) type Step = (Decimal, Op, Decimal);

/// The operations of a sum of whole numbers and decimals, in the order in which they are done.
pub(super) fn steps(problem: &Problem) -> Option<Vec<Step>> {
    let term = problem.sum(Some(Ask::Decimal)).or(problem.sum(Some(Ask::Value)))?;
    if let Some((top, bottom)) = Decimal::fraction(term) {
        // A child who types 96/4 means a division.
        let divides = bottom.is_below(top) || problem.asks == Some(Ask::Decimal);
        return divides.then(|| vec![(top, Op::Div, bottom)]);
    }
    let mut steps = Vec::new();
    last_step(term, &mut steps)?;
    Some(steps)
}

/// Adds the steps of `term` to `steps`. The last may be a division that does not come out.
fn last_step(term: &Term, steps: &mut Vec<Step>) -> Option<Step> {
    let mut value = |term: &Term| {
        Decimal::operand(term).or_else(|| {
            let (a, op, b) = last_step(term, steps)?;
            a.apply(op, b).ok().filter(|value| value.is_operand())
        })
    };
    let (a, op, b) = term.parts()?;
    let step = (value(a)?, op, value(b)?);
    steps.push(step);
    Some(step)
}

/// The words and the layout, if `steps` are to be written down. Several steps have their layouts
/// among the words.
pub(super) fn working(
    steps: &[Step],
    method: Option<Method>,
    leftover: Leftover,
) -> Option<(Vec<String>, Vec<String>)> {
    let paper = |&(a, op, b): &Step, leftover| {
        Paper::of(a, op, b, leftover).filter(|paper| match method {
            Some(Method::Mental) => false,
            Some(Method::Written) => steps.len() == 1 || paper.year.is_some(),
            None => paper.is_needed,
        })
    };
    if let [only] = steps {
        return paper(only, leftover).map(|paper| (paper.words, paper.rows));
    }
    let papers = Vec::from_iter(steps.iter().map(|step| paper(step, Leftover::Decimal)));
    papers.iter().find(|paper| paper.is_some())?;
    let mut lines = Vec::new();
    for (&(a, op, b), paper) in steps.iter().zip(papers) {
        let (sum, value) = (format!("{a} {} {b}", op.sign()), a.apply(op, b).ok()?);
        let is_first = lines.is_empty();
        match paper {
            Some(paper) => {
                let heading =
                    if is_first { tr!("First {sum}:", sum) } else { tr!("Then {sum}:", sum) };
                lines.extend([vec![heading], paper.rows, paper.words].concat());
            }
            None => lines.push(in_turn(is_first, true_minus(format!("{sum} = {value}")))),
        }
    }
    Some((lines, Vec::new()))
}

/// The layout of a question that is one operation.
pub(super) fn paper(problem: &Problem, leftover: Leftover) -> Option<Paper> {
    let [(a, op, b)] = steps(problem)?[..] else { return None };
    Paper::of(a, op, b, leftover)
}

/// The first column of a written sum in which `said` goes wrong, and how that column is done.
pub(super) fn first_wrong_column(paper: &Paper, said: &str) -> Option<[String; 2]> {
    let given = answer::read(said, Wanted::Decimal)?;
    paper.first_wrong_column(Decimal::of(given.value)?)
}
