//! The ways in which a question in words is answered.

use super::template::{DAYS, MONTHS, in_cycle, time};
use crate::api::Verdict;
use crate::maths::answer::{Answer, Joint};
use crate::maths::exact::Exact;
use crate::maths::problem::Form;
use crate::maths::read::{self, time_of};
use crate::maths::time::{Clock, DAY, HOUR, Time};
use crate::maths::typed::{self, Wanted};
use crate::maths::unit::Unit;
use crate::text::typed::{is_near, items, normalise, number, yes_no_word, yes_or_no};
use crate::text::{Refusal, in_english, refuse, schoolwork, tr, translated};

const SIGNS: [&str; 3] = ["<", ">", "="];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reply {
    /// As the problem's own answer is written.
    Plain,
    /// A number, which may have this unit after it.
    In(&'static str),
    /// Pounds or euros.
    Money,
    /// A fraction in lowest terms.
    Lowest,
    Mixed,
    Remainder,
    List,
    /// Yes or no, or one of these words for them.
    YesOr(&'static [(&'static str, bool)]),
    /// A time of day, which may be given by a 12-hour clock. The problem gives the minutes since midnight.
    Time,
    /// The same, before or after noon.
    Face,
    /// The same, but only as one clock shows it.
    Clock,
    Day,
    Month,
}

impl Reply {
    /// The answer for a problem that comes to `value`, or nothing if it is the problem's own.
    pub(super) fn answer(self, value: Exact) -> Option<Answer> {
        Some(match self {
            Self::Money if !value.is_whole() => Answer::number(value, Form::Places(2)),
            Self::Time | Self::Face | Self::Clock => Answer::Time(time(value)),
            Self::Day => Answer::Word(in_cycle(DAYS, value)),
            Self::Month => Answer::Word(in_cycle(MONTHS, value)),
            _ => return None,
        })
    }

    /// `asks` is the form that the problem asks for, if any.
    pub(super) fn judge(
        self,
        said: &str,
        right: &Answer,
        asks: Option<Form>,
    ) -> Result<Verdict, Refusal> {
        let given = match (right, self) {
            (_, Self::Day) => name_among(DAYS, said)?,
            (_, Self::Month) => name_among(MONTHS, said)?,
            (Answer::Time(right), _) => Answer::Time(self.time(said, *right)?),
            (Answer::Word(word), _) => match yes_or_no(word) {
                Some(yes) => {
                    let own_words = if let Self::YesOr(words) = self { words } else { &[] };
                    return Verdict::of_yes_no_or(own_words, said, yes);
                }
                None => sign(said)?,
            },
            (Answer::Quotient(_), _) => Answer::Quotient(typed::quotient(said)?),
            (Answer::Several(..), _) => set(said)?,
            _ => return self.judge_a_number(said, right.figure().unwrap_or(0.into()), asks),
        };
        Ok(Verdict::new(in_english(|| given.to_string()), given == *right))
    }

    fn judge_a_number(
        self,
        said: &str,
        right: Exact,
        asks: Option<Form>,
    ) -> Result<Verdict, Refusal> {
        // Words or Roman numerals could be the question typed again.
        if !said.contains(char::is_numeric) {
            refuse!("Type the answer in digits.");
        }
        let wanted = match asks {
            Some(Form::Percentage) => Wanted::Percentage,
            Some(Form::Decimal) => Wanted::Decimal,
            _ => Wanted::AnyNumber,
        };
        let said = self.bare(said)?;
        let verdict = typed::judge(&said, right, wanted)?;
        let fraction = typed::read(&said, wanted).and_then(|it| it.fraction);
        let is_in_form = match (self, asks) {
            (Self::Lowest, _) => fraction == Some((right.top(), right.bottom())),
            (_, Some(Form::Mixed)) => fraction.is_some_and(|(top, bottom)| top < bottom),
            (_, Some(Form::Fraction)) => fraction.is_some() && !verdict.answer.contains(' '),
            // A fraction could be the division that is asked for.
            _ => !right.is_whole() || fraction.is_none(),
        };
        if verdict.correct && !is_in_form {
            refuse!("The value is right, but the question asks for another form.");
        }
        Ok(verdict)
    }

    /// `said` without its unit, and with a French `2 + 3/4` as a mixed number.
    fn bare(self, said: &str) -> Result<String, Refusal> {
        let unit = match self {
            Self::In(symbol) => Unit::known(symbol),
            Self::Money => Unit::known("£"),
            _ if said.contains('/') => return Ok(said.replacen('+', " ", 1).replace("   ", " ")),
            _ => return Ok(said.to_owned()),
        };
        let Some(given) = typed::unit_of(said) else { return Ok(said.to_owned()) };
        let amount = read::answer(said).iter().find_map(|term| term.quantity());
        match amount.filter(|_| (given.dimension, given.size) == (unit.dimension, unit.size)) {
            Some(it) => Ok(it.amount.as_amount()),
            None => refuse!("Type one number, in the unit that the question asks for."),
        }
    }

