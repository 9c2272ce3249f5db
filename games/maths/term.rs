//! Arithmetic as a tree of quantities.

use std::fmt;

use super::decimal::Decimal;
use super::exact::Exact;
use super::time::Time;
use super::unit::{Quantity, Unit};
use crate::api::blocks::Op;
use crate::text::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Term {
    Number(Number),
    /// The missing number, with the `?` or the letter that stands for it.
    Gap(char),
    Time(Time),
    /// `3 r 2`
    Quotient(Quotient),
    /// `3 km`
    Measure(Box<Term>, &'static Unit),
    Negative(Box<Term>),
    Percent(Box<Term>),
    /// A root of this degree.
    Root(i64, Box<Term>),
    Power(Box<Term>, Box<Term>),
    Operation(Box<Term>, Op, Box<Term>),
    /// `3/4 of 20`
    Of(Box<Term>, Box<Term>),
    /// A fraction whose top or bottom is no whole number: `?/4`.
    Over(Box<Term>, Box<Term>),
    /// A rise or a fall by this many per cent: `80 increased by 15%`.
    Change(Box<Term>, Op, Box<Term>),
    /// Its value is the missing number.
    Equation(Box<Term>, Box<Term>),
    /// Anything else that wordings ask for, such as the `mean` of some terms.
    Call(&'static str, Vec<Term>),
}

/// How a number is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    Whole,
    /// With this many places.
    Decimal(u32),
    /// A mixed number, or a plain fraction if `whole` is 0.
    Fraction {
        whole: i64,
        top: i64,
        bottom: i64,
    },
    Words,
    Roman,
}

/// A number in a question. A minus sign is no part of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Number {
    pub(crate) value: Exact,
    pub(crate) style: Style,
}

/// How many times a number fits, and what is left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quotient {
    pub(crate) times: i64,
    pub(crate) left: i64,
}

/// One operation on two whole numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) a: i64,
    pub(crate) op: Op,
    pub(crate) b: i64,
    pub(crate) value: i64,
}

impl Number {
    pub(crate) fn whole(value: i64) -> Self {
        Self { value: value.into(), style: Style::Whole }
    }

    pub(crate) fn fraction(whole: i64, top: i64, bottom: i64) -> Result<Self, Refusal> {
        let value = Exact::mixed(whole, top, bottom)?;
        Ok(Self { value, style: Style::Fraction { whole, top, bottom } })
    }

    /// Its value, if it is written as a whole number.
    pub(crate) fn as_whole(self) -> Option<i64> {
        let is_whole = matches!(self.style, Style::Whole | Style::Words | Style::Roman);
        (is_whole && self.value.is_whole()).then(|| self.value.top())
    }

    /// Whether it is no fraction whose top reaches its bottom.
    pub(crate) fn is_proper(self) -> bool {
        !matches!(self.style, Style::Fraction { top, bottom, .. } if top >= bottom)
    }

    pub(crate) fn is_fraction(self) -> bool {
        matches!(self.style, Style::Fraction { .. })
    }
}

impl From<i64> for Term {
    fn from(whole: i64) -> Self {
        let size = Self::Number(Number::whole(whole.abs()));
        if whole < 0 { Self::Negative(size.into()) } else { size }
    }
}

/// For a decimal that is not below zero, and is short enough to teach with.
impl From<Decimal> for Term {
    fn from(number: Decimal) -> Self {
        let style = if number.is_whole() {
            Style::Whole
        } else {
            Style::Decimal(number.places.unsigned_abs())
        };
        Self::Number(Number { value: number.exact().expect("a short decimal"), style })
    }
}

impl Term {
    pub(crate) const GAP: Self = Self::Gap('?');

    pub(crate) fn operation(a: impl Into<Self>, op: Op, b: impl Into<Self>) -> Self {
        Self::Operation(Box::new(a.into()), op, Box::new(b.into()))
    }

    pub(crate) fn equation(left: impl Into<Self>, right: impl Into<Self>) -> Self {
        Self::Equation(Box::new(left.into()), Box::new(right.into()))
    }

