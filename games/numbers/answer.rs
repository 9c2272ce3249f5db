//! Judging an answer that need not be a whole number.

use super::exact::Exact;
use crate::api::Verdict;
use crate::api::values::Op;
use crate::text::{Refusal, quote, refuse, typed};

/// The signs that stand for a whole fraction.
const VULGAR: [(char, &str); 18] = [
    ('½', "1/2"),
    ('⅓', "1/3"),
    ('⅔', "2/3"),
    ('¼', "1/4"),
    ('¾', "3/4"),
    ('⅕', "1/5"),
    ('⅖', "2/5"),
    ('⅗', "3/5"),
    ('⅘', "4/5"),
    ('⅙', "1/6"),
    ('⅚', "5/6"),
    ('⅐', "1/7"),
    ('⅛', "1/8"),
    ('⅜', "3/8"),
    ('⅝', "5/8"),
    ('⅞', "7/8"),
    ('⅑', "1/9"),
    ('⅒', "1/10"),
];

/// The ways of writing it that a question takes as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// A decimal, a fraction, a mixed number or a percentage.
    AnyNumber,
    /// Only a decimal, since a fraction could be the question typed again.
    Decimal,
    /// So many percent, with or without the sign.
    Percentage,
}

/// One thing that typed text can mean.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) value: Exact,
    /// The top and the bottom as they were typed, if it has a fraction.
    pub(crate) fraction: Option<(i64, i64)>,
    /// One way to write it, which reads back as nothing else.
    spelling: String,
}

/// Judges what was `typed`. Any value that equals `solution` is right.
pub(crate) fn judge(typed: &str, solution: Exact, wanted: Wanted) -> Result<Verdict, Refusal> {
    let mut readings = readings(typed, wanted)?;
    let right = readings.iter().position(|reading| reading.value == solution);
    let reading = readings.swap_remove(right.unwrap_or(0));
    let is_bare_fraction = reading.fraction.is_some() && !reading.spelling.contains(' ');
    if wanted == Wanted::Percentage && is_bare_fraction && right.is_none() {
        refuse!("That is a fraction. Write it as a percentage, such as 25 or 12.5%.");
    }
    let is_unreduced = reading.fraction.is_some_and(|(_, bottom)| bottom != reading.value.bottom());
    let note = (right.is_some() && is_unreduced)
        .then(|| format!("{} is {solution} in lowest terms.", reading.spelling));
    Ok(Verdict { note, ..Verdict::new(reading.spelling, right.is_some()) })
}

/// The likeliest meaning of an answer, such as one that [`judge`] has found wrong.
pub(crate) fn read(typed: &str, wanted: Wanted) -> Option<Reading> {
    readings(typed, wanted).ok()?.into_iter().next()
}

/// `text` with `1½` as `1 1/2`.
pub(crate) fn spell_out_fractions(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let spelled = VULGAR
        .iter()
        .fold(text.to_owned(), |text, (sign, words)| text.replace(*sign, &format!(" {words}")));
    spelled.replace('⁄', "/")
}

/// Everything that `typed` can mean, the likeliest first. There is at least one.
fn readings(typed: &str, wanted: Wanted) -> Result<Vec<Reading>, Refusal> {
    let text = spell_out_fractions(&typed::normalise(typed));
    let (text, is_percentage) = text.strip_suffix('%').map_or((&*text, false), |rest| (rest, true));
    let (is_negative, size) =
        (text.starts_with('-'), text.strip_prefix(['-', '+']).unwrap_or(text).trim());
    if wanted == Wanted::Decimal && (is_percentage || size.contains('/')) {
        refuse!("Type it as a decimal, such as 0.25.");
    }
    let sizes = if size.contains('/') { Vec::from_iter(fraction(size)) } else { decimals(size) };
    if sizes.is_empty() {
        let examples = match wanted {
            Wanted::AnyNumber => "12, 0.25, 3/4 or 1 1/2",
            Wanted::Decimal => "12 or 0.25",
            Wanted::Percentage => "25 or 12.5%",
        };
        match typed.trim() {
            "" => refuse!("Type a number, such as {examples}."),
            _ => refuse!("{} is not a number. Type one such as {examples}.", quote(typed)),
        }
    }
    let finish = |mut reading: Reading| {
        if is_negative && reading.value.top() != 0 {
            reading.value = reading.value.apply(Op::Mul, (-1).into())?;
            reading.spelling.insert(0, '-');
        }
        if is_percentage && wanted != Wanted::Percentage {
            reading.value = reading.value.apply(Op::Div, 100.into())?;
            reading.spelling.push('%');
        }
        Ok(reading)
    };
    sizes.into_iter().map(finish).collect()
}

