//! A place in the tokens of a question, from which readings are tried in turn.

use super::numerals::Marks;
use super::table::Row;
use super::tokens::{Follows, Kind, Token};
use crate::text::Refusal;

/// A question with this many ways to try is given up. No real one comes near it.
const MOST_ATTEMPTS: u32 = 50_000;

/// One way to take what has several meanings.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) marks: Marks,
    /// Whether `and` is within a number, as in `two and a half`.
    pub(super) joins: bool,
    /// Whether `16:10` is a time.
    pub(super) clocks: bool,
    /// The letter that is the missing number.
    pub(super) letter: Option<char>,
}

pub(super) enum Stop {
    /// This way does not fit, and another may.
    Miss,
    /// No other way may be tried.
    Refused(Refusal),
}

pub(super) type Parsed<T> = Result<T, Stop>;

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Stops with a reason that is translated as by `tr!`.
macro_rules! stop {
    ($($reason:tt)+) => {
        return Err($crate::text::Refusal::new($crate::tr!($($reason)+)).into())
    };
}
pub(super) use stop;

pub(super) struct Parser<'a> {
    pub(super) tokens: &'a [Token<'a>],
    pub(super) at: usize,
    pub(super) rows: &'a [&'static Row],
    pub(super) reading: Reading,
    /// The miss that came furthest into the question, which is the likeliest to say what is wrong.
    pub(super) furthest: Option<(usize, &'static str)>,
    attempts: u32,
}

impl<'a> Parser<'a> {
    pub(super) fn new(tokens: &'a [Token<'a>], rows: &'a [&'static Row], reading: Reading) -> Self {
        Self { tokens, at: 0, rows, reading, furthest: None, attempts: 0 }
    }

    pub(super) fn token(&self) -> Option<&'a Token<'a>> {
        self.tokens.get(self.at)
    }

    pub(super) fn peek(&self, ahead: usize) -> Option<Kind> {
        self.tokens.get(self.at + ahead).map(|token| token.kind)
    }

    /// Whether the token so far `ahead` touches the one before it.
    pub(super) fn is_tight(&self, ahead: usize) -> bool {
        self.tokens.get(self.at + ahead).is_some_and(|token| token.follows == Follows::Nothing)
    }

    pub(super) fn takes(&mut self, kind: Kind) -> bool {
        self.take(|next| (next == kind).then_some(())).is_some()
    }

    pub(super) fn takes_text(&mut self, text: &str) -> bool {
        let is_next = self.token().is_some_and(|token| token.text == text);
        self.at += usize::from(is_next);
        is_next
    }

    /// What `read` makes of the next token, which is taken if that is anything.
    pub(super) fn take<T>(&mut self, read: impl FnOnce(Kind) -> Option<T>) -> Option<T> {
        self.peek(0).and_then(read).inspect(|_| self.at += 1)
    }

    /// What `read` finds. After a miss that is nothing, and no token has been taken.
    pub(super) fn attempt<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        self.attempts += 1;
        if self.attempts > MOST_ATTEMPTS {
            return Err(super::too_long().into());
        }
        let start = self.at;
        match read(self) {
            Err(Stop::Miss) => {
                self.at = start;
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    /// A miss, with what to say of it if no way fits.
    pub(super) fn miss<T>(&mut self, why: &'static str) -> Parsed<T> {
        if self.furthest.is_none_or(|(at, _)| at < self.at) {
            self.furthest = Some((self.at, why));
        }
        Err(Stop::Miss)
    }
}
