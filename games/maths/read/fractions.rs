//! Telling the slash of a fraction from the slash of a division.

use super::{MOST_NUMBERS, Token};
use crate::api::blocks::Op;
use crate::maths::term::{Form, Number};
use crate::text::{Refusal, refuse};

const DIVIDED: Token = Token::Sign(Op::Div);

/// `tokens` with each fraction and mixed number as one number.
pub(super) fn join(tokens: &[Token]) -> Result<Vec<Token>, Refusal> {
    let (mut joined, mut rest) = (Vec::new(), tokens);
    while let [first, others @ ..] = rest {
        rest = if let Some((number, unread)) = mixed_number(rest).filter(|(it, _)| it.is_proper()) {
            joined.push(Token::Number(number));
            unread
        } else if let [top, slash, bottom, unread @ ..] = rest
            && is_fraction(&joined, rest)
        {
            match (whole(top), whole(bottom)) {
                (Some(top), Some(bottom)) if unread.first() == Some(&Token::Percent) => refuse!(
                    "{top}/{bottom}% can be read in two ways. Write ({top}/{bottom})% or {top} / {bottom}%.",
                    top,
                    bottom
                ),
                (Some(top), Some(bottom)) => {
                    joined.push(Token::Number(Number::fraction(0, top, bottom)?))
                }
                _ => joined.extend([Token::Open(')'), *top, *slash, *bottom, Token::Close(')')]),
            }
            unread
        } else {
            joined.push(*first);
            others
        };
    }
    if joined.iter().filter(|token| matches!(token, Token::Number(_))).count() > MOST_NUMBERS {
        refuse!(
            "That is too long. Use at most {most_numbers} numbers.",
            most_numbers = MOST_NUMBERS
        );
    }
    Ok(joined)
}

/// The number that `tokens` are, if they are just one. Here any slash makes a fraction.
pub(crate) fn lone_number(tokens: &[Token]) -> Option<Number> {
    match tokens {
        [Token::Number(number)] => Some(*number),
        [top, Token::Slash { .. }, bottom] => Number::fraction(0, whole(top)?, whole(bottom)?).ok(),
        _ => mixed_number(tokens).filter(|(_, rest)| rest.is_empty()).map(|(number, _)| number),
    }
}

fn whole(token: &Token) -> Option<i64> {
    match token {
        Token::Number(Number { value, form: Form::Whole }) => Some(value.top()),
        _ => None,
    }
}

/// `tokens` without the signs at their end.
fn unsigned(mut tokens: &[Token]) -> &[Token] {
    while let [before @ .., Token::Sign(Op::Add | Op::Sub)] = tokens {
        tokens = before;
    }
    tokens
}

/// `1 1/2` or `1½`, and what follows it.
fn mixed_number(tokens: &[Token]) -> Option<(Number, &[Token])> {
    let (top, bottom, rest) = match tokens.get(1..)? {
        [Token::Number(Number { form: Form::Fraction { top, bottom, .. }, .. }), rest @ ..] => {
            (*top, *bottom, rest)
        }
        [top, Token::Slash { .. }, bottom, rest @ ..] => (whole(top)?, whole(bottom)?, rest),
        _ => return None,
    };
    Some((Number::fraction(whole(&tokens[0])?, top, bottom).ok()?, rest))
}

/// Whether `tokens` start with a fraction. `48/4/2` has only one, and `2/3^2` and `2^4/2` have none.
fn is_fraction(before: &[Token], tokens: &[Token]) -> bool {
    let [top, Token::Slash { is_tight }, bottom, rest @ ..] = tokens else { return false };
    let is_part = |token: &Token| matches!(token, Token::Number(_) | Token::Gap(_));
    let is_taken_from_the_left = matches!(before, [.., Token::Beside | Token::Number(_)])
        || matches!(
            unsigned(before),
            [.., Token::Slash { is_tight: true } | Token::Power | Token::Root]
        );
    let is_taken = is_taken_from_the_left
        || matches!(rest, [Token::Power | Token::Raised(_) | Token::Beside, ..])
        || (whole(top).and(whole(bottom)).is_none() && matches!(rest, [Token::Percent, ..]));
    // The 6/2 of `6/2(1 + 2)` is a division, which the grammar then finds unclear.
    let is_division = matches!(rest, [Token::Open(_) | Token::Root, ..])
        && whole(top).zip(whole(bottom)).is_none_or(|(top, bottom)| top >= bottom);
    // Spaces do not hide the fractions of `3 / 4 ÷ 2 / 3` or `3 / 4 of 20`.
    let is_shown_by_neighbours = match (unsigned(before), rest) {
        ([.., Token::Number(number), DIVIDED], _) => number.is_fraction(),
        ([.., DIVIDED | Token::Slash { .. }], _) => false,
        (_, [Token::Of, ..] | [DIVIDED, _, Token::Slash { .. }, ..]) => true,
        _ => false,
    };
    is_part(top)
        && is_part(bottom)
        && !is_taken
        && !is_division
        && (*is_tight || is_shown_by_neighbours)
}
