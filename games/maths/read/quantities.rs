//! Values with units or places: `£3.50`, `2 h 30 min`, `9:40 pm` and `5 hundreds 2 tens`.

use super::parser::{Parsed, Parser, Stop};
use super::tokens::Kind;
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::maths::term::{COMPOUND, COUNTED, Number, Style, Term};
use crate::maths::time::Time;
use crate::maths::unit::{Dimension, Unit};

impl Parser<'_> {
    pub(super) fn quantity(&mut self) -> Parsed<Term> {
        if let Some(counted) = self.attempt(Self::counted)? {
            return Ok(counted);
        }
        let mut measures = vec![self.measure()?];
        while let Some(next) = self.attempt(|parser| parser.smaller_measure(&measures))? {
            measures.push(next);
        }
        let term =
            if measures.len() == 1 { measures.remove(0) } else { Term::Call(COMPOUND, measures) };
        let Some(Kind::HalfDay(is_afternoon)) = self.peek(0) else { return Ok(term) };
        self.at += 1;
        time_of(&term).and_then(|time| time.in_half(is_afternoon)).map(Term::Time).ok_or(Stop::Miss)
    }

    pub(super) fn unit(&mut self) -> Option<&'static Unit> {
        self.take(|it| if let Kind::Unit(unit) = it { Some(unit) } else { None })
    }

    /// The `hour` of `a quarter of an hour`, as one of it.
    pub(super) fn lone_unit(&mut self) -> Option<Term> {
        let is_sign = self.peek(0).is_some_and(Kind::starts_operand)
            && self.peek(1).is_some_and(Kind::starts_operand);
        (!is_sign).then(|| self.unit())?.map(|unit| Term::Measure(Box::new(1.into()), unit))
    }

    /// An operand, with the unit before it or after it if it has one.
    fn measure(&mut self) -> Parsed<Term> {
        if self.takes(Kind::Article) {
            return self.lone_unit().ok_or(Stop::Miss);
        }
        let currency = self.take(|it| {
            if let Kind::Unit(unit) = it { unit.is_currency().then_some(unit) } else { None }
        });
        let amount = self.operand()?;
        // The second sign of `$5 $100` starts another amount.
        let unit = currency.or_else(|| self.unit());
        Ok(unit.map_or(amount.clone(), |unit| Term::Measure(amount.into(), unit)))
    }

    /// The `30 min` of `2 h 30 min`, or the `30` of `2 h 30`, `3 € 50` and `1 m 50`.
    fn smaller_measure(&mut self, before: &[Term]) -> Parsed<Term> {
        let Some(Term::Measure(count, larger)) = before.last().filter(|it| it.is_literal()) else {
            return Err(Stop::Miss);
        };
        let is_linked = self.reading.joins && self.takes(Kind::And);
        let (digits, Some(Kind::Number(number))) =
            (self.token().map_or("", |it| it.typed), self.peek(0))
        else {
            return Err(Stop::Miss);
        };
        self.at += 1;
        let unit = match (self.unit(), larger.symbol) {
            (Some(unit), _) => {
                Some(unit).filter(|it| it.dimension == larger.dimension && it.size < larger.size)
            }
            // `an hour and a half`
            (None, _) if is_linked => {
                Some(*larger).filter(|_| number.is_fraction() && number.is_proper())
            }
            _ if digits.len() != 2 || number.style != Style::Whole => None,
            (None, "h") => Unit::find("min"),
            (None, "min") => Unit::find("s"),
            (None, "m") => Unit::find("cm"),
            _ => larger.coin(),
        };
        let unit = unit.filter(|_| count.whole().is_some()).ok_or(Stop::Miss)?;
        Ok(Term::Measure(Term::Number(number).into(), unit))
    }

    /// So many of each place, the larger first: `3 thousands, 5 tens and 2 ones`.
    fn counted(&mut self) -> Parsed<Term> {
        let mut places = vec![self.count_of_a_place()?];
        while let Some(next) = self.attempt(|parser| {
            let _ = parser.reading.joins && (parser.takes_text(",") | parser.takes(Kind::And));
            parser.count_of_a_place()
        })? {
            places.push(next);
        }
        // `3 tenths` alone is a fraction like any other.
        if matches!(places[..], [(_, size)] if !size.is_whole()) {
            return Err(Stop::Miss);
        }
        let terms = places
            .into_iter()
            .flat_map(|(count, value)| [count, Number { value, style: Style::Whole }]);
        Ok(Term::Call(COUNTED, terms.map(Term::Number).collect()))
    }

    fn count_of_a_place(&mut self) -> Parsed<(Number, Exact)> {
        let is_a_place = |size: i64| size > 0 && 10_i64.pow(size.ilog10()) == size;
        let (Some(token), Some(Kind::Number(count))) = (self.token(), self.peek(0)) else {
            return Err(Stop::Miss);
        };
        let (count, size, length) = match (count.style, self.peek(1)) {
            (Style::Fraction { whole: 0, top, bottom }, _)
                if token.text.ends_with(char::is_alphabetic) && is_a_place(bottom) =>
            {
                (Number::whole(top), Exact::fraction(1, bottom)?, 1)
            }
            (_, Some(Kind::Places(size))) => (count, size.into(), 2),
            // `3 million` or `1 ten`
            (
                Style::Whole | Style::Decimal(_),
                Some(Kind::Number(Number { value, style: Style::Words })),
            ) if value.is_whole() && is_a_place(value.top()) => (count, value, 2),
            _ => return Err(Stop::Miss),
        };
        self.at += length;
        Ok((count, size))
    }
}

/// The time of day that `term` may stand for: `9:40`, `9 h 40`, `9.40` or `9`.
pub(crate) fn time_of(term: &Term) -> Option<Time> {
    let part = |term: &Term, symbol| match term {
        Term::Measure(count, unit)
            if unit.dimension == Dimension::Duration && unit.symbol == symbol =>
        {
            count.whole()
        }
        _ => None,
    };
    match term {
        Term::Time(time) => Some(*time),
        Term::Call(COMPOUND, parts) if parts.len() == 2 => {
            Time::new(part(&parts[0], "h")?, part(&parts[1], "min")?)
        }
        Term::Number(Number { value, style: Style::Decimal(2) }) => {
            let digits = value.apply(Op::Mul, 100.into()).ok()?.top();
            Time::new(digits / 100, digits % 100)
        }
        _ => Time::new(part(term, "h").or(term.whole())?, 0),
    }
}