    /// For a top and a bottom that the code itself has drawn.
    pub(crate) fn fraction(whole: i64, top: i64, bottom: i64) -> Self {
        Self::Number(Number::fraction(whole, top, bottom).expect("the bottom is not 0"))
    }

    /// `value`, written as a decimal, a mixed number or a fraction.
    pub(crate) fn written_as(value: Exact, is_decimal: bool, is_mixed: bool) -> Self {
        let (size, top, bottom) = (value.size(), value.size().top(), value.bottom());
        let style = match size.as_long_decimal().as_ref().map(|it| it.split_once('.')) {
            Some(None) => Style::Whole,
            Some(Some((_, places))) if is_decimal => Style::Decimal(places.len() as u32),
            _ if is_mixed => Style::Fraction { whole: top / bottom, top: top % bottom, bottom },
            _ => Style::Fraction { whole: 0, top, bottom },
        };
        let number = Self::Number(Number { value: size, style });
        if value == size { number } else { Self::Negative(number.into()) }
    }

    /// `80 × (100% + 15%)` for a rise of 15 on a `base` of 80.
    pub(crate) fn change_as_product(base: &Self, op: Op, rate: &Self) -> Self {
        let [all, rate] = [100.into(), rate.clone()].map(|it| Self::Percent(Box::new(it)));
        Self::operation(base.clone(), Op::Mul, Self::operation(all, op, rate))
    }

    /// The last operation and what it works on, if it is one of the four.
    pub(crate) fn parts(&self) -> Option<(&Self, Op, &Self)> {
        match self {
            Self::Operation(a, op, b) => Some((a, *op, b)),
            Self::Of(a, b) => Some((a, Op::Mul, b)),
            Self::Over(a, b) => Some((a, Op::Div, b)),
            _ => None,
        }
    }

    /// Its value, if it is just a number, perhaps below zero.
    pub(crate) fn number(&self) -> Option<Exact> {
        match self {
            Self::Number(number) => Some(number.value),
            Self::Negative(size) => size.number().map(Exact::negated),
            _ => None,
        }
    }

    /// The same, with any unit that it has.
    pub(crate) fn quantity(&self) -> Option<Quantity> {
        match self {
            Self::Measure(amount, unit) => Some(Quantity::new(amount.number()?, unit)),
            Self::Negative(size) => {
                size.quantity().map(|it| Quantity { amount: it.amount.negated(), ..it })
            }
            _ => self.number().map(Quantity::from),
        }
    }

    /// Its value, if it is just a number that is not written as a fraction.
    pub(crate) fn decimal(&self) -> Option<Exact> {
        match self {
            Self::Number(number) => (!number.is_fraction()).then_some(number.value),
            Self::Negative(size) => size.decimal().map(Exact::negated),
            _ => None,
        }
    }

    /// Whether it is just a number that is written as a fraction.
    pub(crate) fn is_fraction(&self) -> bool {
        self.number().is_some() && self.decimal().is_none()
    }

    pub(crate) fn is_mixed(&self) -> bool {
        matches!(self, Self::Number(Number { style: Style::Fraction { whole: 1.., .. }, .. }))
    }

    pub(crate) fn is_roman(&self) -> bool {
        matches!(self, Self::Number(Number { style: Style::Roman, .. }))
    }

    /// Whether it is a whole number or a decimal in plain digits.
    pub(crate) fn is_in_digits(&self) -> bool {
        matches!(self, Self::Number(Number { style: Style::Whole | Style::Decimal(_), .. }))
    }

    /// Its value, if it is just a whole number.
    pub(crate) fn whole(&self) -> Option<i64> {
        self.decimal().filter(|value| value.is_whole()).map(Exact::top)
    }

    /// The number that it is, unless it is a fraction, below zero or too long to teach with.
    pub(crate) fn operand(&self) -> Option<Decimal> {
        Decimal::of(self.decimal()?).filter(|number| number.is_operand())
    }

    /// The top and the bottom, if it is a plain fraction of two such numbers.
    pub(crate) fn top_and_bottom(&self) -> Option<(Decimal, Decimal)> {
        let Self::Number(Number { style: Style::Fraction { whole: 0, top, bottom }, .. }) = *self
        else {
            return None;
        };
        Self::from(top).operand().zip(Self::from(bottom).operand())
    }

