//! Arithmetic with decimals, and fractions written as decimals.

mod generate;

use crate::api::{Description, Level, Par, Rng, Settings};
use crate::maths::methods::Family;
use crate::maths::problem::Problem;
use crate::maths::quiz::{Quiz, SumDealer};
use crate::text::msg;

static DESCRIPTION: Description = Description {
    rules_on_paper: msg!("Work it out, and write the answer as a decimal, such as 0.25."),
    levels: &Level::one_to_ten([
        msg!("tenths, below one"),
        msg!("tenths past one, times 10"),
        msg!("times 100, dividing by 10"),
        msg!("hundredths, missing numbers"),
        msg!("times 1000, dividing by 2 to 9"),
        msg!("tenths times tenths"),
        msg!("hundredths times tenths"),
        msg!("dividing by hundredths"),
        msg!("two digits times two digits"),
        msg!("times 0.125, and longer sums"),
    ]),
    par: Some(Par::Seconds(&[21, 21, 21, 24, 27, 33, 42, 54, 66, 84])),
    ..Description::new(
        msg!("decimals"),
        msg!("sums with a decimal point"),
        msg!("Work it out, and type the answer as a decimal, such as 0.25."),
    )
};

pub(crate) type Decimals = Quiz<Sums>;

pub(crate) struct Sums;

impl SumDealer for Sums {
    const DESCRIPTION: &Description = &DESCRIPTION;
    const FAMILY: Family = Family::Decimals;
    const EXAMPLES: &str = msg!("0.3 + 0.4, 3/8 = ? or 6 * ? = 1.8");

    fn deal(settings: &Settings, rng: &mut Rng) -> Problem {
        generate::question(settings.level(), rng)
    }
}
