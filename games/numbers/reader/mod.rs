//! Any arithmetic that people bring, read and worked out exactly.
//!
//! Text becomes `tokens`, which `grammar` makes into a `term` or two. `working` finds a value
//! step by step, and `solve` finds a missing number.

mod fractions;
mod grammar;
#[path = "../working/notation.rs"]
mod number;
#[path = "../working/power.rs"]
mod power;
#[path = "../working/solve.rs"]
mod solve;
#[path = "../working/steps.rs"]
mod steps;
#[path = "../term.rs"]
mod term;
mod tokens;
#[path = "../working/mod.rs"]
mod working;

use super::exact::Exact;
use crate::text::{Refusal, refuse, typed};
use number::{Form, Notation, Number};
use term::Term;
use tokens::Token;
use working::Working;

/// A question that has been worked out.
pub(crate) struct Worked {
    /// The question as it was understood, in a form that can be typed again.
    pub(crate) reading: String,
    pub(crate) lines: Vec<String>,
    pub(crate) value: Exact,
    /// The value as a whole number, a decimal or a fraction, as suits the question.
    pub(crate) answer: String,
}

pub(crate) fn work_out(question: &str) -> Result<Worked, Refusal> {
    let tokens = fractions::join(&tokens::read(question)?)?;
    let asks_for_decimals = |token: &Token| match token {
        Token::Number(number) => number.form == Form::Decimal,
        token => *token == Token::Percent,
    };
    let has_decimals = tokens.iter().any(asks_for_decimals);
    let notation = if has_decimals { Notation::Decimals } else { Notation::Fractions };
    let mut working = Working::new(notation);
    let (reading, value) = match grammar::parse(&tokens)? {
        (left, Some(right)) => {
            (format!("{left} = {right}"), solve::missing_number(&left, &right, &mut working)?)
        }
        (term, None) if term.gaps() > 0 => {
            refuse!("A missing number needs an equals sign, as in 7 * ? = 56.")
        }
        (term, None) => (term.to_string(), value_of(&term, &mut working)?),
    };
    let mut lines = working.into_lines();
    if lines.len() > 1 {
        lines.insert(0, format!("The question is {reading}"));
    }
    Ok(Worked { reading, lines, value, answer: notation.write(value) })
}

/// Whether `question` has a ÷ between two fractions, as in `3/4 ÷ 2/3`.
pub(crate) fn divides_fractions(question: &str) -> bool {
    tokens::read(question).is_ok_and(|tokens| fractions::has_division(&tokens))
}

/// Refuses a question with both `2,5` and `1,600`. Where a comma is a decimal point, the second
/// could be 1.6.
pub(crate) fn check_commas(question: &str) -> Result<(), Refusal> {
    let question = typed::normalise(question);
    let pieces = question.split(|c: char| !c.is_ascii_digit() && c != ',' && c != '.');
    let with_comma = pieces.filter(|piece| piece.contains(',') && !piece.contains('.'));
    let forms =
        Vec::from_iter(with_comma.filter_map(|text| Some((text, Number::read(text).ok()?.form))));
    let first = |wanted| forms.iter().find(|(_, form)| *form == wanted);
    if let (Some((whole, _)), Some((decimal, _))) = (first(Form::Whole), first(Form::Decimal)) {
        refuse!("Beside {decimal}, {whole} can be read in two ways. Write decimals with a point.");
    }
    Ok(())
}

fn value_of(term: &Term, working: &mut Working) -> Result<Exact, Refusal> {
    let value = working.value(term)?;
    if working.is_empty() {
        if value.is_whole() || !term.to_string().contains('/') {
            refuse!("{term} is a number already. Give something to work out, such as 22 - 70.");
        }
        working.say(format!("{value} is in lowest terms already."));
    }
    Ok(value)
}
