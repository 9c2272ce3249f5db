//! Numbers in words: reading them, and writing them.

use super::table::Table;
use super::tokens::{Follows, Kind, Token};
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::maths::term::{Number, Style};
use crate::text::{Language, Refusal, join, refuse, tr};

/// `tokens` with each number in words as one token. `and` is part of one only if it `joins`.
pub(super) fn join_words<'a>(tokens: &[Token<'a>], joins: bool) -> Result<Vec<Token<'a>>, Refusal> {
    let (mut joined, mut at) = (Vec::<Token>::new(), 0);
    while let Some(first) = tokens.get(at) {
        let mut reader = Reader { tokens, at, joins };
        let Some(number) = reader.number()? else {
            joined.push(first.clone());
            at += 1;
            continue;
        };
        let text = join(tokens[at..reader.at].iter().map(|it| &it.text), " ").into();
        joined.push(Token { kind: Kind::Number(number), text, ..first.clone() });
        at = reader.at;
    }
    Ok(joined)
}

struct Reader<'t, 'a> {
    tokens: &'t [Token<'a>],
    at: usize,
    joins: bool,
}

impl Reader<'_, '_> {
    fn peek(&self, ahead: usize) -> Option<Kind> {
        self.tokens.get(self.at + ahead).map(|token| token.kind)
    }

    /// What `read` finds. If that is nothing, it takes nothing.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        read(self).or_else(|| {
            self.at = start;
            None
        })
    }

    fn takes(&mut self, is_it: impl Fn(Kind) -> bool) -> bool {
        let is_next = self.peek(0).is_some_and(is_it);
        self.at += usize::from(is_next);
        is_next
    }

    fn number(&mut self) -> Result<Option<Number>, Refusal> {
        let start = self.at;
        let count = match (self.peek(0), self.peek(1)) {
            // Alone, `half` is a number, and `third` is one only before `of`.
            (Some(Kind::Parts(2)), _) | (Some(Kind::Parts(_)), Some(Kind::Of)) => Some(1),
            (Some(it @ (Kind::Article | Kind::Number(_))), Some(Kind::Parts(_))) => {
                self.at += 1;
                it.whole().or((it == Kind::Article).then_some(1))
            }
            _ => self.whole(),
        };
        let Some(count) = count else { return Ok(None) };
        if let Some(Kind::Parts(bottom)) = self.peek(0) {
            let is_compound = self.tokens[self.at].follows == Follows::Hyphen && count % 10 == 0;
            if is_compound || self.tokens[start..self.at].iter().any(|it| it.kind == Kind::And) {
                refuse!("That fraction can be read in two ways. Write it in digits, as in 3/25.");
            }
            self.at += 1;
            return Number::fraction(0, count, bottom).map(Some);
        }
        let mut value = Exact::from(count);
        if let Some(places) = self.attempt(Self::places) {
            value = value.apply(
                Op::Add,
                Exact::decimal(places.parse().unwrap_or(0), places.len() as u32)?,
            )?;
            if let Some(Kind::Scale(size)) = self.peek(0) {
                (value, self.at) = (value.apply(Op::Mul, size.into())?, self.at + 1);
            }
        }
        Ok(Some(Number { value, style: Style::Words }))
    }

    /// The digits of `point one four`.
    fn places(&mut self) -> Option<String> {
        self.takes(|it| it == Kind::Point).then_some(())?;
        Some(join(std::iter::from_fn(|| self.below_a_hundred()).take(9), ""))
            .filter(|it| !it.is_empty())
    }

    /// Groups below a thousand, each but the last with a smaller scale than the one before.
    fn whole(&mut self) -> Option<i64> {
        let (mut total, mut limit) = (None, i64::MAX);
        while let Some((group, scale)) = self.attempt(|reader| {
            let is_link = |it: &Token| it.kind == Kind::And || it.text == ",";
            reader.at += usize::from(
                total.is_some()
                    && reader.joins
                    && reader.tokens.get(reader.at).is_some_and(is_link),
            );
            let group = reader.group(total.is_none())?;
            let scale =
                if let Some(Kind::Scale(scale @ 1000..)) = reader.peek(0) { scale } else { 1 };
            reader.at += usize::from(scale > 1);
            (group * scale < limit).then_some((group, scale))
        }) {
            (total, limit) = (Some(total.unwrap_or(0) + group * scale), scale);
            if scale == 1 {
                break;
            }
        }
        total
    }

    fn group(&mut self, is_first: bool) -> Option<i64> {
        if is_first && matches!(self.peek(1), Some(Kind::Scale(_))) {
            self.takes(|it| it == Kind::Article);
        }
        let count =
            self.below_a_hundred().or(matches!(self.peek(0), Some(Kind::Scale(_))).then_some(1))?;
        if !self.takes(|it| it == Kind::Scale(100)) {
            return Some(count);
        }
        let rest = self.attempt(|reader| {
            let joins = reader.joins;
            reader.takes(|it| it == Kind::And && joins);
            reader
                .below_a_hundred()
                .filter(|&it| it > 0 && reader.peek(0) != Some(Kind::Scale(100)))
        });
        Some(count * 100 + rest.unwrap_or(0))
    }

    fn below_a_hundred(&mut self) -> Option<i64> {
        let Kind::Spelt(first) = self.peek(0)? else { return None };
        let ones = match self.peek(1) {
            Some(Kind::Spelt(ones @ 1..=9)) if first >= 20 && first % 10 == 0 => ones,
            _ => 0,
        };
        self.at += 1 + usize::from(ones > 0);
        Some(first + ones)
    }
}

