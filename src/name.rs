//! A player's name.

use std::fmt;
use std::str::FromStr;

use brain_games::Refusal;
use brain_games::text::{printable, tr, typed};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const LONGEST: usize = 40;

/// Printable, not empty and at most 40 characters, in any script.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// What was typed when the player was asked their name. Whoever gives none is `guest`.
    pub fn or_guest(typed: &str) -> Result<Self, Refusal> {
        if printable(typed).trim().is_empty() { "guest" } else { typed }.parse()
    }

    /// For the player with this id, whose name is lost.
    pub fn stand_in(id: i64) -> Self {
        Self(format!("unknown{id}"))
    }

    /// 0 if the two differ only in their accents, 1 if also in a letter, and otherwise nothing.
    pub fn slips_from(&self, other: &Self) -> Option<u8> {
        let [this, other] = [self, other]
            .map(|name| String::from_iter(name.key().nfd().filter(|&c| !is_combining_mark(c))));
        typed::is_near(&this, &other).then(|| (this != other).into())
    }

    /// What is the same in all spellings of one player: `ann`, `Ann` and `ANN`.
    pub fn key(&self) -> String {
        // Going by way of upper case also joins ß with ss, and the two forms of σ.
        self.0.to_lowercase().to_uppercase().to_lowercase().nfc().collect()
    }

    /// `Ann 2`, for a second player called Ann.
    pub fn numbered(&self, number: u32) -> Self {
        let number = format!(" {number}");
        Self(String::from_iter(self.0.chars().take(LONGEST - number.len())) + &number)
    }

    /// `--name Ann`, for a command that the player may paste into a shell.
    pub fn flag(&self) -> String {
        let word = match &self.0 {
            name if name.chars().all(char::is_alphanumeric) => name.clone(),
            name if cfg!(windows) => format!("\"{}\"", name.replace('"', "\"\"")),
            // Within single quotes, fish reads a backslash as an escape.
            name => format!(
                "'{}'",
                name.replace('\\', "\0").replace('\'', r"'\''").replace('\0', r"'\\'")
            ),
        };
        // After a space, a name with a hyphen in front would be taken for a flag.
        format!("--name{}{word}", if self.0.starts_with('-') { '=' } else { ' ' })
    }
}

impl FromStr for Name {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let name: String = printable(typed).trim().nfc().collect();
        match name.chars().count() {
            0 => Err(Refusal::new(tr!("A name cannot be empty."))),
            1..=LONGEST => Ok(Self(name)),
            length => Err(Refusal::new(tr!(
                "A name may have up to {longest} characters, and that has {length}.",
                longest = LONGEST,
                length
            ))),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = Refusal;

    fn try_from(typed: String) -> Result<Self, Refusal> {
        typed.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        typed.parse().unwrap()
    }

    #[test]
    fn spellings_of_one_name_share_a_key() {
        for (a, b) in
            [("ann", " ANN "), ("Zoë", "ZOE\u{308}"), ("Strauß", "STRAUSS"), ("Νίκος", "ΝΊΚΟΣ")]
        {
            assert_eq!(name(a).key(), name(b).key());
        }
        assert_ne!(name("Zoe").key(), name("Zoë").key());
    }

    #[test]
    fn length_is_counted_in_characters_and_controls_are_dropped() {
        assert!("李".repeat(40).parse::<Name>().is_ok() && "a".repeat(41).parse::<Name>().is_err());
        assert_eq!(name("A\u{7}n\u{202e}n\u{9b}").to_string(), "Ann");
        assert!(" \t".parse::<Name>().is_err());
    }
}
