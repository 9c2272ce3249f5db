//! The formulas in the table of topics. A formula has no spaces.
//!
//! It has whole numbers, letters, brackets, `+ - * /`, `//` and `%` for a quotient and its
//! remainder, and the calls of [`call`]. When numbers are drawn, `2..9` is any of those, and
//! `[2,5,10]` is one of a list. A rule compares formulas, as in `a+b<=10 b=[2,5]|a=2`: all of its
//! conditions must hold, and `|` means "or".

use std::cmp::Ordering::{self, Equal, Greater, Less};

use num_integer::Integer;

use crate::api::Rng;
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::maths::primes::factorise;
use crate::text::typed::digits;

/// The longer signs come first.
const COMPARISONS: [(&str, &[Ordering]); 6] = [
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("!=", &[Less, Greater]),
    ("<", &[Less]),
    (">", &[Greater]),
    ("=", &[Equal]),
];

/// The numbers of one question, by their letters.
#[derive(Clone, Default)]
pub(super) struct Values(Vec<(char, Exact)>);

impl Values {
    /// Draws each `letter=formula` of `numbers` in turn. Nothing if a `?condition` among them fails.
    pub(super) fn draw(numbers: &str, rng: &mut Rng) -> Option<Self> {
        let mut values = Self::default();
        for item in numbers.split(' ') {
            if let Some(condition) = item.strip_prefix('?') {
                values.keep(condition).then_some(())?;
                continue;
            }
            let (letter, rest) = item.split_once('=')?;
            let value = Reader { rest, values: &values, rng: Some(rng) }.range()?;
            values.set(letter.parse().ok()?, value);
        }
        Some(values)
    }

    pub(super) fn get(&self, letter: char) -> Option<Exact> {
        self.0.iter().rfind(|(own, _)| *own == letter).map(|&(_, value)| value)
    }

    pub(super) fn set(&mut self, letter: char, value: Exact) {
        self.0.push((letter, value));
    }

    /// Nothing if it divides by 0, overflows or has a letter with no value.
    pub(super) fn of(&self, formula: &str) -> Option<Exact> {
        let mut reader = Reader { rest: formula, values: self, rng: None };
        reader.sum().filter(|_| reader.rest.is_empty())
    }

    /// Whether they keep to `rule`.
    pub(super) fn keep(&self, rule: &str) -> bool {
        let holds = |condition| self.compare(condition) == Some(true);
        rule.split_whitespace().all(|either| either.split('|').any(holds))
    }

    fn compare(&self, condition: &str) -> Option<bool> {
        let (left, rest) = condition.split_at(condition.find(['<', '>', '!', '='])?);
        let (sign, allowed) = COMPARISONS.iter().find(|(sign, _)| rest.starts_with(sign))?;
        let (left, right) = (self.of(left)?, &rest[sign.len()..]);
        let holds = |right| self.of(right).is_some_and(|it| allowed.contains(&left.cmp(&it)));
        Some(match right.strip_prefix('[') {
            Some(list) => list.trim_end_matches(']').split(',').any(holds),
            None => holds(right),
        })
    }
}

struct Reader<'a> {
    rest: &'a str,
    values: &'a Values,
    rng: Option<&'a mut Rng>,
}

impl Reader<'_> {
    fn takes(&mut self, sign: &str) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn range(&mut self) -> Option<Exact> {
        let low = self.sum()?;
        if !self.takes("..") {
            return Some(low);
        }
        let range = Some(low.floor()..=self.sum()?.floor()).filter(|it| !it.is_empty())?;
        Some(self.rng.as_mut()?.between(range).into())
    }

    fn sum(&mut self) -> Option<Exact> {
        let mut value = self.product()?;
        while let Some((_, op)) =
            [("+", Op::Add), ("-", Op::Sub)].iter().find(|it| self.takes(it.0))
        {
            value = value.apply(*op, self.product()?).ok()?;
        }
        Some(value)
    }

    fn product(&mut self) -> Option<Exact> {
        let mut value = self.operand()?;
        while let Some(sign) = ["*", "//", "/", "%"].into_iter().find(|sign| self.takes(sign)) {
            let other = self.operand()?;
            let times = || value.apply(Op::Div, other).map(|it| Exact::from(it.floor()));
            let result = match sign {
                "*" => value.apply(Op::Mul, other),
                "/" => value.apply(Op::Div, other),
                "//" => times(),
                _ => times().and_then(|it| value.apply(Op::Sub, it.apply(Op::Mul, other)?)),
            };
            value = result.ok()?;
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<Exact> {
        let length = self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let word;
        (word, self.rest) = self.rest.split_at(length);
        if self.takes("[") {
            let choices = self.list("]")?;
            Some(*self.rng.as_mut()?.pick(&choices))
        } else if self.takes("(") {
            call(word, &self.list(")")?)
        } else {
            word.parse::<i64>()
                .map(Exact::from)
                .ok()
                .or_else(|| self.values.get(word.parse().ok()?))
        }
    }

    fn list(&mut self, closing: &str) -> Option<Vec<Exact>> {
        let mut items = vec![self.range()?];
        while self.takes(",") {
            items.push(self.range()?);
        }
        self.takes(closing).then_some(items)
    }
}

/// Plain brackets are a call with no name.
fn call(name: &str, items: &[Exact]) -> Option<Exact> {
    let wholes = || Vec::from_iter(items.iter().map(|it| it.floor()));
    let whole = match (name, &wholes()[..]) {
        ("", _) => return items.first().copied(),
        ("min", _) => return items.iter().min().copied(),
        ("max", _) => return items.iter().max().copied(),
        ("gcd", [a, b]) => a.gcd(b),
        ("lcm", [a, b]) => a.lcm(b),
        // The smallest prime factor.
        ("least", &[number]) => *factorise(number).0.first()?,
        // The first power of ten that a number goes into.
        ("power", &[number]) => {
            [10, 100, 1000].into_iter().find(|power| Integer::is_multiple_of(power, &number))?
        }
        // How often a number has a digit.
        ("occurs", &[number, digit]) => {
            digits(number).into_iter().filter(|&it| it == digit).count() as i64
        }
        // How many columns of a sum come to ten or more by themselves.
        ("carries", &[a, b]) => {
            let columns = digits(a).into_iter().rev().zip(digits(b).into_iter().rev());
            columns.filter(|(a, b)| a + b >= 10).count() as i64
        }
        _ => return None,
    };
    Some(whole.into())
}
