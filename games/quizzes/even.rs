//! Tell even from odd, first of a number and then of a whole expression.

use std::ops::RangeInclusive;

use crate::api::blocks::{Op, Part};
use crate::api::{Description, Game, Hint, Kind, Level, Move, Rng, Settings, Skill, Verdict};
use crate::numbers::expression::{Expression, Step};
use crate::numbers::reader::{Ask, Problem};
use crate::text::{Refusal, join, refuse, true_minus, typed};

static DESCRIPTION: Description = Description {
    aliases: &["isEven"],
    kind: Kind::YesNoQuiz,
    rules_on_paper: "Is it even? Circle yes or no.",
    levels: &Level::one_to_ten([
        "up to 16",
        "up to 30",
        "up to 60",
        "up to 100",
        "up to 1000",
        "up to 999999, also below zero",
        "sums of 2 numbers",
        "sums of 3 numbers",
        "sums of 4 numbers",
        "sums of 5 numbers",
    ]),
    ..Description::new(
        "even",
        "even or odd?",
        "Answer yes if the number is even, and no if it is odd.",
    )
};

/// For each level: how many numbers, and their range.
const LEVELS: [(usize, RangeInclusive<i64>); 10] = [
    (1, 1..=16),
    (1, 10..=29),
    (1, 20..=59),
    (1, 30..=99),
    (1, 50..=999),
    (1, -999_999..=999_999),
    (2, 11..=99),
    (3, 11..=99),
    (4, 11..=999),
    (5, 101..=999),
];

pub(crate) struct Even(Expression);

impl Even {
    fn is_even(&self) -> bool {
        self.0.value() % 2 == 0
    }

    /// The operations, unless a division makes the parity rules useless.
    fn parity_steps(&self) -> Vec<Step> {
        let steps = self.0.steps();
        if steps.iter().any(|step| step.op == Op::Div) { Vec::new() } else { steps }
    }
}

fn parity(number: i64) -> String {
    if number % 2 == 0 { "even" } else { "odd" }.to_owned()
}

impl Game for Even {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let (numbers, range) = &LEVELS[settings.level() - 1];
        let draw = |rng: &mut Rng| {
            let mut text = rng.between(range.clone()).to_string();
            for _ in 1..*numbers {
                text += &format!(" {} {}", rng.pick(&['+', '-', '*']), rng.between(range.clone()));
            }
            Self::parse(&text).expect("five numbers below 1000 cannot overflow")
        };
        // Products are mostly even, so the answer is drawn before the question.
        let even = rng.chance(50);
        rng.until(draw, |question| question.is_even() == even)
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Verdict::of_yes_no_or(&[("even", true), ("odd", false)], answer, self.is_even())
    }

    fn question(&self) -> String {
        self.0.to_string()
    }

    fn question_parts(&self) -> Vec<Part> {
        self.0.written()
    }

    fn solution(&self) -> String {
        typed::yes_no_word(self.is_even()).to_owned()
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        match Problem::read(question)?.sum(Some(Ask::Even)) {
            Some(term) => Expression::matching(term).map(Self),
            None => refuse!("Give a whole number or a sum, such as 630 or 7 * 9."),
        }
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        Ok(Hint::free(match self.0.parts() {
            None if self.0.value().abs() < 10 => "Can that many things be put into pairs?".into(),
            None => "Only the last digit matters. Can that many be put into pairs?".into(),
            Some(_) => format!("No need to work it out. Read it as {}.", self.0.spelled(parity)),
        }))
    }

    fn explain(&self, _: Option<&str>) -> Vec<String> {
        let value = self.0.value();
        let steps = self.parity_steps();
        if steps.is_empty() {
            let endings = if self.is_even() { "0, 2, 4, 6 or 8" } else { "1, 3, 5, 7 or 9" };
            let last = (value % 10).abs();
            let mut lines =
                Vec::from_iter(self.0.parts().map(|_| {
                    true_minus(format!("{} = {value}.", self.0.spelled(|n| n.to_string())))
                }));
            lines.push(match (value, self.is_even()) {
                (1, _) => "1 is alone, with nothing to make a pair.".to_owned(),
                (2..=9, true) => {
                    format!("{value} splits into two equal halves: {value} = {0} + {0}.", value / 2)
                }
                (3..=9, false) => {
                    format!("Halving {value} leaves one over: {value} = {0} + {0} + 1.", value / 2)
                }
                _ => format!("The last digit of {value} is {last}."),
            });
            lines.push(format!("A number that ends in {endings} is {}.", parity(value)));
            return lines;
        }
        let rule = |Step { a, op, b, value }: &Step| {
            format!("{} {} {} is {}", parity(*a), op.sign(), parity(*b), parity(*value))
        };
        let mut lines = vec![format!("By the last digits it is {}.", self.0.spelled(parity))];
        for (opening, steps) in ["First", "Then"].iter().zip(steps.chunks(steps.len().div_ceil(2)))
        {
            lines.push(format!("{opening} {}.", join(steps.iter().map(rule), ", and ")));
        }
        lines.push(format!("So the result is {}.", parity(value)));
        lines
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(match self.0.parts() {
            None => format!("spotting {} numbers", parity(self.0.value())),
            Some(_) => "the parity of an expression".to_owned(),
        })]
    }
}
