//! A game's own flags.

use std::ops::RangeInclusive;

use crate::text::{Refusal, join, list, pasted, quote, refuse, tr, typed};

/// The most numbers in a run such as `2-12`. Each is stored, so a run has to be short.
const LONGEST_RUN: u64 = 1000;
/// With more words than this, help gives one of them, and a refusal those that come nearest.
const MOST_WORDS_LISTED: usize = 12;

type Bounds = RangeInclusive<i64>;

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
    /// A list of such numbers, in which `2-5` stands for 2, 3, 4 and 5.
    Numbers(i64, i64),
    /// A list of these words. The game is given their positions, from 0.
    Words(&'static [&'static str]),
    /// One of these words. The game is given its position, from 0.
    Word(&'static [&'static str]),
    /// No value: the flag is on or off. The game is given a 1 if it is on.
    Nothing,
    /// Two ranges within these bounds, as in `2-12,2-100`, or one that stands for both. The game
    /// is given the four ends in that order.
    Ranges(i64, i64),
    /// A square of digits as people paste it. The game is given them row by row, with 0 for none.
    Grid,
}

impl GameOption {
    /// An option that varies the chosen level.
    pub const fn new(name: &'static str, help: &'static str, takes: Takes) -> Self {
        Self { name, aliases: &[], help, takes, replaces_level: false }
    }

    /// The accepted values in words: `3 to 8`.
    pub fn valid_values(&self) -> String {
        match self.takes {
            Takes::Number(low, high) | Takes::Numbers(low, high) | Takes::Ranges(low, high) => {
                tr!("{low} to {high}", low, high)
            }
            Takes::Words(words) if words.len() > MOST_WORDS_LISTED => {
                tr!("names such as {name}", name = words[0])
            }
            Takes::Words(words) | Takes::Word(words) => list(words, "or"),
            Takes::Nothing => tr!("no value"),
            Takes::Grid => tr!("81 digits, with . or 0 for an empty square"),
        }
    }

    /// The values in `text`. Those of a list are sorted, and each is there once.
    ///
    /// # Errors
    /// If a value is missing, or is not accepted.
    pub fn read(&self, text: &str) -> Result<Vec<i64>, Refusal> {
        let text = typed::normalise(text);
        match self.takes {
            Takes::Nothing if text.is_empty() => Ok(vec![1]),
            Takes::Nothing => Err(self.refusal(&text)),
            Takes::Number(low, high) => Ok(vec![self.number(&text, low..=high)?]),
            Takes::Word(words) => Ok(vec![self.word(&text, words)?]),
            Takes::Words(words) => self.set(&text, |item| Ok(vec![self.word(item, words)?])),
            Takes::Numbers(low, high) => self.set(&text, |item| self.run(item, low..=high)),
            Takes::Ranges(low, high) => self.two_ranges(&text, low..=high),
            Takes::Grid => pasted::grid(&text),
        }
    }

    fn refusal(&self, item: &str) -> Refusal {
        let valid_values = match self.takes {
            Takes::Words(words) if words.len() > MOST_WORDS_LISTED => {
                let mut near = words.to_vec();
                let distance = |part: &str| strsim::osa_distance(part, item);
                near.sort_by_key(|word| word.split('-').chain([*word]).map(distance).min());
                tr!("names such as {name}", name = list(&near[..3], "or"))
            }
            _ => self.valid_values(),
        };
        Refusal::new(tr!(
            "{name} takes {valid_values}, not {item}.",
            name = self.name,
            valid_values,
            item = quote(item)
        ))
    }

    fn number(&self, item: &str, bounds: Bounds) -> Result<i64, Refusal> {
        typed::number(item).ok().filter(|it| bounds.contains(it)).ok_or_else(|| self.refusal(item))
    }

    fn word(&self, item: &str, words: &[&str]) -> Result<i64, Refusal> {
        (0..)
            .zip(words)
            .find(|(_, word)| **word == item)
            .map(|(at, _)| at)
            .ok_or_else(|| self.refusal(item))
    }

    /// The ends of `2-12`. A lone number is both of them.
    fn range(&self, item: &str, bounds: Bounds) -> Result<[i64; 2], Refusal> {
        // A dash at the very start is a minus sign.
        let dash = item.match_indices('-').map(|(at, _)| at).find(|&at| at > 0);
        let ends = dash.map_or([item, item], |at| [&item[..at], &item[at + 1..]]);
        match ends.map(|end| self.number(end, bounds.clone())) {
            [Ok(low), Ok(high)] if low <= high => Ok([low, high]),
            [Ok(high), Ok(low)] => {
                refuse!(
                    "{name} takes the smaller number first: {low}-{high}, not {item}.",
                    low,
                    high,
                    name = self.name,
                    item = quote(item)
                )
            }
            _ => Err(self.refusal(item)),
        }
    }

    fn run(&self, item: &str, bounds: Bounds) -> Result<Vec<i64>, Refusal> {
        let [low, high] = self.range(item, bounds)?;
        if high.abs_diff(low) >= LONGEST_RUN {
            refuse!(
                "{name} takes at most {longest_run} numbers in a row, not {item}.",
                longest_run = LONGEST_RUN,
                name = self.name,
                item = quote(item)
            );
        }
        Ok((low..=high).collect())
    }

    fn set(
        &self,
        text: &str,
        read: impl Fn(&str) -> Result<Vec<i64>, Refusal>,
    ) -> Result<Vec<i64>, Refusal> {
        let items = items(text);
        if items.is_empty() {
            return Err(self.refusal(text));
        }
        let mut values =
            items.iter().map(|item| read(item)).collect::<Result<Vec<_>, _>>()?.concat();
        values.sort_unstable();
        values.dedup();
        Ok(values)
    }

    fn two_ranges(&self, text: &str, bounds: Bounds) -> Result<Vec<i64>, Refusal> {
        let range = |item: &str| self.range(item, bounds.clone());
        match &items(text)[..] {
            [_, rest] if rest.starts_with("00") => {
                refuse!(
                    "A comma separates the ranges of {name}: write 1000, not 1,000.",
                    name = self.name
                )
            }
            [both] if !both.contains('-') => {
                refuse!(
                    "{name} takes a range such as 2-12, not {both}.",
                    name = self.name,
                    both = quote(both)
                )
            }
            [both] => Ok(range(both)?.repeat(2)),
            [first, second] => Ok([range(first)?, range(second)?].concat()),
            _ => refuse!(
                "{name} takes one range or two, such as 2-12 or 2-12,2-100, not {text}.",
                name = self.name,
                text = quote(text)
            ),
        }
    }

    pub(crate) fn as_flag(&self, values: &[i64]) -> String {
        format!("--{} {}", self.name, self.written(values)).trim_end().to_owned()
    }

    /// The text that [`read`](Self::read) takes for `values`.
    pub(crate) fn written(&self, values: &[i64]) -> String {
        match self.takes {
            Takes::Nothing => String::new(),
            Takes::Grid => join(values, "").replace('0', "."),
            Takes::Number(..) | Takes::Numbers(..) => join(values, ","),
            Takes::Words(words) | Takes::Word(words) => {
                join(values.iter().map(|&at| words[at as usize]), ",")
            }
            Takes::Ranges(..) => join(values.chunks(2).map(|ends| join(ends, "-")), ","),
        }
    }
}

/// The items of a list, in which `2 - 12` is one.
fn items(text: &str) -> Vec<String> {
    typed::items(&text.replace(" - ", "-")).map(str::to_owned).collect()
}
