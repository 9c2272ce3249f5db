//! Add up numbers that are shown one at a time.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::slides;
use crate::api::blocks::{Block, Op, Part, View};
use crate::api::{
    Description, Game, Genre, Hint, Level, Move, Par, Rng, Settings, Teaching, Verdict,
};
use crate::text::{Refusal, join, msg, tr, typed};

static DESCRIPTION: Description = Description {
    genre: Genre::Memory,
    levels: &Level::one_to_ten([
        msg!("3 numbers up to 5, slowly"),
        msg!("3 numbers up to 9"),
        msg!("4 numbers up to 9"),
        msg!("5 numbers up to 12"),
        msg!("5 numbers up to 20, one a second"),
        msg!("6 numbers up to 30"),
        msg!("7 numbers up to 50"),
        msg!("8 numbers up to 70"),
        msg!("9 numbers up to 99"),
        msg!("10 numbers up to 99, two a second"),
    ]),
    default_level: 3,
    par: Some(Par::Seconds(&[9, 9, 9, 9, 9, 9, 9, 9, 9, 9])),
    ..Description::new(
        msg!("flash"),
        msg!("add numbers as they flash by"),
        msg!("Numbers show one at a time. Add them up as they come, and then type the total."),
    )
    .shown_once()
};

/// For each level: how many numbers, their range, and the milliseconds for each.
const LEVELS: [(usize, RangeInclusive<i64>, u64); 10] = [
    (3, 1..=5, 1600),
    (3, 2..=9, 1400),
    (4, 2..=9, 1250),
    (5, 2..=12, 1100),
    (5, 3..=20, 1000),
    (6, 4..=30, 950),
    (7, 6..=50, 900),
    (8, 8..=70, 800),
    (9, 11..=99, 700),
    (10, 11..=99, 500),
];

pub(crate) struct Flash {
    numbers: Vec<i64>,
    each: Duration,
}

impl Flash {
    fn total(&self) -> i64 {
        self.numbers.iter().sum()
    }

    fn parts(&self) -> Vec<Part> {
        let term = |&number: &i64| [Part::Sign(Op::Add), Part::Number(number)];
        self.numbers.iter().flat_map(term).skip(1).collect()
    }

    fn slip(&self, said: i64) -> String {
        let (gap, is_short) = (said.abs_diff(self.total()), said < self.total());
        let is_a_number = self.numbers.iter().any(|number| number.unsigned_abs() == gap);
        match (gap, is_short) {
            (_, true) if is_a_number => {
                tr!("{said} is {gap} short, as if you had dropped the {gap}.", said, gap)
            }
            (_, false) if is_a_number => {
                tr!("{said} is {gap} over, as if you had added the {gap} twice.", said, gap)
            }
            (10 | 100, _) => tr!("{said} is out by just {gap}, so a carry went astray.", said, gap),
            (_, true) => tr!("{said} is {gap} short.", said, gap),
            (_, false) => tr!("{said} is {gap} over.", said, gap),
        }
    }
}

impl Game for Flash {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let (count, range, milliseconds) = LEVELS[settings.level() - 1].clone();
        let numbers = (0..count).map(|_| rng.between(range.clone())).collect();
        Self { numbers, each: Duration::from_millis(milliseconds) }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Verdict::of_number(answer, self.total())
    }

    fn question(&self) -> String {
        join(self.parts(), "")
    }

    fn solution(&self) -> String {
        self.total().to_string()
    }

    fn view(&self, _: &[Move], _: &str) -> View {
        let task = tr!("What do the {count} numbers add up to?", count = self.numbers.len());
        let numbers = self.numbers.iter().map(|number| Block::Large(number.to_string()));
        let showing = Some(slides::one_by_one(task, numbers, None, self.each));
        View { showing, ..View::of(self.parts()) }
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        let last = self.numbers[self.numbers.len() - 1];
        let before = self.total() - last;
        Ok(Hint::free(tr!("Before the last number, the total was {before}.", before)))
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl Teaching for Flash {
    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let totals =
            (1..=self.numbers.len()).map(|count| self.numbers[..count].iter().sum::<i64>());
        let was = tr!("It was {sum} = {total}.", sum = self.question(), total = self.total());
        let slip = wrong.and_then(|wrong| typed::number(wrong).ok()).map(|said| self.slip(said));
        let advice =
            tr!("Keep only the total so far in mind: {totals}.", totals = join(totals, " → "));
        let tens = self.numbers.iter().any(|&number| number > 20);
        let tens = tens.then(|| tr!("Add the tens of each number first, and then its ones."));
        [was].into_iter().chain(slip).chain([advice]).chain(tens).collect()
    }
}
