//! Mental arithmetic.

mod generate;
pub(crate) mod options;
mod recipe;

use crate::api::blocks::Part;
use crate::api::{Description, Entry, Level, Origin, Par, Question, Rng, Settings};
use crate::maths::methods::Family;
use crate::maths::problem::Problem;
use crate::maths::quiz::{Quiz, SumDealer};
use crate::text::{Refusal, msg};
use recipe::Recipe;

static DESCRIPTION: Description = Description {
    aliases: &["calculator", "simpleCalculator"],
    options: options::ALL,
    outline: |settings| Recipe::of(settings).outline(),
    levels: &Level::one_to_ten([
        msg!("within 10, times 2"),
        msg!("within 20, times up to 30"),
        msg!("within 60"),
        msg!("within 100"),
        msg!("within 200, also below zero"),
        msg!("within 600"),
        msg!("within 2000"),
        msg!("within 6000"),
        msg!("3 numbers"),
        msg!("3 larger numbers"),
    ]),
    par: Some(Par::Seconds(&[18, 18, 18, 18, 21, 24, 30, 42, 60, 84])),
    ..Description::new(msg!("calc"), msg!("mental arithmetic"), msg!("Work out the result."))
};

/// The mix of questions that timed arithmetic tests are practised with.
pub fn standard_sprint() -> Settings {
    Entry::of::<Calculator>().settings().with_origin(Origin::StandardSprint)
}

/// The settings that ask only the topic of `question`, at the sizes of `settings`.
pub fn only_topic_of(question: &Question, settings: Settings) -> Option<Settings> {
    let settings = match settings.origin() {
        Origin::StandardSprint => recipe::standard_as_options(settings.game().settings()).ok()?,
        _ => settings,
    };
    if question.topic().is_none() {
        return Some(settings);
    }
    let parts = question.question_parts();
    let op = parts.iter().find_map(|part| if let Part::Sign(op) = part { Some(*op) } else { None });
    let (option, value) = match question.topic() {
        _ if settings.game() != Entry::of::<Calculator>() => return None,
        Some("remainders") => (&options::REMAINDERS, 1),
        Some("missing numbers") => (&options::MISSING, 1),
        _ => (&options::OPS, op? as i64),
    };
    settings.with(option, &[value]).ok()
}

pub(crate) type Calculator = Quiz<Sums>;

pub(crate) struct Sums;

impl SumDealer for Sums {
    const DESCRIPTION: &Description = &DESCRIPTION;
    const FAMILY: Family = Family::Whole;
    const EXAMPLES: &str = msg!("22 - 70 or 7 * ? = 56, in whole numbers");

    fn deal(settings: &Settings, rng: &mut Rng) -> Problem {
        Recipe::of(settings).deal(rng).into()
    }

    fn check_options(settings: Settings) -> Result<Settings, Refusal> {
        let settings = options::check(settings)?;
        Recipe::of(&settings).check().map(|()| settings)
    }
}
