//! A list to choose from by key or by name.

use brain_games::text::{named, quote, tr, translated, typed};

use super::{padded, width_of};

/// A list that is printed as plain lines has the room that a terminal of 80 columns would give it.
const PRINTED_WIDTH: usize = 77;

const NARROWEST_FOR_SECTIONS: usize = 60;

struct Row {
    key: String,
    /// In English, as scripts type it, and as it is shown.
    name: String,
    shown: String,
    aliases: &'static [&'static str],
    about: String,
    /// A last column, which is left out where it does not fit.
    aside: String,
    /// Whether the start of its name chooses it. A new row's does not, so that a start that scripts
    /// type for an older row stays unambiguous.
    takes_a_start: bool,
    /// Whether it is left out of the list, until its key or its name is being typed.
    is_hidden: bool,
    ends_a_group: bool,
    /// The heading of the rows from this one on, if it is the first under it.
    section: String,
}

pub struct Menu<T> {
    /// What stands above the list while it is open.
    pub heading: Option<String>,
    pub(super) prompt: String,
    /// The row that a bare Enter chooses.
    pub(super) default: Option<usize>,
    rows: Vec<Row>,
    /// What each row chooses.
    values: Vec<T>,
}

/// Its prompt and its rows may be given in English, and are shown in the player's language.
impl<T> Menu<T> {
    pub fn new(prompt: impl AsRef<str>, default: Option<usize>) -> Self {
        Self {
            heading: None,
            prompt: translated(prompt.as_ref()),
            default,
            rows: Vec::new(),
            values: Vec::new(),
        }
    }

    pub fn add(
        &mut self,
        key: impl ToString,
        name: impl ToString,
        about: impl AsRef<str>,
        value: T,
    ) -> &mut Self {
        self.rows.push(Row {
            key: key.to_string(),
            name: name.to_string(),
            shown: named(&name.to_string()),
            aliases: &[],
            about: translated(about.as_ref()),
            aside: String::new(),
            takes_a_start: true,
            is_hidden: false,
            ends_a_group: false,
            section: String::new(),
        });
        self.values.push(value);
        self
    }

    /// Adds a row that does not change what the start of a name chooses.
    pub fn add_extra(
        &mut self,
        key: impl ToString,
        name: &str,
        about: impl AsRef<str>,
        value: T,
    ) -> &mut Self {
        self.add(key, name, about, value).change_last(|row| row.takes_a_start = false)
    }

    /// Adds a choice that has no key and takes no room in the list.
    pub fn add_unlisted(&mut self, name: &str, about: impl AsRef<str>, value: T) -> &mut Self {
        self.add_extra("", name, about, value).hidden()
    }

    /// Leaves the row that was added last out of the list. Its key still works.
    pub fn hidden(&mut self) -> &mut Self {
        self.change_last(|row| row.is_hidden = true)
    }

    /// Leaves a blank row under the one that was added last, where there is room.
    pub fn end_group(&mut self) {
        self.change_last(|row| row.ends_a_group = true);
    }

