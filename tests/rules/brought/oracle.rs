//! An evaluator that shares nothing with the reader: it splits text at its loosest sign.

use num_integer::Integer;

/// A top and a bottom in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fraction(i128, i128);

impl Fraction {
    fn new(top: i128, bottom: i128) -> Option<Self> {
        let common = top.gcd(&bottom) * bottom.signum();
        (bottom != 0).then(|| Self(top / common, bottom / common))
    }

    /// Whether it is not whole, and its decimal ends.
    pub fn has_decimal_places(self) -> bool {
        let mut rest = self.1;
        while rest.gcd(&10) > 1 {
            rest /= rest.gcd(&10);
        }
        self.1 > 1 && rest == 1
    }
}

/// The value of `text`, unless it divides by 0, overflows or is not arithmetic.
pub fn evaluate(text: &str) -> Option<Fraction> {
    let text = text.trim().replace('−', "-").replace('×', "*").replace('÷', "/");
    if let Some((a, sign, b)) = split(&text, "+-").or_else(|| split(&text, "*/")) {
        let (Fraction(a, b), Fraction(c, d)) = (evaluate(a)?, evaluate(b)?);
        return match sign {
            '+' => {
                Fraction::new(a.checked_mul(d)?.checked_add(c.checked_mul(b)?)?, b.checked_mul(d)?)
            }
            '-' => {
                Fraction::new(a.checked_mul(d)?.checked_sub(c.checked_mul(b)?)?, b.checked_mul(d)?)
            }
            '*' => Fraction::new(a.checked_mul(c)?, b.checked_mul(d)?),
            _ => Fraction::new(a.checked_mul(d)?, b.checked_mul(c)?),
        };
    }
    if let Some(size) = text.strip_prefix('-') {
        return evaluate(size).map(|Fraction(top, bottom)| Fraction(-top, bottom));
    }
    if let Some((base, _, exponent)) = split(&text, "^") {
        let (Fraction(a, b), Fraction(times, 1)) = (evaluate(base)?, evaluate(exponent)?) else {
            return None;
        };
        let [a, b] = [a, b].map(|part| part.checked_pow(times.unsigned_abs() as u32));
        return if times < 0 { Fraction::new(b?, a?) } else { Fraction::new(a?, b?) };
    }
    if let Some(hundredths) = text.strip_suffix('%') {
        return evaluate(&format!("{hundredths}/100"));
    }
    if let Some(inner) = text.strip_prefix('(') {
        return evaluate(inner.strip_suffix(')')?);
    }
    let (whole, places) = text.split_once('.').unwrap_or((&text, ""));
    Fraction::new(
        format!("{whole}{places}").parse().ok()?,
        10_i128.checked_pow(places.len() as u32)?,
    )
}

/// At the last of `signs` that is outside all brackets and has an operand before it.
fn split<'a>(text: &'a str, signs: &str) -> Option<(&'a str, char, &'a str)> {
    let mut depth = 0;
    text.char_indices().rev().find_map(|(at, c)| {
        depth += i32::from(c == ')') - i32::from(c == '(');
        let follows_operand =
            text[..at].trim_end().ends_with(|c: char| c.is_ascii_digit() || ")%".contains(c));
        (depth == 0 && signs.contains(c) && follows_operand)
            .then(|| (&text[..at], c, &text[at + 1..]))
    })
}
