//! The order of operations. What people read in two ways is refused.

use super::number::Number;
use super::term::Term;
use super::tokens::Token;
use crate::api::values::Op;
use crate::text::{Refusal, refuse};

/// A term, and the other side if it is an equation.
pub(super) fn parse(tokens: &[Token]) -> Result<(Term, Option<Term>), Refusal> {
    let mut parser = Parser { rest: tokens, last: None };
    let left = parser.sum()?;
    let right = if parser.takes(Token::Equals) { Some(parser.sum()?) } else { None };
    match parser.rest.first() {
        None => Ok((left, right)),
        Some(Token::Close(_)) => refuse!("A closing bracket has no opening one."),
        Some(Token::Equals) => refuse!("Use one equals sign, as in 7 * ? = 56."),
        Some(_) => refuse!("A sign (+, -, * or /) is missing between two numbers."),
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
        while let [Token::Sign(op @ (Op::Add | Op::Sub)), ..] = *self.rest {
            self.next();
            let right = self.product()?;
            // A pocket calculator makes 92 of 80 + 15%, and a spreadsheet 80.15.
            if matches!(right, Term::Percent(_)) && !is_share(&left) {
                let sign = op.sign();
                refuse!(
                    "{left} {sign} {right} can be read in two ways. Say what the percentage is of, \
                     as in 80 {sign} 15% of 80."
                );
            }
            left = Term::operation(left, op, right);
        }
        Ok(left)
    }

    fn product(&mut self) -> Result<Term, Refusal> {
        let mut left = self.signed()?;
        let mut has_just_divided = false;
        loop {
            let (op, has_sign) = match self.rest.first() {
                Some(Token::Sign(op)) if op.binds_tightly() => (*op, true),
                Some(Token::Slash { .. } | Token::Obelus) => (Op::Div, true),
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
                     Add brackets or a * to say."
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
            Some(Token::Gap) => Ok(Term::Gap),
            Some(Token::Root) => Ok(Term::Root(Box::new(self.operand()?))),
            Some(Token::Open(closing)) => {
                let inner = self.sum()?;
                match self.next() {
                    Some(Token::Close(found)) if found == closing => Ok(inner),
                    Some(Token::Number(_) | Token::Gap) => {
                        refuse!("A sign (+, -, * or /) is missing between two numbers.")
                    }
                    _ => refuse!("An opening bracket has no closing one. Add a {closing}."),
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
