//! Remember digits that are shown one at a time.

use std::time::Duration;

use super::{recall, slides};
use crate::api::blocks::{Block, View};
use crate::api::{
    Description, Game, GameOption, Genre, Hint, Level, Move, Par, Rng, Settings, Takes, Teaching,
    Verdict,
};
use crate::text::{Refusal, join, msg, refuse, tr, typed};

pub(super) const BACKWARD: GameOption = GameOption {
    aliases: &["backwards"],
    ..GameOption::new(
        msg!("backward"),
        msg!("Type them from the last to the first"),
        Takes::Nothing,
    )
};

static DESCRIPTION: Description = Description {
    genre: Genre::Memory,
    levels: &Level::one_to_ten([
        msg!("3 digits"),
        msg!("4 digits"),
        msg!("5 digits"),
        msg!("6 digits"),
        msg!("7 digits"),
        msg!("8 digits"),
        msg!("9 digits"),
        msg!("10 digits"),
        msg!("11 digits"),
        msg!("12 digits"),
    ]),
    default_level: 3,
    has_amounts: false,
    options: &[BACKWARD],
    par: Some(Par::Seconds(&[12, 12, 12, 15, 15, 18, 21, 24, 27, 30])),
    ..Description::new(
        msg!("digits"),
        msg!("remember the digits"),
        msg!("Digits show one at a time. Remember them, and then type them."),
    )
    .shown_once()
};

/// How many digits level 1 has. Each level adds one.
pub(super) const FEWEST: usize = 3;
/// The pace of the usual test.
const EACH: Duration = Duration::from_secs(1);

pub(crate) struct Digits {
    shown: Vec<String>,
    is_backward: bool,
}

impl Digits {
    fn wanted(&self) -> Vec<String> {
        let mut digits = self.shown.clone();
        if self.is_backward {
            digits.reverse();
        }
        digits
    }
}

impl Game for Digits {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let digits = (1..FEWEST + settings.level()).map(|_| rng.between(1..=9).to_string());
        Self { shown: digits.collect(), is_backward: settings.has(&BACKWARD) }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        let digits = typed::normalise(answer).replace([' ', ',', ';', '.', '-'], "");
        let is_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
        if !is_digits || !(1..=2 * self.shown.len()).contains(&digits.len()) {
            refuse!("Type the {count} digits, as in 471.", count = self.shown.len());
        }
        Ok(Verdict::new(&digits, digits == self.solution()))
    }

    fn question(&self) -> String {
        join(&self.shown, " ")
    }

    fn solution(&self) -> String {
        self.wanted().concat()
    }

    fn view(&self, _: &[Move], _: &str) -> View {
        let count = self.shown.len();
        let task = match self.is_backward {
            false => tr!("What were the {count} digits?", count),
            true => tr!("What were the {count} digits, from the last to the first?", count),
        };
        let digits = self.shown.iter().cloned().map(Block::Large);
        View {
            legend: Vec::from_iter(
                self.is_backward.then(|| tr!("Type them backwards: 4 7 1 is 174.")),
            ),
            showing: Some(slides::one_by_one(task, digits, None, EACH)),
            ..View::of_text(self.question())
        }
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        let start = self.wanted()[..self.shown.len() / 2].concat();
        Ok(Hint::free(tr!("The answer starts with {start}.", start)))
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl Teaching for Digits {
    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let groups = recall::grouped(&self.shown, "");
        let advice = match self.is_backward {
            false => tr!("Say them to yourself in groups: {groups}.", groups),
            true => {
                tr!("Keep them in groups, {groups}, and turn the last group round first.", groups)
            }
        };
        let said = wrong.map(|wrong| Vec::from_iter(wrong.chars().map(String::from)));
        recall::compared(&self.wanted(), said.as_deref(), advice)
    }
}
