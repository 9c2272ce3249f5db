//! Tell even from odd, first of a number and then of a whole expression.

use std::ops::RangeInclusive;

use crate::api::blocks::{Op, View};
use crate::api::{
    Description, Game, Hint, Level, Move, Par, Rng, Settings, Skill, Teaching, Verdict,
};
use crate::maths::read;
use crate::maths::term::{Step, Term};
use crate::text::{Refusal, clauses, in_turn, join, list, msg, refuse, tr, true_minus, typed};

static DESCRIPTION: Description = Description {
    aliases: &["isEven"],
    rules_on_paper: msg!("Is it even? Circle yes or no."),
    levels: &Level::one_to_ten([
        msg!("up to 16"),
        msg!("up to 30"),
        msg!("up to 60"),
        msg!("up to 100"),
        msg!("up to 1000"),
        msg!("up to 999999, also below zero"),
        msg!("sums of 2 numbers"),
        msg!("sums of 3 numbers"),
        msg!("sums of 4 numbers"),
        msg!("sums of 5 numbers"),
    ]),
    par: Some(Par::Seconds(&[12, 12, 12, 12, 12, 12, 15, 18, 24, 30])),
    ..Description::new(
        msg!("even"),
        msg!("even or odd?"),
        msg!("Answer yes if the number is even, and no if it is odd."),
    )
    .yes_or_no()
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

/// The working for more steps than this would not fit four lines.
const MOST_STEPS: usize = 7;

pub(crate) struct Even {
    term: Term,
    value: i64,
    steps: Vec<Step>,
}

impl Even {
    fn is_even(&self) -> bool {
        self.value % 2 == 0
    }

    /// The operations, unless a division makes the parity rules useless.
    fn parity_steps(&self) -> Vec<Step> {
        let steps = self.steps.clone();
        if steps.iter().any(|step| step.op == Op::Div) { Vec::new() } else { steps }
    }
}

fn parity(number: i64) -> String {
    if number % 2 == 0 { tr!("even") } else { tr!("odd") }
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
        join(self.term.written(), "")
    }

    fn solution(&self) -> String {
        typed::yes_no_word(self.is_even()).to_owned()
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        let term = read::term_of(question, "even(it)")?;
        match term.whole_steps().filter(|(_, steps)| steps.len() <= MOST_STEPS) {
            Some((value, steps)) => Ok(Self { term, value, steps }),
            None => refuse!("Give a whole number or a sum, such as 630 or 7 * 9."),
        }
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        Ok(Hint::free(match self.steps.first() {
            None if self.value.abs() < 10 => tr!("Can that many things be put into pairs?"),
            None => tr!("Only the last digit matters. Can that many be put into pairs?"),
            Some(_) => tr!(
                "No need to work it out. Read it as {parities}.",
                parities = self.term.spelled(parity)
            ),
        }))
    }

    fn view(&self, _: &[Move], _: &str) -> View {
        View::of(self.term.written())
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl Teaching for Even {
    fn explain(&self, _: Option<&str>) -> Vec<String> {
        let value = self.value;
        let steps = self.parity_steps();
        if steps.is_empty() {
            let endings = list(((value % 2).abs()..10).step_by(2), "or");
            let last = (value % 10).abs();
            let mut lines = Vec::from_iter(self.steps.first().map(|_| {
                true_minus(format!("{} = {value}.", self.term.spelled(|n| n.to_string())))
            }));
            lines.push(match (value, self.is_even()) {
                (1, _) => tr!("1 is alone, with nothing to make a pair."),
                (2..=9, true) => {
                    tr!(
                        "{value} splits into two equal halves: {value} = {half} + {half}.",
                        value,
                        half = value / 2
                    )
                }
                (3..=9, false) => {
                    tr!(
                        "Halving {value} leaves one over: {value} = {half} + {half} + 1.",
                        value,
                        half = value / 2
                    )
                }
                _ => tr!("The last digit of {value} is {last}.", value, last),
            });
            lines.push(tr!(
                "A number that ends in {endings} is {value}.",
                endings,
                value = parity(value)
            ));
            return lines;
        }
        let rule = |Step { a, op, b, value }: &Step| {
            let sum = format!("{} {} {}", parity(*a), op.sign(), parity(*b));
            tr!("{sum} is {value}", sum, value = parity(*value))
        };
        let mut lines =
            vec![tr!("By the last digits it is {parities}.", parities = self.term.spelled(parity))];
        for (at, steps) in steps.chunks(steps.len().div_ceil(2)).enumerate() {
            lines.push(in_turn(at == 0, clauses(steps.iter().map(rule))));
        }
        lines.push(tr!("So the result is {value}.", value = parity(value)));
        lines
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(match self.steps.first() {
            None if self.is_even() => msg!("spotting even numbers"),
            None => msg!("spotting odd numbers"),
            Some(_) => msg!("the parity of an expression"),
        })]
    }
}
