//! The numbers, signs and words of a question.

use super::number::Number;
use crate::api::values::Op;
use crate::numbers::answer::{self, Wanted};
use crate::text::{Refusal, quote, refuse, typed};

const MOST_NUMBERS: usize = 30;
/// This also limits how deep the reader recurses.
const MOST_TOKENS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    Number(Number),
    /// The missing number.
    Gap,
    Sign(Op),
    /// A `/`. It is tight if it has no space on either side.
    Slash {
        is_tight: bool,
    },
    /// A `÷`, which unlike `:` always divides whole fractions.
    Obelus,
    /// An `x`, until it is known to be a times sign or the missing number.
    X {
        follows_space: bool,
    },
    Of,
    /// The times sign that `2x` leaves out.
    Beside,
    Percent,
    Power,
    /// A power that is written in one piece, as `²` is.
    Raised(i64),
    /// `squared` or `cubed`. Unlike `²`, it applies to the whole of a fraction before it.
    RaisedInWords(i64),
    Root,
    /// A bracket. `Open` and `Close` both hold the closing character, so that they can be matched.
    Open(char),
    Close(char),
    Equals,
}

/// Where one spelling starts with another, the longer is first.
const SPELLINGS: &[(&[&str], Token)] = &[
    (&["?", "□", "☐", "▢", "…", "[]", "[ ]", "()", "( )", "what number", "what", "n"], Token::Gap),
    (&["**", "^", "to the power of", "to the power", "raised to the power of"], Token::Power),
    (&["+", "plus"], Token::Sign(Op::Add)),
    (&["-", "minus", "take away", "negative"], Token::Sign(Op::Sub)),
    (&["*", "×", "✕", "·", "⋅", "∙", "∗", "times", "multiplied by"], Token::Sign(Op::Mul)),
    (&[":", "divided by", "over"], Token::Sign(Op::Div)),
    (&["÷"], Token::Obelus),
    (&["of"], Token::Of),
    (&["%", "percent", "per cent"], Token::Percent),
    (&["squared"], Token::RaisedInWords(2)),
    (&["cubed"], Token::RaisedInWords(3)),
    (&["√", "sqrt", "the square root of", "square root of"], Token::Root),
    (&["=", "equals", "is equal to", "is", "makes"], Token::Equals),
    (&["("], Token::Open(')')),
    (&["["], Token::Open(']')),
    (&["{"], Token::Open('}')),
    (&[")"], Token::Close(')')),
    (&["]"], Token::Close(']')),
    (&["}"], Token::Close('}')),
];
const OPENINGS: [&str; 9] = [
    "what is",
    "what's",
    "what’s",
    "how much is",
    "calculate",
    "work out",
    "evaluate",
    "simplify",
    "solve",
];
const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];
const SUPERSCRIPTS: [char; 11] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁻'];

impl Token {
    pub(super) fn starts_operand(self) -> bool {
        matches!(self, Self::Number(_) | Self::Gap | Self::Open(_) | Self::Root)
    }

    pub(super) fn ends_operand(self) -> bool {
        matches!(self, Self::Number(_) | Self::Gap | Self::Close(_) | Self::Percent)
            || matches!(self, Self::Raised(_) | Self::RaisedInWords(_))
    }
}

pub(super) fn read(question: &str) -> Result<Vec<Token>, Refusal> {
    let text = tidy(question)?;
    let opening = OPENINGS.iter().find_map(|opening| after(&text, opening));
    let mut rest = opening.map_or(&*text, |rest| rest.trim_start_matches(':'));
    let mut tokens = Vec::new();
    while !rest.trim_start().is_empty() {
        let start = rest.trim_start();
        let (token, unread) = next(start, start.len() < rest.len(), tokens.last())?;
        tokens.push(token);
        if tokens.len() > MOST_TOKENS {
            refuse!("That is too long. Use at most {MOST_NUMBERS} numbers.");
        }
        rest = unread;
    }
    // The question mark of a sentence, and a closing `=` or `= ?`, only ask for the value.
    if matches!(tokens[..], [.., last, Token::Gap] if last.ends_operand()) && text.ends_with('?') {
        tokens.pop();
    }
    if let [before @ .., Token::Equals] | [before @ .., Token::Equals, Token::Gap] = &tokens[..] {
        tokens.truncate(before.len());
    }
    Ok(settle_each_x(&tokens))
}

/// Refuses a question with more numbers than the reader takes. A fraction is one number.
pub(super) fn check_length(tokens: &[Token]) -> Result<(), Refusal> {
    if tokens.iter().filter(|token| matches!(token, Token::Number(_))).count() > MOST_NUMBERS {
        refuse!("That is too long. Use at most {MOST_NUMBERS} numbers.");
    }
    Ok(())
}

