//! Judging an answer that need not be a whole number.

use super::exact::Exact;
use super::reader::{self, Token};
use super::term::Form;
use crate::api::Verdict;
use crate::api::blocks::Op;
use crate::text::{Refusal, quote, refuse, tr};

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
    let note = (right.is_some() && is_unreduced).then(|| {
        tr!("{spelling} is {solution} in lowest terms.", solution, spelling = reading.spelling)
    });
    Ok(Verdict { note, ..Verdict::new(reading.spelling, right.is_some()) })
}

/// The likeliest meaning of an answer, such as one that [`judge`] has found wrong.
pub(crate) fn read(typed: &str, wanted: Wanted) -> Option<Reading> {
    readings(typed, wanted).ok()?.into_iter().next()
}

/// Everything that `typed` can mean, the likeliest first. There is at least one.
fn readings(typed: &str, wanted: Wanted) -> Result<Vec<Reading>, Refusal> {
    let ways = reader::answer(typed);
    let readings = ways.iter().filter_map(|tokens| reading(tokens, wanted));
    let readings = readings.collect::<Result<Vec<_>, _>>()?;
    let examples = match wanted {
        Wanted::AnyNumber => tr!("12, 0.25, 3/4 or 1 1/2"),
        Wanted::Decimal => tr!("12 or 0.25"),
        Wanted::Percentage => tr!("25 or 12.5%"),
    };
    match typed.trim() {
        _ if !readings.is_empty() => Ok(readings),
        "" => refuse!("Type a number, such as {examples}.", examples),
        _ => refuse!(
            "{typed} is not a number. Type one such as {examples}.",
            examples,
            typed = quote(typed)
        ),
    }
}

/// Nothing if `tokens` are not one number, and a refusal if it is in a form that is not wanted.
fn reading(tokens: &[Token], wanted: Wanted) -> Option<Result<Reading, Refusal>> {
    let is_percentage = tokens.ends_with(&[Token::Percent]);
    let (sign, size) = match &tokens[..tokens.len() - usize::from(is_percentage)] {
        [Token::Sign(op @ (Op::Add | Op::Sub)), size @ ..] => (*op, size),
        size => (Op::Add, size),
    };
    let number = reader::lone_number(size)?;
    if wanted == Wanted::Decimal && (is_percentage || number.is_fraction()) {
        return Some(Err(Refusal::new(tr!("Type it as a decimal, such as 0.25."))));
    }
    let mut value = Exact::from(0).apply(sign, number.value).ok()?;
    let mut spelling = format!("{}{}", if value.top() < 0 { "-" } else { "" }, number.written());
    if is_percentage && wanted != Wanted::Percentage {
        value = value.apply(Op::Div, 100.into()).ok()?;
        spelling.push('%');
    }
    let fraction = match number.form {
        Form::Fraction { top, bottom, .. } => Some((top, bottom)),
        _ => None,
    };
    Some(Ok(Reading { value, fraction, spelling }))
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
        assert_eq!(is_right("56 percent", (14, 25)), Some(true));
        assert_eq!(is_right("100/1,200", (1, 12)), Some(true));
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
