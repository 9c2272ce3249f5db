//! The order of operations. What people read in two ways is refused.

use super::parser::{Parsed, Parser, Stop, stop};
use super::settle;
use super::tokens::{Drawn, Follows, Kind};
use crate::api::blocks::Op;
use crate::maths::term::{Quotient, Term};
use crate::text::msg;

pub(super) const SIGN_MISSING: &str = msg!("A sign (+, -, * or /) is missing between two numbers.");

impl Parser<'_> {
    /// A sum, or two with an equals sign between them.
    pub(super) fn equation(&mut self) -> Parsed<Term> {
        let left = self.sum()?;
        if !self.takes(Kind::Equals) {
            return Ok(left);
        }
        let Some(mut right) = self.attempt(Self::sum)? else { return Ok(left) };
        if self.takes(Kind::Remainder) {
            right = match (left.parts(), right.whole(), self.take(Kind::whole)) {
                (Some((Term::Gap(_), Op::Div, _)), Some(_), Some(0)) => right,
                (Some((Term::Gap(_), Op::Div, by)), Some(times @ 0..), Some(left))
                    if by.whole() > Some(left) =>
                {
                    Term::Quotient(Quotient { times, left })
                }
                _ => stop!(
                    "Write it like ? / 5 = 3 r 2, with a remainder that is less than the divisor."
                ),
            };
        }
        Ok(Term::equation(left, right))
    }

    pub(super) fn sum(&mut self) -> Parsed<Term> {
        let start = self.at;
        let mut left = self.product()?;
        while let Some(Kind::Sign(op @ (Op::Add | Op::Sub))) = self.peek(0) {
            let Some(right) = self.after_sign(Self::product)? else { break };
            self.refuse_a_time_as_a_division(start)?;
            left = match right {
                Term::Percent(rate) if !is_share(&left) => {
                    self.as_on_a_calculator(left, op, *rate)?
                }
                right => Term::operation(left, op, right),
            };
        }
        Ok(left)
    }

    /// What follows the next sign. A word or a colon may not have been a sign after all.
    fn after_sign(&mut self, read: fn(&mut Self) -> Parsed<Term>) -> Parsed<Option<Term>> {
        let may_be_none = self.token().is_some_and(|it| it.is_word() || it.kind == Kind::Colon);
        let found = self.attempt(|parser| {
            parser.at += 1;
            read(parser)
        })?;
        if found.is_none() && !may_be_none { Err(Stop::Miss) } else { Ok(found) }
    }

    /// Nobody adds `9:45` to anything as a division that does not come out.
    fn refuse_a_time_as_a_division(&self, start: usize) -> Parsed<()> {
        let is_bare =
            |at: &usize| !matches!(self.tokens.get(at + 3).map(|it| it.kind), Some(Kind::Close(_)));
        let mut times =
            (start..self.at).filter(is_bare).filter_map(|at| settle::time_at(&self.tokens[at..]));
        match times.find(|it| (it.minutes / 60).checked_rem(it.minutes % 60) != Some(0)) {
            Some(time) => stop!(
                "{time} can be read in two ways. Add a length of time with its unit, as in {time} + 30 min, or divide with /.",
                time
            ),
            None => Ok(()),
        }
    }

    /// A pocket calculator makes 92 of `80 + 15%`, and a spreadsheet 80.15. Only in so plain a
    /// question is the first surely meant: a test paper makes 0.75 of `0.5 + 25%`.
    fn as_on_a_calculator(&self, base: Term, op: Op, rate: Term) -> Parsed<Term> {
        let is_plain = base.whole().is_some() || matches!(base, Term::Measure(..));
        if is_plain && !matches!(self.peek(0), Some(Kind::Sign(_) | Kind::Close(_))) {
            return Ok(Term::Change(base.into(), op, rate.into()));
        }
        stop!(
            "{base} {sign} {rate}% can be read in two ways. Say what the percentage is of, as in \
             80 {sign} 15% of 80, or write it as a decimal.",
            base,
            sign = op.sign(),
            rate
        )
    }

    fn product(&mut self) -> Parsed<Term> {
        let mut left = self.between_words()?;
        let mut has_just_divided = false;
        loop {
            let sign = match self.peek(0) {
                Some(Kind::Sign(op)) if op.binds_tightly() => Some(op),
                Some(Kind::Slash { .. } | Kind::Colon | Kind::Over) => Some(Op::Div),
                _ if self.is_side_by_side() => None,
                _ => return Ok(left),
            };
            let (is_over, starts_in_digits) = (
                self.peek(0) == Some(Kind::Over),
                self.tokens.get(self.at + 1).is_some_and(|it| !it.is_word()),
            );
            // The `x` of `2x + 3` is no times sign.
            if self.token().is_some_and(|it| it.letter().is_some())
                && self.peek(1) == Some(Kind::Sign(Op::Add))
                && sign.is_some()
            {
                return Ok(left);
            }
            let start = self.at;
            let right = if sign.is_some() {
                self.after_sign(Self::between_words)?
            } else {
                self.attempt(Self::signed)?
            };
            let Some(right) = right else { return Ok(left) };
            let is_bare_of = matches!(right, Term::Of(..))
                && starts_in_digits
                && !matches!(self.tokens[start + 1].kind, Kind::Open(_));
            let unclear = match (sign, &right) {
                (None, _) if has_just_divided => Some((left.clone(), &right)),
                (Some(Op::Div), Term::Of(share, amount)) if is_bare_of => {
                    Some((Term::operation(left.clone(), Op::Div, (**share).clone()), &**amount))
                }
                _ => None,
            };
            if let Some((left, right)) = unclear {
                stop!(
                    "That can be read in two ways: is it {left} first, and then × ({right})? \
                     Add brackets or a * to say.",
                    left,
                    right
                );
            }
            has_just_divided = sign == Some(Op::Div);
            left = if is_over {
                Term::Over(left.into(), right.into())
            } else {
                Term::operation(left, sign.unwrap_or(Op::Mul), right)
            };
        }
    }

    /// Whether the next value multiplies the last without a sign, as in `4(2 + 3)`, `2√9` and `3n`.
    /// The brackets of `(2) 3 + 4` number a question, and those of `3 + 4 (2)` give its marks.
    fn is_side_by_side(&self) -> bool {
        let (Some(last), Some(next)) = (self.tokens[..self.at].last(), self.token()) else {
            return false;
        };
        let is_marks =
            matches!((self.peek(1), self.peek(2)), (Some(Kind::Number(_)), Some(Kind::Close(_))));
        let is_figure =
            |kind| matches!(kind, Kind::Number(_) | Kind::Close(_) | Kind::Gap(Drawn::Letter(_)));
        match next.kind {
            _ if !is_figure(last.kind) || last.is_word() && last.letter().is_none() => false,
            // These brackets stand for the stroke of a fraction, and were not typed.
            Kind::Open(_) => {
                !(is_marks && next.follows == Follows::Space)
                    && next.typed.starts_with(['(', '[', '{'])
            }
            Kind::Root(_) | Kind::Gap(Drawn::Letter(_)) => true,
            Kind::Number(_) => {
                matches!(last.kind, Kind::Close(_)) && next.follows == Follows::Nothing
            }
            _ => false,
        }
    }

    /// One number, fraction or bracket, with its sign, its power and what it is a part of. A minus
    /// sign is taken after a power, so `-3^2` is -9.
    pub(super) fn signed(&mut self) -> Parsed<Term> {
        // Of the words for a sign, only those for minus can be the sign of a number.
        if self.token().is_some_and(|it| it.is_word() && it.kind == Kind::Sign(Op::Add)) {
            return Err(Stop::Miss);
        }
        if self.takes(Kind::Sign(Op::Add)) {
            return self.signed();
        }
        if self.takes(Kind::Sign(Op::Sub)) {
            return Ok(Term::Negative(self.signed()?.into()));
        }
        let share = self.raised()?;
        if self.peek(0) != Some(Kind::Of)
            || share.whole().is_some()
            || matches!(share, Term::Measure(..))
        {
            return Ok(share);
        }
        let amount = self.after_sign(|parser| match parser.lone_unit() {
            Some(one) => Ok(one),
            None => parser.signed(),
        })?;
        Ok(amount.map_or(share.clone(), |amount| Term::Of(share.into(), amount.into())))
    }

    pub(super) fn raised(&mut self) -> Parsed<Term> {
        if let Some(phrase) = self.phrase()? {
            if !matches!(phrase, Term::Gap(_)) {
                return Ok(phrase);
            }
            return self.with_powers(phrase);
        }
        let value = self.quantity()?;
        self.with_powers(value)
    }

    fn with_powers(&mut self, mut term: Term) -> Parsed<Term> {
        loop {
            term = match self.peek(0) {
                Some(Kind::Percent) => Term::Percent(term.into()),
                Some(Kind::Raised(n) | Kind::RaisedInWords(n)) => {
                    Term::Power(term.into(), Box::new(n.into()))
                }
                _ => break,
            };
            self.at += 1;
        }
        if !self.takes(Kind::Power) {
            return Ok(term);
        }
        self.takes(Kind::Of);
        Ok(Term::Power(term.into(), self.exponent()?.into()))
    }

    fn exponent(&mut self) -> Parsed<Term> {
        match self
            .take(|it| if let Kind::Sign(op @ (Op::Add | Op::Sub)) = it { Some(op) } else { None })
        {
            Some(Op::Sub) => Ok(Term::Negative(self.exponent()?.into())),
            Some(_) => self.exponent(),
            None => self.raised(),
        }
    }

    pub(super) fn operand(&mut self) -> Parsed<Term> {
        let Some(kind) = self
            .take(|it| Some(it).filter(|it| it.starts_operand() && !matches!(it, Kind::Unit(_))))
        else {
            return self.miss(msg!("A number is missing. Write it like 22 - 70."));
        };
        Ok(match kind {
            Kind::Number(number) => Term::Number(number),
            Kind::Time(time) => Term::Time(time),
            Kind::Gap(Drawn::Letter(letter)) => Term::Gap(letter),
            Kind::Root(degree) => Term::Root(degree, self.operand()?.into()),
            Kind::Open(closing) => {
                let inner = self.sum()?;
                match self.peek(0) {
                    _ if self.takes(Kind::Close(closing)) => inner,
                    Some(Kind::Number(_) | Kind::Gap(_)) => return self.miss(SIGN_MISSING),
                    _ => return self.miss(msg!("An opening bracket has no closing one.")),
                }
            }
            _ => Term::GAP,
        })
    }
}

/// Whether it is 1 or made of percentages, so that a percentage can simply be added to it.
fn is_share(term: &Term) -> bool {
    match term {
        Term::Percent(_) => true,
        Term::Number(number) => number.value == 1.into(),
        Term::Negative(inner) => matches!(**inner, Term::Percent(_)),
        Term::Operation(a, Op::Add | Op::Sub, b) => is_share(a) && matches!(**b, Term::Percent(_)),
        _ => false,
    }
}