/// Single spaces, no currency sign and no full stop.
fn tidy(question: &str) -> Result<String, Refusal> {
    let text = typed::normalise(question).replace(['⁄', '∕'], "/");
    if CURRENCIES.iter().filter(|&&sign| text.contains(sign)).count() > 1 {
        refuse!("That mixes currencies. Give every amount in the same one.");
    }
    // A currency sign becomes a tab, so that `$5 $100` is not read as the one number 5 100.
    let words = Vec::from_iter(text.split_whitespace()).join(" ").replace(CURRENCIES, "\t");
    Ok(words.strip_suffix('.').filter(|rest| !rest.ends_with('.')).unwrap_or(&words).to_owned())
}

/// What follows `spelling` at the start of `text`, unless it is only the start of a word.
fn after<'a>(text: &'a str, spelling: &str) -> Option<&'a str> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    text.strip_prefix(spelling)
        .filter(|rest| !(spelling.ends_with(is_letter) && rest.starts_with(is_letter)))
}

fn next<'a>(
    text: &'a str,
    follows_space: bool,
    last: Option<&Token>,
) -> Result<(Token, &'a str), Refusal> {
    for (spellings, token) in SPELLINGS {
        if let Some(rest) = spellings.iter().find_map(|spelling| after(text, spelling)) {
            return Ok((*token, rest));
        }
    }
    if text.starts_with('_') || text.starts_with("..") {
        return Ok((Token::Gap, text.trim_start_matches(['_', '.'])));
    }
    if let Some(rest) = text.strip_prefix('/') {
        return Ok((Token::Slash { is_tight: !follows_space && !rest.starts_with(' ') }, rest));
    }
    if let Some(rest) = after(text, "x") {
        return Ok((Token::X { follows_space }, rest));
    }
    if text.starts_with(SUPERSCRIPTS) {
        return raised(text);
    }
    if text.strip_prefix('.').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit()) {
        if !follows_space && matches!(last, Some(Token::Number(_))) {
            refuse!("A sign (+, -, * or /) is missing before {}.", quote(text));
        }
        let (digits, rest) = text.split_at(number_length(text));
        return Ok((Token::Number(Number::read(digits)?), rest));
    }
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    match answer::read(first, Wanted::AnyNumber).and_then(|reading| reading.fraction) {
        Some((top, bottom)) => Ok((Token::Number(Number::fraction(0, top, bottom)?), rest)),
        None => {
            refuse!("Cannot read {}. Use numbers with +, -, *, /, ^, % and brackets.", quote(text))
        }
    }
}

fn raised(text: &str) -> Result<(Token, &str), Refusal> {
    let rest = text.trim_start_matches(SUPERSCRIPTS);
    let superscript = &text[..text.len() - rest.len()];
    let lowered = |c| SUPERSCRIPTS.iter().zip("0123456789-".chars()).find(|(up, _)| **up == c);
    let digits: String = superscript.chars().filter_map(lowered).map(|(_, down)| down).collect();
    Ok((Token::Raised(typed::operand(&digits)?), rest))
}

/// A space is part of a number only before a group of three digits, as in `1 600`.
fn number_length(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(text);
    loop {
        let (mark, following) = match text[end..].split_at_checked(1) {
            Some((mark, rest)) => (mark, &rest[..digits(rest)]),
            None => return end,
        };
        let continues = match mark {
            "." | "," => !following.is_empty(),
            " " => following.len() == 3 && !is_fraction_below_one(&text[end + 1..]),
            _ => false,
        };
        if !continues {
            return end;
        }
        end += 1 + following.len();
    }
}

/// Whether `text` starts as the `125/1000` of the mixed number `2 125/1000` does.
fn is_fraction_below_one(text: &str) -> bool {
    let Some(bottom) = text[3..].strip_prefix('/') else { return false };
    let bottom = &bottom[..bottom.bytes().take_while(u8::is_ascii_digit).count()];
    !text.starts_with('0') && (bottom.len(), bottom) > (3, &text[..3])
}

/// An `x` is the missing number only in an equation that has no other, as in `2x + 3 = 11`.
fn settle_each_x(tokens: &[Token]) -> Vec<Token> {
    let needs_gap = tokens.contains(&Token::Equals) && !tokens.contains(&Token::Gap);
    let mut settled: Vec<Token> = Vec::new();
    for (at, &token) in tokens.iter().enumerate() {
        let Token::X { follows_space } = token else {
            settled.push(token);
            continue;
        };
        let follows_operand = settled.last().is_some_and(|last| last.ends_operand());
        let precedes_operand = tokens.get(at + 1).is_some_and(|next| match next {
            Token::Sign(Op::Sub) | Token::X { .. } => follows_space,
            next => next.starts_operand(),
        });
        if !needs_gap || (follows_operand && precedes_operand) {
            settled.push(Token::Sign(Op::Mul));
        } else if follows_operand {
            settled.extend([Token::Beside, Token::Gap]);
        } else {
            settled.push(Token::Gap);
        }
    }
    settled
}
