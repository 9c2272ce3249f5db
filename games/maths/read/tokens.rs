//! The numbers and signs of a question.

use super::{MOST_NUMBERS, numerals};
use crate::api::blocks::Op;
use crate::maths::term::Number;
use crate::text::typed::DecimalMark;
use crate::text::{Refusal, quote, refuse, tr};

/// This also limits how deep the reader recurses.
const MOST_TOKENS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token {
    Number(Number),
    /// The missing number. A question mark or dots may also just end the question.
    Gap(Drawn),
    Sign(Op),
    /// A `/`. It is tight if it has no space on either side.
    Slash {
        is_tight: bool,
    },
    /// An `x`, until it is known to be a times sign or the missing number.
    X {
        follows_space: bool,
    },
    Of,
    /// The times sign that `2x` leaves out.
    Beside,
    /// A rise or a fall, by an amount or by a percentage.
    Change(Op),
    /// The difference between two numbers, in whichever order they come.
    Apart,
    /// The change from one number to another, as a percentage.
    To,
    Remainder,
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
    /// What stands between the numbers of a list.
    Separator,
}

/// How a gap is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Drawn {
    QuestionMark,
    Dots,
    Blank,
}

const LONG_SIGNS: [(&str, Token); 7] = [
    ("**", Token::Power),
    ("^^2", Token::RaisedInWords(2)),
    ("^^3", Token::RaisedInWords(3)),
    ("[]", Token::Gap(Drawn::Blank)),
    ("[ ]", Token::Gap(Drawn::Blank)),
    ("()", Token::Gap(Drawn::Blank)),
    ("( )", Token::Gap(Drawn::Blank)),
];
const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];
const SUPERSCRIPTS: [char; 11] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁻'];
/// The signs that stand for a whole fraction, by their bottom, with the top of each.
const VULGAR: [(i64, &str, &[i64]); 9] = [
    (2, "½", &[1]),
    (3, "⅓⅔", &[1, 2]),
    (4, "¼¾", &[1, 3]),
    (5, "⅕⅖⅗⅘", &[1, 2, 3, 4]),
    (6, "⅙⅚", &[1, 5]),
    (7, "⅐", &[1]),
    (8, "⅛⅜⅝⅞", &[1, 3, 5, 7]),
    (9, "⅑", &[1]),
    (10, "⅒", &[1]),
];

impl Token {
    pub(super) fn starts_operand(self) -> bool {
        matches!(self, Self::Number(_) | Self::Gap(_) | Self::Open(_) | Self::Root)
    }

    pub(super) fn ends_operand(self) -> bool {
        matches!(self, Self::Number(_) | Self::Gap(_) | Self::Close(_) | Self::Percent)
            || matches!(self, Self::Raised(_) | Self::RaisedInWords(_))
    }
}

pub(super) fn read(text: &str, mark: DecimalMark) -> Result<Vec<Token>, Refusal> {
    if !text.is_ascii() && CURRENCIES.iter().filter(|&&sign| text.contains(sign)).count() > 1 {
        refuse!("That mixes currencies. Give every amount in the same one.");
    }
    let (mut tokens, mut rest) = (Vec::<Token>::new(), text);
    loop {
        let start = rest.trim_start_matches(|c| c == ' ' || CURRENCIES.contains(&c));
        let Some(first) = start.chars().next() else { return Ok(tokens) };
        let follows_space = start.len() < rest.len();
        let (token, unread) = next(first, start, follows_space, mark)?;
        // The brackets of `(2) 3 + 4` number a question, and those of `3 + 4 (2)` give its marks.
        let is_marks = || unread.trim_end_matches([')', ']', ' ']).parse::<u8>().is_ok();
        let lacks_sign = match (tokens.last(), token) {
            (Some(Token::Close(_)), Token::Number(_)) => follows_space,
            (Some(Token::Number(_)), Token::Number(_)) => !follows_space && first.is_ascii(),
            (Some(last), Token::Open(_)) => last.ends_operand() && follows_space && is_marks(),
            _ => false,
        };
        if lacks_sign {
            refuse!("A sign (+, -, * or /) is missing before {start}.", start = quote(start));
        }
        tokens.push(token);
        if tokens.len() > MOST_TOKENS {
            refuse!(
                "That is too long. Use at most {most_numbers} numbers.",
                most_numbers = MOST_NUMBERS
            );
        }
        rest = unread;
    }
}

