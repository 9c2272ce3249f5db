//! Turning the words of a question into signs, by the table in `phrases.txt`.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use super::Ask;
use crate::text::{Refusal, refuse, typed};

static TABLE: LazyLock<Vec<Row>> =
    LazyLock::new(|| include_str!("phrases.txt").lines().filter_map(Row::read).collect());

/// The rows that are worth trying on a question with a given word.
static ROWS_BY_WORD: LazyLock<HashMap<&str, Vec<usize>>> = LazyLock::new(|| {
    let mut rows: HashMap<_, Vec<_>> = HashMap::new();
    for (at, row) in TABLE.iter().enumerate() {
        row.key_words().for_each(|word| rows.entry(word).or_default().push(at));
    }
    rows
});

const MOST_CHARACTERS: usize = 1000;

/// A question without its words.
pub(super) struct Plain {
    pub(super) text: String,
    pub(super) asks: Option<Ask>,
}

pub(super) fn rewrite(question: &str) -> Result<Plain, Refusal> {
    if typed::questions(question).len() > 1 {
        refuse!("Those lines are several questions. Give one at a time.");
    }
    // One space can set off thousands, as in 1 600, but a tab or a line break never does.
    let mut text = typed::normalise(&question.replace(char::is_control, "  "));
    if text.chars().count() > MOST_CHARACTERS {
        refuse!("That is too long. Use at most {most} numbers.", most = super::MOST_NUMBERS);
    }
    let mut asks = None;
    loop {
        let pieces = pieces(&text);
        // Dealt questions are read by the thousand, and most need no look at the table.
        let has_words = text.contains(char::is_alphabetic) || pieces.get(1) == Some(&")");
        let found = has_words.then(|| first_phrase(&pieces)).flatten();
        let Some(found) = found else {
            let sentence = pieces.strip_suffix(&["."]).unwrap_or(&pieces);
            return Ok(Plain { text: sentence.concat(), asks });
        };
        asks = asks.or(found.row.asks);
        text = found.applied()?;
    }
}

fn first_phrase<'a>(pieces: &'a [&'a str]) -> Option<Found<'a>> {
    let rows = pieces.iter().filter_map(|piece| ROWS_BY_WORD.get(piece.trim_start()));
    BTreeSet::from_iter(rows.flatten()).into_iter().find_map(|&at| TABLE[at].find(pieces))
}

/// The words, numbers and single signs of `text`, each with the spaces before it. A question mark
/// that touches a word ends a sentence, and is left out.
fn pieces(mut text: &str) -> Vec<&str> {
    let mut pieces: Vec<&str> = Vec::new();
    while let Some(first) = text.trim_start().chars().next() {
        let continues = |c: char| match first {
            '.' => c == '.',
            '0'..='9' => c.is_ascii_digit(),
            _ => first.is_alphabetic() && (c.is_alphabetic() || "'’".contains(c)),
        };
        let mut rest = text.trim_start()[first.len_utf8()..].trim_start_matches(continues);
        while let Some(after_mark) = rest.strip_prefix(['.', ',']).filter(|_| first.is_numeric())
            && after_mark.starts_with(continues)
        {
            rest = after_mark.trim_start_matches(continues);
        }
        if first == '.' && text.len() - rest.len() == text.find('.').unwrap_or(0) + 1 {
            rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        }
        let piece = &text[..text.len() - rest.len()];
        if piece != "?" || !pieces.last().is_some_and(|last| is_word(last)) {
            pieces.push(piece);
        }
        text = rest;
    }
    pieces
}

/// Of the single letters only `a` is a word, since `x` is a sign or a missing number.
fn is_word(piece: &str) -> bool {
    piece.chars().filter(|c| c.is_alphabetic()).count() > 1 || piece.ends_with('a')
}

fn is_punctuation(piece: &str) -> bool {
    matches!(piece.trim_start(), "." | "," | ";")
}

fn is_sign(piece: &str) -> bool {
    piece.ends_with(['+', '-', '*', '×', '÷', '/', ':', '∘', '^', '√', '('])
}

struct Row {
    pattern: Vec<Element>,
    meaning: &'static str,
    asks: Option<Ask>,
}

enum Element {
    Start,
    End,
    Arithmetic,
    Whole,
    /// Any one of these runs of words. An empty one makes it optional.
    Words(Vec<Vec<&'static str>>),
}

impl Row {
    fn read(line: &'static str) -> Option<Self> {
        let (pattern, meaning) = line.split_once("=>").filter(|_| !line.starts_with('#'))?;
        let (meaning, asks) = meaning.split_once('@').unwrap_or((meaning, ""));
        let element = |text: &'static str| match text {
            "^" => Element::Start,
            "$" => Element::End,
            "A" | "B" => Element::Arithmetic,
            "N" => Element::Whole,
            _ => {
                let runs = text.trim_matches(['[', ']']).split('|');
                let runs = runs.map(|run| run.split('_').collect());
                Element::Words(runs.chain(text.starts_with('[').then(Vec::new)).collect())
            }
        };
        let pattern = pattern.split_whitespace().map(element).collect();
        Some(Self { pattern, meaning: meaning.trim(), asks: Ask::named(asks) })
    }

    /// It cannot match a question that has none of these.
    fn key_words(&self) -> impl Iterator<Item = &'static str> {
        let needed = self.pattern.iter().find_map(|element| match element {
            Element::Words(runs) if !runs.iter().any(Vec::is_empty) => Some(runs),
            _ => None,
        });
        needed.into_iter().flatten().map(|run| run[0])
    }

    fn find<'a>(&'a self, pieces: &'a [&'a str]) -> Option<Found<'a>> {
        (0..pieces.len()).find_map(|start| self.at(start, pieces))
    }

    fn at<'a>(&'a self, start: usize, pieces: &'a [&'a str]) -> Option<Found<'a>> {
        let (before, mut rest) = pieces.split_at(start);
        let mut slots = Vec::new();
        for element in &self.pattern {
            let taken = match element {
                Element::Start => before.is_empty().then_some(0)?,
                Element::End => rest.is_empty().then_some(0)?,
                Element::Arithmetic => {
                    let length = arithmetic_length(rest)?;
                    slots.push(&rest[..length]);
                    length
                }
                Element::Whole => {
                    rest.first()?.trim_start().parse::<u32>().ok()?;
                    slots.push(&rest[..1]);
                    1
                }
                Element::Words(runs) => {
                    let is_next = |run: &&Vec<&str>| {
                        rest.iter()
                            .take(run.len())
                            .map(|it| it.trim_start())
                            .eq(run.iter().copied())
                    };
                    runs.iter().find(is_next)?.len()
                }
            };
            rest = &rest[taken..];
        }
        Some(Found { row: self, before, slots, after: rest })
    }
}

