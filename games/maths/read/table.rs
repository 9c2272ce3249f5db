//! The wordings of a language. The head of `languages/en.wordings` says how they are written.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use super::numerals::Marks;
use super::tokens::{self, Kind, Token};
use crate::api::blocks::Op;
use crate::maths::time::{Clock, Time};
use crate::maths::unit::Unit;
use crate::text::Language;

#[derive(Default)]
pub(super) struct Table {
    /// By the first word of each.
    words: HashMap<String, Vec<Entry>>,
    rows: Vec<Row>,
    /// The rows that are worth trying on a question with a given word.
    rows_by_word: HashMap<String, Vec<usize>>,
    /// Every word that a row has.
    known: HashSet<String>,
    /// The spellings of each number that has a word, the usual one first.
    pub(super) numbers: HashMap<i64, Vec<&'static str>>,
}

/// One or more words that make one token.
struct Entry {
    words: Vec<String>,
    kind: Kind,
    text: String,
}

pub(super) struct Row {
    pub(super) role: Role,
    pub(super) pattern: Vec<Element>,
    pub(super) meaning: &'static str,
    /// The form that it asks for.
    pub(super) tag: &'static str,
}

/// Where a row may stand in a question.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Wherever a number can.
    Phrase,
    /// The same, but it is unclear beside a sign.
    WidePhrase,
    /// As all of the question's arithmetic.
    Question,
    /// Before or after that.
    Aside,
}

pub(super) enum Element {
    Slot(char),
    /// Any one of these runs of tokens, the longest first. An empty one makes it optional.
    Words(Vec<Vec<String>>),
}

impl Table {
    pub(super) fn of(language: Language) -> &'static Self {
        static TABLES: [OnceLock<Table>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        TABLES[language.index()].get_or_init(|| Self::read(language.wordings()))
    }

    fn read(text: &'static str) -> Self {
        let (mut table, mut role) = (Self::default(), None);
        for line in text.lines() {
            match (line, line.split_once(" =>").filter(|_| !line.starts_with('#')), role) {
                ("## phrases", ..) => role = Some(Role::Phrase),
                ("## wide phrases", ..) => role = Some(Role::WidePhrase),
                ("## questions", ..) => role = Some(Role::Question),
                ("## asides", ..) => role = Some(Role::Aside),
                (_, Some((words, meaning)), None) => table.add_words(words, meaning.trim()),
                (_, Some((pattern, meaning)), Some(role)) => table.add_row(role, pattern, meaning),
                _ => {}
            }
        }
        table
    }

    fn add_words(&mut self, spellings: &'static str, meaning: &str) {
        let kind = kind_of(meaning).unwrap_or_else(|| panic!("{meaning} is no meaning of a word"));
        if let Kind::Spelt(number) | Kind::Scale(number) = kind {
            self.numbers.insert(number, spellings.split('|').collect());
        }
        let runs = Vec::from_iter(spellings.split('|').map(|run| texts(run, None)));
        for words in &runs {
            let entries = self.words.entry(words[0].clone()).or_default();
            entries.push(Entry { words: words.clone(), kind, text: runs[0].join(" ") });
            entries.sort_by_key(|entry| std::cmp::Reverse(entry.words.len()));
        }
    }

    fn add_row(&mut self, role: Role, pattern: &str, meaning: &'static str) {
        let element = |text: &str| match text.as_bytes() {
            &[slot @ b'A'..=b'Z'] => Element::Slot(slot.into()),
            _ => {
                let optional = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
                let runs = optional.unwrap_or(text).split('|').map(|run| texts(run, Some(self)));
                let mut runs = Vec::from_iter(runs.chain(optional.map(|_| Vec::new())));
                runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
                Element::Words(runs)
            }
        };
        let (meaning, tag) = meaning.split_once('@').unwrap_or((meaning, ""));
        let row = Row {
            role,
            pattern: pattern.split(' ').map(element).collect(),
            meaning: meaning.trim(),
            tag,
        };
        self.known.extend(row.runs().flatten().flatten().cloned());
        for run in row.needed().next().into_iter().flatten() {
            self.rows_by_word.entry(run[0].clone()).or_default().push(self.rows.len());
        }
        self.rows.push(row);
    }

