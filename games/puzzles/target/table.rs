//! The tiles that are left, and what a typed sum does to them.

use super::search::{Rules, Value, tile};
use crate::api::blocks::Op;
use crate::maths::problem::Problem;
use crate::maths::term::{Number, Style, Term};
use crate::text::{Refusal, join, list, refuse, tr, typed};

#[derive(Clone)]
pub(super) struct Table {
    pub(super) tiles: Vec<Value>,
    rules: Rules,
}

/// What a typed sum came to.
pub(super) struct Played {
    /// In its standard spelling.
    pub(super) sum: String,
    pub(super) value: Value,
    pub(super) operations: usize,
}

impl Table {
    pub(super) fn new(tiles: &[i64], rules: Rules) -> Self {
        Self { tiles: tiles.iter().map(|&tile| tile.into()).collect(), rules }
    }

    /// The table with the tiles of the `typed` sum replaced by its result, which comes first.
    pub(super) fn after(&self, typed: &str) -> Result<(Self, Played), Refusal> {
        let (sum, claim) =
            typed.split_once('=').map_or((typed, ""), |(sum, claim)| (sum, claim.trim()));
        self.after_sum(sum, claim).or_else(|refusal| {
            // `6/1/4` is 6 divided by the tile 1/4, if that is on the table.
            let fractions = self.tiles.iter().filter(|tile| !tile.is_integer());
            let bracketed = fractions.fold(sum.to_owned(), |sum, it| {
                sum.replace(&format!("/{it}"), &format!("/({it})"))
            });
            self.after_sum(&bracketed, claim).map_err(|_| refusal)
        })
    }

    fn after_sum(&self, sum: &str, claim: &str) -> Result<(Self, Played), Refusal> {
        let problem = Problem::read(sum)
            .ok()
            .or_else(|| typed::number(sum).ok().map(|it| Term::from(it).into()));
        let Some(term) = problem.as_ref().and_then(|problem| problem.sum(&[])) else {
            let example = join(self.tiles.iter().take(2).map(|&it| tile(it)), " + ");
            refuse!("Type a sum of the tiles, such as {example}, or give up.", example);
        };
        let mut left = self.clone();
        let (sum, value) = left.take(term, self)?;
        let operations = self.tiles.len() - left.tiles.len() - 1;
        if !claim.is_empty() && claim != value.to_string() {
            refuse!(
                "{sum} is {value}, not {claim}.",
                sum,
                value,
                claim = crate::text::quote(claim).trim_matches('\'')
            );
        }
        left.tiles.insert(0, value);
        Ok((left, Played { sum, value, operations }))
    }

    /// Works `term` out, and takes its tiles away from what is left of the `whole` table.
    fn take(&mut self, term: &Term, whole: &Self) -> Result<(String, Value), Refusal> {
        let literal = literal(term);
        if let Some(at) = self.tiles.iter().position(|&tile| Some(tile) == literal) {
            let value = self.tiles.remove(at);
            return Ok((tile(value), value));
        }
        let number = |value| Term::Number(Number::whole(value));
        let (left, op, right) = match (term, literal) {
            (Term::Operation(left, op, right), _) => ((**left).clone(), *op, (**right).clone()),
            (&Term::Number(Number { style: Style::Fraction { whole: 0, top, bottom }, .. }), _) => {
                (number(top), Op::Div, number(bottom))
            }
            (_, Some(value)) => return Err(whole.lacks(value)),
            _ => refuse!("Use only the tiles, with + - * / and brackets."),
        };
        let before = self.tiles.len();
        let (a_text, a) = self.take(&left, whole)?;
        let between = self.tiles.len();
        let (b_text, b) = self.take(&right, whole)?;
        let bracketed =
            |text: String, tiles: usize| if tiles > 1 { format!("({text})") } else { text };
        let runs_on =
            left.parts().is_some_and(|(_, inner, _)| inner.binds_tightly() || !op.binds_tightly());
        let a_text = if runs_on { a_text } else { bracketed(a_text, before - between) };
        let text =
            format!("{a_text} {} {}", op.key(), bracketed(b_text, between - self.tiles.len()));
        Ok((text, self.apply(a, op, b)?))
    }

    fn apply(&self, a: Value, op: Op, b: Value) -> Result<Value, Refusal> {
        let value = match op {
            Op::Add => a + b,
            Op::Sub => a - b,
            Op::Mul => a * b,
            Op::Div if b == 0.into() => refuse!("Nothing can be divided by 0."),
            Op::Div => a / b,
        };
        match self.rules {
            Rules::SixTiles if !value.is_integer() => {
                refuse!("{a} / {b} is not a whole number, and each step must give one.", a, b)
            }
            Rules::SixTiles if value <= 0.into() => {
                refuse!("{a} - {b} is not above zero, and each step must be.", a, b)
            }
            _ => Ok(value),
        }
    }

    fn lacks(&self, value: Value) -> Refusal {
        Refusal::new(match self.tiles.iter().filter(|&&tile| tile == value).count() {
            0 => tr!(
                "There is no tile {value}. You have {tiles}.",
                value,
                tiles = list(&self.tiles, "and")
            ),
            1 => tr!("That uses {value} twice, and each tile can be used only once.", value),
            many => {
                tr!("That uses {value} too often: there are only {many} such tiles.", value, many)
            }
        })
    }
}

/// The value of `term`, if it is written as one number.
fn literal(term: &Term) -> Option<Value> {
    match term {
        // `8/4` is a division of two tiles, even if there is a tile 2.
        Term::Number(Number { style: Style::Fraction { bottom, .. }, value })
            if *bottom != value.bottom() || value.is_whole() =>
        {
            None
        }
        Term::Number(Number { value, .. }) => Some(Value::new(value.top(), value.bottom())),
        Term::Negative(term) => literal(term).map(|value| -value),
        _ => None,
    }
}
