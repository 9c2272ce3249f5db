//! Telling the slash of a fraction from the slash of a division.

use super::number::{Form, Number};
use super::tokens::{self, Token};
use crate::api::values::Op;
use crate::text::{Refusal, refuse};

const TIGHT: Token = Token::Slash { is_tight: true };

/// `tokens` with each fraction and mixed number as one number.
pub(super) fn join(tokens: &[Token]) -> Result<Vec<Token>, Refusal> {
    let (mut joined, mut rest) = (Vec::new(), tokens);
    while let [first, others @ ..] = rest {
        rest = if let Some((number, unread)) = mixed_number(rest)? {
            joined.push(Token::Number(number));
            unread
        } else if let [top, slash, bottom, unread @ ..] = rest
            && is_fraction(&joined, rest)
        {
            match (whole(top), whole(bottom)) {
                (Some(top), Some(bottom)) if unread.first() == Some(&Token::Percent) => refuse!(
                    "{top}/{bottom}% can be read in two ways. Write ({top}/{bottom})% or {top} / {bottom}%."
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
    tokens::check_length(&joined)?;
    Ok(joined)
}

/// Whether a ÷ stands between two fractions that are written without spaces.
pub(super) fn has_division(tokens: &[Token]) -> bool {
    let is_tight =
        |three: &[Token]| matches!(three, [a, TIGHT, b] if whole(a).and(whole(b)).is_some());
    let mut signs = (0..tokens.len()).filter(|&at| tokens[at] == Token::Obelus);
    signs.any(|at| {
        let before = match &tokens[..at] {
            [before @ .., Token::Close(_)] => before,
            before => before,
        };
        let (earlier, left) = before.split_at(before.len().saturating_sub(3));
        let right =
            Vec::from_iter(tokens[at + 1..].iter().copied().skip_while(is_plus_or_minus).take(3));
        is_tight(left)
            && is_tight(&right)
            && !matches!(unsigned(earlier), [.., Token::Slash { .. }])
    })
}

fn whole(token: &Token) -> Option<i64> {
    match token {
        Token::Number(Number { value, form: Form::Whole }) => Some(value.top()),
        _ => None,
    }
}

fn is_plus_or_minus(token: &Token) -> bool {
    matches!(token, Token::Sign(Op::Add | Op::Sub))
}

/// `tokens` without the signs at their end.
fn unsigned(tokens: &[Token]) -> &[Token] {
    &tokens
        [..tokens.len() - tokens.iter().rev().take_while(|token| is_plus_or_minus(token)).count()]
}

/// `1 1/2` or `1½`, and what follows it.
fn mixed_number(tokens: &[Token]) -> Result<Option<(Number, &[Token])>, Refusal> {
    let (parts, rest) = match tokens {
        [
            units,
            Token::Number(Number { form: Form::Fraction { top, bottom, .. }, .. }),
            rest @ ..,
        ] => ([whole(units), Some(*top), Some(*bottom)], rest),
        [units, top, Token::Slash { .. }, bottom, rest @ ..] => {
            ([units, top, bottom].map(whole), rest)
        }
        _ => return Ok(None),
    };
    match parts {
        [Some(units), Some(top), Some(bottom)] if top < bottom => {
            Ok(Some((Number::fraction(units, top, bottom)?, rest)))
        }
        _ => Ok(None),
    }
}

/// Whether `tokens` start with a fraction. `48/4/2` has only one, and `2/3^2` and `2^4/2` have none.
fn is_fraction(before: &[Token], tokens: &[Token]) -> bool {
    let [top, Token::Slash { is_tight }, bottom, rest @ ..] = tokens else { return false };
    let is_part = |token: &Token| whole(token).is_some() || *token == Token::Gap;
    let is_taken_from_the_left = match unsigned(before) {
        // The spaces of `3/4 / 2/3` show two fractions.
        [.., Token::Number(number), Token::Slash { is_tight: false }] => !number.is_fraction(),
        [.., Token::Slash { .. } | Token::Power | Token::Root] => true,
        _ => matches!(before, [.., Token::Beside | Token::Number(_)]),
    };
    let is_taken = is_taken_from_the_left
        || matches!(rest, [Token::Power | Token::Raised(_) | Token::Beside, ..]);
    // The 6/2 of `6/2(1 + 2)` is a division, which the grammar then finds unclear.
    let is_division =
        whole(top) >= whole(bottom) && matches!(rest, [Token::Open(_) | Token::Root, ..]);
    let is_shown_by_neighbours = match (unsigned(before), rest) {
        ([.., Token::Number(number), Token::Obelus], _) => number.is_fraction(),
        ([.., Token::Obelus | Token::Slash { .. } | Token::Sign(Op::Div)], _) => false,
        (_, [Token::Of, ..] | [Token::Obelus, _, Token::Slash { .. }, ..]) => true,
        _ => false,
    };
    is_part(top)
        && is_part(bottom)
        && !is_taken
        && !is_division
        && (*is_tight || is_shown_by_neighbours)
}