    /// Whether it is one value as people write it, with nothing to work out.
    pub(crate) fn is_literal(&self) -> bool {
        match self {
            Self::Number(_)
            | Self::Time(_)
            | Self::Quotient(_)
            | Self::Call(COMPOUND | COUNTED, _) => true,
            Self::Measure(inner, _) | Self::Negative(inner) | Self::Percent(inner) => {
                inner.is_literal()
            }
            _ => false,
        }
    }

    /// Visits this term and every one inside it, in reading order.
    fn each<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Number(_) | Self::Gap(_) | Self::Time(_) | Self::Quotient(_) => {}
            Self::Measure(it, _) | Self::Negative(it) | Self::Percent(it) | Self::Root(_, it) => {
                it.each(visit)
            }
            Self::Power(a, b)
            | Self::Of(a, b)
            | Self::Over(a, b)
            | Self::Equation(a, b)
            | Self::Operation(a, _, b)
            | Self::Change(a, _, b) => [a, b].into_iter().for_each(|it| it.each(visit)),
            Self::Call(_, terms) => terms.iter().for_each(|it| it.each(visit)),
        }
    }

    /// This term and every one inside it, in reading order.
    pub(crate) fn all(&self) -> Vec<&Self> {
        let mut all = Vec::new();
        self.each(&mut |term| all.push(term));
        all
    }

    fn count(&self, is_it: impl Fn(&Self) -> bool) -> usize {
        let mut count = 0;
        self.each(&mut |term| count += usize::from(is_it(term)));
        count
    }

    /// Whether `is_it` holds for this term or for any inside it.
    pub(crate) fn has(&self, is_it: impl Fn(&Self) -> bool) -> bool {
        self.count(is_it) > 0
    }

    /// Whether the missing number goes before a % sign.
    pub(crate) fn lacks_a_rate(&self) -> bool {
        self.has(|term| matches!(term, Self::Percent(it) | Self::Change(_, _, it) if matches!(**it, Self::Gap(_))))
    }

    /// How many missing numbers it has.
    pub(crate) fn gaps(&self) -> usize {
        self.count(|it| matches!(it, Self::Gap(_)))
    }

    pub(crate) fn units(&self) -> impl Iterator<Item = &'static Unit> {
        self.all()
            .into_iter()
            .filter_map(|it| if let Self::Measure(_, unit) = it { Some(*unit) } else { None })
    }

    /// Its value, if every step of it is whole, and those steps in an order in which they can be done.
    pub(crate) fn whole_steps(&self) -> Option<(i64, Vec<Step>)> {
        let (a, op, b) = match *self {
            Self::Number(Number { style: Style::Fraction { whole: 0, top, bottom }, .. }) => {
                ((top, Vec::new()), Op::Div, (bottom, Vec::new()))
            }
            Self::Number(number) => return Some((number.as_whole()?, Vec::new())),
            Self::Negative(ref inner) => match inner.whole_steps()? {
                (size, steps) if steps.is_empty() => return Some((-size, steps)),
                bracketed => ((-1, Vec::new()), Op::Mul, bracketed),
            },
            Self::Operation(ref a, op, ref b) => (a.whole_steps()?, op, b.whole_steps()?),
            _ => return None,
        };
        let last = Step::of(a.0, op, b.0)?;
        Some((last.value, [a.1, b.1, vec![last]].concat()))
    }
}

/// The call for `2 h 30 min`.
pub(crate) const COMPOUND: &str = "compound";
/// The call for `5 hundreds 2 tens`, whose terms are each count and then its size.
pub(crate) const COUNTED: &str = "counted";

impl Step {
    /// Nothing if the result is not whole, or is too big.
    pub(crate) fn of(a: i64, op: Op, b: i64) -> Option<Self> {
        Some(Self { a, op, b, value: op.apply(a, b).ok()? })
    }
}

pub(crate) fn bracket_negative(number: i64) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.a, self.op.sign(), bracket_negative(self.b))
    }
}

impl fmt::Display for Quotient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.left {
            0 => write!(f, "{}", self.times),
            left => write!(f, "{} r {left}", self.times),
        }
    }
}
