//! Reading a question about percentages as people type it.

use super::Effect::{self, Fall, Of, Rise};
use super::Form;
use crate::numbers::answer::spell_out_fractions;
use crate::numbers::decimal::{Decimal, tokens};
use crate::text::{Refusal, refuse, typed};

/// `R` is the rate, `B` the base and `A` the amount that results. One is `?` or is left out.
const PHRASES: [(&str, Effect); 10] = [
    ("R % of B", Of),
    ("B up R %", Rise),
    ("up B R %", Rise),
    ("R % up B", Rise),
    ("B down R %", Fall),
    ("down B R %", Fall),
    ("R % down B", Fall),
    ("A of B", Of),
    ("A as % of B", Of),
    ("A of B as %", Of),
];

/// The one word that stands for all that mean the same, or none if it adds nothing.
fn plain(word: &str) -> Option<&str> {
    Some(match word {
        "by" | "a" | "than" | "out" | "find" | "write" | "from" => return None,
        "percent" | "percentage" => "%",
        "what" | "_" | "□" => "?",
        "is" | "equals" => "=",
        "increase" | "increased" | "rises" | "more" | "plus" | "+" => "up",
        "decrease" | "decreased" | "reduce" | "reduced" | "falls" | "less" | "off" | "minus"
        | "-" => "down",
        word => word,
    })
}

/// The rate, the base and the amount, where they are given, if `words` follow `pattern`.
fn matched<'a>(pattern: &str, words: &[&'a str]) -> Option<[Option<&'a str>; 3]> {
    let (pattern, mut given) = (Vec::from_iter(pattern.split(' ')), [None; 3]);
    (pattern.len() == words.len()).then_some(())?;
    for (expected, &word) in pattern.into_iter().zip(words) {
        match "RBA".find(expected) {
            Some(_) if word == "?" => {}
            Some(slot) if word.contains(|c: char| c.is_ascii_digit()) => given[slot] = Some(word),
            None if expected == word => {}
            _ => return None,
        }
    }
    Some(given)
}

pub(super) fn form(question: &str) -> Result<Form, Refusal> {
    let text = spell_out_fractions(&typed::normalise(question)).replace("per cent", "%");
    let all = Vec::from_iter(tokens(&text).into_iter().filter_map(plain));
    let words = match &all[..] {
        [words @ .., "=", "?"] | [words @ .., "="] => words,
        // A question in words may also end in a question mark.
        [words @ .., "?"] if words.contains(&"?") => words,
        words => words,
    };
    let words = words.strip_prefix(&["?", "="]).unwrap_or(words);
    let number = Decimal::operand;
    match *words {
        [top, "/", bottom, "=", "?", "%"]
        | [top, "/", bottom, "as" | "to" | "in" | "=", "%"]
        | [top, "/", bottom] => {
            return Ok(Form::FromFraction(number(top)?, number(bottom)?));
        }
        [decimal, "=", "?", "%"] | [decimal, "as" | "to" | "in" | "=", "%"] => {
            return Ok(Form::FromDecimal(number(decimal)?));
        }
        [base, "to", result] => {
            let (base, result) = (number(base)?, number(result)?);
            return Ok(Form::Rate {
                effect: if result.is_below(base) { Fall } else { Rise },
                base,
                result,
            });
        }
        _ => {}
    }
    for (phrase, effect) in PHRASES {
        // `0.5 of 80` asks for an amount, and only `12 out of 80` for a percentage.
        if phrase == "A of B" && !text.contains("out of") {
            continue;
        }
        let whole = [format!("{phrase} = A"), format!("A = {phrase}")];
        let patterns = whole.iter().map(String::as_str).filter(|_| !phrase.contains('A'));
        match patterns.chain([phrase]).find_map(|pattern| matched(pattern, words)) {
            Some([Some(rate), Some(base), None]) => {
                return Ok(Form::Result { effect, rate: number(rate)?, base: number(base)? });
            }
            Some([None, Some(base), Some(result)]) => {
                return Ok(Form::Rate { effect, base: number(base)?, result: number(result)? });
            }
            Some([Some(rate), None, Some(result)]) => {
                return Ok(Form::Base { effect, rate: number(rate)?, result: number(result)? });
            }
            _ => {}
        }
    }
    refuse!("Give a question such as 15% of 80, ?% of 80 = 12 or 80 increased by 15%.")
}
