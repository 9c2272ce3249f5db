//! Reading a question, as it is dealt or as people type it.

use super::Form;
use super::equal::{Equal, Gap};
use super::missing::MissingNumber;
use super::share::Share;
use super::sum::Sum;
use super::written::Written;
use crate::api::values::Op;
use crate::numbers::answer::spell_out_fractions;
use crate::numbers::operation::Side;
use crate::text::{Refusal, join, quote, refuse, typed};

/// With no number above this, no step of the working can overflow.
const LARGEST: i64 = 9999;

const OPENINGS: [&str; 4] = ["what is ", "work out ", "calculate ", "find "];
const GAPS: [&str; 5] = ["?", "_", "x", "n", "□"];

/// A stroke divides only beside a bracket or between spaces, since fractions have one too.
const SIGNS: [(&str, Op); 15] = [
    ("+", Op::Add),
    ("plus", Op::Add),
    ("-", Op::Sub),
    ("minus", Op::Sub),
    ("*", Op::Mul),
    ("×", Op::Mul),
    ("x", Op::Mul),
    ("times", Op::Mul),
    ("of", Op::Mul),
    ("÷", Op::Div),
    (":", Op::Div),
    ("divided by", Op::Div),
    (")/", Op::Div),
    ("/(", Op::Div),
    (" / ", Op::Div),
];

pub(super) fn question(text: &str) -> Result<Box<dyn Form>, Refusal> {
    let text = join(spell_out_fractions(&typed::question(text)).split_whitespace(), " ");
    let text = OPENINGS.iter().find_map(|words| text.strip_prefix(words)).unwrap_or(&text);
    match text.split_once('=') {
        Some((left, right)) => missing(left, right).map_or_else(|| equal(left, right), Ok),
        None => sum(text.trim_end_matches('?')),
    }
}

fn sum(text: &str) -> Result<Box<dyn Form>, Refusal> {
    let split = |&(sign, op)| text.split_once(sign).map(|sides| (sides, sign, op));
    let Some(((left, right), sign, op)) = SIGNS.iter().find_map(split) else {
        refuse!("Give a question such as 3/4 of 20, 6/8 = ?/4 or 1 1/2 - 3/4.");
    };
    let (left, right) = (number(left)?, number(right)?);
    if left.is_whole() && right.is_whole() {
        refuse!("That has no fraction in it. Try explain calc.");
    }
    if sign == "of" && left.whole == 0 && right.is_whole() && right.whole % left.bottom == 0 {
        return Ok(Box::new(Share { top: left.top, bottom: left.bottom, amount: right.whole }));
    }
    match Sum::new(left, op, right) {
        Some(sum) => Ok(Box::new(sum)),
        None => refuse!("That goes below zero. Try explain calc."),
    }
}

/// `? + 1/4 = 2/3` or `(1/2) / ? = 3/4`.
fn missing(sum: &str, result: &str) -> Option<Box<dyn Form>> {
    let (op, (left, right)) = Op::ALL
        .into_iter()
        .find_map(|op| Some((op, sum.split_once(&format!(" {} ", op.key()))?)))?;
    let (hidden, known) = Side::of_gap(left, right)?;
    let (known, result) = (number(known).ok()?, number(result).ok()?);
    // With a whole number beside it, the gap is a top or a bottom: `? / 4 = 6/8`.
    if known.is_whole() && (op == Op::Div || result.is_whole()) {
        return None;
    }
    Some(Box::new(MissingNumber::new(hidden, op, known, result)?))
}

fn equal(left: &str, right: &str) -> Result<Box<dyn Form>, Refusal> {
    let is_gap = |text: &str| GAPS.contains(&text.trim());
    let (known, other) = if left.split('/').any(is_gap) { (right, left) } else { (left, right) };
    let (missing, shown) = match other.split_once('/') {
        Some((top, bottom)) if is_gap(top) => (Gap::Top, bottom),
        Some((top, bottom)) if is_gap(bottom) => (Gap::Bottom, top),
        _ => refuse!("Put a ? for the missing top or bottom, as in 6/8 = ?/4."),
    };
    let equal = Equal { known: number(known)?.improper(), missing, shown: digits(shown)? };
    if !equal.value().is_whole() {
        refuse!("No whole number fits there: it would have to be {}.", equal.value());
    }
    Ok(Box::new(equal))
}

/// `3`, `3/4` or `1 1/2`, perhaps in brackets.
fn number(text: &str) -> Result<Written, Refusal> {
    let text = text.trim_matches([' ', '(', ')']);
    let Some((before, bottom)) = text.split_once('/') else {
        return digits(text).map(Written::whole);
    };
    let (whole, top) = match before.trim().split_once(' ') {
        Some((whole, top)) => (digits(whole)?, top),
        None => (0, before),
    };
    let number = Written { whole, top: digits(top)?, bottom: digits(bottom)? };
    if number.is_mixed() && number.top >= number.bottom {
        refuse!("A mixed number's top is less than its bottom: write {}.", number.mixed());
    }
    Ok(number)
}

fn digits(text: &str) -> Result<i64, Refusal> {
    match text.trim().parse() {
        Ok(number @ 1..=LARGEST) if !text.contains('+') => Ok(number),
        _ if text.trim().is_empty() => refuse!("A number is missing."),
        _ => refuse!("{} is not a number from 1 to {LARGEST}. Try explain calc.", quote(text)),
    }
}
