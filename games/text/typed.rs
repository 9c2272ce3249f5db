//! Reading numbers and words as people type them.

use super::{Refusal, printable, quote, refuse};
use crate::text::{Language, decimal_mark, msg, tr};

/// Trimmed and in lower case, with full-width forms and typographic dashes as ASCII.
pub fn normalise(text: &str) -> String {
    tidy(text).to_lowercase()
}

/// The same, in the case in which it was typed.
pub(crate) fn tidy(text: &str) -> String {
    let ascii = |c| match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '−' | '–' | '—' | '‐' | '‑' => '-',
        _ => c,
    };
    printable(text).trim().chars().map(ascii).collect()
}

/// What was typed in the player's language, with English words and decimal points.
pub fn for_the_rules(typed: &str) -> String {
    if Language::current() == Language::ENGLISH {
        return typed.to_owned();
    }
    let text = in_english_words(typed);
    let is_of_a_number = |c: &char| c.is_ascii_digit() || matches!(c, ',' | '.');
    let letters = Vec::from_iter(text.chars());
    let with_a_point = |run: String| {
        let number = run.trim_end_matches([',', '.']);
        match number
            .split_once(',')
            .filter(|(whole, places)| !whole.is_empty() && is_digits(whole) && is_digits(places))
        {
            // Zeros at the end would make it look like thousands.
            Some((whole, places)) if decimal_mark() == ',' => {
                format!("{whole}.{:0<1}{}", places.trim_end_matches('0'), &run[number.len()..])
            }
            _ => run,
        }
    };
    letters
        .chunk_by(|a, b| is_of_a_number(a) == is_of_a_number(b))
        .map(String::from_iter)
        .map(with_a_point)
        .collect()
}

/// `typed`, normalised and with the words that the language's catalogue lists put into English.
pub fn in_english_words(typed: &str) -> String {
    let table = tr!("a row for each phrase that may be typed" => "own words|other words = English");
    let rows = table.lines().filter_map(|row| row.split_once('='));
    let phrases =
        Vec::from_iter(rows.flat_map(|(own, english)| {
            own.trim().split('|').map(move |own| (own, english.trim()))
        }));
    let (text, mut english) = (normalise(typed).replace('’', "'"), String::new());
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        let follows = |own: &str| {
            rest.strip_prefix(own)
                .is_some_and(|after| own.ends_with('\'') || !after.starts_with(char::is_alphabetic))
        };
        let word =
            rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()).max(first.len_utf8());
        let (own, meaning) = phrases
            .iter()
            .copied()
            .filter(|(own, _)| follows(own))
            .max_by_key(|(own, _)| own.len())
            .unwrap_or((&rest[..word], &rest[..word]));
        english += meaning;
        english.extend((own != meaning && own.ends_with('\'')).then_some(' '));
        rest = &rest[own.len()..];
    }
    english
}

/// A whole number, perhaps with a sign, a `.0` or separators between its thousands.
pub fn number(typed: &str) -> Result<i64, Refusal> {
    number_or(typed, || tr!("Type one such as 12 or -12."))
}

/// Like [`number`], but what is no number is refused with this `advice`.
pub(crate) fn number_or(typed: &str, advice: impl Fn() -> String) -> Result<i64, Refusal> {
    let text = normalise(typed);
    if text.is_empty() {
        refuse!("Type a whole number.");
    }
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text).trim_start();
    let whole = match numeral(unsigned, DecimalMark::Point) {
        // In much of the world 1.000 is a thousand, so it is not taken for one.
        Some((whole, places)) if places.bytes().all(|b| b == b'0') && places != "000" => whole,
        None if unsigned.split([',', ' ']).all(is_digits) && !unsigned.is_empty() => {
            refuse!("{typed} looks like more than one number. Type just one.", typed = quote(typed))
        }
        _ => refuse!(
            "{typed} is not a whole number. {advice}",
            typed = quote(typed),
            advice = advice()
        ),
    };
    match format!("0{whole}").parse::<i64>() {
        Ok(size) => Ok(if text.starts_with('-') { -size } else { size }),
        Err(_) => refuse!("{typed} has too many digits.", typed = quote(typed)),
    }
}

/// Whether `typed` is a number, or the start of one.
pub(crate) fn starts_a_number(typed: &str) -> bool {
    normalise(typed).starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '.' | ','))
}

/// What stands before the decimal places. The other of the two, or a space, sets off thousands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DecimalMark {
    Point,
    Comma,
}

/// The digits before and after the decimal `mark`, if `text` is one number without a sign.
pub(crate) fn numeral(text: &str, mark: DecimalMark) -> Option<(String, &str)> {
    let (decimal, thousands) = if mark == DecimalMark::Point { ('.', ',') } else { (',', '.') };
    let (whole, places) = text.split_once(decimal).unwrap_or((text, ""));
    let separator = if whole.contains(' ') { ' ' } else { thousands };
    let groups = Vec::from_iter(whole.split(separator));
    let is_grouped = match &groups[..] {
        [first, middle @ .., last] => {
            let are_of = |size| middle.iter().all(|group| group.len() == size);
            // India writes a hundred thousand as 1,00,000.
            (are_of(3) || (are_of(2) && separator == ',' && first.len() <= 2))
                && (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && last.len() == 3
        }
        _ => !whole.is_empty() || !places.is_empty(),
    };
    let whole = groups.concat();
    (is_grouped && is_digits(&whole) && is_digits(places)).then_some((whole, places))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The questions in `text`: one for each line that has a number. A line of words alone, such as
/// "Work out:", goes with the next of those, or with the last.
pub fn questions(text: &str) -> Vec<&str> {
    let line_ends = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    let (mut questions, mut start, mut end) = (Vec::new(), 0, 0);
    for line in text.split_inclusive(line_ends) {
        end += line.len();
        if line.contains(char::is_numeric) && text[end..].contains(char::is_numeric) {
            questions.push(text[start..end].trim());
            start = end;
        }
    }
    questions.push(text[start..].trim());
    questions
}

/// A word for yes, or `no` or `n`, in any case and with any punctuation around it.
pub fn yes_or_no(typed: &str) -> Option<bool> {
    match in_english_words(typed).trim_matches(|c: char| !c.is_alphanumeric()) {
        "yes" | "y" | "yeah" | "yep" | "yup" | "oui" | "true" | "sure" | "ok" | "okay"
        | "correct" => Some(true),
        "no" | "n" => Some(false),
        _ => None,
    }
}

/// Whether `word` is `meant`, but for one letter that is wrong, extra, missing or out of place.
pub fn is_near(word: &str, meant: &str) -> bool {
    strsim::osa_distance(word, meant) <= 1
}

pub(crate) fn yes_no_word(yes: bool) -> &'static str {
    if yes { msg!("yes") } else { msg!("no") }
}

/// A question without the `=` or `= ?` that people end it with.
pub(crate) fn question(typed: &str) -> String {
    let text = normalise(typed);
    match text.rsplit_once('=') {
        Some((question, "" | "?" | " ?" | "_" | " _")) => question.trim_end().to_owned(),
        _ => text,
    }
}

/// The items of a list that commas or spaces separate.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', ' ']).filter(|item| !item.is_empty())
}

/// The digits of `number`, from the left.
pub(crate) fn digits(number: i64) -> Vec<i64> {
    number.unsigned_abs().to_string().bytes().map(|digit| i64::from(digit - b'0')).collect()
}
