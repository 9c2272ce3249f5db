//! A list to choose from by key or by name.

use brain_games::text::quote;
use brain_games::typed;

struct Row<T> {
    key: String,
    name: &'static str,
    aliases: &'static [&'static str],
    about: String,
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
            key: key.to_string(),
            name,
            aliases: &[],
            about: about.into(),
            value,
        });
        self
    }

    /// Gives the row that was added last other names.
    pub fn also(&mut self, aliases: &'static [&'static str]) {
        if let Some(row) = self.rows.last_mut() {
            row.aliases = aliases;
        }
    }

    pub(super) fn rows(&self) -> Vec<String> {
        let label = |row: &Row<T>| format!("[{}] {}", row.key, row.name);
        let width = self.rows.iter().map(|row| label(row).len()).max().unwrap_or(0);
        let line =
            |row: &Row<T>| format!("{:width$}  {}", label(row), row.about).trim_end().to_owned();
        self.rows.iter().map(line).collect()
    }

    pub(super) fn key(&self, row: usize) -> Option<&str> {
        self.rows.get(row).map(|row| row.key.as_str())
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

    /// The row that `typed` names exactly, or else those whose name it begins.
    pub(super) fn matches(&self, typed: &str) -> Vec<usize> {
        let typed = typed::normalise(typed);
        let is_named = |row: &Row<T>| {
            let mut names =
                [row.key.as_str(), row.name].into_iter().chain(row.aliases.iter().copied());
            !typed.is_empty() && names.any(|name| name.eq_ignore_ascii_case(&typed))
        };
        match self.rows.iter().position(is_named) {
            Some(row) => vec![row],
            None => (0..self.rows.len())
                .filter(|&row| self.rows[row].name.starts_with(&typed))
                .collect(),
        }
    }

    pub(super) fn find(&self, typed: &str) -> Result<&T, String> {
        let advice = "Type a number or a name from the list.";
        match (self.matches(typed).as_slice(), self.default) {
            (_, Some(row)) if typed.trim().is_empty() => Ok(&self.rows[row].value),
            _ if typed.trim().is_empty() => Err(advice.to_owned()),
            (&[row], _) => Ok(&self.rows[row].value),
            ([], _) => Err(format!("There is no choice {}. {advice}", quote(typed))),
            _ => Err(format!("{} fits more than one choice. {advice}", quote(typed))),
        }
    }
}
