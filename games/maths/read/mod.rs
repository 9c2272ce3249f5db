//! The one reader: every question and every typed answer goes through it.
//!
//! `tokens` cuts the text up, and the language's `table` says what its words are. The `parser` then
//! makes one tree of signs (`grammar`) and of wordings (`phrases`, `question`). Where a comma, a
//! colon, a letter or an `and` has several meanings, each [`Reading`] is tried in turn.

mod answers;
mod fractions;
mod grammar;
mod lists;
mod meaning;
mod numerals;
mod parser;
mod phrases;
mod quantities;
mod question;
mod quizzes;
pub(crate) mod roman;
mod settle;
mod spelt;
mod table;
mod tokens;

pub(crate) use answers::{answer, lone_numbers};
pub(crate) use quantities::time_of;
pub(crate) use question::ROW;
pub(crate) use quizzes::{List, gcd_list, row, term_of, whole_number};
pub(crate) use spelt::in_words;

use super::problem::Problem;
use crate::text::typed;
use crate::text::{Language, Refusal, quote, refuse, tr, translated};
use numerals::Marks;
use parser::{Parsed, Parser, Reading, Stop};
use table::Table;
use tokens::{Kind, Token};

const MOST_NUMBERS: usize = 30;
/// This also limits how deep the reader recurses.
const MOST_TOKENS: usize = 200;
const MOST_CHARACTERS: usize = 1000;

fn too_long() -> Refusal {
    Refusal::new(tr!("That is too long. Use at most {most} numbers.", most = MOST_NUMBERS))
}

impl Problem {
    pub(crate) fn read(question: &str) -> Result<Self, Refusal> {
        read(question, None)
    }
}

/// The player's own wordings come first, and then the English ones.
fn read(question: &str, default: Option<&'static str>) -> Result<Problem, Refusal> {
    if typed::questions(question).len() > 1 {
        refuse!("Those lines are several questions. Give one at a time.");
    }
    let text = tidied(question)?;
    let own = Language::current();
    in_language(&text, own, default).or_else(|refusal| match own == Language::ENGLISH {
        true => Err(refusal),
        false => in_language(&text, Language::ENGLISH, default).map_err(|_| refusal),
    })
}

fn tidied(text: &str) -> Result<String, Refusal> {
    // One space can set off thousands, as in 1 600, but a tab or a line break never does.
    let text = typed::tidy(&text.replace(char::is_control, "  "));
    if text.chars().count() > MOST_CHARACTERS { Err(too_long()) } else { Ok(text) }
}

/// Commas and spaces are inside numbers if they can be. Otherwise they part the items of a list.
fn in_language(
    text: &str,
    language: Language,
    default: Option<&'static str>,
) -> Result<Problem, Refusal> {
    let usual = Marks::of(text).and_then(|marks| tokens::read(text, marks).map(|it| (marks, it)));
    let must_split = usual.is_err();
    let mut refusal = match usual
        .map_err(Failure::Missed)
        .and_then(|(marks, it)| with_marks(&it, marks, language, default))
    {
        Ok(problem) => return Ok(problem),
        Err(Failure::Refused(refusal)) => return Err(refusal),
        Err(Failure::Missed(refusal)) => refusal,
    };
    for mark in [',', ' '].into_iter().filter(|&mark| text.contains(mark)) {
        let Ok(marks) = Marks::splitting(text, mark, must_split) else { continue };
        match tokens::read(text, marks)
            .map_err(Failure::Missed)
            .and_then(|it| with_marks(&it, marks, language, default))
        {
            Ok(problem) => return Ok(problem),
            Err(Failure::Refused(why)) if default.is_some() => refusal = why,
            Err(_) => {}
        }
    }
    Err(refusal)
}

enum Failure {
    /// It is no question in this way, and may be one in another.
    Missed(Refusal),
    Refused(Refusal),
}

