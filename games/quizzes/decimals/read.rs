//! Reading a question about decimals as people type it.

use super::Form;
use crate::api::values::Op;
use crate::numbers::answer::spell_out_fractions;
use crate::numbers::decimal::{Decimal, tokens};
use crate::numbers::operation::Side;
use crate::text::{Refusal, refuse, typed};

/// Words that add nothing to the sum.
const FILLERS: [&str; 9] = ["what", "is", "write", "as", "a", "to", "in", "decimal", "by"];

fn operation(sign: &str) -> Result<Op, Refusal> {
    Ok(match sign {
        "+" | "plus" => Op::Add,
        "-" | "minus" => Op::Sub,
        "*" | "x" | "×" | "·" | "times" | "multiplied" => Op::Mul,
        "/" | "÷" | ":" | "divided" => Op::Div,
        _ => return unreadable(),
    })
}

fn unreadable<T>() -> Result<T, Refusal> {
    refuse!("Give a question such as 0.3 + 0.4, 3/8 = ? or 6 * ? = 1.8.")
}

pub(super) fn form(question: &str) -> Result<Form, Refusal> {
    let text = spell_out_fractions(&typed::question(question)).replace(['_', '□'], "?");
    let mut words = tokens(text.trim_end_matches('?'));
    words.retain(|word| !FILLERS.contains(word));
    let number = Decimal::operand;
    Ok(match words[..] {
        // Spaces around the stroke make it a division.
        [top, "/", bottom] if !text.contains(" / ") && !text.contains(['.', ',']) => {
            Form::Fraction(number(top)?, number(bottom)?)
        }
        [a, sign, b] => Form::Sum(number(a)?, operation(sign)?, number(b)?),
        ["?", sign, b, "=", c] => {
            Form::Missing(Side::Left, operation(sign)?, number(b)?, number(c)?)
        }
        [a, sign, "?", "=", c] => {
            let known = number(a)?;
            Form::Missing(Side::Right, operation(sign)?, known, number(c)?)
        }
        _ => return unreadable(),
    })
}