    /// `tokens` with what each word means, and without those that mean nothing.
    pub(super) fn look_up<'a>(&self, mut tokens: &[Token<'a>]) -> Vec<Token<'a>> {
        let mut found = Vec::new();
        while let Some(first) = tokens.first() {
            let is_next = |entry: &&Entry| {
                entry.words.iter().eq(tokens.iter().take(entry.words.len()).map(|it| &it.text))
            };
            let entry = self.words.get(&*first.text).into_iter().flatten().find(is_next);
            found.push(entry.map_or(first.clone(), |it| Token {
                kind: it.kind,
                text: it.text.clone().into(),
                ..first.clone()
            }));
            tokens = &tokens[entry.map_or(1, |it| it.words.len())..];
        }
        found.retain(|token| token.kind != Kind::Filler);
        found
    }

    /// The rows that `tokens` have the words for, in their order.
    pub(super) fn rows_for(&self, tokens: &[Token]) -> Vec<&Row> {
        let mut rows = Vec::from_iter(
            tokens.iter().filter_map(|it| self.rows_by_word.get(&*it.text)).flatten(),
        );
        rows.sort();
        rows.dedup();
        let is_there = |run: &Vec<String>| tokens.iter().any(|token| token.text == run[0]);
        rows.into_iter()
            .map(|&at| &self.rows[at])
            .filter(|row| row.needed().all(|runs| runs.iter().any(is_there)))
            .collect()
    }

    pub(super) fn knows(&self, word: &Token) -> bool {
        word.kind != Kind::Word || self.known.contains(&*word.text)
    }
}

impl Row {
    fn runs(&self) -> impl Iterator<Item = &Vec<Vec<String>>> {
        self.pattern
            .iter()
            .filter_map(|it| if let Element::Words(runs) = it { Some(runs) } else { None })
    }

    /// Its words that are not optional.
    fn needed(&self) -> impl Iterator<Item = &Vec<Vec<String>>> {
        self.runs().filter(|runs| !runs.iter().any(Vec::is_empty))
    }
}

/// A run of a pattern, read as a question would be.
fn texts(run: &str, table: Option<&Table>) -> Vec<String> {
    let is_plain = |table: &Table| !table.words.contains_key(run);
    if run.bytes().all(|it| it.is_ascii_lowercase()) && table.is_none_or(is_plain) {
        return vec![run.to_owned()];
    }
    let run = run.replace('_', " ");
    let tokens = tokens::read(&run, Marks::PLAIN).unwrap_or_default();
    let tokens = table.map(|table| table.look_up(&tokens)).unwrap_or(tokens);
    tokens.into_iter().map(|token| token.text.into_owned()).collect()
}

fn kind_of(meaning: &str) -> Option<Kind> {
    let (name, value) = meaning.split_once(' ').unwrap_or((meaning, ""));
    Some(match (name, value.parse().ok()) {
        ("", _) => Kind::Filler,
        ("same", _) => Kind::Word,
        ("+", _) => Kind::Sign(Op::Add),
        ("-", _) => Kind::Sign(Op::Sub),
        ("*", _) => Kind::Sign(Op::Mul),
        ("÷", _) => Kind::Sign(Op::Div),
        ("/", _) => Kind::Slash { is_tight: true },
        ("=", _) => Kind::Equals,
        ("%", _) => Kind::Percent,
        ("^", None) => Kind::Power,
        ("^", Some(power)) => Kind::RaisedInWords(power),
        ("unit^", Some(power)) => Kind::UnitRaised(power),
        ("of", _) => Kind::Of,
        ("and", _) => Kind::And,
        ("or", _) => Kind::Or,
        ("a", _) => Kind::Article,
        ("point", _) => Kind::Point,
        ("remainder", _) => Kind::Remainder,
        ("am" | "pm", _) => Kind::HalfDay(name == "pm"),
        ("hour", Some(hour)) => Kind::Time(Time { clock: Clock::Twelve, ..Time::new(hour, 0)? }),
        ("unit", _) => Kind::Unit(Unit::find(value)?),
        ("scale", Some(size)) => Kind::Scale(size),
        ("parts", Some(count)) => Kind::Parts(count),
        ("places", Some(size)) => Kind::Places(size),
        _ => Kind::Spelt(name.parse().ok()?),
    })
}
