//! A list to choose from by key or by name.

use brain_games::text::{quote, typed};

/// A list that is printed as plain lines has the room that a terminal of 80 columns would give it.
const PRINTED_WIDTH: usize = 77;

/// How a row can be reached, besides by its key or its whole name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// By the start of its name too.
    Prefix,
    /// In no other way, so that a start that scripts type for another row stays unambiguous.
    WholeName,
    /// In no other way, and the row is hidden until its name is being typed.
    Unlisted,
}

struct Row<T> {
    reach: Reach,
    key: String,
    name: &'static str,
    aliases: &'static [&'static str],
    about: String,
    /// A last column, which is left out where it does not fit.
    aside: String,
    value: T,
}

pub struct Menu<T> {
    pub(super) prompt: &'static str,
    /// The row that a bare Enter chooses.
    pub(super) default: Option<usize>,
    rows: Vec<Row<T>>,
}

impl<T> Menu<T> {
    pub fn new(prompt: &'static str, default: Option<usize>) -> Self {
        Self { prompt, default, rows: Vec::new() }
    }

    pub fn add(
        &mut self,
        key: impl ToString,
        name: &'static str,
        about: impl Into<String>,
        value: T,
    ) -> &mut Self {
        self.rows.push(Row {
            reach: Reach::Prefix,
            key: key.to_string(),
            name,
            aliases: &[],
            about: about.into(),
            aside: String::new(),
            value,
        });
        self
    }

    /// Adds a row that does not change what the start of a name chooses.
    pub fn add_extra(
        &mut self,
        key: impl ToString,
        name: &'static str,
        about: impl Into<String>,
        value: T,
    ) -> &mut Self {
        self.add(key, name, about, value).change_last(|row| row.reach = Reach::WholeName)
    }

    /// Adds a choice that has no key and takes no room in the list.
    pub fn add_unlisted(&mut self, name: &'static str, about: &str, value: T) -> &mut Self {
        self.add("", name, about, value).change_last(|row| row.reach = Reach::Unlisted)
    }

    /// Gives the row that was added last other names.
    pub fn also(&mut self, aliases: &'static [&'static str]) {
        self.change_last(|row| row.aliases = aliases);
    }

    /// Gives the row that was added last more words, to be shown if there is room.
    pub fn aside(&mut self, words: impl Into<String>) -> &mut Self {
        self.change_last(|row| row.aside = words.into())
    }

    /// Has a bare Enter choose the row that was added last.
    pub fn by_default(&mut self) {
        self.default = self.rows.len().checked_sub(1);
    }

    fn change_last(&mut self, change: impl FnOnce(&mut Row<T>)) -> &mut Self {
        if let Some(row) = self.rows.last_mut() {
            change(row);
        }
        self
    }

    /// The same list with other values.
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Menu<U> {
        let row = |Row { reach, key, name, aliases, about, aside, value }| Row {
            reach,
            key,
            name,
            aliases,
            about,
            aside,
            value: change(value),
        };
        Menu {
            prompt: self.prompt,
            default: self.default,
            rows: self.rows.into_iter().map(row).collect(),
        }
    }

    /// Every row, the unlisted ones too, with the asides that fit in `width`.
    pub(super) fn rows(&self, width: usize) -> Vec<String> {
        // Keys are padded only to bring names into line, and level 10 has no name.
        let key_width = self.widest(|row| if row.name.is_empty() { 0 } else { row.key.len() + 2 });
        let label = |row: &Row<T>| match row.reach {
            Reach::Unlisted => row.name.to_owned(),
            _ => format!("{:>key_width$} {}", format!("[{}]", row.key), row.name),
        };
        let label_width = self.widest(|row| label(row).len());
        let about_width = self.widest(|row| if row.aside.is_empty() { 0 } else { row.about.len() });
        let line = |row: &Row<T>| {
            let start = format!("{:label_width$}  {:about_width$}", label(row), row.about);
            let whole = format!("{start}  {}", row.aside);
            if whole.chars().count() <= width { whole } else { start }.trim_end().to_owned()
        };
        self.rows.iter().map(line).collect()
    }

    fn widest(&self, width_of: impl Fn(&Row<T>) -> usize) -> usize {
        self.rows.iter().map(width_of).max().unwrap_or(0)
    }

    pub(super) fn listed_rows(&self) -> Vec<String> {
        let rows = self.rows(PRINTED_WIDTH).into_iter().zip(&self.rows);
        rows.filter(|(_, row)| row.reach != Reach::Unlisted).map(|(line, _)| line).collect()
    }

    /// What to type for `row`.
    pub(super) fn key(&self, row: usize) -> Option<&str> {
        self.rows.get(row).map(|row| if row.key.is_empty() { row.name } else { &row.key })
    }

    pub(super) fn name(&self, row: usize) -> Option<&str> {
        self.rows.get(row).map(|row| if row.name.is_empty() { &row.key } else { row.name })
    }

    pub(super) fn line_prompt(&self) -> String {
        match self.default.and_then(|row| self.name(row)) {
            Some(name) => format!("{} (Enter for {name}):", self.prompt.trim_end_matches(':')),
            None => self.prompt.to_owned(),
        }
    }

    /// The rows that a terminal shows while `typed` is in its filter.
    pub(super) fn matches(&self, typed: &str) -> Vec<usize> {
        let start = typed::normalise(typed);
        match self.named(typed) {
            _ if start.is_empty() => self.select(|row| row.reach != Reach::Unlisted),
            rows if rows.is_empty() => self.select(|row| row.name.starts_with(&start)),
            rows => rows,
        }
    }

    fn select(&self, is_wanted: impl Fn(&Row<T>) -> bool) -> Vec<usize> {
        (0..self.rows.len()).filter(|&row| is_wanted(&self.rows[row])).collect()
    }

    /// The row that `typed` names exactly, or else those whose name it begins.
    fn named(&self, typed: &str) -> Vec<usize> {
        let typed = typed::normalise(typed);
        let is_named = |row: &Row<T>| {
            let mut names =
                [row.key.as_str(), row.name].into_iter().chain(row.aliases.iter().copied());
            !typed.is_empty() && names.any(|name| name.eq_ignore_ascii_case(&typed))
        };
        match self.rows.iter().position(is_named) {
            Some(row) => vec![row],
            None => self.select(|row| row.reach == Reach::Prefix && row.name.starts_with(&typed)),
        }
    }

    pub(super) fn find(&self, typed: &str) -> Result<&T, String> {
        let advice = "Type a number or a name from the list.";
        match (self.named(typed).as_slice(), self.default) {
            (_, Some(row)) if typed.trim().is_empty() => Ok(&self.rows[row].value),
            _ if typed.trim().is_empty() => Err(advice.to_owned()),
            (&[row], _) => Ok(&self.rows[row].value),
            ([], _) => Err(format!("There is no choice {}. {advice}", quote(typed))),
            _ => Err(format!("{} fits more than one choice. {advice}", quote(typed))),
        }
    }
}
