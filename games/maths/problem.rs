//! A question: a tree of quantities, and the form that its answer takes.

use super::operation::Side;
use super::term::{COMPOUND, COUNTED, Term};
use super::time::Clock;
use super::unit::{Dimension, Unit};
use crate::api::blocks::{Op, Part};
use crate::text::decimal_mark;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub(crate) term: Term,
    /// The form that it asks for. Without one, any equal value answers it.
    pub(crate) asks: Option<Form>,
}

/// How an answer is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Whole,
    /// In lowest terms, or whole if it can be.
    Fraction,
    /// A fraction with this bottom.
    Over(i64),
    Mixed,
    /// A decimal if that ends, and otherwise a fraction.
    Decimal,
    Places(u32),
    /// The value in hundredths, so 0.45 is 45%.
    Percentage,
    /// The number that goes before a % sign, which is written if the question has none for it.
    Rate {
        has_sign: bool,
    },
    /// `3 r 2`
    Remainder,
    Roman,
    Words,
    In(&'static Unit),
    /// `1 h 35 min`
    Compound,
    On(Clock),
}

/// An equation of one operation with a number missing: `7 * ? = 56`.
pub(crate) struct Missing<'a> {
    pub(crate) hidden: Side,
    pub(crate) op: Op,
    pub(crate) known: &'a Term,
    pub(crate) result: &'a Term,
}

impl From<Term> for Problem {
    fn from(term: Term) -> Self {
        Self { term, asks: None }
    }
}

impl Problem {
    pub(crate) fn asking(term: Term, form: Form) -> Self {
        Self { term, asks: Some(form) }
    }

    /// The form that is asked for, or else the one that suits the question.
    pub(crate) fn form(&self) -> Form {
        let is_other =
            |term: &Term| matches!(term, Term::Number(_) | Term::Gap(_)) && !term.is_roman();
        match self.asks {
            Some(form) => form,
            None if self.term.lacks_a_rate() => Form::Rate { has_sign: false },
            None if self.term.parts().is_some()
                && self.term.has(Term::is_roman)
                && !self.term.has(is_other) =>
            {
                Form::Roman
            }
            None => self.notation(),
        }
    }

    /// How the working writes what is not whole: as decimals, mixed numbers or fractions.
    pub(crate) fn notation(&self) -> Form {
        let is_half = |term: &Term| *term == Term::fraction(0, 1, 2);
        let is_fraction = |term: &Term| term.is_fraction() || matches!(term, Term::Over(..));
        let is_decimal = |term: &Term| match term {
            Term::Percent(_) | Term::Change(..) | Term::Measure(..) | Term::Call(COUNTED, _) => {
                true
            }
            Term::Call(COMPOUND | "mean" | "median", _) => !term.has(is_fraction),
            Term::Number(number) => !number.is_fraction() && number.as_whole().is_none(),
            _ => false,
        };
        // Schools with a decimal comma carry a division on past it, and keep fractions for sums of them.
        let is_continental = decimal_mark() == ',';
        let is_amount = match &self.term {
            Term::Of(share, amount) => {
                (is_continental || is_half(share)) && !amount.has(is_fraction)
            }
            term => is_continental && !term.has(is_fraction),
        };
        match self.asks {
            _ if self.term.has(is_decimal) => Form::Decimal,
            Some(Form::Fraction | Form::Mixed | Form::Remainder) | None
                if self.term.has(Term::is_mixed) =>
            {
                Form::Mixed
            }
            Some(Form::Fraction | Form::Mixed | Form::Remainder) => Form::Fraction,
            Some(Form::Decimal | Form::Percentage) if !self.term.has(is_fraction) => Form::Decimal,
            _ if is_amount => Form::Decimal,
            _ => Form::Fraction,
        }
    }

    /// The question as a game asks it.
    pub(crate) fn written(&self) -> Vec<Part> {
        let asks_for_another_form =
            matches!(self.term, Term::Number(_)) && self.asks == Some(Form::Decimal);
        let gap = [Part::Equals, Part::Unknown].into_iter().filter(|_| asks_for_another_form);
        self.term.written().into_iter().chain(gap).collect()
    }

    /// Its arithmetic, if that has no gap and the answer may take one of these `forms`.
    pub(crate) fn sum(&self, forms: &[Form]) -> Option<&Term> {
        (self.asks.is_none_or(|it| forms.contains(&it)) && self.term.gaps() == 0)
            .then_some(&self.term)
    }

    /// The side of an equation that has the missing number, and the other side.
    pub(crate) fn sides(&self) -> Option<(&Term, &Term)> {
        let Term::Equation(left, right) = &self.term else { return None };
        Some(if left.gaps() > 0 { (left, right) } else { (right, left) })
    }

    pub(crate) fn missing(&self) -> Option<Missing<'_>> {
        let (unknown, result) = self.sides()?;
        match unknown.parts()? {
            (Term::Gap(_), op, known) => Some(Missing { hidden: Side::Left, op, known, result }),
            (known, op, Term::Gap(_)) => Some(Missing { hidden: Side::Right, op, known, result }),
            _ => None,
        }
    }

    /// The sign of the money in it. Coins alone are taken to be of pounds or of dollars.
    pub(crate) fn currency(&self) -> Option<&'static Unit> {
        let money = self
            .term
            .units()
            .filter(|it| it.dimension == Dimension::Money)
            .max_by_key(|it| it.size)?;
        let dollar_or_euro = if decimal_mark() == ',' { "€" } else { "$" };
        Some(if money.is_currency() {
            money
        } else {
            Unit::known(if money.symbol == "p" { "£" } else { dollar_or_euro })
        })
    }
}
