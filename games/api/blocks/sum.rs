//! The pieces that a question is written from.

use std::fmt;

/// One piece of a question. Written one after another, they make the question's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// Words.
    Text(String),
    /// A whole number.
    Number(i64),
    /// A number with a point, as it is written.
    Decimal(String),
    /// A top over a bottom. Each is a number, or is [`Unknown`](Self::Unknown).
    Fraction(Box<Part>, Box<Part>),
    /// A whole number and a fraction: `1 1/2`.
    Mixed(i64, i64, i64),
    /// The sign of an operation.
    Sign(Op),
    /// `=`
    Equals,
    /// Stands in for the number that is asked for, where that is written `?`.
    Unknown,
    /// `(`
    OpenBracket,
    /// `)`
    CloseBracket,
    /// Stands in for the hidden term of a progression, where it is written `..`.
    Gap,
    /// Stands between the terms of a row.
    Comma,
    /// Stands between numbers that are only listed together.
    Space,
}

impl Part {
    /// Whether it stands between two terms, so that a long question may be broken after it.
    pub fn separates(&self) -> bool {
        matches!(self, Self::Sign(_) | Self::Equals | Self::Comma | Self::Space)
    }
}

/// As it is typed, and as [`Game::parse`](crate::Game::parse) reads it back.
impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) | Self::Decimal(text) => f.write_str(text),
            Self::Number(number) => write!(f, "{number}"),
            Self::Fraction(top, bottom) => write!(f, "{top}/{bottom}"),
            Self::Mixed(whole, top, bottom) => write!(f, "{whole} {top}/{bottom}"),
            Self::Equals => f.write_str(" = "),
            Self::Unknown => f.write_str("?"),
            Self::Sign(op) => write!(f, " {} ", op.key()),
            Self::OpenBracket => f.write_str("("),
            Self::CloseBracket => f.write_str(")"),
            Self::Gap => f.write_str(".."),
            Self::Comma => f.write_str(","),
            Self::Space => f.write_str(" "),
        }
    }
}

/// One of the four operations of arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// `+`
    Add,
    /// `−`
    Sub,
    /// `×`
    Mul,
    /// `÷`
    Div,
}

impl Op {
    /// In the order in which they are taught.
    pub const ALL: [Self; 4] = [Self::Add, Self::Sub, Self::Mul, Self::Div];

    /// As a keyboard has it.
    pub fn key(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    /// As a schoolbook prints it.
    pub fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }
}
