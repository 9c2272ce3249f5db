//! Which questions are this quiz's own.

use super::{Effect, Form, Percent};
use crate::api::blocks::Op;
use crate::maths::decimal::Decimal;
use crate::maths::lesson::Arithmetic;
use crate::maths::read::{Ask, Problem};
use crate::maths::term::Term;

impl Arithmetic for Percent {
    fn matching(problem: &Problem) -> Option<Self> {
        Self::new(form(problem)?).ok()
    }
}

fn form(problem: &Problem) -> Option<Form> {
    let number = Decimal::operand;
    let Some((unknown, known)) = problem.sides() else {
        let term = problem.sum(Some(Ask::Percentage))?;
        if problem.asks.is_some() {
            return conversion(term);
        }
        let (effect, rate, base) = applied(term)?;
        return Some(Form::Result { effect, rate: number(rate)?, base: number(base)? });
    };
    if matches!(hundredths(unknown), Some(Term::Gap)) {
        return conversion(known);
    }
    let result = number(known)?;
    match applied(unknown)? {
        (effect, Term::Gap, base) => Some(Form::Rate { effect, base: number(base)?, result }),
        (effect, rate, Term::Gap) => Some(Form::Base { effect, rate: number(rate)?, result }),
        _ => None,
    }
}

/// The question of writing `term` as a percentage.
fn conversion(term: &Term) -> Option<Form> {
    let (top, bottom) = match term.parts() {
        Some((top, Op::Div, bottom)) => Decimal::operand(top).zip(Decimal::operand(bottom))?,
        _ if term.decimal().is_some() => return Decimal::operand(term).map(Form::FromDecimal),
        _ => Decimal::fraction(term)?,
    };
    Some(Form::FromFraction(top, bottom))
}

/// The effect, the rate and the base of `15% of 80` or `80 × (100% + 15%)`.
fn applied(term: &Term) -> Option<(Effect, &Term, &Term)> {
    let (left, Op::Mul, right) = term.parts()? else { return None };
    if let Some(rate) = hundredths(left) {
        return Some((Effect::Of, rate, right));
    }
    let (all, op, rate) = right.parts().filter(|(_, op, _)| !op.binds_tightly())?;
    let effect = if op == Op::Add { Effect::Rise } else { Effect::Fall };
    (hundredths(all)?.whole() == Some(100)).then_some((effect, hundredths(rate)?, left))
}

/// The 15 of `15%`.
fn hundredths(term: &Term) -> Option<&Term> {
    match term {
        Term::Percent(rate) => Some(rate),
        _ => None,
    }
}
