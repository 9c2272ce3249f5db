//! Every equation that can be a secret, and reading one that is typed.

use crate::api::Rng;
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::text::{Refusal, count, quote, refuse, typed};

pub(super) const KEYS: &str = "0123456789+-*/=";
pub(super) const LONGEST: usize = 8;

/// An equation's characters. A short one is padded with zero bytes.
pub(super) type Text = [u8; LONGEST];

pub(super) fn written(text: &Text) -> String {
    text.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect()
}

pub(super) fn text_of(written: &str) -> Text {
    let mut bytes = written.bytes();
    [(); LONGEST].map(|()| bytes.next().unwrap_or(0))
}

/// A left side so far. Its value is `(sum + term) / bottom`, where `term` is still being multiplied.
#[derive(Clone, Copy)]
struct Left {
    sum: i64,
    term: i64,
    bottom: i64,
}

impl Left {
    const EMPTY: Self = Self { sum: 0, term: 0, bottom: 1 };

    fn then(self, op: Op, number: i64) -> Self {
        let Self { sum, term, bottom } = self;
        match op {
            Op::Add => Self { sum: sum + term, term: number * bottom, bottom },
            Op::Sub => Self { sum: sum + term, term: -number * bottom, bottom },
            Op::Mul => Self { sum, term: term * number, bottom },
            Op::Div => Self { sum: sum * number, term, bottom: bottom * number },
        }
    }

    /// Its value, if that is a whole number from 0 up with this many `digits`.
    fn result(self, digits: usize) -> Option<i64> {
        let (top, end) = (self.sum + self.term, 10_i64.pow(digits as u32));
        let least = if digits == 1 { 0 } else { end / 10 };
        ((least * self.bottom..end * self.bottom).contains(&top) && top % self.bottom == 0)
            .then(|| top / self.bottom)
    }
}

/// All the secrets of one `length`.
pub(super) fn all(length: usize) -> Vec<Text> {
    fn extend(parts: &mut Vec<(Op, i64)>, left: Left, room: usize, found: &mut Vec<Text>) {
        let ops = if parts.is_empty() { &Op::ALL[..1] } else { &Op::ALL };
        // A number of four digits leaves no room to bring it down to the result.
        for digits in (1..=3).filter(|digits| digits + 1 < room) {
            // It comes with a sign after it, which is the next operation or the `=`.
            let room = room - digits - 1;
            for &op in ops {
                for number in 10_i64.pow(digits as u32 - 1)..10_i64.pow(digits as u32) {
                    let left = left.then(op, number);
                    parts.push((op, number));
                    found.extend(
                        left.result(room).filter(|_| parts.len() > 1).map(|it| spelt(parts, it)),
                    );
                    if room > 2 {
                        extend(parts, left, room, found);
                    }
                    parts.pop();
                }
            }
        }
    }
    let mut found = Vec::new();
    extend(&mut Vec::new(), Left::EMPTY, length, &mut found);
    found
}

fn spelt(parts: &[(Op, i64)], result: i64) -> Text {
    let left = String::from_iter(parts.iter().map(|(op, number)| format!("{}{number}", op.key())));
    text_of(&format!("{}={result}", &left[1..]))
}

/// One secret, without the time that it takes to list them all.
pub(super) fn draw(length: usize, rng: &mut Rng) -> Text {
    // This is chosen first, since three numbers seldom fit and would otherwise hardly come up.
    let numbers = if length == LONGEST && rng.chance(55) { 3 } else { 2 };
    loop {
        let parts = Vec::from_iter((0..numbers).map(|at| {
            let op = if at == 0 { Op::Add } else { *rng.pick(&Op::ALL) };
            let least = *rng.pick(&[1, 10, 10, 100]);
            (op, rng.between(least..=10 * least - 1))
        }));
        let left = parts.iter().fold(Left::EMPTY, |left, &(op, number)| left.then(op, number));
        let used: usize = parts.iter().map(|(_, number)| number.ilog10() as usize + 2).sum();
        if let Some(result) =
            length.checked_sub(used).filter(|&room| room > 0).and_then(|room| left.result(room))
        {
            return spelt(&parts, result);
        }
    }
}

/// What is typed, with the signs of a keyboard and no spaces.
pub(super) fn keys_of(typed: &str) -> String {
    let typed = typed::normalise(typed).replace(['x', '×', '·'], "*").replace(['÷', ':'], "/");
    typed.replace(char::is_whitespace, "")
}

/// A true equation of this `length`.
pub(super) fn read(typed: &str, length: usize) -> Result<Text, Refusal> {
    let keys = keys_of(typed);
    if let Some(other) = keys.chars().find(|&key| !KEYS.contains(key)) {
        refuse!(
            "{sign} is not in an equation. Use digits, + - * / and =.",
            sign = quote(&other.to_string())
        );
    }
    if keys.len() != length {
        refuse!(
            "That has {characters}, and the equation has {length}.",
            length,
            characters = count(keys.len(), "character")
        );
    }
    let Some((left, Some(claimed))) =
        keys.split_once('=').map(|(left, right)| (left, number(right)))
    else {
        refuse!("End with = and one whole number, which does not start with 0.");
    };
    let Some(terms) = terms(left) else {
        refuse!("Put a number on each side of every sign, and start none with 0.");
    };
    let mut value = Exact::from(0);
    for (sign, factors) in terms {
        let product = factors
            .iter()
            .try_fold(Exact::from(1), |it, &(op, number)| it.apply(op, number.into()))?;
        value = value.apply(sign, product)?;
    }
    if value != claimed.into() {
        refuse!("Work out {left}: that is {value}, not {claimed}.", left, value, claimed);
    }
    Ok(text_of(&keys))
}

fn number(digits: &str) -> Option<i64> {
    digits.parse().ok().filter(|number: &i64| *number >= 0 && number.to_string() == digits)
}

/// A term's sign, and its factors, each with whether it multiplies or divides.
type Term = (Op, Vec<(Op, i64)>);

fn terms(left: &str) -> Option<Vec<Term>> {
    let op = |key| Op::ALL.into_iter().find(|op| op.key() == key);
    let ops = [Op::Add].into_iter().chain(left.chars().filter_map(op));
    let mut terms: Vec<Term> = Vec::new();
    for (op, digits) in ops.zip(left.split(|key| op(key).is_some())) {
        match op.binds_tightly() {
            true => terms.last_mut()?.1.push((op, number(digits)?)),
            false => terms.push((op, vec![(Op::Mul, number(digits)?)])),
        }
    }
    Some(terms)
}

/// Whether two equations differ at most in the order of their terms or factors.
pub(super) fn are_alike(a: &Text, b: &Text) -> bool {
    let in_order = |text: &Text| {
        let factors = |factors: Vec<(Op, i64)>| {
            let mut factors = Vec::from_iter(factors.into_iter().map(|(op, it)| (op.key(), it)));
            factors.sort_unstable();
            factors
        };
        let terms = terms(written(text).split('=').next()?)?.into_iter();
        let mut terms = Vec::from_iter(terms.map(|(sign, it)| (sign.key(), factors(it))));
        terms.sort_unstable();
        Some(terms)
    };
    in_order(a) == in_order(b)
}
