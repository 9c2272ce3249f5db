//! Numbers in a list, where a comma or a space may stand between two numbers or inside one.

use super::phrases::Plain;
use super::tokens::{self, Drawn, Token};
use super::{Ask, MOST_NUMBERS, fractions, numerals};
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::maths::term::Form;
use crate::text::typed::DecimalMark;
use crate::text::{Refusal, refuse, tr};

/// A list has one separator. It is the first of these under which the whole list can be read.
const SEPARATORS: [&str; 4] = [";", ", ", " ", ","];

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

/// Whether `text` can only be a list. Read as a sum, `95 100 105 ?` would be one number.
pub(super) fn is_surely_one(text: &str) -> bool {
    let is_spaced = text.strip_suffix(" ?").is_some_and(|row| !row.contains(['-', '/', 'x', '(']));
    !text.contains(['+', '*', '×', '·', '÷', ':', '=', '^', '%', '∘'])
        && (text.contains(", ") || text.contains(';') || (is_spaced && text.split(' ').count() > 3))
}

pub(super) fn read(plain: &Plain) -> Result<List, Refusal> {
    let text = plain.text.trim();
    let text =
        text.rsplit_once('=').filter(|(_, end)| end.trim_matches([' ', '?', '_']).is_empty());
    let text = text.map_or(plain.text.trim(), |(list, _)| list.trim_end());
    let text = text.strip_suffix(")?").or(text.strip_suffix(')')).map_or(text, |open| {
        open.strip_prefix('(').filter(|inside| !inside.contains(')')).unwrap_or(text)
    });
    let mut refusal = Refusal::new(tr!("Give two numbers or more, such as 8 24 or 3, 6, ?, 12."));
    for separator in SEPARATORS.into_iter().filter(|separator| text.contains(separator)) {
        let separated = text.replace(separator, ";");
        match numerals::decimal_mark(&separated)
            .and_then(|mark| Ok((mark, split(&separated, mark)?)))
        {
            Ok((DecimalMark::Comma, Some(_))) if separator == ", " => refuse!(
                "Those commas can be read in two ways. Put ; between decimals: 0,5; 1; 1,5."
            ),
            Ok((_, Some(list))) => return with_next(list, plain.asks),
            Ok((_, None)) => {}
            Err(refused) => refusal = refused,
        }
    }
    Err(refusal)
}

/// The list whose items `;` separates, unless it has too few numbers.
fn split(text: &str, mark: DecimalMark) -> Result<Option<List>, Refusal> {
    let is_thousands =
        |item: &str| item.len() == 3 && item.starts_with('0') && !item.contains(['.', ',', '/']);
    if text.split(';').any(|item| is_thousands(item.trim())) {
        refuse!("Commas and spaces separate the numbers here: write 1000, not 1,000.");
    }
    let mut tokens = tokens::read(text, mark)?;
    let is_gap = |token: &Token| matches!(token, Token::Gap(_) | Token::X { .. });
    // After a gap, a question mark only ends the question, and dots say that the row goes on.
    while let [before @ .., Token::Gap(Drawn::Dots)]
    | [before @ .., Token::Gap(_) | Token::Number(_), Token::Gap(Drawn::QuestionMark)] =
        &tokens[..]
        && (before.iter().any(is_gap) || matches!(tokens[before.len()..], [Token::Gap(_), _]))
    {
        tokens.pop();
    }
    let mut list = List { numbers: Vec::new(), gap: None, has_decimals: false };
    for item in tokens.split_inclusive(|token| *token == Token::Separator || is_gap(token)) {
        let ends_in_gap = item.last().is_some_and(is_gap);
        let ends_in_mark = ends_in_gap || item.last() == Some(&Token::Separator);
        list.push(&item[..item.len() - usize::from(ends_in_mark)])?;
        if ends_in_gap && list.gap.replace(list.numbers.len()).is_some() {
            refuse!("Give a row of numbers with one gap, such as 3, 6, 12, ?, 48.");
        }
    }
    if list.numbers.len() > MOST_NUMBERS {
        refuse!(
            "That is too long: give up to {most_numbers} numbers.",
            most_numbers = MOST_NUMBERS
        );
    }
    Ok((list.numbers.len() >= 2).then_some(list))
}

impl List {
    fn push(&mut self, item: &[Token]) -> Result<(), Refusal> {
        let (sign, size) = match item {
            [] => return Ok(()),
            [Token::Sign(op @ (Op::Add | Op::Sub)), size @ ..] => (*op, size),
            size => (Op::Add, size),
        };
        let Some(number) = fractions::lone_number(size) else {
            refuse!("Give a list of numbers with a comma between each two, such as 3, 6, 12.");
        };
        self.has_decimals |= number.form == Form::Decimal;
        self.numbers.push(Exact::from(0).apply(sign, number.value)?);
        Ok(())
    }
}

/// "What comes next?" puts a gap at the end.
fn with_next(list: List, asks: Option<Ask>) -> Result<List, Refusal> {
    let end = list.numbers.len();
    match (asks, list.gap) {
        (Some(Ask::NextTerm), Some(gap)) if gap < end => {
            refuse!("That asks for two numbers: the one in the gap, and the next. Ask for one.")
        }
        (Some(Ask::NextTerm), _) => Ok(List { gap: Some(end), ..list }),
        _ => Ok(list),
    }
}
