//! The digits of a number, and what the commas of a question mean.

use crate::maths::exact::Exact;
use crate::maths::term::{Number, Style};
use crate::text::typed::{self, DecimalMark};
use crate::text::{self, Refusal, quote, refuse};

const LARGEST: i64 = 1_000_000_000_000;

/// What the commas and the spaces between digits mean in a question.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    pub(super) decimal: DecimalMark,
    /// Whether the player's own decimal mark is the comma.
    pub(super) is_french: bool,
    /// The comma or the space, if it parts numbers and is never inside one.
    pub(super) splits: Option<char>,
    /// Whether the numbers cannot be read without that.
    pub(super) must_split: bool,
}

impl Marks {
    pub(super) const PLAIN: Self =
        Self { decimal: DecimalMark::Point, is_french: false, splits: None, must_split: false };

    pub(super) fn of(text: &str) -> Result<Self, Refusal> {
        Self::PLAIN.with_decimal_mark(text)
    }

    pub(super) fn splitting(text: &str, mark: char, must_split: bool) -> Result<Self, Refusal> {
        Self { splits: Some(mark), must_split, ..Self::PLAIN }.with_decimal_mark(text)
    }

    fn with_decimal_mark(self, text: &str) -> Result<Self, Refusal> {
        refuse_a_raised_point(text)?;
        let is_french = text::decimal_mark() == ',';
        let decimal = if is_french { DecimalMark::Comma } else { decimal_mark(text, self)? };
        Ok(Self { decimal, is_french, ..self })
    }
}

/// The decimal mark of a whole question. It is the point, unless a number shows otherwise.
fn decimal_mark(text: &str, marks: Marks) -> Result<DecimalMark, Refusal> {
    if !text.contains([',', '.']) {
        return Ok(DecimalMark::Point);
    }
    let numerals = all_in(text, marks);
    let fits = |numeral: &str, mark| typed::numeral(numeral, mark).is_some();
    let shows_comma = |it: &&&str| fits(it, DecimalMark::Comma) && !fits(it, DecimalMark::Point);
    let Some(with_comma) = numerals.iter().find(shows_comma) else {
        // Whoever writes 1 250 does not set off thousands with a comma as well.
        let spaced = numerals.iter().find(|it| it.contains(' ') && !it.contains('.'));
        let unclear = numerals.iter().find(|it| it.contains(',') && fits(it, DecimalMark::Comma));
        if let (Some(spaced), Some(unclear)) = (spaced, unclear) {
            refuse!(
                "Beside {spaced}, {unclear} can be read in two ways. Write decimals with a point.",
                spaced,
                unclear
            );
        }
        // Few people end a decimal with zeros, and many write a thousand as 1.000.
        let is_division = |(at, _)| text[..at].trim_end().ends_with(char::is_numeric);
        let zeros = if text.contains('€') || text.match_indices(':').any(is_division) {
            "0"
        } else {
            "000"
        };
        let mut pointed = numerals.iter().filter(|it| it.contains('.')).peekable();
        if let Some(&first) = pointed.peek()
            && pointed.all(|it| fits(it, DecimalMark::Comma) && it.ends_with(zeros))
        {
            let (whole, short) = (first.replace('.', ""), first.trim_end_matches('0'));
            let short = short.trim_end_matches('.');
            refuse!(
                "{first} can be read in two ways. Write {whole} or {short}.",
                first,
                whole,
                short
            );
        }
        return Ok(DecimalMark::Point);
    };
    // Only a number such as 1.234,5 shows that a point sets off thousands.
    let has_grouping_points = numerals.iter().filter(shows_comma).any(|it| it.contains('.'));
    let disagrees = |it: &&&str| {
        fits(it, DecimalMark::Point)
            && (!fits(it, DecimalMark::Comma) || (it.contains('.') && !has_grouping_points))
    };
    if let Some(other) = numerals.iter().find(disagrees) {
        refuse!(
            "{with_comma} and {other} do not use commas and points in the same way, so the \
             question can be read in two ways. Write every decimal with a point.",
            with_comma,
            other
        );
    }
    Ok(DecimalMark::Comma)
}

