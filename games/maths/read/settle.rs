//! Settling what has several meanings: a letter, a colon, a unit with a power.

use super::roman;
use super::tokens::{Drawn, Follows, Kind, Token};
use crate::api::blocks::Op;
use crate::maths::term::{Number, Style};
use crate::maths::time::{Clock, Time};
use crate::maths::unit::Unit;

/// Makes each `letter` the missing number. An `x` between two numbers stays a times sign.
pub(super) fn unknown(tokens: &mut [Token], letter: char) {
    for at in 0..tokens.len() {
        let follows_operand = at > 0 && tokens[at - 1].kind.ends_operand();
        let precedes_operand = tokens.get(at + 1).is_some_and(|next| match next.kind {
            Kind::Sign(Op::Sub) => {
                tokens[at].follows == Follows::Space
                    && tokens.get(at + 2).is_some_and(|it| it.follows == Follows::Nothing)
            }
            _ if next.letter() == Some(letter) => true,
            Kind::Gap(Drawn::QuestionMark | Drawn::Dots) => false,
            next => next.starts_operand(),
        });
        let is_times = letter == 'x' && follows_operand && precedes_operand;
        if tokens[at].letter() == Some(letter) && !is_times {
            tokens[at].kind = Kind::Gap(Drawn::Letter(letter));
        }
    }
}

/// Capitals such as XIV are a number, unless they follow one as a unit or a sign does. One letter
/// alone is a number only beside another numeral, or in a question without digits.
pub(super) fn roman_numerals(tokens: &mut [Token]) {
    let value = |it: &Token| {
        let is_small = it.kind == Kind::Word
            && it.typed.len() > 1
            && it.typed.chars().all(|c| "ivx".contains(c));
        roman::read(&if is_small { it.typed.to_uppercase() } else { it.typed.to_owned() })
    };
    let is_clear = |it: &Token| it.typed.len() > 1 && it.kind == Kind::Word && value(it).is_some();
    let is_likely = tokens.iter().any(is_clear)
        || !tokens.iter().any(|it| matches!(it.kind, Kind::Number(_) | Kind::Spelt(_)));
    for at in 0..tokens.len() {
        let follows_operand = at > 0 && tokens[at - 1].kind.ends_operand();
        let is_spoken_for = matches!(tokens[at].kind, Kind::Spelt(_) | Kind::Gap(_));
        if let Some(value) =
            value(&tokens[at]).filter(|_| is_likely && !follows_operand && !is_spoken_for)
        {
            tokens[at].kind = Kind::Number(Number { value: value.into(), style: Style::Roman });
        }
    }
}

/// The time that `tokens` start with, if they are like `16:10`.
pub(super) fn time_at(tokens: &[Token]) -> Option<Time> {
    let [hours, colon, minutes, rest @ ..] = tokens else { return None };
    let is_tight = |it: &Token| it.follows == Follows::Nothing;
    let goes_on = rest.first().is_some_and(|it| {
        it.kind == Kind::Colon && is_tight(it) && rest.get(1).is_some_and(is_tight)
    });
    let has_the_shape = colon.kind == Kind::Colon
        && is_tight(colon)
        && is_tight(minutes)
        && minutes.typed.len() == 2;
    let time = Time::new(hours.kind.whole()?, minutes.kind.whole()?)
        .filter(|_| has_the_shape && !goes_on)?;
    Some(if hours.typed.starts_with('0') {
        Time { clock: Clock::TwentyFour, ..time }
    } else {
        time
    })
}

/// `tokens` with `cm²` or `square metres` as one unit, and `16:10` as one time if there are `clocks`.
pub(super) fn units_and_times<'a>(mut tokens: &[Token<'a>], clocks: bool) -> Vec<Token<'a>> {
    let mut joined = Vec::<Token>::new();
    while let Some(first) = tokens.first() {
        let kinds = Vec::from_iter(tokens.iter().take(3).map(|it| it.kind));
        let raised = |unit: &Unit, power| unit.raised(power).map(Kind::Unit);
        let is_after_hours = matches!(joined[..], [.., Token { kind: Kind::Unit(unit), .. }, _] if unit.symbol == "h");
        let found = match kinds[..] {
            [
                Kind::Unit(unit),
                Kind::Raised(power) | Kind::RaisedInWords(power) | Kind::UnitRaised(power),
                ..,
            ]
            | [Kind::UnitRaised(power), Kind::Unit(unit), ..] => raised(unit, power).zip(Some(2)),
            [Kind::Unit(unit), Kind::Power, power] => {
                power.whole().and_then(|it| raised(unit, it)).zip(Some(3))
            }
            [Kind::Unit(unit), power, ..]
                if tokens[1].follows == Follows::Nothing && tokens[1].typed.len() == 1 =>
            {
                power.whole().and_then(|it| raised(unit, it)).zip(Some(2))
            }
            [Kind::Unit(_), ..] if first.typed == "m" && is_after_hours => {
                Some((Kind::Unit(Unit::known("min")), 1))
            }
            _ => time_at(tokens).filter(|_| clocks).map(|time| (Kind::Time(time), 3)),
        };
        let (kind, length) = found.unwrap_or((first.kind, 1));
        joined.push(Token { kind, ..first.clone() });
        tokens = &tokens[length..];
    }
    joined
}
