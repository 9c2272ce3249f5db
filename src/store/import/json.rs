//! Reading an export or a `scores.json` in one pass, whatever the order of its keys.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;
use std::io::{self, Read};

use brain_games::text::quote;
use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::Value;
use serde_json::error::Category;

use super::fields::{self, describe};
use super::shallow::{Item, Shallow};
use super::staged::Stage;
use super::text::{Encoding, Text};
use super::{BestScore, Contents, Staged};
use crate::store::export::{FORMAT, VERSION};
use crate::store::renames::Rename;
use crate::store::{Daily, SavedResult, SavedRound};

const ACCEPTED: &str = "only a JSON export, a records.db or a scores.json can be imported";
const NEEDED_LISTS: [&str; 3] = ["rounds", "results", "dailies"];
const MOST_BEST_SCORES: usize = 1000;

pub(super) fn read(input: impl Read, encoding: Encoding) -> Result<Contents, String> {
    let line = Cell::new(1);
    let mut text = Text::new(input, encoding, &line);
    match text.first_byte().map_err(|error| error.to_string())? {
        None => return Err("it is empty".to_owned()),
        Some(b'{') => {}
        Some(_) => {
            return Err(format!("line {} does not start a JSON object; {ACCEPTED}", line.get()));
        }
    }
    let mut file = File {
        line: &line,
        format: None,
        version: None,
        lists: HashSet::new(),
        records: Ok(Staged::new()?),
        first_key: None,
        has_levels: false,
        best_scores: Ok(Vec::new()),
    };
    let mut parser = serde_json::Deserializer::from_reader(b"{".chain(text));
    let parsed = parser.deserialize_map(&mut file).and_then(|()| parser.end());
    parsed.map_err(|error| explain(error, line.get()))?;
    file.contents()
}

fn explain(error: serde_json::Error, line: usize) -> String {
    match error.classify() {
        Category::Io => io::Error::from(error).to_string(),
        Category::Eof => format!("it is cut short at line {line}"),
        Category::Syntax | Category::Data => {
            let words = error.to_string();
            let what = words.rsplit_once(" at line ").map_or(words.as_str(), |(what, _)| what);
            format!("it is not valid JSON at line {line}, column {}: {what}", error.column())
        }
    }
}

/// Whether the file is an export or a `scores.json` may show only at its end. So it is read as
/// both at once, and each reading keeps its first fault until then.
struct File<'a> {
    line: &'a Cell<usize>,
    format: Option<Item>,
    version: Option<Item>,
    lists: HashSet<&'static str>,
    records: Result<Staged, String>,
    /// With its line.
    first_key: Option<(String, usize)>,
    has_levels: bool,
    best_scores: Result<Vec<BestScore>, String>,
}

impl File<'_> {
    fn contents(self) -> Result<Contents, String> {
        if self.format.is_none() && !self.lists.contains("rounds") {
            return match self.first_key {
                _ if self.has_levels => self.best_scores.map(Contents::BestScores),
                Some((key, line)) => Err(format!(
                    "it has no \"format\" and no level, but starts with {} at line {line}; {ACCEPTED}",
                    quote(&key)
                )),
                None => Err(format!("it has nothing in it; {ACCEPTED}")),
            };
        }
        let lacks = |key| format!("it has no \"{key}\", which every export has");
        let Item { value, line, .. } = self.format.ok_or_else(|| lacks("format"))?;
        if value != FORMAT {
            return Err(format!("its \"format\" is not \"{FORMAT}\" at line {line}; {ACCEPTED}"));
        }
        let Item { value, line, .. } = self.version.ok_or_else(|| lacks("version"))?;
        if !value.is_u64() {
            return Err(format!(
                "\"version\" is {}, not {VERSION}, at line {line}",
                describe(&value)
            ));
        } else if value != VERSION {
            return Err(format!(
                "it has version {value}, and this program reads version {VERSION}; \
                 a newer brain-games may read it"
            ));
        }
        let records = self.records?;
        match NEEDED_LISTS.into_iter().find(|list| !self.lists.contains(list)) {
            Some(list) => Err(lacks(list)),
            None => Ok(Contents::Records(records)),
        }
    }

    fn list<'de, T: Stage, A: MapAccess<'de>>(&mut self, entries: &mut A) -> Result<(), A::Error> {
        let (records, mut number) = (&mut self.records, 0);
        let mut each = |item: Item| {
            number += 1;
            attempt(records, |staged| row::<T>(&item, number)?.stage(staged));
        };
        let Item { value, line, .. } =
            entries.next_value_seed(Shallow::list(self.line, &mut each))?;
        let (list, is_first) = (T::LIST, self.lists.insert(T::LIST));
        attempt(&mut self.records, |_| match value {
            Value::Array(_) if is_first => Ok(()),
            Value::Array(_) => Err(format!("\"{list}\" is there a second time at line {line}")),
            other => Err(format!("\"{list}\" is {}, not a list, at line {line}", describe(&other))),
        });
        Ok(())
    }

    fn best_score(&mut self, level: &str, entry: &Item) {
        attempt(&mut self.best_scores, |scores| {
            let score = match entry.value {
                _ if scores.len() == MOST_BEST_SCORES => {
                    Err("there are too many entries".to_owned())
                }
                Value::Null => BestScore::read(level, None),
                Value::Object(_) => BestScore::read(level, Some(&entry.fields)),
                _ => Err("an entry is null or has best_attempts and date".to_owned()),
            };
            scores.extend(score.map_err(|why| {
                let why = why.trim_end_matches('.').replacen("There ", "there ", 1);
                format!("in {}, {why} at line {}", quote(level), entry.line)
            })?);
            Ok(())
        });
    }
}

/// Does `work`, unless there has been a fault already.
fn attempt<T>(so_far: &mut Result<T, String>, work: impl FnOnce(&mut T) -> Result<(), String>) {
    if let Ok(Err(fault)) = so_far.as_mut().map(work) {
        *so_far = Err(fault);
    }
}

fn row<T: Stage>(item: &Item, number: usize) -> Result<T, String> {
    let place = |line| format!("in {} {number} at line {line}", T::ROW);
    if !item.value.is_object() {
        return Err(format!(
            "{}, there is {}, not an object",
            place(item.line),
            describe(&item.value)
        ));
    }
    fields::row(&item.fields)
        .map_err(|fault| format!("{}, {fault}", place(fault.line.unwrap_or(item.line))))
}

impl<'de> Visitor<'de> for &mut File<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(key) = entries.next_key::<String>()? {
            self.first_key.get_or_insert_with(|| (key.clone(), self.line.get()));
            match key.as_str() {
                "format" => self.format = Some(entries.next_value_seed(Shallow::value(self.line))?),
                "version" => {
                    self.version = Some(entries.next_value_seed(Shallow::value(self.line))?)
                }
                SavedRound::LIST => self.list::<SavedRound, A>(&mut entries)?,
                SavedResult::LIST => self.list::<SavedResult, A>(&mut entries)?,
                Daily::LIST => self.list::<Daily, A>(&mut entries)?,
                Rename::LIST => self.list::<Rename, A>(&mut entries)?,
                level => {
                    self.has_levels |= BestScore::is_level(level);
                    self.best_score(
                        level,
                        &entries.next_value_seed(Shallow::with_fields(self.line))?,
                    );
                }
            }
        }
        Ok(())
    }
}
