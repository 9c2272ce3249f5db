//! The questions of the quizzes that deal no sums: a row, a list or one number.

use super::{ROW, read, tokens};
use crate::maths::exact::Exact;
use crate::maths::term::{Style, Term};
use crate::text::{Refusal, refuse};

/// Two numbers or more, and perhaps a gap among them.
pub(crate) struct List {
    pub(crate) numbers: Vec<Exact>,
    /// How many numbers come before the gap.
    pub(crate) gap: Option<usize>,
    pub(crate) has_decimals: bool,
}

impl List {
    /// The numbers, if each is whole.
    pub(crate) fn whole_numbers(&self) -> Option<Vec<i64>> {
        self.numbers.iter().map(|number| number.is_whole().then(|| number.top())).collect()
    }
}

/// The terms of a question of the quiz whose call has this `name`. Bare numbers have the `default`
/// meaning, so that `120 180` is two numbers to `gcd`.
fn terms_of(question: &str, name: &str, default: &'static str) -> Result<Vec<Term>, Refusal> {
    match read(question, Some(default))?.term {
        Term::Call(called, terms) if called == name => Ok(terms),
        _ => refuse!("That is a question of another game. Leave out the game's name."),
    }
}

pub(crate) fn row(question: &str) -> Result<List, Refusal> {
    list(terms_of(question, ROW, "row(all)")?)
}

pub(crate) fn gcd_list(question: &str) -> Result<List, Refusal> {
    list(terms_of(question, "gcd", "gcd(all)")?)
}

fn list(mut terms: Vec<Term>) -> Result<List, Refusal> {
    // "What comes next?" puts a gap of its own at the end.
    if let [.., Term::Call("next", _)] = terms[..] {
        terms.pop();
        if terms.last() != Some(&Term::GAP) && terms.contains(&Term::GAP) {
            refuse!("That asks for two numbers: the one in the gap, and the next. Ask for one.");
        }
        terms.extend((!terms.contains(&Term::GAP)).then_some(Term::GAP));
    }
    let is_decimal =
        |it: &Term| matches!(it, Term::Number(it) if matches!(it.style, Style::Decimal(_)));
    let numbers = Vec::from_iter(terms.iter().filter_map(Term::number));
    let gaps = terms.iter().filter(|it| **it == Term::GAP).count();
    match (numbers.len(), gaps) {
        (_, 2..) => refuse!("Give a row of numbers with one gap, such as 3, 6, 12, ?, 48."),
        (count, _) if count + gaps < terms.len() => {
            refuse!("Give a list of numbers with a comma between each two, such as 3, 6, 12.")
        }
        (..2, _) => refuse!("Give two numbers or more, such as 8 24 or 3, 6, ?, 12."),
        _ => Ok(List {
            numbers,
            gap: terms.iter().position(|it| *it == Term::GAP),
            has_decimals: terms.iter().any(|it| it.has(is_decimal)),
        }),
    }
}

/// The one term of a question such as `391` or `Is 391 prime?`, which has the `default` meaning.
pub(crate) fn term_of(question: &str, default: &'static str) -> Result<Term, Refusal> {
    let name = default.trim_end_matches("(it)");
    terms_of(question, name, default)?.pop().ok_or_else(|| tokens::unreadable(question))
}

pub(crate) fn whole_number(question: &str, default: &'static str) -> Result<i64, Refusal> {
    match term_of(question, default)?.whole() {
        Some(number) => Ok(number),
        None => refuse!("Give one whole number, such as 391."),
    }
}