/// The token that `text` starts with, and what follows it.
fn next(
    first: char,
    text: &str,
    follows_space: bool,
    mark: DecimalMark,
) -> Result<(Token, &str), Refusal> {
    let (numeral, rest) = text.split_at(numerals::length(text));
    if !numeral.is_empty() {
        return Ok((Token::Number(numerals::read(numeral, mark)?), rest));
    }
    let long = LONG_SIGNS.iter().find_map(|(sign, token)| Some((*token, text.strip_prefix(sign)?)));
    if let Some(found) = long {
        return Ok(found);
    }
    let mut rest = &text[first.len_utf8()..];
    let is_lone_letter = !rest.starts_with(char::is_alphabetic);
    let token = match first {
        '+' => Token::Sign(Op::Add),
        '-' => Token::Sign(Op::Sub),
        '*' | '×' | '✕' | '·' | '⋅' | '∙' | '∗' => Token::Sign(Op::Mul),
        '÷' | ':' => Token::Sign(Op::Div),
        '/' | '⁄' | '∕' => Token::Slash { is_tight: !follows_space && !rest.starts_with(' ') },
        '∘' => Token::Of,
        '↑' => Token::Change(Op::Add),
        '↓' => Token::Change(Op::Sub),
        '↔' => Token::Apart,
        '→' => Token::To,
        '%' => Token::Percent,
        '^' => Token::Power,
        '√' => Token::Root,
        '=' => Token::Equals,
        ';' => Token::Separator,
        '(' => Token::Open(')'),
        '[' => Token::Open(']'),
        '{' => Token::Open('}'),
        ')' | ']' | '}' => Token::Close(first),
        '?' => Token::Gap(Drawn::QuestionMark),
        '□' | '☐' | '▢' | '◻' | '⬜' => Token::Gap(Drawn::Blank),
        'n' if is_lone_letter => Token::Gap(Drawn::Blank),
        'x' if is_lone_letter => Token::X { follows_space },
        'r' if is_lone_letter => Token::Remainder,
        '_' | '…' | '.' if first != '.' || rest.starts_with('.') => {
            rest = rest.trim_start_matches(['_', '…', '.']);
            Token::Gap(if first == '_' { Drawn::Blank } else { Drawn::Dots })
        }
        _ if SUPERSCRIPTS.contains(&first) => return raised(text),
        _ => Token::Number(vulgar(first).ok_or_else(|| unreadable(text))?),
    };
    Ok((token, rest))
}

fn unreadable(text: &str) -> Refusal {
    Refusal::new(match text.split(|c: char| !c.is_alphabetic()).next() {
        Some("") | None => {
            tr!(
                "Cannot read {text}. Use numbers with +, -, *, /, ^, % and brackets.",
                text = quote(text)
            )
        }
        Some(word) => tr!(
            "Cannot read {word}. Leave out units, and write a story problem as a sum, such as 12 * 3.",
            word = quote(word)
        ),
    })
}

fn vulgar(sign: char) -> Option<Number> {
    VULGAR.iter().find_map(|(bottom, signs, tops)| {
        Number::fraction(0, tops[signs.chars().position(|it| it == sign)?], *bottom).ok()
    })
}

fn raised(text: &str) -> Result<(Token, &str), Refusal> {
    let rest = text.trim_start_matches(SUPERSCRIPTS);
    let superscript = &text[..text.len() - rest.len()];
    let lowered = |c| SUPERSCRIPTS.iter().zip("0123456789-".chars()).find(|(up, _)| **up == c);
    let digits: String = superscript.chars().filter_map(lowered).map(|(_, down)| down).collect();
    let power: i32 = digits.parse().map_err(|_| unreadable(text))?;
    Ok((Token::Raised(power.into()), rest))
}

/// Drops what only asks for the value: a question mark, and `= ?` at either end. Then settles
/// each `x`.
pub(super) fn as_question(mut tokens: Vec<Token>) -> Vec<Token> {
    if matches!(tokens[..], [.., last, Token::Gap(Drawn::QuestionMark)] if last.ends_operand()) {
        tokens.pop();
    }
    let has_gap = |tokens: &[Token]| tokens.iter().any(|token| matches!(token, Token::Gap(_)));
    let tokens = match &tokens[..] {
        [sum @ .., Token::Equals] | [sum @ .., Token::Equals, Token::Gap(_)] => sum,
        [Token::Gap(_), Token::Equals, sum @ ..] if !has_gap(sum) => sum,
        all => all,
    };
    settle_each_x(tokens, tokens.contains(&Token::Equals) && !has_gap(tokens))
}

/// An `x` is the missing number only in an equation that has no other, as in `2x + 3 = 11`.
fn settle_each_x(tokens: &[Token], needs_gap: bool) -> Vec<Token> {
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
        } else {
            settled.extend(follows_operand.then_some(Token::Beside));
            settled.push(Token::Gap(Drawn::Blank));
        }
    }
    settled
}
