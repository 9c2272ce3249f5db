//! Sentences with slots, which are filled to ask a question and matched to read one.
//!
//! A slot is `{formula}` or `{formula:style}`, or `{girl}` or `{boy}` for a name. In a question the
//! formula is one letter: `x`, `y` and `z` take any decimal, and the others a whole number from 0.

use super::formula::Values;
use crate::api::Rng;
use crate::maths::exact::Exact;
use crate::maths::read::{self, in_words, roman};
use crate::maths::time::{Clock, DAY, Time};
use crate::text::typed::{self, DecimalMark};
use crate::text::{decimal_mark, grouped, msg, numbers, schoolwork, translated};

/// No number in a question is read beyond this, so that every formula stays quick.
const LARGEST: i64 = 1_000_000_000;

#[rustfmt::skip]
pub(super) const DAYS: &[&str] = &[
    msg!("Monday"), msg!("Tuesday"), msg!("Wednesday"), msg!("Thursday"), msg!("Friday"),
    msg!("Saturday"), msg!("Sunday"),
];
#[rustfmt::skip]
pub(super) const MONTHS: &[&str] = &[
    msg!("January"), msg!("February"), msg!("March"), msg!("April"), msg!("May"), msg!("June"),
    msg!("July"), msg!("August"), msg!("September"), msg!("October"), msg!("November"),
    msg!("December"),
];
const GIRLS: &[&str] = &[msg!("Mia"), msg!("Zoe"), msg!("Priya"), msg!("Grace"), msg!("Nina")];
const BOYS: &[&str] = &[msg!("Tom"), msg!("Leo"), msg!("Omar"), msg!("Sam"), msg!("Kofi")];

/// The name with this number, in a list that goes round and round.
pub(super) fn in_cycle(names: &[&'static str], number: Exact) -> &'static str {
    names[number.floor().rem_euclid(names.len() as i64) as usize]
}

/// The time this many `minutes` after midnight, with no am or pm.
pub(super) fn time(minutes: Exact) -> Time {
    Time { minutes: minutes.floor().rem_euclid(DAY), clock: Clock::Unsaid }
}

pub(super) fn draw_names(values: &mut Values, rng: &mut Rng) {
    values.set('G', (rng.below(GIRLS.len()) as i64).into());
    values.set('B', (rng.below(BOYS.len()) as i64).into());
}

/// What stands between the braces.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    pub(super) formula: &'a str,
    style: &'a str,
}

impl<'a> Slot<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let (formula, style) = match text {
            "girl" => ("G", text),
            "boy" => ("B", text),
            _ => text.split_once(':').unwrap_or((text, "")),
        };
        Self { formula, style }
    }

    /// The names, and the number of the first. Days and months start one cycle up, so that `a-1` is
    /// never negative.
    fn names(self) -> Option<(&'static [&'static str], usize)> {
        match self.style {
            "girl" => Some((GIRLS, 0)),
            "boy" => Some((BOYS, 0)),
            "day" => Some((DAYS, DAYS.len())),
            "month" => Some((MONTHS, MONTHS.len())),
            _ => None,
        }
    }

    pub(super) fn write(self, value: Exact) -> Option<String> {
        if let Some((names, _)) = self.names() {
            return Some(translated(in_cycle(names, value)));
        }
        Some(match self.style {
            "words" => in_words(value)?,
            "roman" => roman::write(value.floor())?,
            "time" => time(value).to_string(),
            "money" => value.with_places(2),
            "mixed" => schoolwork(&value.as_mixed()),
            "sign" => ["<", "=", ">"][(value.top().signum() + 1) as usize].to_owned(),
            "grouped" if decimal_mark() == '.' && value >= 10_000.into() => {
                grouped(&value.to_string(), ",")
            }
            _ => value.as_amount(),
        })
    }

    /// `text` has been through [`comparable`].
    fn read(self, text: &str) -> Option<Exact> {
        if let Some((names, first)) = self.names() {
            let at = names.iter().position(|name| comparable(&translated(name)) == text)?;
            return Some(((first + at) as i64).into());
        }
        let value = match self.style {
            "words" if text.contains(char::is_numeric) => return None,
            "words" => read::lone_numbers(text).first()?.number()?,
            "roman" => roman::read(&text.to_uppercase())?.into(),
            "time" => read::answer(text).iter().find_map(read::time_of)?.minutes.into(),
            _ => decimal(text)?,
        };
        let is_count = value.is_whole() && value.top() >= 0;
        let fits = is_count || matches!(self.formula, "x" | "y" | "z");
        (fits && value.size() <= LARGEST.into()).then_some(value)
    }
}

fn decimal(text: &str) -> Option<Exact> {
    if let Ok(whole) = text.parse::<i32>() {
        return Some(i64::from(whole).into());
    }
    let size = text.strip_prefix('-').unwrap_or(text);
    let mark = if decimal_mark() == ',' { DecimalMark::Comma } else { DecimalMark::Point };
    let (whole, places) = typed::numeral(size, mark)?;
    let value =
        Exact::decimal(format!("{whole}{places}").parse().ok()?, places.len() as u32).ok()?;
    Some(if size == text { value } else { value.negated() })
}

/// `template` in the player's language, with its slots filled. Nothing if one has no value.
pub(super) fn fill(template: &str, values: &Values) -> Option<String> {
    let template = translated(template);
    let mut pieces = template.split('{');
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let (slot, words) = piece.split_once('}')?;
        let slot = Slot::new(slot);
        text += &slot.write(values.of(slot.formula)?)?;
        text += words;
    }
    Some(numbers(&text))
}

/// Text without the differences that a keyboard makes.
pub(super) fn comparable(text: &str) -> String {
    let plain = |letter| match letter {
        '×' => '*',
        '÷' => '/',
        '’' => '\'',
        _ => letter,
    };
    typed::normalise(text).chars().map(plain).collect()
}

/// The values with which `template` gives `text`. Both have been through [`comparable`].
pub(super) fn values_in(template: &str, text: &str) -> Option<Values> {
    let Some((words, rest)) = template.split_once('{') else {
        return (template == text).then(Values::default);
    };
    let (text, (slot, rest)) = (text.strip_prefix(words)?, rest.split_once('}')?);
    let (slot, next) = (Slot::new(slot), rest.split('{').next()?);
    let letter = slot.formula.parse().ok()?;
    let ending_at = |end: usize| {
        let value = slot.read(&text[..end])?;
        let mut values = values_in(rest, &text[end..])?;
        // A slot that stands twice has one value.
        values.get(letter).is_none_or(|other| other == value).then_some(())?;
        values.set(letter, value);
        Some(values)
    };
    match next {
        "" => ending_at(text.len()),
        _ => text.match_indices(next).find_map(|(end, _)| ending_at(end)),
    }
}
