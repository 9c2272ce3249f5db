//! A choice of times tables.

use std::fmt;
use std::str::FromStr;

use super::Fact;
use crate::api::{Entry, GameOption, Settings};
use crate::quizzes::calculator::Calculator;
use crate::text::{Refusal, join, list, tr};

/// Times tables, in rising order and each once.
#[derive(Clone, Debug, PartialEq)]
pub struct Tables(Vec<i64>);

impl Tables {
    /// Those that calc's `settings` name.
    pub fn of(settings: &Settings) -> Self {
        Self::new(settings.values(Self::option()).to_vec())
    }

    pub fn new(mut tables: Vec<i64>) -> Self {
        tables.sort_unstable();
        tables.dedup();
        Self(tables)
    }

    /// The game that asks them.
    pub fn game() -> Entry {
        Entry::of::<Calculator>()
    }

    fn option() -> &'static GameOption {
        let mut options = Self::game().description().options.iter();
        options.find(|option| option.name == "tables").expect("calc has --tables")
    }

    /// The settings that ask only these tables.
    pub fn settings(&self) -> Result<Settings, Refusal> {
        Self::game().settings().with_options([(Self::option().name, self.to_string().as_str())])
    }

    pub fn numbers(&self) -> &[i64] {
        &self.0
    }

    /// As a person would say it: `2 to 5, 7 and 8`.
    pub fn in_words(&self) -> String {
        list(self.runs(|low, high| tr!("{low} to {high}", low, high)), "and")
    }

    /// The numbers, with three or more in a row written by their `ends`.
    fn runs(&self, ends: fn(i64, i64) -> String) -> impl Iterator<Item = String> {
        self.0.chunk_by(|table, next| table + 1 == *next).flat_map(move |run| match run {
            [first, _, .., last] => vec![ends(*first, *last)],
            _ => run.iter().map(i64::to_string).collect(),
        })
    }

    pub fn facts(&self) -> Vec<Fact> {
        Fact::of_tables(&self.0)
    }
}

impl FromStr for Tables {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::option().read(text).map(Self::new)
    }
}

/// As it would be typed: `2-5,7,8`.
impl fmt::Display for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(self.runs(|low, high| format!("{low}-{high}")), ","))
    }
}
