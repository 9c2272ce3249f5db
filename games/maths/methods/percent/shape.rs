//! From a problem to its shape, and back.

use super::{Effect, Shape};
use crate::api::blocks::Op;
use crate::maths::problem::{Form, Problem};
use crate::maths::term::Term;

pub(super) fn of(problem: &Problem) -> Option<Shape> {
    let Some((unknown, known)) = problem.sides() else {
        let term = problem.sum(&[Form::Percentage])?;
        if problem.asks.is_some() {
            return conversion(term);
        }
        let (effect, rate, base) = applied(term)?;
        return Some(Shape::Result { effect, rate: rate.operand()?, base: base.operand()? });
    };
    if matches!(unknown, Term::Percent(rate) if matches!(**rate, Term::Gap(_))) {
        return conversion(known);
    }
    let result = known.operand()?;
    match applied(unknown)? {
        (effect, Term::Gap(_), base) => Some(Shape::Rate { effect, base: base.operand()?, result }),
        (effect, rate, Term::Gap(_)) => Some(Shape::Base { effect, rate: rate.operand()?, result }),
        _ => None,
    }
}

/// The question of writing `term` as a percentage.
fn conversion(term: &Term) -> Option<Shape> {
    let (top, bottom) = match term.parts() {
        Some((top, Op::Div, bottom)) => top.operand().zip(bottom.operand())?,
        _ if term.decimal().is_some() => return term.operand().map(Shape::FromDecimal),
        _ => term.top_and_bottom()?,
    };
    Some(Shape::FromFraction(top, bottom))
}

/// The effect, the rate and the base of `15% of 80` or `80 increased by 15%`.
fn applied(term: &Term) -> Option<(Effect, &Term, &Term)> {
    match (term, term.parts()) {
        (Term::Change(base, Op::Add, rate), _) => Some((Effect::Rise, rate, base)),
        (Term::Change(base, _, rate), _) => Some((Effect::Fall, rate, base)),
        (_, Some((Term::Percent(rate), Op::Mul, base))) => Some((Effect::Of, rate, base)),
        _ => None,
    }
}

impl From<Shape> for Problem {
    fn from(shape: Shape) -> Self {
        let phrase = |effect, rate: Term, base: Term| match effect {
            Effect::Of => Term::Of(Term::Percent(rate.into()).into(), base.into()),
            Effect::Rise => Term::Change(base.into(), Op::Add, rate.into()),
            Effect::Fall => Term::Change(base.into(), Op::Sub, rate.into()),
        };
        let as_percentage = |number: Term| Term::equation(number, Term::Percent(Term::GAP.into()));
        Self::from(match shape {
            Shape::Result { effect, rate, base } => phrase(effect, rate.into(), base.into()),
            Shape::Rate { effect, base, result } => {
                Term::equation(phrase(effect, Term::GAP, base.into()), result)
            }
            Shape::Base { effect, rate, result } => {
                Term::equation(phrase(effect, rate.into(), Term::GAP), result)
            }
            Shape::FromFraction(top, bottom) => {
                as_percentage(Term::fraction(0, top.digits as i64, bottom.digits as i64))
            }
            Shape::FromDecimal(number) => as_percentage(number.into()),
        })
    }
}
