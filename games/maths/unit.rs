//! Units, and amounts that have one.

use std::fmt;

use super::exact::Exact;
use crate::api::blocks::Op;
use crate::text::{Refusal, msg, refuse, tr, translated};
use Dimension::*;

/// What a unit measures. Only units of one dimension can be changed into each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dimension {
    Money,
    Duration,
    /// Months and years, which have no fixed number of days.
    Calendar,
    Length,
    Area,
    Volume,
    Mass,
    Temperature,
    ImperialLength,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    pub(crate) symbol: &'static str,
    pub(crate) dimension: Dimension,
    /// In the smallest unit of its dimension.
    pub(crate) size: i64,
}

const fn unit(symbol: &'static str, dimension: Dimension, size: i64) -> Unit {
    Unit { symbol, dimension, size }
}

const LITRE: i64 = 1_000_000;
const KILOGRAM: i64 = 1_000_000;

#[rustfmt::skip]
static UNITS: &[Unit] = &[
    unit("£", Money, 100), unit("$", Money, 100), unit("€", Money, 100), unit("¥", Money, 100),
    unit("₹", Money, 100), unit("p", Money, 1), unit("c", Money, 1),
    unit("s", Duration, 1), unit("min", Duration, 60), unit("h", Duration, 3600),
    unit(msg!("days"), Duration, 86_400), unit(msg!("weeks"), Duration, 604_800),
    unit(msg!("months"), Calendar, 1), unit(msg!("years"), Calendar, 12),
    unit(msg!("decades"), Calendar, 120), unit(msg!("centuries"), Calendar, 1200),
    unit("mm", Length, 1), unit("cm", Length, 10), unit("dm", Length, 100), unit("m", Length, 1000),
    unit("dam", Length, 10_000), unit("hm", Length, 100_000), unit("km", Length, 1_000_000),
    unit("mm²", Area, 1), unit("cm²", Area, 100), unit("dm²", Area, 10_000),
    unit("m²", Area, 1_000_000), unit("km²", Area, 1_000_000_000_000), unit("ha", Area, 10_000_000_000),
    unit("mm³", Volume, 1), unit("cm³", Volume, 1000), unit("dm³", Volume, LITRE),
    unit("m³", Volume, 1000 * LITRE), unit("ml", Volume, LITRE / 1000), unit("cl", Volume, LITRE / 100),
    unit("dl", Volume, LITRE / 10), unit("L", Volume, LITRE), unit("hl", Volume, 100 * LITRE),
    unit("mg", Mass, 1), unit("cg", Mass, 10), unit("dg", Mass, 100), unit("g", Mass, 1000),
    unit("dag", Mass, 10_000), unit("hg", Mass, 100_000), unit("kg", Mass, KILOGRAM),
    unit("t", Mass, 1000 * KILOGRAM),
    unit("°C", Temperature, 1),
    unit("in", ImperialLength, 1), unit("ft", ImperialLength, 12), unit("yd", ImperialLength, 36),
    unit("mi", ImperialLength, 63_360),
];

impl Unit {
    pub(crate) fn find(symbol: &str) -> Option<&'static Self> {
        UNITS.iter().find(|unit| unit.symbol == symbol)
    }

    /// For a symbol that the code itself names.
    pub(crate) fn known(symbol: &str) -> &'static Self {
        Self::find(symbol).expect("it is in the list of units")
    }

    /// `cm²` or `cm³` for `cm`.
    pub(crate) fn raised(&self, power: i64) -> Option<&'static Self> {
        let sign = ["²", "³"].get(usize::try_from(power - 2).ok()?)?;
        Self::find(&format!("{}{sign}", self.symbol))
    }

    /// Whether it is a sign such as £, and not a coin such as p.
    pub(crate) fn is_currency(&self) -> bool {
        self.dimension == Money && self.size > 1
    }

    /// The hundredth of a currency.
    pub(crate) fn coin(&self) -> Option<&'static Self> {
        Self::find(match self.symbol {
            "£" => "p",
            "$" | "€" => "c",
            _ => return None,
        })
    }

    /// Whether both are money, and of two currencies.
    pub(crate) fn is_foreign_to(&self, other: &Self) -> bool {
        let is_the_same = self == other || self.coin() == Some(other) || other.coin() == Some(self);
        self.dimension == Money && other.dimension == Money && !is_the_same
    }

    /// What changes an amount into the unit `to`: multiplying or dividing by so much.
    pub(crate) fn step_to(&self, to: &Self) -> Result<(Op, Exact), Refusal> {
        let op = if self.size > to.size { Op::Mul } else { Op::Div };
        Ok((op, Exact::fraction(self.size.max(to.size), self.size.min(to.size))?))
    }

    /// `number` with this unit, as a schoolbook prints it.
    pub(crate) fn after(&self, number: &str) -> String {
        let (symbol, size) = (self.symbol, number.trim_start_matches('-'));
        match symbol {
            "p" => format!("{number}p"),
            _ if self.is_currency() => {
                let money = tr!("an amount of money" => "{symbol}{size}");
                number[..number.len() - size.len()].to_owned()
                    + &money.replace("{symbol}", symbol).replace("{size}", size)
            }
            "centuries" if size == "1" => tr!("{number} century", number),
            "days" | "weeks" | "months" | "years" | "decades" if size == "1" => {
                let one = [msg!("day"), msg!("week"), msg!("month"), msg!("year"), msg!("decade")];
                let one = one.into_iter().find(|it| symbol.starts_with(it)).unwrap_or(symbol);
                format!("{number} {}", translated(one))
            }
            _ => format!("{number} {self}"),
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_a_word = self.symbol.len() > 3 && self.symbol.is_ascii();
        f.write_str(&if is_a_word { translated(self.symbol) } else { self.symbol.to_owned() })
    }
}

