//! A game's own flags.

use crate::text::{Refusal, join, list, quote, refuse, typed};

/// A flag that one game declares, such as `--tables 7,8`.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameOption {
    /// The flag without its dashes.
    pub name: &'static str,
    /// Other spellings of it.
    pub aliases: &'static [&'static str],
    /// What it sets, as a phrase.
    pub help: &'static str,
    /// What it accepts.
    pub takes: Takes,
    /// Whether it makes a level of its own, which the menu then offers as `custom`.
    pub replaces_level: bool,
}

/// The values that a [`GameOption`] accepts.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Takes {
    /// One number from the first to the second.
    Number(i64, i64),
    /// A list of such numbers.
    Numbers(i64, i64),
    /// A list of these words. The game is given their positions, from 0.
    Words(&'static [&'static str]),
}

impl GameOption {
    /// An option that varies the chosen level.
    pub const fn new(name: &'static str, help: &'static str, takes: Takes) -> Self {
        Self { name, aliases: &[], help, takes, replaces_level: false }
    }

    /// The accepted values in words: `3 to 8`.
    pub fn valid_values(&self) -> String {
        match self.takes {
            Takes::Number(low, high) | Takes::Numbers(low, high) => format!("{low} to {high}"),
            Takes::Words(words) => list(words, "or"),
        }
    }

    /// The values in `text`, sorted and each once.
    ///
    /// # Errors
    /// If there are none, or one is not accepted.
    pub fn read(&self, text: &str) -> Result<Vec<i64>, Refusal> {
        let text = typed::normalise(text);
        let mut items: Vec<&str> = typed::items(&text).collect();
        if items.is_empty() || matches!(self.takes, Takes::Number(..)) {
            items = vec![&text];
        }
        let mut values = Vec::new();
        for item in items {
            let value = match self.takes {
                Takes::Number(low, high) | Takes::Numbers(low, high) => {
                    typed::number(item).ok().filter(|number| (low..=high).contains(number))
                }
                Takes::Words(words) => words.iter().position(|&w| w == item).map(|at| at as i64),
            };
            match value {
                Some(value) => values.push(value),
                None => {
                    refuse!("{} takes {}, not {}.", self.name, self.valid_values(), quote(item))
                }
            }
        }
        values.sort_unstable();
        values.dedup();
        Ok(values)
    }

    pub(crate) fn as_flag(&self, values: &[i64]) -> String {
        format!("--{} {}", self.name, self.written(values))
    }

    /// The text that [`read`](Self::read) takes for `values`.
    pub(crate) fn written(&self, values: &[i64]) -> String {
        let written = values.iter().map(|&value| match self.takes {
            Takes::Words(words) => words[value as usize].to_owned(),
            Takes::Number(..) | Takes::Numbers(..) => value.to_string(),
        });
        join(written, ",")
    }
}
