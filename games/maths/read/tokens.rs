//! The numbers, signs and words of a question.

use std::borrow::Cow;

use super::numerals::{self, Marks};
use crate::api::blocks::Op;
use crate::maths::term::Number;
use crate::maths::time::Time;
use crate::maths::unit::Unit;
use crate::text::{Refusal, quote, tr};

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    /// What a wording is compared with: in lower case and without accents, and the same for words
    /// that mean the same.
    pub(super) text: Cow<'a, str>,
    pub(super) typed: &'a str,
    pub(super) follows: Follows,
}

/// What stands between a token and the one before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Follows {
    Nothing,
    Space,
    Hyphen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Number(Number),
    Time(Time),
    Gap(Drawn),
    Sign(Op),
    /// A division, a ratio, or the end of some words.
    Colon,
    /// A `/`. It is tight if it has no space on either side.
    Slash {
        is_tight: bool,
    },
    /// The stroke of a fraction that is not of two whole numbers.
    Over,
    Of,
    Remainder,
    Percent,
    Power,
    /// A power that is written in one piece, as `²` is.
    Raised(i64),
    /// `squared` or `cubed`. Unlike `²`, it applies to the whole of a fraction before it.
    RaisedInWords(i64),
    /// The `square` or `cubic` of a unit.
    UnitRaised(i64),
    Root(i64),
    /// A bracket. `Open` and `Close` both hold the closing character, so that they can be matched.
    Open(char),
    Close(char),
    Equals,
    Unit(&'static Unit),
    /// `am`, or with true `pm`.
    HalfDay(bool),
    /// A word for a number below a hundred.
    Spelt(i64),
    /// `hundred` or `million`.
    Scale(i64),
    /// `fifths`, with how many make one.
    Parts(i64),
    /// `tens`, with the size of one.
    Places(i64),
    Point,
    And,
    Or,
    Article,
    /// A word such as `the`, which is passed over.
    Filler,
    Word,
    /// Punctuation, or any other sign.
    Mark,
}

/// How a gap is drawn. A question mark or dots may also just end the question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Drawn {
    QuestionMark,
    Dots,
    Blank,
    Letter(char),
}

const BLANKS: [&str; 4] = ["[]", "[ ]", "()", "( )"];
const SUPERSCRIPTS: [char; 11] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁻'];
/// The signs that stand for a whole fraction, by their bottom, with the top of each.
const VULGAR: [(i64, &str, &[i64]); 9] = [
    (2, "½", &[1]),
    (3, "⅓⅔", &[1, 2]),
    (4, "¼¾", &[1, 3]),
    (5, "⅕⅖⅗⅘", &[1, 2, 3, 4]),
    (6, "⅙⅚", &[1, 5]),
    (7, "⅐", &[1]),
    (8, "⅛⅜⅝⅞", &[1, 3, 5, 7]),
    (9, "⅑", &[1]),
    (10, "⅒", &[1]),
];
const ACCENTS: [(&str, char); 6] =
    [("àâä", 'a'), ("ç", 'c'), ("éèêë", 'e'), ("îï", 'i'), ("ôö", 'o'), ("ùûü", 'u')];

impl Kind {
    pub(super) fn starts_operand(self) -> bool {
        matches!(
            self,
            Self::Number(_) | Self::Time(_) | Self::Gap(_) | Self::Open(_) | Self::Root(_)
        ) || matches!(self, Self::Unit(unit) if unit.is_currency())
    }

    pub(super) fn ends_operand(self) -> bool {
        matches!(self, Self::Number(_) | Self::Gap(_) | Self::Close(_) | Self::Percent)
            || matches!(self, Self::Raised(_) | Self::RaisedInWords(_) | Self::Unit(_))
    }

    pub(super) fn whole(self) -> Option<i64> {
        if let Self::Number(number) = self { number.as_whole() } else { None }
    }
}

impl Token<'_> {
    pub(super) fn is_word(&self) -> bool {
        self.typed.starts_with(char::is_alphabetic)
    }

    /// Whether it only ends or quotes words.
    pub(super) fn is_punctuation(&self) -> bool {
        self.kind == Kind::Mark && ".,;?!\"'“”«»".contains(self.typed)
    }

    /// The letter that it is, if it is just one and has no accent.
    pub(super) fn letter(&self) -> Option<char> {
        let [letter] = self.typed.as_bytes() else { return None };
        letter.is_ascii_alphabetic().then(|| char::from(letter.to_ascii_lowercase()))
    }
}

