//! Telling the slash of a fraction from the slash of a division.

use super::tokens::{Drawn, Follows, Kind, Token};
use crate::api::blocks::Op;
use crate::maths::term::{Number, Style};
use crate::text::{Refusal, refuse};

/// `tokens` with each fraction and mixed number as one number. If `and` `joins`, `2 and 1/2` is one.
pub(super) fn join<'a>(tokens: &[Token<'a>], joins: bool) -> Result<Vec<Token<'a>>, Refusal> {
    let is_of_a_fraction = |kind| {
        matches!(kind, Kind::Slash { .. }) || matches!(kind, Kind::Number(it) if it.is_fraction())
    };
    if !tokens.iter().any(|it| is_of_a_fraction(it.kind)) {
        return Ok(tokens.to_vec());
    }
    let kinds = Vec::from_iter(
        tokens.iter().map(|it| if it.kind == Kind::Colon { DIVIDED } else { it.kind }),
    );
    let (mut joined, mut before, mut at) = (Vec::new(), Vec::new(), 0);
    while let Some(first) = tokens.get(at) {
        let rest = &kinds[at..];
        let as_one = |kind| Token { kind, ..first.clone() };
        let (found, length) = match (mixed_number(rest, joins).filter(|it| it.0.is_proper()), rest)
        {
            (Some((number, length)), _) => (vec![as_one(Kind::Number(number))], length),
            (_, [top, _, bottom, after @ ..]) if is_fraction(&before, rest) => {
                let is_touched =
                    tokens.get(at + 3).is_some_and(|it| it.follows == Follows::Nothing);
                let tokens = match (top.whole().zip(bottom.whole()), after) {
                    (Some((top, bottom)), [Kind::Percent, ..]) => refuse!(
                        "{top}/{bottom}% can be read in two ways. Write ({top}/{bottom})% or {top} / {bottom}%.",
                        top,
                        bottom
                    ),
                    (_, [Kind::Gap(Drawn::Letter(letter)), ..]) if is_touched => refuse!(
                        "{top}/{bottom}{letter} can be read in two ways. Write ({top}/{bottom}){letter} or {top}/({bottom}{letter}).",
                        top = first.typed,
                        bottom = tokens[at + 2].typed,
                        letter
                    ),
                    (Some((top, bottom)), _) => {
                        vec![as_one(Kind::Number(Number::fraction(0, top, bottom)?))]
                    }
                    _ => [Kind::Open(')'), *top, Kind::Over, *bottom, Kind::Close(')')]
                        .map(as_one)
                        .into(),
                };
                (tokens, 3)
            }
            _ => (vec![first.clone()], 1),
        };
        before
            .extend(found.iter().map(|it| if it.kind == Kind::Colon { DIVIDED } else { it.kind }));
        joined.extend(found);
        at += length;
    }
    Ok(joined)
}

const DIVIDED: Kind = Kind::Sign(Op::Div);

/// The number that `kinds` are, if they are just one. Here any slash makes a fraction.
pub(super) fn lone_number(kinds: &[Kind]) -> Option<Number> {
    match kinds {
        [Kind::Number(number)] => Some(*number),
        [top, Kind::Slash { .. }, bottom] => {
            Number::fraction(0, top.whole()?, bottom.whole()?).ok()
        }
        _ => mixed_number(kinds, true).filter(|it| it.1 == kinds.len()).map(|(number, _)| number),
    }
}

/// `kinds` without the signs at their end.
fn unsigned(mut kinds: &[Kind]) -> &[Kind] {
    while let [before @ .., Kind::Sign(Op::Add | Op::Sub)] = kinds {
        kinds = before;
    }
    kinds
}

/// `1 1/2` or `1½`, and how many tokens it has.
fn mixed_number(kinds: &[Kind], joins: bool) -> Option<(Number, usize)> {
    let start = 1 + usize::from(joins && kinds.get(1) == Some(&Kind::And));
    let (top, bottom, length) = match kinds.get(start..)? {
        [Kind::Number(Number { style: Style::Fraction { whole: 0, top, bottom }, .. }), ..] => {
            (*top, *bottom, 1)
        }
        [top, Kind::Slash { .. }, bottom, ..] => (top.whole()?, bottom.whole()?, 3),
        _ => return None,
    };
    Some((Number::fraction(kinds[0].whole()?, top, bottom).ok()?, start + length))
}

/// Whether `kinds` start with a fraction. `48/4/2` has only one, and `2/3^2` and `2^4/2` have none.
fn is_fraction(before: &[Kind], kinds: &[Kind]) -> bool {
    let [top, Kind::Slash { is_tight }, bottom, rest @ ..] = kinds else { return false };
    let is_part = |kind: &Kind| matches!(kind, Kind::Number(_) | Kind::Gap(_));
    let wholes = top.whole().zip(bottom.whole());
    let is_taken_from_the_left =
        matches!((before, top), ([.., Kind::Number(_) | Kind::Close(_)], Kind::Gap(_)))
            || matches!(
                unsigned(before),
                [.., Kind::Slash { is_tight: true } | Kind::Power | Kind::Root(_)]
            );
    let is_taken = is_taken_from_the_left
        || matches!(rest, [Kind::Power | Kind::Raised(_), ..])
        || (wholes.is_none() && matches!(rest, [Kind::Percent, ..]));
    // The 6/2 of `6/2(1 + 2)` is a division, which the grammar then finds unclear.
    let is_division = matches!(rest, [Kind::Open(_) | Kind::Root(_), ..])
        && wholes.is_none_or(|(top, bottom)| top >= bottom);
    // Spaces do not hide the fractions of `3 / 4 ÷ 2 / 3` or `3 / 4 of 20`.
    let is_shown_by_neighbours = match (unsigned(before), rest) {
        ([.., Kind::Number(number), DIVIDED], _) => number.is_fraction(),
        ([.., DIVIDED | Kind::Slash { .. }], _) => false,
        (_, [Kind::Of, ..] | [DIVIDED, _, Kind::Slash { .. }, ..]) => true,
        _ => false,
    };
    is_part(top)
        && is_part(bottom)
        && !is_taken
        && !is_division
        && (*is_tight || is_shown_by_neighbours)
}