/// Tries each reading of the colons and the letters. If both readings of an `and` fit, it is unclear.
fn with_marks(
    tokens: &[Token],
    marks: Marks,
    language: Language,
    default: Option<&'static str>,
) -> Result<Problem, Failure> {
    // Dealt questions are read by the thousand, and most need no look at the table.
    let has_words = tokens
        .iter()
        .any(|it| it.is_word() || matches!(it.kind, Kind::Mark) && !",;".contains(it.typed))
        || tokens.get(1).is_some_and(|it| it.typed == ")");
    let table = has_words.then(|| Table::of(language));
    let tokens = table.map_or(tokens.to_vec(), |table| table.look_up(tokens));
    let has_clock = (0..tokens.len()).any(|at| settle::time_at(&tokens[at..]).is_some());
    let has_link = has_words && tokens.iter().any(|it| it.kind == Kind::And || it.text == ",");
    let mut why = None;
    for letter in [None].into_iter().chain(letters(&tokens).into_iter().map(Some)) {
        for clocks in [true, false].into_iter().filter(|&clocks| has_clock || !clocks) {
            let mut found = Vec::new();
            for joins in [false, true].into_iter().filter(|&joins| has_link || !joins) {
                let reading = Reading { marks, joins, clocks, letter };
                match with_reading(&tokens, table, reading, |parser| parser.question(default)) {
                    (Ok(problem), _) => found.push(problem),
                    (Err(Stop::Refused(refusal)), _) => return Err(Failure::Refused(refusal)),
                    (Err(Stop::Miss), missed) => {
                        why = std::cmp::max_by_key(missed, why, |it: &Option<(usize, _)>| {
                            it.map(|it| it.0)
                        })
                    }
                }
            }
            found.dedup();
            if found.len() > 1 {
                let unclear = tr!(
                    "That 'and' can be read in two ways. Use commas between numbers, and digits for each."
                );
                return Err(Failure::Refused(Refusal::new(unclear)));
            }
            if let Some(problem) = found.pop() {
                return Ok(problem);
            }
        }
    }
    Err(Failure::Missed(why_not(&tokens, table, why)))
}

/// The letters that may be the missing number. One that is a unit may not, beside another unit.
fn letters(tokens: &[Token]) -> Vec<char> {
    let is_unit = |it: &&Token| matches!(it.kind, Kind::Unit(_));
    let may_be = |it: &&Token| {
        !is_unit(it) || tokens.iter().filter(is_unit).all(|unit| unit.letter() == it.letter())
    };
    let mut letters = Vec::from_iter(tokens.iter().filter(may_be).filter_map(Token::letter));
    letters.sort_unstable();
    letters.dedup();
    letters.truncate(4);
    letters
}

/// What `read` makes of `tokens`, and the furthest miss on the way.
fn with_reading<T>(
    tokens: &[Token],
    table: Option<&'static Table>,
    reading: Reading,
    read: impl FnOnce(&mut Parser) -> Parsed<T>,
) -> (Parsed<T>, Option<(usize, &'static str)>) {
    let tokens = match settled(tokens, reading).and_then(|it| fractions::join(&it, reading.joins)) {
        Ok(tokens) => tokens,
        Err(refusal) => return (Err(refusal.into()), None),
    };
    let numbers = tokens.iter().filter(|it| matches!(it.kind, Kind::Number(_))).count();
    if numbers > MOST_NUMBERS || tokens.len() > MOST_TOKENS {
        return (Err(too_long().into()), None);
    }
    let rows = table.map(|table| table.rows_for(&tokens)).unwrap_or_default();
    let mut parser = Parser::new(&tokens, &rows, reading);
    (read(&mut parser), parser.furthest)
}

fn settled<'a>(tokens: &[Token<'a>], reading: Reading) -> Result<Vec<Token<'a>>, Refusal> {
    let mut tokens = tokens.to_vec();
    if let Some(letter) = reading.letter {
        settle::unknown(&mut tokens, letter);
    }
    if tokens.iter().any(Token::is_word) {
        settle::roman_numerals(&mut tokens);
        tokens = spelt::join_words(&tokens, reading.joins)?;
    }
    if reading.clocks || tokens.iter().any(|it| matches!(it.kind, Kind::Unit(_))) {
        tokens = settle::units_and_times(&tokens, reading.clocks);
    }
    Ok(tokens)
}

fn why_not(
    tokens: &[Token],
    table: Option<&Table>,
    furthest: Option<(usize, &'static str)>,
) -> Refusal {
    let is_known = |it: &&Token| {
        it.letter().is_some()
            || roman::read(it.typed).is_some()
            || table.is_some_and(|table| table.knows(it))
    };
    let word = tokens.iter().find(|it| it.kind == Kind::Word && !is_known(it));
    let sign = tokens.iter().find(|it| it.kind == Kind::Mark && !it.is_punctuation());
    let has_words = tokens.iter().any(|it| it.kind == Kind::Word && it.letter().is_none());
    Refusal::new(match (word, sign, furthest) {
        (Some(word), ..) => tr!(
            "Cannot read {word}. Write a story problem as a sum, such as 12 * 3 or 2 m - 35 cm.",
            word = quote(word.typed)
        ),
        (_, Some(sign), _) => return tokens::unreadable(sign.typed),
        (.., Some((at, why))) if !has_words || at >= tokens.len() => translated(why),
        _ => tr!(
            "Cannot read those words as one question. Write it as a sum, such as 12 * 3 or 2 m - 35 cm."
        ),
    })
}