    /// Gives the row that was added last other names.
    pub fn also(&mut self, aliases: &'static [&'static str]) {
        self.change_last(|row| row.aliases = aliases);
    }

    /// Gives the row that was added last more words, to be shown if there is room.
    pub fn aside(&mut self, words: impl Into<String>) -> &mut Self {
        self.change_last(|row| row.aside = words.into())
    }

    /// Has a bare Enter choose the row with this `name`.
    pub fn start_at(&mut self, name: &str) {
        self.default = self.rows.iter().position(|row| row.name == name && !row.is_hidden);
    }

    fn change_last(&mut self, change: impl FnOnce(&mut Row)) -> &mut Self {
        if let Some(row) = self.rows.last_mut() {
            change(row);
        }
        self
    }

    /// Puts the rows under headings, which `section` gives for their values.
    pub fn in_sections(mut self, section: impl Fn(&T) -> &'static str) -> Self {
        for at in 0..self.rows.len() {
            let heading = section(&self.values[at]);
            if at == 0 || section(&self.values[at - 1]) != heading {
                self.rows[at].section = translated(heading);
            }
        }
        self
    }

    /// The same list with other values.
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Menu<U> {
        let Self { heading, prompt, default, rows, values } = self;
        Menu { heading, prompt, default, rows, values: values.into_iter().map(change).collect() }
    }

    /// Every row, the hidden ones too, with the asides that fit in `width`.
    pub(super) fn rows(&self, width: usize) -> Vec<String> {
        // Keys are padded only to bring names into line, and level 10 has no name.
        let key_width = self.widest(|row| if row.name.is_empty() { 0 } else { row.key.len() + 2 });
        let label = |row: &Row| match row.key.as_str() {
            "" => row.shown.clone(),
            key => format!("{:>key_width$} {}", format!("[{key}]"), row.shown),
        };
        let label_width = self.widest(|row| width_of(&label(row)));
        let about_width =
            self.widest(|row| if row.aside.is_empty() { 0 } else { width_of(&row.about) });
        let line = |row: &Row| {
            let start = padded(&label(row), label_width + 2) + &padded(&row.about, about_width);
            let whole = format!("{start}  {}", row.aside);
            if width_of(&whole) <= width { whole } else { start }.trim_end().to_owned()
        };
        self.rows.iter().map(line).collect()
    }

    /// The same with each heading beside its first row, unless the screen is narrow.
    pub(super) fn rows_with_sections(&self, width: usize) -> Vec<String> {
        let margin =
            self.widest(|row| width_of(&row.section) + 2 * usize::from(!row.section.is_empty()));
        if width < NARROWEST_FOR_SECTIONS {
            return self.rows(width);
        }
        let rows = self.rows(width - margin).into_iter().zip(&self.rows);
        rows.map(|(line, row)| padded(&row.section, margin) + &line).collect()
    }

    pub(super) fn ends_of_groups(&self) -> Vec<usize> {
        self.select(|row| row.ends_a_group)
    }

    fn widest(&self, width_of: impl Fn(&Row) -> usize) -> usize {
        self.rows.iter().map(width_of).max().unwrap_or(0)
    }

    pub(super) fn listed_rows(&self) -> Vec<String> {
        let rows = self.rows(PRINTED_WIDTH).into_iter().zip(&self.rows);
        let with_heading = |(line, row): (String, &Row)| {
            (!row.section.is_empty())
                .then(|| tr!("{what}:", what = row.section))
                .into_iter()
                .chain([line])
        };
        let rows = rows.filter(|(_, row)| !row.is_hidden).flat_map(with_heading);
        self.heading.clone().into_iter().chain(rows).collect()
    }

    /// What to type for `row`.
    pub(super) fn key(&self, row: usize) -> Option<&str> {
        self.rows.get(row).map(|row| if row.key.is_empty() { &*row.name } else { &row.key })
    }

    fn name(&self, row: usize) -> Option<&str> {
        self.rows.get(row).map(|row| if row.name.is_empty() { &*row.key } else { &row.shown })
    }

    pub(super) fn line_prompt(&self) -> String {
        match self.default.and_then(|row| self.name(row)) {
            Some(name) => tr!(
                "{prompt} (Enter for {name}):",
                name,
                prompt = self.prompt.trim_end_matches(':').trim_end()
            ),
            None => self.prompt.clone(),
        }
    }

    /// The rows that a terminal shows while `typed` is in its filter.
    pub(super) fn matches(&self, typed: &str) -> Vec<usize> {
        let start = typed::normalise(typed);
        match self.named(typed) {
            _ if start.is_empty() => self.select(|row| !row.is_hidden),
            rows if rows.is_empty() => {
                self.select(|row| row.shown.to_lowercase().starts_with(&start))
            }
            rows => rows,
        }
    }

    fn select(&self, is_wanted: impl Fn(&Row) -> bool) -> Vec<usize> {
        (0..self.rows.len()).filter(|&row| is_wanted(&self.rows[row])).collect()
    }

    /// The row that `typed` names exactly, or else those whose name it begins.
    fn named(&self, typed: &str) -> Vec<usize> {
        let typed = typed::normalise(typed);
        let is_named = |row: &Row| {
            let mut names = [row.key.as_str(), &row.name, &row.shown]
                .into_iter()
                .chain(row.aliases.iter().copied());
            !typed.is_empty() && names.any(|name| name.to_lowercase() == typed)
        };
        match self.rows.iter().position(is_named) {
            Some(row) => vec![row],
            None => {
                self.select(|row| row.takes_a_start && row.shown.to_lowercase().starts_with(&typed))
            }
        }
    }

    pub(super) fn find(&self, typed: &str) -> Result<&T, String> {
        let advice = tr!("Type a number or a name from the list.");
        match (self.named(typed).as_slice(), self.default) {
            (_, Some(row)) if typed.trim().is_empty() => Ok(&self.values[row]),
            _ if typed.trim().is_empty() => Err(advice),
            (&[row], _) => Ok(&self.values[row]),
            ([], _) => {
                Err(tr!("There is no choice {typed}. {advice}", advice, typed = quote(typed)))
            }
            _ => Err(tr!(
                "{typed} fits more than one choice. {advice}",
                advice,
                typed = quote(typed)
            )),
        }
    }
}
