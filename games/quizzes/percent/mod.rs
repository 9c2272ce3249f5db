//! Percentages of amounts, rises and falls, and fractions written as percentages.

mod generate;

use crate::api::{Description, Level, Par, Rng, Settings};
use crate::maths::methods::Family;
use crate::maths::problem::Problem;
use crate::maths::quiz::{Quiz, SumDealer};
use crate::text::msg;

static DESCRIPTION: Description = Description {
    aliases: &["percentages"],
    rules_on_paper: msg!("Work out the number that goes in the box."),
    levels: &Level::one_to_ten([
        msg!("50% and 10% of a number"),
        msg!("25% and 1%, fractions as %"),
        msg!("20% to 90%, decimals as %"),
        msg!("rises and falls, finding the %"),
        msg!("finding the whole"),
        msg!("small ones, such as 3%"),
        msg!("12.5%, and more than 100%"),
        msg!("undoing a rise or a fall"),
        msg!("2.5%, 99%, rises of 12.5%"),
        msg!("awkward ones, such as 17.5%"),
    ]),
    par: Some(Par::Seconds(&[18, 18, 18, 21, 24, 30, 39, 51, 66, 84])),
    ..Description::new(
        msg!("percent"),
        msg!("percentages, rises and falls"),
        msg!("Work out the amount, or the number that ? stands for. The % sign is optional."),
    )
};

pub(crate) type Percent = Quiz<Sums>;

pub(crate) struct Sums;

impl SumDealer for Sums {
    const DESCRIPTION: &Description = &DESCRIPTION;
    const FAMILY: Family = Family::Percent;
    const EXAMPLES: &str = msg!("15% of 80, ?% of 80 = 12 or 80 increased by 15%");

    fn deal(settings: &Settings, rng: &mut Rng) -> Problem {
        generate::question(settings.level(), rng)
    }
}