    fn time(self, said: &str, right: Time) -> Result<Time, Refusal> {
        let Some(given) = read::answer(said).iter().find_map(time_of) else {
            return Err(Refusal::new(how_to_type_a_time()));
        };
        let face = (given.minutes + DAY / 2 - HOUR) % (DAY / 2) + HOUR;
        Ok(match self {
            Self::Face if (given.minutes - right.minutes) % (DAY / 2) == 0 => right,
            Self::Time
                if given.clock != Clock::Twelve && given.minutes + DAY / 2 == right.minutes =>
            {
                right
            }
            Self::Clock if given.clock == Clock::Twelve => time(face.into()),
            _ => time(given.minutes.into()),
        })
    }

    /// How to type it, where that is not plain.
    pub(super) fn legend(self) -> Option<String> {
        Some(match self {
            Self::Time | Self::Face | Self::Clock => how_to_type_a_time(),
            Self::Remainder => tr!("Type the remainder after an r, like this: 2 r 1"),
            Self::List => tr!("Type the numbers with spaces between them."),
            Self::Mixed => {
                tr!("Type a mixed number like this: {example}", example = schoolwork("9 1/2"))
            }
            _ => return None,
        })
    }

    /// Every other answer that can be given, if there are only a few.
    pub(super) fn others(self, right: &Answer) -> Vec<Answer> {
        let words = match (right, self) {
            (Answer::Time(it), _) => {
                return [-10, 5, 30].map(|by| Answer::Time(it.later(by))).into();
            }
            (Answer::Several(joint, all), _) => {
                let without = |at| [&all[..at], &all[at + 1..]].concat();
                return (0..all.len()).map(|at| Answer::Several(*joint, without(at))).collect();
            }
            (_, Self::Day) => DAYS,
            (_, Self::Month) => MONTHS,
            (Answer::Word(word), _) if SIGNS.contains(word) => &SIGNS,
            (Answer::Word(_), _) => &[yes_no_word(true), yes_no_word(false)],
            _ => &[],
        };
        words.iter().map(|word| Answer::Word(word)).collect()
    }
}

/// `8` for `8 apples`, if the `question` has that word, and `6` for `n = 6`.
pub(super) fn without_its_noun<'a>(said: &'a str, question: &str) -> &'a str {
    let said = said.trim();
    let said = said.strip_prefix("n =").or(said.strip_prefix("n=")).unwrap_or(said);
    let is_noun = |word: &str| {
        let mut words = question.split(|letter: char| !letter.is_alphabetic() && letter != '-');
        word.len() > 3 && words.any(|it| normalise(it) == normalise(word))
    };
    match said.rsplit_once(' ') {
        Some((number, noun)) if is_noun(noun) && typed::unit_of(said).is_none() => number,
        _ => said,
    }
}

fn how_to_type_a_time() -> String {
    tr!("Type a time like this: {example}", example = schoolwork("9:05"))
}

/// A young child's spelling may be one letter out, as long as only one name is that near.
fn name_among(names: &[&'static str], said: &str) -> Result<Answer, Refusal> {
    let said = normalise(said);
    let find = |fits: &dyn Fn(&str) -> bool| {
        let spellings =
            |name: &str| [translated(name), name.to_owned()].map(|it| it.to_lowercase());
        let mut all = names.iter().filter(|name| spellings(name).iter().any(|it| fits(it)));
        all.next().filter(|_| all.next().is_none())
    };
    let name = find(&|name| name == said)
        .or_else(|| find(&|name| said.len() > 2 && name.starts_with(&said)))
        .or_else(|| find(&|name| is_near(&said, name)));
    match name {
        Some(name) => Ok(Answer::Word(name)),
        None => refuse!("Type its name, such as {example}.", example = translated(names[0])),
    }
}

fn sign(said: &str) -> Result<Answer, Refusal> {
    match SIGNS.into_iter().find(|sign| *sign == normalise(said)) {
        Some(sign) => Ok(Answer::Word(sign)),
        None => refuse!("Type one of the signs <, > and =."),
    }
}

fn set(said: &str) -> Result<Answer, Refusal> {
    let numbers =
        items(said).filter(|&word| word != "and" && word != translated("and")).map(number);
    let mut numbers = numbers.collect::<Result<Vec<_>, _>>()?;
    if numbers.is_empty() {
        refuse!("Type the numbers with spaces between them.");
    }
    numbers.sort_unstable();
    numbers.dedup();
    Ok(Answer::wholes(Joint::Set, numbers))
}
