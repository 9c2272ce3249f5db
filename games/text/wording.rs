//! Putting words together in the player's language.

use std::fmt::Display;

use super::{in_number, join, msg, tr, translated};

/// Marks a noun that is counted later.
pub const fn noun(english: &str) -> &str {
    english
}

/// An English name with a number in it, such as `multiplying by 7`.
pub(crate) fn numbered(template: &str, n: impl Display) -> String {
    template.replace("{n}", &n.to_string())
}

/// The name of a game, a level, a skill or a topic, as it is shown. Names are English wherever they
/// are kept or compared.
pub fn named(english: &str) -> String {
    let whole = translated(english);
    match english.split(' ').find(|word| word.parse::<u32>().is_ok()) {
        Some(n) if whole == english => numbered(&translated(&english.replacen(n, "{n}", 1)), n),
        _ => whole,
    }
}

fn counting(n: u64, noun: &str) -> String {
    let one = format!("{{n}} {noun}");
    let many = one.clone() + if noun.ends_with('s') { "es" } else { "s" };
    in_number(n, &one, &many)
}

/// `1 guess`, `2 guesses`, `0.5 tenths`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    numbered(&counting(number.parse().unwrap_or(2), noun), number)
}

/// `guess`.
pub fn singular(noun: &str) -> String {
    numbered(&counting(1, noun), "").trim().to_owned()
}

/// `guesses`.
pub fn plural(noun: &str) -> String {
    numbered(&counting(2, noun), "").trim().to_owned()
}

/// `the code`, for what a game hides.
pub fn the(noun: &str) -> String {
    const _: [&str; 4] =
        [msg!("the answer"), msg!("the code"), msg!("the equation"), msg!("the number")];
    translated(&format!("the {noun}"))
}

/// `a, b and c`, where `word` is `and` or `or`.
pub fn list(items: impl IntoIterator<Item = impl Display>, word: &str) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => match (join(rest, ", "), word) {
            (rest, "or") => tr!("{rest} or {last}", rest, last),
            (rest, _) => tr!("{rest} and {last}", rest, last),
        },
        _ => join(&items, ""),
    }
}

/// Steps that have `and` within them, one after another.
pub(crate) fn clauses(each: impl Iterator<Item = String>) -> String {
    each.reduce(|first, next| tr!("{first}, and {next}", first, next)).unwrap_or_default()
}

/// The sentence for the first of some steps, or for a later one.
pub(crate) fn in_turn(is_first: bool, step: impl Display) -> String {
    if is_first { tr!("First {step}.", step) } else { tr!("Then {step}.", step) }
}

pub fn labelled(label: &str, text: &str) -> String {
    tr!("{label}: {text}", label, text)
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The initial that a colour has in the player's language, from its English one.
pub fn peg_letter(english: char) -> char {
    let own = tr!("the initials of red, green, blue, yellow, orange, purple, white, teal, magenta and silver" => "rgbyopwtms");
    "rgbyopwtms".chars().zip(own.chars()).find(|(it, _)| *it == english).map_or(english, |it| it.1)
}
