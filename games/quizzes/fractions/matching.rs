//! Which questions are this quiz's own.

use super::equal::{Equal, Gap};
use super::missing::MissingNumber;
use super::share::Share;
use super::sum::Sum;
use super::written::Written;
use super::{Form, Fractions};
use crate::api::blocks::Op;
use crate::maths::lesson::Arithmetic;
use crate::maths::operation::Side;
use crate::maths::read::{Ask, Missing, Problem};
use crate::maths::term::{self, Number, Term};

/// With no number above this, no step of the working can overflow.
const LARGEST: i64 = 9999;

impl Arithmetic for Fractions {
    fn matching(problem: &Problem) -> Option<Self> {
        let term = problem.sum(Some(Ask::Fraction)).or(problem.sum(Some(Ask::MixedNumber)));
        term.map_or_else(|| equation(&problem.missing()?), sum).map(Self)
    }
}

fn sum(term: &Term) -> Option<Box<dyn Form>> {
    let (left, op, right) = term.parts()?;
    let (left, right) = (written(left)?, written(right)?);
    match (left.is_whole(), op, right.is_whole()) {
        (true, _, true) => None,
        (_, Op::Mul, true) if left.whole == 0 && right.whole % left.bottom == 0 => {
            Some(Box::new(Share { top: left.top, bottom: left.bottom, amount: right.whole }))
        }
        _ => Some(Box::new(Sum::new(left, op, right)?)),
    }
}

fn equation(missing: &Missing) -> Option<Box<dyn Form>> {
    let (known, result) = (written(missing.known)?, written(missing.result)?);
    match (known.is_whole(), missing.op, result.is_whole()) {
        // With a whole number across the stroke, the gap is a top or a bottom: `6/8 = ?/4`.
        (true, Op::Div, _) => {
            let gap = if missing.hidden == Side::Left { Gap::Top } else { Gap::Bottom };
            let equal = Equal { known: result.improper(), missing: gap, shown: known.whole };
            equal.value().is_whole().then(|| Box::new(equal) as _)
        }
        (true, _, true) => None,
        _ => Some(Box::new(MissingNumber::new(missing.hidden, missing.op, known, result)?)),
    }
}

/// `3`, `3/4` or `1 1/2`, with no part that is 0 or too large.
fn written(term: &Term) -> Option<Written> {
    let Term::Number(Number { value, form }) = *term else { return None };
    let fits = |number: i64| (1..=LARGEST).contains(&number);
    match form {
        term::Form::Whole if fits(value.top()) => Some(Written::whole(value.top())),
        term::Form::Fraction { whole, top, bottom } if whole <= LARGEST => {
            (fits(top) && fits(bottom)).then_some(Written { whole, top, bottom })
        }
        _ => None,
    }
}