/// A number, with a unit or without.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quantity {
    pub(crate) amount: Exact,
    pub(crate) unit: Option<&'static Unit>,
}

impl From<Exact> for Quantity {
    fn from(amount: Exact) -> Self {
        Self { amount, unit: None }
    }
}

impl Quantity {
    pub(crate) fn new(amount: impl Into<Exact>, unit: &'static Unit) -> Self {
        Self { amount: amount.into(), unit: Some(unit) }
    }

    pub(crate) fn measures(self, dimension: Dimension) -> bool {
        self.unit.is_some_and(|unit| unit.dimension == dimension)
    }

    pub(crate) fn in_unit(self, to: Option<&'static Unit>) -> Result<Self, Refusal> {
        let amount = match (self.unit, to) {
            (None, None) => self.amount,
            (Some(from), Some(to)) if from.dimension == to.dimension => {
                self.amount.apply(Op::Mul, Exact::fraction(from.size, to.size)?)?
            }
            (Some(from), Some(to)) => refuse!(
                "I cannot change {from} into {to}: they do not go together, or not exactly.",
                from,
                to
            ),
            (Some(unit), None) | (None, Some(unit)) => {
                refuse!(
                    "Only some of those numbers have a unit. Give each its own, such as {unit}.",
                    unit
                )
            }
        };
        Ok(Self { amount, unit: to })
    }

    /// The smallest of their units, in which all can be compared or added.
    pub(crate) fn common_unit(all: &[Self]) -> Option<&'static Unit> {
        all.iter().filter_map(|it| it.unit).min_by_key(|unit| unit.size)
    }

    /// The two in the units in which `op` is done on them, and the unit of its result.
    pub(crate) fn aligned(
        self,
        op: Op,
        other: Self,
    ) -> Result<(Self, Self, Option<&'static Unit>), Refusal> {
        let common = Self::common_unit(&[self, other]);
        let (Some(a), Some(b), Op::Mul | Op::Div) = (self.unit, other.unit, op) else {
            return match (op, other.unit) {
                (Op::Add | Op::Sub, _) => {
                    Ok((self.in_unit(common)?, other.in_unit(common)?, common))
                }
                (Op::Div, Some(unit)) => {
                    refuse!("A plain number cannot be divided by {unit}.", unit)
                }
                _ => Ok((self, other, common)),
            };
        };
        let length =
            [a, b].into_iter().filter(|it| it.dimension == Length).min_by_key(|it| it.size);
        let power =
            |unit: &Unit| [Length, Area, Volume].iter().position(|&it| it == unit.dimension);
        let raised =
            |power: usize| if power == 0 { length } else { length?.raised(power as i64 + 1) };
        let units = match (op, power(a).zip(power(b))) {
            (Op::Div, _) if a.dimension == b.dimension => Some((common, common, None)),
            (Op::Mul, Some((x, y))) => raised(x + y + 1).map(|it| (raised(x), raised(y), Some(it))),
            (Op::Div, Some((x @ 1.., 0))) => raised(x).map(|it| (Some(it), length, raised(x - 1))),
            _ => None,
        };
        match units {
            Some((first, second, result)) => {
                Ok((self.in_unit(first)?, other.in_unit(second)?, result))
            }
            None => refuse!(
                "{a} {sign} {b} has no unit that I know: those do not go together.",
                a,
                sign = op.sign(),
                b
            ),
        }
    }

    pub(crate) fn apply(self, op: Op, other: Self) -> Result<Self, Refusal> {
        let (a, b, unit) = self.aligned(op, other)?;
        Ok(Self { amount: a.amount.apply(op, b.amount)?, unit })
    }
}

/// Money has its two places, unless it is whole.
impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_money = self.unit.is_some_and(Unit::is_currency) && !self.amount.is_whole();
        let number = if is_money { self.amount.with_places(2) } else { self.amount.as_amount() };
        f.write_str(&self.unit.map_or(number.clone(), |unit| unit.after(&number)))
    }
}
