//! Greatest common divisors as people bring them: `GCD(14,35)`, or three numbers and more.

use num_integer::gcd;

use super::Gcd;
use crate::api::Game;
use crate::text::{Refusal, join, refuse, typed};

const MOST_NUMBERS: usize = 30;
const WORDS: [&str; 5] = ["gcd", "gcf", "hcf", "of", "and"];

pub(super) fn work_out(question: &str) -> Result<(Vec<String>, String), Refusal> {
    let text = typed::question(question);
    let called = text.strip_suffix(')').and_then(|text| text.split_once('('));
    let text = match called {
        Some((name, list)) if name.is_empty() || WORDS.contains(&name.trim()) => list,
        _ => &text,
    };
    let items = typed::items(text).filter(|item| !WORDS.contains(item));
    let numbers = items.map(typed::listed_operand).collect::<Result<Vec<_>, _>>()?;
    match numbers.len() {
        ..=1 => refuse!("Give two numbers or more, such as 8 24."),
        2 => Gcd::parse(&join(numbers, " ")).map(|pair| (pair.explain(None), pair.solution())),
        3..=MOST_NUMBERS => typed::check_commas(text).and_then(|()| in_turn(&numbers)),
        _ => refuse!("That is too many: give up to {MOST_NUMBERS} numbers."),
    }
}

fn in_turn(numbers: &[i64]) -> Result<(Vec<String>, String), Refusal> {
    let (mut value, mut steps) = (numbers[0], Vec::new());
    for (place, &number) in numbers.iter().enumerate().skip(1) {
        let next = gcd(value, number);
        if next != 0 && (next != value || numbers.len() == 3 || place == 1) {
            steps.push(format!("The greatest common divisor of {value} and {number} is {next}."));
        }
        value = next;
    }
    let last = match value {
        0 => refuse!("Every number divides 0, so these have no greatest divisor."),
        1 => "So no number above 1 divides them all.".to_owned(),
        _ => format!("{value} divides them all, and no bigger number does."),
    };
    // Four lines leave room for two steps; the rest are summed up.
    let opening = match steps.len() {
        ..=2 => "Take two numbers, then take their answer with each of the others.",
        _ => "Take two numbers, then their answer with each of the others. It starts:",
    };
    steps.truncate(2);
    Ok(([vec![opening.to_owned()], steps, vec![last]].concat(), value.to_string()))
}