fn digits(text: &str) -> Option<i64> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

/// `3/4` or `1 1/2`.
fn fraction(text: &str) -> Option<Reading> {
    let (before, bottom) = text.split_once('/')?;
    let (whole, top) = match before.trim_end().rsplit_once(' ') {
        Some((whole, top)) => (Some(digits(whole.trim_end())?), top),
        None => (None, before.trim_end()),
    };
    let (top, bottom) = (digits(top)?, digits(bottom.trim_start())?);

    Some(Reading {
        value: Exact::mixed(whole.unwrap_or(0), top, bottom).ok()?,
        fraction: Some((top, bottom)),
        spelling: format!(
            "{}{top}/{bottom}",
            whole.map(|whole| format!("{whole} ")).unwrap_or_default()
        ),
    })
}

/// A point is a decimal point. A comma may be one too, or may set off the thousands.
fn decimals(text: &str) -> Vec<Reading> {
    let with_mark = |mark: char| {
        let (whole, places) = text.split_once(mark).unwrap_or((text, ""));
        let groups = Vec::from_iter(whole.split([if mark == '.' { ',' } else { '.' }, ' ']));
        let are_thousands = groups[1..].iter().all(|group| group.len() == 3)
            && (1..=3).contains(&groups[0].len())
            && !groups[0].starts_with('0');
        let is_plain = groups.len() == 1;
        // With no comma after it, the point of 1.600 is not taken to set off thousands.
        ((is_plain || are_thousands) && (mark == '.' || text.contains(mark))).then_some(())?;
        let kept = places.trim_end_matches('0');
        let is_empty = whole.is_empty() && places.is_empty();
        let all = digits(&format!("0{}{kept}", groups.concat())).filter(|_| !is_empty)?;
        let value = Exact::decimal(all, kept.len() as u32).ok()?;
        Some(Reading { value, fraction: None, spelling: value.as_decimal()? })
    };
    ['.', ','].into_iter().filter_map(with_mark).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(typed: &str, (top, bottom): (i64, i64), wanted: Wanted) -> Option<Verdict> {
        judge(typed, Exact::fraction(top, bottom).unwrap(), wanted).ok()
    }

    fn is_right(typed: &str, solution: (i64, i64)) -> Option<bool> {
        judged(typed, solution, Wanted::AnyNumber).map(|verdict| verdict.correct)
    }

    #[test]
    fn any_way_of_writing_the_value_is_right() {
        for typed in
            ["0.75", ".75", "0,75", ",75", "0.750", "0,750", "3/4", "3 / 4", "¾", "75%", "+6/8"]
        {
            assert_eq!(is_right(typed, (3, 4)), Some(true), "{typed}");
        }
        for typed in ["-1 1/2", "−3/2", "-1½", "-1.5", "-150 %"] {
            assert_eq!(is_right(typed, (-3, 2)), Some(true), "{typed}");
        }
        assert_eq!(is_right("11/2", (3, 2)), Some(false));
    }

    #[test]
    fn a_comma_is_read_either_way() {
        assert_eq!(
            [(1600, 1), (8, 5), (16, 1)].map(|value| is_right("1,600", value)),
            [true, true, false].map(Some)
        );
        assert_eq!(
            ["1,234.5", "1.234,5", "1 234.5"].map(|typed| is_right(typed, (2469, 2))),
            [Some(true); 3]
        );
        assert_eq!(is_right("1.600", (1600, 1)), Some(false));
    }

    #[test]
    fn what_is_no_number_is_refused() {
        for typed in
            ["", ".", "%", "-", "1/0", "1/", "1/2/3", "1 2", "1.2.3", "1/2 + 1/4", "0.5/2", "--1"]
        {
            assert_eq!(is_right(typed, (1, 2)), None, "{typed}");
        }
    }

    #[test]
    fn a_fraction_that_could_be_simpler_gets_a_note() {
        let note = |typed| judged(typed, (3, 2), Wanted::AnyNumber).unwrap().note;
        assert_eq!(note("6/4").unwrap(), "6/4 is 3/2 in lowest terms.");
        assert_eq!(
            [note("3/2"), note("1 1/2"), note("1.5"), note("2/4")],
            [None, None, None, None]
        );
    }

    #[test]
    fn the_question_says_which_forms_count() {
        assert!(judged("3/8", (3, 8), Wanted::Decimal).is_none());
        assert!(judged("4/5", (80, 1), Wanted::Percentage).is_none());
        for typed in ["37.5", "37.5%", "37 1/2"] {
            assert!(judged(typed, (75, 2), Wanted::Percentage).unwrap().correct, "{typed}");
        }
    }
}
