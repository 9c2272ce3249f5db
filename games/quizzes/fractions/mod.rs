//! Fractions of amounts, equal fractions, and the four operations.

mod generate;

use crate::api::{Description, Level, Par, Rng, Settings};
use crate::maths::methods::Family;
use crate::maths::problem::Problem;
use crate::maths::quiz::{Quiz, SumDealer};
use crate::text::msg;

static DESCRIPTION: Description = Description {
    aliases: &["fraction"],
    rules_on_paper: msg!("Work it out, or find the missing number."),
    levels: &Level::one_to_ten([
        msg!("a half, a third or a quarter"),
        msg!("equal fractions, first adding"),
        msg!("simplifying, taking away"),
        msg!("sums such as halves and quarters"),
        msg!("multiplying, mixed numbers"),
        msg!("dividing too"),
        msg!("multiplying mixed numbers"),
        msg!("dividing mixed numbers"),
        msg!("mixed numbers, larger bottoms"),
        msg!("mixed numbers every time"),
    ]),
    par: Some(Par::Seconds(&[21, 21, 24, 30, 36, 45, 54, 66, 84, 105])),
    ..Description::new(
        msg!("fractions"),
        msg!("parts of a whole"),
        msg!("Work it out, or find the missing number. Type fractions as 3/4 or 1 1/2."),
    )
};

pub(crate) type Fractions = Quiz<Sums>;

pub(crate) struct Sums;

impl SumDealer for Sums {
    const DESCRIPTION: &Description = &DESCRIPTION;
    const FAMILY: Family = Family::Fractions;
    const EXAMPLES: &str = msg!("3/4 of 20, 6/8 = ?/4 or 1 1/2 - 3/4");

    fn deal(settings: &Settings, rng: &mut Rng) -> Problem {
        generate::question(settings.level(), rng)
    }
}
