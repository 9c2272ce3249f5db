//! Place value, and numbers in words and in Roman numerals.

use crate::api::blocks::Op;
use crate::maths::answer::{Answer, Joint, listed};
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::maths::methods::working::Working;
use crate::maths::paper::place_name;
use crate::maths::problem::Form;
use crate::maths::read::{in_words, roman};
use crate::maths::term::Term;
use crate::text::{Refusal, count as counting, join, plural, refuse, tr};

/// The places that have names.
const NAMED: std::ops::RangeInclusive<i32> = -6..=7;

/// Each digit from the left, with its place.
fn digits_of(value: Exact) -> Result<Vec<(i64, i32)>, Refusal> {
    let Some(number) = Decimal::of(value.size()) else {
        refuse!("{value} has no places: write it as a decimal.", value);
    };
    let from_the_right = number.columns(0).into_iter().enumerate();
    Ok(from_the_right.rev().map(|(at, digit)| (digit as i64, at as i32 - number.places)).collect())
}

fn worth_of((digit, place): (i64, i32)) -> Decimal {
    Decimal::new(digit, -place)
}

/// `3 hundreds`, or `3 × 100000000` where the place has no name.
fn named((digit, place): (i64, i32)) -> String {
    if NAMED.contains(&place) {
        counting(digit, place_name(place))
    } else {
        format!("{digit} × {}", worth_of((1, place)))
    }
}

fn say_the_places(working: &mut Working, value: Exact) -> Result<Vec<(i64, i32)>, Refusal> {
    let digits = digits_of(value)?;
    let places = join(digits.iter().map(|&it| named(it)), ", ");
    working.say(tr!("{value} has {places}.", value = value.size().as_amount(), places));
    Ok(digits)
}

fn place_of(working: &mut Working, size: &Term) -> Result<i32, Refusal> {
    let size = working.number(size)?;
    let place = Decimal::of(size)
        .and_then(|size| NAMED.into_iter().find(|&place| worth_of((1, place)) == size));
    place.ok_or_else(|| Refusal::new(tr!("Name a place, such as the tens or the hundredths.")))
}

/// `5 hundreds 2 tens`
pub(super) fn counted(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let (mut total, mut worths) = (Exact::from(0), Vec::new());
    for pair in terms.chunks(2) {
        let (count, size) = (working.number(&pair[0])?, working.number(&pair[1])?);
        let worth = count.apply(Op::Mul, size)?;
        working.say(format!(
            "{} × {} = {}.",
            count.as_amount(),
            size.as_amount(),
            worth.as_amount()
        ));
        total = total.apply(Op::Add, worth)?;
        worths.push(worth.as_amount());
    }
    if worths.len() > 1 {
        working.say(tr!(
            "Put them together: {sum} = {total}.",
            sum = join(worths, " + "),
            total = total.as_amount()
        ));
    }
    Ok(Answer::number(total, Form::Decimal))
}

pub(super) fn in_digits(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    if terms[0].is_in_digits() {
        refuse!("That is a number already. Give something to work out, such as 22 - 70.");
    }
    let value = working.quantity(&terms[0])?;
    if working.passages.is_empty() && value.amount.as_decimal().is_some() {
        say_the_places(working, value.amount)?;
    }
    Ok(working.amount(value))
}

/// What a digit is worth in a number, which comes first.
pub(super) fn worth(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let (value, digit) = (working.number(&terms[0])?, working.whole(&terms[1])?);
    let mut found = say_the_places(working, value)?;
    found.retain(|(it, _)| *it == digit);
    let &[only @ (_, place)] = &found[..] else {
        refuse!("{value} must have the digit {digit} just once.", value = value.as_amount(), digit);
    };
    working.say(tr!(
        "The {digit} stands for {count}, which is {worth}.",
        digit,
        count = named(only),
        worth = worth_of(only)
    ));
    working.trap(digit.into(), tr!("That is the digit. Its place says what it is worth."));
    for other in [place - 1, place + 1] {
        working.trap(
            Answer::number(worth_of((digit, other)).exact()?, Form::Decimal),
            tr!("That is one place out. Count the places from the ones."),
        );
    }
    Ok(Answer::number(worth_of(only).exact()?, Form::Decimal))
}

