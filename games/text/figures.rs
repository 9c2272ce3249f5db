//! Numbers as the player's language writes them. The rules write `1600.75`, and a front end changes
//! that as it shows it.

use super::{Language, join, tr, translated};

pub fn decimal_mark() -> char {
    tr!("the decimal mark" => ".").chars().next().unwrap_or('.')
}

/// Whether schools put the divisor to the right of a post, and not to the left of a roof.
pub fn is_divisor_on_the_right() -> bool {
    tr!("where a written division has its divisor: left or right" => "left") == "right"
}

/// `digits` with `separator` before each group of three.
pub fn grouped(digits: &str, separator: &str) -> String {
    join(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy), separator)
}

/// `text` with its numbers in the language's own style.
pub fn numbers(text: &str) -> String {
    if Language::current() == Language::ENGLISH {
        return text.to_owned();
    }
    let separator = tr!("a thousand" => "1000").replace(['0', '1'], "");
    let (mark, percent) = (decimal_mark(), tr!("after a percentage" => "%"));
    let letters = Vec::from_iter(text.chars());
    let runs = Vec::from_iter(
        letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter),
    );
    let is_digits =
        |at: usize| runs.get(at).is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    let is_between_numbers = |at: usize| at > 0 && is_digits(at - 1) && is_digits(at + 1);
    let is_point =
        |at: usize| is_between_numbers(at) && (runs[at] == "." || runs[at] == mark.to_string());
    let is_stroke = |at: usize| is_between_numbers(at) && runs[at] == "/";
    let has_commas = mark == ',' && (0..runs.len()).any(is_point);
    let run = |(at, run): (usize, &String)| match run.as_str() {
        // With a space in its top, a fraction would look like a mixed number.
        _ if is_digits(at) && (is_stroke(at + 1) || at > 0 && is_stroke(at - 1)) => run.clone(),
        _ if is_digits(at) && !(at > 0 && is_point(at - 1)) => grouped(run, &separator),
        _ if is_point(at) => mark.to_string(),
        // Commas cannot part a list of numbers that have commas in them.
        _ if has_commas
            && is_between_numbers(at)
            && !run.contains(char::is_alphabetic)
            && run.contains(", ") =>
        {
            run.replace(", ", "\u{a0}; ")
        }
        _ if at > 0 && run.starts_with('%') => run.replacen('%', &percent, 1),
        _ => run.clone(),
    };
    runs.iter().enumerate().map(run).collect()
}

/// An answer in its standard spelling, as it is shown.
pub fn answer(standard: &str) -> String {
    if standard.starts_with(char::is_alphabetic) { translated(standard) } else { numbers(standard) }
}

/// The same for an answer that may be a time of day or a mixed number.
pub fn schoolwork(standard: &str) -> String {
    let mixed = standard.split_once(' ').filter(|(_, fraction)| fraction.contains('/'));
    match (standard.split_once(':'), mixed) {
        (Some((hours, minutes)), _) => time_of_day(hours, minutes),
        (_, Some((whole, fraction))) => {
            [whole, &tr!("between the parts of a mixed number" => " "), fraction].concat()
        }
        _ => answer(standard),
    }
}

pub(crate) fn time_of_day(hours: &str, minutes: &str) -> String {
    let pattern = tr!("a time of day" => "{hours}:{minutes}");
    pattern.replace("{hours}", hours).replace("{minutes}", minutes)
}