/// British books print 3.6 as `3·6`. It is surely a product only if every sign is as tight.
fn refuse_a_raised_point(text: &str) -> Result<(), Refusal> {
    let is_raised = |(at, dot): (usize, &str)| {
        text[..at].ends_with(char::is_numeric)
            && text[at + dot.len()..].starts_with(char::is_numeric)
    };
    let sum = text.trim_matches([' ', '=', '?']);
    if text.match_indices('·').any(is_raised)
        && (sum.contains([' ', '×', '÷', '£']) || sum.starts_with("0·"))
    {
        refuse!("A dot as in 3·6 can be read in two ways. Write 3.6, or 3 * 6.");
    }
    Ok(())
}

fn all_in(mut text: &str, marks: Marks) -> Vec<&str> {
    let mut numerals = Vec::new();
    while let Some(first) = text.chars().next() {
        let (numeral, rest) = text.split_at(length(text, marks));
        numerals.extend(Some(numeral).filter(|numeral| !numeral.is_empty()));
        text = if numeral.is_empty() { &text[first.len_utf8()..] } else { rest };
    }
    numerals
}

pub(super) fn read(numeral: &str, marks: Marks) -> Result<Number, Refusal> {
    // Most numerals are plain digits, and a history has thousands of them.
    if let Some(whole) = numeral.parse().ok().filter(|&it| it <= LARGEST) {
        return Ok(Number::whole(whole));
    }
    let mut mark = marks.decimal;
    // In French a point is still a decimal mark, but `1.250` may well be over a thousand.
    if marks.is_french && numeral.contains('.') && !numeral.contains(',') {
        if let Some((whole, _)) = typed::numeral(numeral, mark) {
            refuse!(
                "{first} can be read in two ways. Write {whole} or {short}.",
                first = numeral,
                whole,
                short = numeral.replace('.', ",")
            );
        }
        mark = DecimalMark::Point;
    }
    let (before, after) =
        numeral.split_at(numeral.find(',').filter(|_| marks.is_french).unwrap_or(numeral.len()));
    let closed_up = format!("{before}{}", after.replace(' ', ""));
    let Some((whole, places)) = typed::numeral(&closed_up, mark) else {
        refuse!("{numeral} is not one number.", numeral = quote(numeral));
    };
    let kept = places.trim_end_matches('0');
    let Ok(digits) = format!("0{whole}{kept}").parse() else {
        refuse!("{numeral} has too many digits.", numeral = quote(numeral));
    };
    let value = Exact::decimal(digits, kept.len() as u32)?;
    if value > LARGEST.into() {
        refuse!("{numeral} is too big: numbers go up to {largest}.", numeral, largest = LARGEST);
    }
    Ok(Number {
        value,
        style: if places.is_empty() { Style::Whole } else { Style::Decimal(places.len() as u32) },
    })
}

/// The bytes of the numeral that `text` starts with, if any. A space is part of it only before a
/// group of three digits, as in `1 600`, or in French after one, as in `3,141 5`.
pub(super) fn length(text: &str, marks: Marks) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(text);
    while let Some((mark, rest)) = text[end..].split_at_checked(1) {
        let following = digits(rest);
        let continues = match mark {
            _ if marks.splits.is_some_and(|it| mark.starts_with(it)) => false,
            "." => following > 0,
            "," => end > 0 && following > 0,
            " " if text[..end].contains(['.', ',']) => {
                let is_after_three =
                    text[..end].rsplit([',', ' ']).next().is_some_and(|it| it.len() == 3);
                let is_another = rest[following..].starts_with('/')
                    || rest[following..].strip_prefix(',').is_some_and(|it| digits(it) > 0);
                marks.is_french && is_after_three && (1..=3).contains(&following) && !is_another
            }
            // French schools write no mixed numbers, so `5 400/900` is 6.
            " " => end > 0 && following == 3 && (marks.is_french || !is_fraction_below_one(rest)),
            _ => false,
        };
        if !continues {
            break;
        }
        end += 1 + following;
    }
    end
}

/// Whether `text` starts as the `125/1000` of the mixed number `2 125/1000` does.
fn is_fraction_below_one(text: &str) -> bool {
    let Some(bottom) = text[3..].strip_prefix('/') else { return false };
    let bottom = &bottom[..bottom.bytes().take_while(u8::is_ascii_digit).count()];
    !text.starts_with('0') && (bottom.len(), bottom) > (3, &text[..3])
}