/// The tokens of `text`. Its words are not looked up yet.
pub(super) fn read(text: &str, marks: Marks) -> Result<Vec<Token<'_>>, Refusal> {
    let (mut tokens, mut rest) = (Vec::<Token>::new(), text);
    loop {
        let mut start = rest.trim_start_matches(' ');
        let mut follows = if start.len() < rest.len() { Follows::Space } else { Follows::Nothing };
        let word = tokens.last().filter(|last| last.is_word() && follows == Follows::Nothing);
        // A hyphen joins two words, but in `x-x` it is a minus.
        if let Some((last, next)) = word.zip(start.strip_prefix('-'))
            && next.starts_with(char::is_alphabetic)
            && (last.letter().is_none() || word_at(next) != last.typed)
        {
            (start, follows) = (next, Follows::Hyphen);
        }
        let Some(first) = start.chars().next() else { return Ok(tokens) };
        let (kind, length) = match numerals::length(start, marks) {
            // After a word, a point or a question mark only ends a sentence.
            _ if word.is_some() && matches!(first, '.' | '?') => (Kind::Mark, 1),
            0 => sign_or_word(first, start, follows)?,
            length => (Kind::Number(numerals::read(&start[..length], marks)?), length),
        };
        let typed = &start[..length];
        let text = if kind == Kind::Word { folded(typed).into() } else { typed.into() };
        tokens.push(Token { kind, text, typed, follows });
        rest = &start[length..];
    }
}

/// The word that `text` starts with. An apostrophe ends one, as in `l'égalité`.
fn word_at(text: &str) -> &str {
    let rest = text.trim_start_matches(char::is_alphabetic);
    &text[..text.len() - rest.strip_prefix(['\'', '’']).unwrap_or(rest).len()]
}

fn folded(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    let bare =
        |letter| ACCENTS.iter().find(|(all, _)| all.contains(letter)).map_or(letter, |it| it.1);
    word.to_lowercase().replace('’', "'").chars().map(bare).collect()
}

/// What `text` starts with, and how many bytes that has.
fn sign_or_word(first: char, text: &str, follows: Follows) -> Result<(Kind, usize), Refusal> {
    let run_of = |signs: &[char]| text.len() - text.trim_start_matches(signs).len();
    if let Some(blank) = BLANKS.iter().find(|blank| text.starts_with(*blank)) {
        return Ok((Kind::Gap(Drawn::Blank), blank.len()));
    }
    let rest = &text[first.len_utf8()..];
    let kind = match first {
        '*' if rest.starts_with('*') => return Ok((Kind::Power, 2)),
        '_' => return Ok((Kind::Gap(Drawn::Blank), run_of(&['_']))),
        '.' if rest.starts_with(" . .") => return Ok((Kind::Gap(Drawn::Dots), ". . .".len())),
        '.' | '•' | '…' if first == '…' || rest.starts_with(first) => {
            return Ok((Kind::Gap(Drawn::Dots), run_of(&['.', '•', '…'])));
        }
        '+' => Kind::Sign(Op::Add),
        '-' => Kind::Sign(Op::Sub),
        '*' | '×' | '✕' | '·' | '⋅' | '∙' | '∗' | '•' => Kind::Sign(Op::Mul),
        '÷' => Kind::Sign(Op::Div),
        ':' => Kind::Colon,
        '/' | '⁄' | '∕' => {
            Kind::Slash { is_tight: follows != Follows::Space && !rest.starts_with(' ') }
        }
        '%' => Kind::Percent,
        '^' => Kind::Power,
        '√' => Kind::Root(2),
        '∛' => Kind::Root(3),
        '=' => Kind::Equals,
        '(' => Kind::Open(')'),
        '[' => Kind::Open(']'),
        '{' => Kind::Open('}'),
        ')' | ']' | '}' => Kind::Close(first),
        '?' => Kind::Gap(Drawn::QuestionMark),
        '□' | '☐' | '▢' | '◻' | '⬜' | '■' | '★' | '☆' | '△' | '▲' | '○' | '◯' => {
            Kind::Gap(Drawn::Blank)
        }
        _ if SUPERSCRIPTS.contains(&first) => return raised(&text[..run_of(&SUPERSCRIPTS)]),
        _ if first.is_alphabetic() => return Ok((Kind::Word, word_at(text).len())),
        _ => match Unit::find(&text[..first.len_utf8()]) {
            Some(currency) => Kind::Unit(currency),
            None => vulgar(first).map_or(Kind::Mark, Kind::Number),
        },
    };
    Ok((kind, first.len_utf8()))
}

pub(super) fn unreadable(text: &str) -> Refusal {
    Refusal::new(tr!(
        "Cannot read {text}. Use numbers with +, -, *, /, ^, % and brackets.",
        text = quote(text)
    ))
}

fn vulgar(sign: char) -> Option<Number> {
    VULGAR.iter().find_map(|(bottom, signs, tops)| {
        Number::fraction(0, tops[signs.chars().position(|it| it == sign)?], *bottom).ok()
    })
}

fn raised(superscript: &str) -> Result<(Kind, usize), Refusal> {
    let lowered = |c| SUPERSCRIPTS.iter().zip("0123456789-".chars()).find(|(up, _)| **up == c);
    let digits: String = superscript.chars().filter_map(lowered).map(|(_, down)| down).collect();
    let power: i32 = digits.parse().map_err(|_| unreadable(superscript))?;
    Ok((Kind::Raised(power.into()), superscript.len()))
}
