//! The order of operations. What people read in two ways is refused.

use super::{Ask, Problem, Shape, Token};
use crate::api::blocks::Op;
use crate::maths::term::{Number, Term};
use crate::maths::working;
use crate::text::{Refusal, refuse};

pub(super) fn parse(tokens: &[Token], mut asks: Option<Ask>) -> Result<Problem, Refusal> {
    let mut parser = Parser { rest: tokens, last: None };
    let left = parser.sum()?;
    let shape = if parser.takes(Token::To) {
        let result = parser.sum()?;
        let falls = working::value(&result)? < working::value(&left)?;
        let op = if falls { Op::Sub } else { Op::Add };
        Shape::Equation(Term::change(left, op, Term::Gap), result)
    } else if parser.takes(Token::Equals) {
        let mut right = parser.sum()?;
        if parser.takes(Token::Remainder) {
            (right, asks) = (with_remainder(&left, &right, &parser.sum()?)?, Some(Ask::Dividend));
        }
        Shape::Equation(left, right)
    } else {
        Shape::Sum(left)
    };
    match parser.rest.first() {
        None => Ok(Problem { shape, asks }),
        Some(Token::Close(_)) => refuse!("A closing bracket has no opening one."),
        Some(Token::Equals) => refuse!("Use one equals sign, as in 7 * ? = 56."),
        Some(Token::Separator) => refuse!("Give one question at a time, or one on each line."),
        Some(_) => refuse!("A sign (+, -, * or /) is missing between two numbers."),
    }
}

/// The `3 r 2` of `? / 5 = 3 r 2` is 3 2/5.
fn with_remainder(division: &Term, times: &Term, left_over: &Term) -> Result<Term, Refusal> {
    let divisor = match division.parts() {
        Some((Term::Gap, Op::Div, divisor)) => divisor.whole(),
        _ => None,
    };
    match (divisor, times.whole(), left_over.whole()) {
        (Some(divisor), Some(times @ 0..), Some(left_over @ 0..)) if left_over < divisor => {
            Number::fraction(times, left_over, divisor).map(Term::Number)
        }
        _ => {
            refuse!("Write it like ? / 5 = 3 r 2, with a remainder that is less than the divisor.")
        }
    }
}

struct Parser<'a> {
    rest: &'a [Token],
    last: Option<Token>,
}

impl Parser<'_> {
    fn next(&mut self) -> Option<Token> {
        self.last = self.rest.split_off_first().copied();
        self.last
    }

    fn takes(&mut self, token: Token) -> bool {
        self.rest.first() == Some(&token) && self.next().is_some()
    }

    fn sum(&mut self) -> Result<Term, Refusal> {
        let mut left = self.product()?;
        while let [sign @ (Token::Sign(Op::Add | Op::Sub) | Token::Change(_) | Token::Apart), ..] =
            *self.rest
        {
            self.next();
            left = match (sign, self.product()?) {
                (Token::Change(op), Term::Percent(rate)) => Term::change(left, op, *rate),
                (Token::Change(op), Term::Number(by))
                    if by.is_fraction() && left.decimal().is_some() =>
                {
                    let (sum, by) = (format!("{left} {}", op.sign()), by.written());
                    refuse!(
                        "That can be read in two ways. Write {sum} {by} of {left}, or {sum} {by}.",
                        sum,
                        by,
                        left
                    )
                }
                (Token::Sign(op), Term::Percent(rate)) if !is_share(&left) => {
                    self.as_on_a_calculator(left, op, *rate)?
                }
                (Token::Sign(op) | Token::Change(op), right) => Term::operation(left, op, right),
                (_, right) if working::value(&left)? < working::value(&right)? => {
                    Term::operation(right, Op::Sub, left)
                }
                (_, right) => Term::operation(left, Op::Sub, right),
            };
        }
        Ok(left)
    }

    /// A pocket calculator makes 92 of `80 + 15%`, and a spreadsheet 80.15. Only in so plain a
    /// question is the first surely meant: a test paper makes 0.75 of `0.5 + 25%`.
    fn as_on_a_calculator(&self, base: Term, op: Op, rate: Term) -> Result<Term, Refusal> {
        if base.whole().is_some() && matches!(self.rest, [] | [Token::Equals, ..]) {
            return Ok(Term::change(base, op, rate));
        }
        let sign = op.sign();
        refuse!(
            "{base} {sign} {rate}% can be read in two ways. Say what the percentage is of, as in \
             80 {sign} 15% of 80, or write it as a decimal.",
            base,
            sign,
            rate
        )
    }

    fn product(&mut self) -> Result<Term, Refusal> {
        let mut left = self.signed()?;
        let mut has_just_divided = false;
        loop {
            let (op, has_sign) = match self.rest.first() {
                Some(Token::Sign(op)) if op.binds_tightly() => (*op, true),
                Some(Token::Slash { .. }) => (Op::Div, true),
                Some(Token::Of | Token::Beside | Token::Open(_) | Token::Root) => (Op::Mul, false),
                Some(Token::Number(_)) if matches!(self.last, Some(Token::Close(_))) => {
                    (Op::Mul, false)
                }
                _ => return Ok(left),
            };
            if !self.rest[0].starts_operand() {
                self.next();
            }
            let right = self.signed()?;
            if !has_sign && has_just_divided {
                refuse!(
                    "That can be read in two ways: is it {left} first, and then × ({right})? \
                     Add brackets or a * to say.",
                    left,
                    right
                );
            }
            has_just_divided = op == Op::Div;
            left = Term::operation(left, op, right);
        }
    }

    /// A minus sign is taken after a power, so `-3^2` is -9.
    fn signed(&mut self) -> Result<Term, Refusal> {
        if self.takes(Token::Sign(Op::Add)) {
            return self.signed();
        }
        if self.takes(Token::Sign(Op::Sub)) {
            return Ok(Term::Negative(Box::new(self.signed()?)));
        }
        let mut term = self.operand()?;
        loop {
            term = match self.rest.first() {
                Some(Token::Percent) => Term::Percent(Box::new(term)),
                Some(Token::Raised(n) | Token::RaisedInWords(n)) => Term::power(term, integer(*n)),
                _ => break,
            };
            self.next();
        }
        Ok(if self.takes(Token::Power) { Term::power(term, self.signed()?) } else { term })
    }

    fn operand(&mut self) -> Result<Term, Refusal> {
        match self.next() {
            Some(Token::Number(number)) => Ok(Term::Number(number)),
            Some(Token::Gap(_)) => Ok(Term::Gap),
            Some(Token::Root) => Ok(Term::Root(Box::new(self.operand()?))),
            Some(Token::Open(closing)) => {
                let inner = self.sum()?;
                match self.next() {
                    Some(Token::Close(found)) if found == closing => Ok(inner),
                    Some(Token::Number(_) | Token::Gap(_)) => {
                        refuse!("A sign (+, -, * or /) is missing between two numbers.")
                    }
                    _ => {
                        refuse!("An opening bracket has no closing one. Add a {closing}.", closing)
                    }
                }
            }
            _ => refuse!("A number is missing. Write it like 22 - 70."),
        }
    }
}

fn integer(value: i64) -> Term {
    let size = Term::Number(Number::whole(value.abs()));
    if value < 0 { Term::Negative(Box::new(size)) } else { size }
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
