//! Greatest common divisors as people bring them: `GCD(14,35)`, or three numbers and more.

use num_integer::gcd;

use super::Gcd;
use crate::api::{Game, Teaching};
use crate::maths::read;
use crate::text::{Refusal, msg, refuse, tr, translated};

pub(super) fn read(question: &str) -> Result<Vec<i64>, Refusal> {
    let list = read::gcd_list(question)?;
    // A gap at the very end is the question mark of a sentence.
    let has_gap = list.gap.is_some_and(|gap| gap < list.numbers.len());
    match list.whole_numbers() {
        Some(numbers) if !has_gap => Ok(numbers),
        _ => refuse!("Give whole numbers, such as 8 24."),
    }
}

pub(crate) fn work_out(question: &str) -> Result<(Vec<String>, String), Refusal> {
    match read(question)?[..] {
        [a, b] => Gcd::of(a, b).map(|pair| (pair.explain(None), pair.solution())),
        ref numbers => in_turn(numbers),
    }
}

fn in_turn(numbers: &[i64]) -> Result<(Vec<String>, String), Refusal> {
    let (mut value, mut steps) = (numbers[0], Vec::new());
    for (place, &number) in numbers.iter().enumerate().skip(1) {
        let next = gcd(value, number);
        if next != 0 && (next != value || numbers.len() == 3 || place == 1) {
            steps.push(tr!(
                "The greatest common divisor of {value} and {number} is {next}.",
                value,
                number,
                next
            ));
        }
        value = next;
    }
    let last = match value {
        0 => refuse!("Every number divides 0, so these have no greatest divisor."),
        1 => tr!("So no number above 1 divides them all."),
        _ => tr!("{value} divides them all, and no bigger number does.", value),
    };
    // Four lines leave room for two steps; the rest are summed up.
    let opening = match steps.len() {
        ..=2 => msg!("Take two numbers, then take their answer with each of the others."),
        _ => msg!("Take two numbers, then their answer with each of the others. It starts:"),
    };
    steps.truncate(2);
    Ok(([vec![translated(opening)], steps, vec![last]].concat(), value.to_string()))
}