/// The digit in a place of a number, which comes first.
pub(super) fn digit(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let (value, place) = (working.number(&terms[0])?, place_of(working, &terms[1])?);
    let digits = say_the_places(working, value)?;
    let at = |place| digits.iter().find(|it| it.1 == place).map_or(0, |it| it.0);
    working.say(tr!(
        "The digit of the {places} is {digit}.",
        places = plural(place_name(place)),
        digit = at(place)
    ));
    for other in [place - 1, place + 1] {
        working
            .trap(at(other).into(), tr!("That is one place out. Count the places from the ones."));
    }
    Ok(at(place).into())
}

/// How many whole tens or tenths a number has in all.
pub(super) fn count(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let (value, place) = (working.number(&terms[0])?.size(), place_of(working, &terms[1])?);
    let count = value.apply(Op::Div, worth_of((1, place)).exact()?)?.floor();
    say_the_places(working, value)?;
    working.say(tr!(
        "Read all the digits as far as the {places}: {count}.",
        places = plural(place_name(place)),
        count
    ));
    working.trap(
        (count % 10).into(),
        tr!("That is only the digit. The places to its left count too."),
    );
    Ok(count.into())
}

/// How many of a size there are in a number, which comes first.
pub(super) fn fit(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let is_a_place = terms[1]
        .number()
        .and_then(Decimal::of)
        .is_some_and(|it| Decimal::whole(1).shift_to(it).is_some());
    if terms[1].units().next().is_none() {
        // A quarter of $2 may be a coin, and a quarter of an hour has no hours in it.
        Working::new(&terms[0].clone().into(), None).number(&terms[0])?;
    }
    let times = working.operation(&terms[0], Op::Div, &terms[1])?;
    match times.figure() {
        _ if !is_a_place => Ok(times),
        Some(count) if count.is_whole() => Ok(times),
        _ => refuse!(
            "That can be read in two ways. Ask for the digit in that place, or write a division."
        ),
    }
}

fn parts(value: Exact) -> Result<Vec<Decimal>, Refusal> {
    Ok(digits_of(value)?.into_iter().filter(|&(digit, _)| digit > 0).map(worth_of).collect())
}

pub(super) fn expanded(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let value = working.number(&terms[0])?;
    if value.top() <= 0 {
        refuse!("That needs a number above 0.");
    }
    say_the_places(working, value)?;
    let parts =
        parts(value)?.into_iter().map(|it| it.exact().map(|it| Answer::number(it, Form::Decimal)));
    Ok(Answer::Several(Joint::Sum, parts.collect::<Result<_, _>>()?))
}

/// The line for a number that was given in words.
pub(crate) fn from_words(value: Exact) -> String {
    let mut forms = vec![join(parts(value).unwrap_or_default(), " + "), value.as_amount()];
    forms.dedup();
    tr!("Give each word its place, with 0 in any empty place: {forms}.", forms = join(forms, " = "))
}

pub(crate) fn to_words(working: &mut Working, value: Exact) -> Result<Answer, Refusal> {
    if in_words(value).is_none() {
        refuse!("{found} cannot be written in that form.", found = value.as_amount());
    }
    say_the_places(working, value)?;
    working.say(tr!("Say the digits in groups of three from the left, each with its name."));
    Ok(Answer::number(value, Form::Words))
}

fn by_places(number: i64) -> String {
    listed(roman::places(number).into_iter().map(|(letters, worth)| format!("{letters} = {worth}")))
}

/// The line for a number that was given in Roman numerals.
pub(crate) fn from_roman(number: i64) -> String {
    let numeral = roman::write(number).unwrap_or_default();
    match roman::places(number).len() {
        1 => format!("{numeral} = {number}."),
        _ => tr!(
            "Read {numeral} place by place: {places}. That makes {number}.",
            numeral,
            places = by_places(number),
            number
        ),
    }
}

pub(crate) fn to_roman(working: &mut Working, value: Exact) -> Result<Answer, Refusal> {
    if !value.is_whole() || roman::write(value.top()).is_none() {
        refuse!(
            "Roman numerals are for whole numbers from 1 to {largest}.",
            largest = roman::LARGEST
        );
    }
    working.say(tr!("I is 1, V is 5, X is 10, L is 50, C is 100, D is 500 and M is 1000."));
    working.say(tr!("A smaller one before a larger one is taken away from it."));
    working.say(tr!(
        "Write {value} place by place: {places}.",
        value,
        places = by_places(value.top())
    ));
    Ok(Answer::number(value, Form::Roman))
}
