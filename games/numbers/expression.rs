//! Whole-number arithmetic as people write it.

use std::fmt;
use std::iter::Peekable;

use crate::api::values::{Op, Part};
use crate::text::{Refusal, join, quote, refuse, typed};

/// The working for more numbers than this would not fit four lines.
const MOST_NUMBERS: usize = 8;
const MOST_TOKENS: usize = 60;

/// One operation on two known numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) a: i64,
    pub(crate) op: Op,
    pub(crate) b: i64,
    pub(crate) value: i64,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.a, self.op.sign(), bracket_negative(self.b))
    }
}

pub(crate) fn bracket_negative(number: i64) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}

/// An expression that is known to have an exact value.
#[derive(Clone, Debug)]
pub(crate) struct Expression {
    value: i64,
    parts: Option<Box<(Expression, Op, Expression)>>,
}

impl From<i64> for Expression {
    fn from(value: i64) -> Self {
        Self { value, parts: None }
    }
}

impl Expression {
    pub(crate) fn of(a: impl Into<Self>, op: Op, b: impl Into<Self>) -> Result<Self, Refusal> {
        let (a, b) = (a.into(), b.into());
        Ok(Self { value: op.apply(a.value, b.value)?, parts: Some(Box::new((a, op, b))) })
    }

    pub(crate) fn value(&self) -> i64 {
        self.value
    }

    /// The last operation and what it works on, unless this is a bare number.
    pub(crate) fn parts(&self) -> Option<&(Self, Op, Self)> {
        self.parts.as_deref()
    }

    /// The operations in an order in which they can be done.
    pub(crate) fn steps(&self) -> Vec<Step> {
        let Some((a, op, b)) = self.parts() else { return Vec::new() };
        let last = Step { a: a.value, op: *op, b: b.value, value: self.value };
        [a.steps(), b.steps(), vec![last]].concat()
    }

    /// The expression with schoolbook signs, and each number as `name` gives it.
    pub(crate) fn spelled(&self, name: fn(i64) -> String) -> String {
        let in_print = |part| match part {
            Part::Sign(op) => format!(" {} ", op.sign()),
            part => part.to_string(),
        };
        self.write(&|number| Part::Text(name(number))).into_iter().map(in_print).collect()
    }

    /// The numbers and signs in reading order, with only the brackets that are needed.
    pub(crate) fn written(&self) -> Vec<Part> {
        self.write(&Part::Number)
    }

    fn write(&self, number: &impl Fn(i64) -> Part) -> Vec<Part> {
        let Some((a, op, b)) = self.parts() else { return vec![number(self.value)] };
        let inner = |part: &Self| part.parts().map(|(_, op, _)| op.binds_tightly());
        let bracketed = |parts| [vec![Part::OpenBracket], parts, vec![Part::CloseBracket]].concat();
        let (mut left, mut right) = (a.write(number), b.write(number));
        if op.binds_tightly() && inner(a) == Some(false) {
            left = bracketed(left);
        }
        let starts_with_minus = matches!(right[..], [Part::Number(..0), ..]);
        if inner(b).is_some_and(|tight| op.binds_tightly() || !tight) || starts_with_minus {
            right = bracketed(right);
        }
        [left, vec![Part::Sign(*op)], right].concat()
    }

    pub(crate) fn parse(text: &str) -> Result<Self, Refusal> {
        let tokens = tokens(&typed::question(text))?;
        let numbers = tokens.iter().filter(|token| matches!(token, Token::Number(_))).count();
        if numbers > MOST_NUMBERS || tokens.len() > MOST_TOKENS {
            refuse!("That is too long. Use at most {MOST_NUMBERS} numbers.");
        }
        let mut tokens = tokens.into_iter().peekable();
        let expression = chain(&mut tokens, false)?;
        match tokens.next() {
            None => Ok(expression),
            Some(Token::Close) => refuse!("A closing bracket has no opening one."),
            Some(_) => refuse!("A sign (+, -, * or /) is missing between two numbers."),
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(self.written(), ""))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(i64),
    Op(Op),
    Open,
    Close,
}

type Tokens = Peekable<std::vec::IntoIter<Token>>;

fn tokens(mut text: &str) -> Result<Vec<Token>, Refusal> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let mut len = first.len_utf8();
        tokens.push(match first {
            '+' => Token::Op(Op::Add),
            '-' => Token::Op(Op::Sub),
            '*' | '×' | 'x' | '·' => Token::Op(Op::Mul),
            '/' | '÷' | ':' => Token::Op(Op::Div),
            '(' => Token::Open,
            ')' => Token::Close,
            '0'..='9' => {
                len =
                    text.find(|c| !matches!(c, '0'..='9' | ',' | '.' | ' ')).unwrap_or(text.len());
                Token::Number(typed::operand(&text[..len])?)
            }
            _ => refuse!("Cannot read {}. Use whole numbers with +, -, * and /.", quote(text)),
        });
        text = text[len..].trim_start();
    }
    Ok(tokens)
}

/// Reads operands that are joined by × and ÷ if `tight`, and otherwise by + and −.
fn chain(tokens: &mut Tokens, tight: bool) -> Result<Expression, Refusal> {
    let part = |tokens: &mut Tokens| if tight { operand(tokens) } else { chain(tokens, true) };
    let mut left = part(tokens)?;
    let joins = |token: &Token| matches!(token, Token::Op(op) if op.binds_tightly() == tight);
    while let Some(Token::Op(op)) = tokens.next_if(joins) {
        left = Expression::of(left, op, part(tokens)?)?;
    }
    Ok(left)
}

fn operand(tokens: &mut Tokens) -> Result<Expression, Refusal> {
    match tokens.next() {
        Some(Token::Number(number)) => Ok(number.into()),
        Some(Token::Op(Op::Add)) => operand(tokens),
        Some(Token::Op(Op::Sub)) => match operand(tokens)? {
            Expression { value, parts: None } => Ok((-value).into()),
            bracketed => Expression::of(-1, Op::Mul, bracketed),
        },
        Some(Token::Open) => {
            let inner = chain(tokens, false)?;
            if tokens.next() != Some(Token::Close) {
                refuse!("An opening bracket has no closing one.");
            }
            Ok(inner)
        }
        _ => refuse!("A number is missing. Write it like 22 - 70."),
    }
}