/// `value` in the player's language, if it is not below zero and its decimal ends.
pub(crate) fn in_words(value: Exact) -> Option<String> {
    let decimal = value.as_decimal()?;
    let (whole, places) = decimal.split_once('.').unwrap_or((&decimal, ""));
    let whole = Some(whole.parse::<u64>().ok()? as i64).filter(|&it| it < 1000 * SCALES[0])?;
    let digits = join(places.bytes().map(|digit| spelt((digit - b'0').into(), true)), " ");
    Some(if places.is_empty() {
        spelt(whole, true)
    } else {
        tr!("{whole} point {digits}", whole = spelt(whole, true), digits)
    })
}

const SCALES: [i64; 4] = [1_000_000_000, 1_000_000, 1000, 100];

/// A word may have a second spelling for when it is not the `last`, as `quatre-vingts` has.
fn spelt(number: i64, is_last: bool) -> String {
    let word = |number, is_first_spelling: bool| {
        let spellings = Table::of(Language::current()).numbers.get(&number)?;
        let second =
            spellings.get(1).filter(|it| !is_first_spelling && spellings[0].starts_with(*it));
        Some(second.unwrap_or(&spellings[0]).replace('_', "-"))
    };
    let Some(scale) = SCALES.into_iter().find(|&scale| number >= scale) else {
        let compound =
            || format!("{}-{}", spelt(number / 10 * 10, false), spelt(number % 10, true));
        return word(number, is_last).unwrap_or_else(compound);
    };
    let (count, rest) = (number / scale, number % scale);
    let is_noun = scale > 1000;
    let name = word(scale, count > 1 && (is_noun || is_last && rest == 0)).unwrap_or_default();
    let most = match count {
        1 if !is_noun => {
            tr!("a hundred or a thousand in words" => "one {name}").replace("{name}", &name)
        }
        _ => spelt(count, is_noun) + &tr!("between the words of a number" => " ") + &name,
    };
    match rest {
        0 => most,
        ..100 => {
            most + &tr!("before the tens of a number in words" => " and ") + &spelt(rest, is_last)
        }
        _ => most + &tr!("between the words of a number" => " ") + &spelt(rest, is_last),
    }
}
