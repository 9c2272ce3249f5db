//! What a problem comes to, and how that is written.

use std::fmt;

use super::exact::Exact;
use super::problem::Form;
use super::read::{in_words, roman};
use super::term::{COMPOUND, Quotient, Style, Term};
use super::time::Time;
use super::unit::{Dimension, Quantity, Unit};
use crate::api::blocks::Op;
use crate::text::{decimal_mark, join, tr};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Amount(Quantity, Form),
    /// Money that has been rounded to a coin.
    About(Quantity),
    Time(Time),
    Quotient(Quotient),
    Several(Joint, Vec<Answer>),
    /// Such as `yes` or `<`.
    Word(&'static str),
}

/// What several values make together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Joint {
    /// A list whose order is the answer.
    Order,
    /// A list in any order.
    Set,
    Ratio,
    Sum,
    Product,
}

impl From<i64> for Answer {
    fn from(whole: i64) -> Self {
        Self::number(whole.into(), Form::Fraction)
    }
}

impl Answer {
    pub(crate) fn number(value: Exact, form: Form) -> Self {
        Self::Amount(value.into(), form)
    }

    pub(crate) fn wholes(joint: Joint, wholes: impl IntoIterator<Item = i64>) -> Self {
        Self::Several(joint, wholes.into_iter().map(Self::from).collect())
    }

    /// `quantity`, written in the way that `term` is.
    pub(crate) fn like(term: &Term, quantity: Quantity) -> Self {
        let form = match term {
            Term::Negative(size) => return Self::like(size, quantity),
            Term::Number(number) => match number.style {
                Style::Fraction { whole: 0, bottom, .. } => Form::Over(bottom),
                Style::Fraction { .. } => Form::Mixed,
                Style::Decimal(places) => Form::Places(places),
                Style::Roman => Form::Roman,
                Style::Whole | Style::Words => Form::Decimal,
            },
            Term::Percent(_) => Form::Percentage,
            Term::Call(COMPOUND, _) if quantity.measures(Dimension::Duration) => Form::Compound,
            _ => Form::Decimal,
        };
        Self::Amount(quantity, form)
    }

    pub(crate) fn quantity(&self) -> Option<Quantity> {
        if let Self::Amount(quantity, _) = self { Some(*quantity) } else { None }
    }

    /// The number that is written, which for 45% is 45.
    pub(crate) fn figure(&self) -> Option<Exact> {
        match *self {
            Self::Amount(share, Form::Percentage) => share.amount.apply(Op::Mul, 100.into()).ok(),
            _ => self.quantity().map(|it| it.amount),
        }
    }

    pub(crate) fn is_fraction(&self) -> bool {
        let is_asked =
            matches!(self, Self::Amount(_, Form::Fraction | Form::Mixed | Form::Over(_)));
        self.figure()
            .is_some_and(|it| !it.is_whole() && (is_asked || it.as_long_decimal().is_none()))
    }
}

/// `value` in `form`, or as a decimal or a fraction if it has no such form.
fn number(value: Exact, form: Form) -> String {
    let whole = value.is_whole().then(|| value.top());
    let times = |by: i64| value.apply(Op::Mul, by.into()).ok();
    let written = match form {
        Form::Whole | Form::Fraction | Form::Remainder => Some(value.to_string()),
        Form::Over(bottom) => {
            times(bottom).filter(|it| it.is_whole()).map(|top| format!("{top}/{bottom}"))
        }
        Form::Mixed => Some(value.as_mixed()),
        Form::Places(places) => Some(value.with_places(places)),
        Form::Percentage => times(100).map(|rate| rate.as_amount() + "%"),
        Form::Rate { has_sign } => Some(value.as_amount() + if has_sign { "%" } else { "" }),
        Form::Roman => whole.and_then(roman::write),
        Form::Words => in_words(value),
        Form::Decimal | Form::In(_) | Form::Compound | Form::On(_) => None,
    };
    written.or_else(|| value.as_long_decimal()).unwrap_or_else(|| value.to_string())
}

/// `95 min` as `1 h 35 min`. Days are used only if the duration is given in them.
fn compound(duration: Quantity) -> Option<String> {
    let largest = duration.unit?.size.max(Unit::known("h").size);
    let seconds = duration.in_unit(Unit::find("s")).ok()?.amount;
    let mut left = (seconds.is_whole() && seconds.top() > 0).then(|| seconds.top())?;
    let units =
        ["days", "h", "min", "s"].map(Unit::known).into_iter().filter(|it| it.size <= largest);
    let parts = units.filter_map(|unit| {
        let count = left / unit.size;
        left %= unit.size;
        (count > 0).then(|| Quantity::new(count, unit))
    });
    Some(join(parts, " "))
}

/// What parts the items of a list. Commas cannot, where they are decimal marks.
pub(crate) fn listed(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    join(items, if decimal_mark() == ',' { "\u{a0}; " } else { ", " })
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Amount(Quantity { amount, unit: None }, form) => number(*amount, *form),
            Self::Amount(it, Form::Compound) => compound(*it).unwrap_or_else(|| it.to_string()),
            Self::Amount(
                Quantity { amount, unit: Some(unit) },
                form @ (Form::Places(_) | Form::Fraction | Form::Mixed),
            ) if !unit.is_currency() || amount.is_whole() => unit.after(&number(*amount, *form)),
            Self::Amount(quantity, _) => quantity.to_string(),
            Self::About(money) => tr!("about {money}", money),
            Self::Time(time) => time.to_string(),
            Self::Quotient(quotient) => quotient.to_string(),
            Self::Several(Joint::Order | Joint::Set, items) => listed(items),
            Self::Several(Joint::Ratio, items) => join(items, ":"),
            Self::Several(Joint::Sum, items) => join(items, " + "),
            Self::Several(Joint::Product, items) => join(items, " × "),
            Self::Word(word) => (*word).to_owned(),
        })
    }
}
