//! Reading numbers and words as people type them.

use super::{Refusal, printable, quote, refuse};

/// The largest number that a question brought by the player may hold.
const LARGEST_OPERAND: u64 = 1_000_000_000_000;

/// Trimmed and in lower case, with full-width forms and typographic dashes as ASCII.
pub fn normalise(text: &str) -> String {
    let ascii = |c| match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '−' | '–' | '—' | '‐' | '‑' => '-',
        _ => c,
    };
    printable(text).trim().chars().map(ascii).collect::<String>().to_lowercase()
}

/// A whole number, perhaps with a sign, a `.0` or separators between its thousands.
pub fn number(typed: &str) -> Result<i64, Refusal> {
    number_described(typed, "such as 12 or -12")
}

/// Like [`number`], but what is no number is refused with these words for the one that is `wanted`.
pub(crate) fn number_described(typed: &str, wanted: &str) -> Result<i64, Refusal> {
    let text = normalise(typed);
    if text.is_empty() {
        refuse!("Type a whole number.");
    }
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text).trim_start();
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let groups: Vec<&str> = whole.split([',', ' ']).collect();
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    // In much of the world 1.000 is a thousand, so it is not taken for one.
    if !groups.iter().all(is_digits) || fraction.bytes().any(|b| b != b'0') || fraction == "000" {
        refuse!("{} is not a whole number. Type one {wanted}.", quote(typed));
    }
    if groups.len() > 1 && (groups[0].len() > 3 || groups[1..].iter().any(|g| g.len() != 3)) {
        refuse!("{} looks like more than one number. Type just one.", quote(typed));
    }
    match groups.concat().parse::<i64>() {
        Ok(size) => Ok(if text.starts_with('-') { -size } else { size }),
        Err(_) => refuse!("{} has too many digits.", quote(typed)),
    }
}

/// A word for yes, or `no` or `n`, in any case and with any punctuation around it.
pub fn yes_or_no(typed: &str) -> Option<bool> {
    match normalise(typed).trim_matches(|c: char| !c.is_alphanumeric()) {
        "yes" | "y" | "yeah" | "yep" | "yup" | "oui" => Some(true),
        "no" | "n" => Some(false),
        _ => None,
    }
}

pub(crate) fn yes_no_word(yes: bool) -> &'static str {
    if yes { "yes" } else { "no" }
}

/// A question without the `=` or `= ?` that people end it with.
pub(crate) fn question(typed: &str) -> String {
    let text = normalise(typed);
    match text.rsplit_once('=') {
        Some((question, "" | "?" | " ?" | "_" | " _")) => question.trim_end().to_owned(),
        _ => text,
    }
}

/// A number inside a question.
pub(crate) fn operand(typed: &str) -> Result<i64, Refusal> {
    let number = number(typed)?;
    if number.unsigned_abs() > LARGEST_OPERAND {
        refuse!("{number} is too big: numbers go up to {LARGEST_OPERAND}.");
    }
    Ok(number)
}

/// The items of a list that commas or spaces separate.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', ' ']).filter(|item| !item.is_empty())
}

/// Refuses a list such as `1,200, 1,800`, where a comma may be part of a number.
pub(crate) fn check_commas(list: &str) -> Result<(), Refusal> {
    let is_tight = |run: &[u8]| matches!(run, [b'0'..=b'9', b',', b'0'..=b'9']);
    let pieces =
        list.split([' ', ';']).filter(|piece| piece.contains(|c: char| c.is_ascii_digit()));
    if list.as_bytes().windows(3).any(is_tight) && pieces.count() > 1 {
        refuse!("Those commas can be read two ways. Use them only between numbers: 1200, 1800.");
    }
    Ok(())
}

/// A number in a list, where a comma cannot also mark thousands.
pub(crate) fn listed_operand(item: &str) -> Result<i64, Refusal> {
    if item.len() == 3 && item.starts_with('0') {
        refuse!("Commas and spaces separate the numbers here: write 1000, not 1,000.");
    }
    operand(item)
}

/// The digits of `number`, from the left.
pub(crate) fn digits(number: i64) -> Vec<i64> {
    number.unsigned_abs().to_string().bytes().map(|digit| i64::from(digit - b'0')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_that_could_mean_two_things_is_refused() {
        for typed in ["1.000", "1.600", "1,60", "1234,567", "--5", "5-", ".", "-", "1e3"] {
            assert!(number(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn thousands_may_be_set_apart_by_any_kind_of_space() {
        assert_eq!(number("1\u{202f}600\u{a0}000"), Ok(1_600_000));
    }
}
