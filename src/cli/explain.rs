//! The arguments of `explain`. Their doc comments are their help.

use std::ffi::OsString;

use brain_games::{CATALOGUE, Entry};
use clap::Args;

use super::games::unknown;
use super::listed::listed;

#[derive(Args)]
#[command(after_help = "Examples:
  brain-games explain calc \"47 * 19\"
  brain-games explain calc \"1 1/2 - 3/4\"
  brain-games explain calc \"what is 15% of (2.5 + 3^2)\"
  brain-games explain calc \"7 * ? = 56\"
  brain-games explain gcd 8 24
  brain-games explain progression 7,79,..,223
  brain-games explain mastermind rgby rrgg   (the secret, then the guess)")]
pub struct ExplainArgs {
    /// A quiz, mastermind or bulls
    #[arg(value_parser = listed(explained, CATALOGUE.iter().map(|game| game.name())))]
    pub game: Entry,
    /// The question; put it in quotes if it has a *, a ?, a $ or brackets
    #[arg(required = true)]
    pub question: Vec<String>,
}

impl ExplainArgs {
    /// Puts a space before each word of a question such as `-3^2`, so that it is no flag to clap.
    ///
    /// clap's `allow_hyphen_values` would also take every flag after the question as part of it.
    pub(super) fn shield_minus_signs(arguments: &mut [OsString]) {
        let is_flag = |word: &str| match word.strip_prefix("--") {
            Some(name) => name.chars().next().is_none_or(|first| first.is_ascii_alphabetic()),
            None => word[1..].chars().all(|letter| letter.is_ascii_alphabetic()),
        };
        for argument in arguments.iter_mut().skip_while(|argument| *argument != "explain") {
            if let Some(word) =
                argument.to_str().filter(|word| word.starts_with('-') && !is_flag(word))
            {
                *argument = format!(" {word}").into();
            }
        }
    }
}

fn explained(name: &str) -> Result<Entry, String> {
    brain_games::find(name).ok_or_else(|| {
        if name.contains(|letter: char| letter.is_ascii_digit()) {
            "Name the game first, as in: brain-games explain calc \"47 * 19\"".to_owned()
        } else {
            unknown(name, CATALOGUE.iter().map(|game| game.name()))
        }
    })
}