/// How many pieces at the start are whole arithmetic, without the question mark of a sentence.
fn arithmetic_length(pieces: &[&str]) -> Option<usize> {
    let mut depth = 0;
    let mut goes_on = |piece: &&&str| {
        let closes_too_many = piece.ends_with(')') && depth == 0;
        let ends =
            closes_too_many || is_word(piece) || is_punctuation(piece) || piece.ends_with('=');
        depth += i32::from(piece.ends_with('(')) - i32::from(piece.ends_with(')') && !ends);
        !ends
    };
    let mut run = &pieces[..pieces.iter().take_while(&mut goes_on).count()];
    if let [.., last, mark] = run
        && mark.ends_with('?')
        && !is_sign(last)
    {
        run = &run[..run.len() - 1];
    }
    (depth == 0 && !is_sign(run.last()?) && !run[0].ends_with(':')).then_some(run.len())
}

/// Where a row matches.
struct Found<'a> {
    row: &'a Row,
    before: &'a [&'a str],
    slots: Vec<&'a [&'a str]>,
    after: &'a [&'a str],
}

impl Found<'_> {
    /// The question with the meaning in place of the phrase.
    fn applied(&self) -> Result<String, Refusal> {
        let is_spoken_sign = |row: &Row| row.meaning.chars().count() == 1 && is_sign(row.meaning);
        if self.row.meaning.starts_with("((")
            && TABLE.iter().any(|row| is_spoken_sign(row) && row.at(0, self.after).is_some())
        {
            refuse!("Those words can be read in two ways. Write it with signs and brackets.");
        }
        let mut meaning = self.row.meaning.to_owned();
        for (name, slot) in ['A', 'B'].into_iter().zip(&self.slots) {
            meaning = meaning.replace(name, slot.concat().trim());
        }
        // The stroke of a fraction has no spaces round it. Two spaces keep other numbers apart.
        let space = |is_tight| if is_tight { "" } else { "  " };
        let (left, right) = (space(meaning.starts_with('/')), space(meaning.ends_with('/')));
        let (before, after) = (self.before.concat(), self.after.concat());
        let text = format!("{before}{left}{meaning}{right}{}", after.trim_start());
        let mut pieces = &pieces(&text)[..];
        let is_loose = |piece: &str| is_punctuation(piece) || piece.ends_with(':');
        while let [first, rest @ ..] = pieces
            && is_loose(first)
        {
            pieces = rest;
        }
        while let [rest @ .., last] = pieces
            && is_loose(last)
        {
            pieces = rest;
        }
        Ok(pieces.concat())
    }
}
