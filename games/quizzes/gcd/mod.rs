//! Find the greatest common divisor of two numbers.

mod list;

pub(crate) use list::work_out;

use std::ops::RangeInclusive;

use num_integer::gcd;

use crate::api::blocks::{Part, View};
use crate::api::{
    Description, Game, Hint, Level, Move, Par, Rng, Settings, Skill, Teaching, Verdict,
};
use crate::maths::primes::factorise;
use crate::text::{Refusal, join, lines, list, msg, refuse, tr, typed};

static DESCRIPTION: Description = Description {
    aliases: &["GCDgame"],
    levels: &Level::one_to_ten([
        msg!("up to 20"),
        msg!("up to 30"),
        msg!("up to 50"),
        msg!("up to 70"),
        msg!("up to 110"),
        msg!("up to 180"),
        msg!("up to 280"),
        msg!("up to 510"),
        msg!("up to 950"),
        msg!("up to 2100"),
    ]),
    par: Some(Par::Seconds(&[21, 21, 21, 21, 21, 27, 36, 48, 66, 90])),
    ..Description::new(
        msg!("gcd"),
        msg!("common divisors"),
        msg!("Find the greatest common divisor: the biggest number that divides both."),
    )
};

/// For each level: the range of the answer, and of the numbers that it is multiplied by.
const LEVELS: [(RangeInclusive<i64>, RangeInclusive<i64>); 10] = [
    (2..=5, 1..=4),
    (2..=6, 1..=5),
    (2..=8, 1..=6),
    (2..=10, 1..=7),
    (3..=12, 1..=9),
    (4..=16, 2..=11),
    (6..=20, 3..=14),
    (7..=28, 4..=18),
    (11..=39, 5..=24),
    (13..=59, 7..=35),
];

/// How often the answer is 1. Pairs that were drawn at random would have it 61% of the time, which
/// would make 1 a good guess.
const COPRIME_PERCENT: u8 = 10;

pub(crate) struct Gcd(i64, i64);

impl Gcd {
    fn parts(&self) -> Vec<Part> {
        vec![Part::Number(self.0), Part::Space, Part::Number(self.1)]
    }

    fn of(a: i64, b: i64) -> Result<Self, Refusal> {
        if (a, b) == (0, 0) {
            refuse!("Every number divides 0, so 0 and 0 have no greatest divisor.");
        }
        Ok(Self(a, b))
    }

    fn value(&self) -> i64 {
        gcd(self.0, self.1)
    }

    fn larger_and_smaller(&self) -> (i64, i64) {
        (self.0.abs().max(self.1.abs()), self.0.abs().min(self.1.abs()))
    }

    fn slip(&self, given: i64) -> String {
        if given < 1 {
            return tr!("A greatest common divisor is always 1 or more.");
        }
        match (self.0 % given == 0, self.1 % given == 0) {
            (true, true) => {
                tr!("{given} divides both, but so does {value}.", given, value = self.value())
            }
            (true, false) => tr!("{given} does not divide {number}.", given, number = self.1),
            (false, true) => tr!("{given} does not divide {number}.", given, number = self.0),
            (false, false) => {
                tr!("{given} does not divide {a} or {b}.", given, a = self.0, b = self.1)
            }
        }
    }

    /// The divisions of Euclid's method, down to the one that leaves nothing.
    fn euclid(&self) -> Vec<String> {
        let (mut larger, mut smaller) = self.larger_and_smaller();
        let mut steps = Vec::new();
        while smaller > 0 {
            let rest = larger % smaller;
            let tail = if rest > 0 { format!(" + {rest}") } else { String::new() };
            steps.push(format!("{larger} = {} × {smaller}{tail}", larger / smaller));
            (larger, smaller) = (smaller, rest);
        }
        steps
    }

    /// Euclid's `steps` in three lines, unless they are too long for that.
    fn by_euclid(&self, steps: &[String]) -> Option<Vec<String>> {
        let value = self.value();
        let opening = tr!("Divide, then keep dividing the divisor by what is left over:");
        let on_one_line = vec![
            opening.clone(),
            format!("{}.", steps.join(", ")),
            tr!("Nothing is left after dividing by {value}, so the answer is {value}.", value),
        ];
        let (first, rest) = steps.split_at(steps.len() / 2);
        let on_two_lines = vec![
            opening,
            format!("{},", first.join(", ")),
            tr!("{steps}, so it is {value}.", value, steps = rest.join(", ")),
        ];
        lines::first_that_fits([on_one_line, on_two_lines])
    }

    /// For numbers so small that the player may not have met primes yet.
    fn by_listing(&self) -> Vec<String> {
        let divisors = |number: i64| {
            let all = (1..=number).filter(|divisor| number % divisor == 0);
            tr!("The numbers that divide {number}: {all}.", number, all = join(all, ", "))
        };
        let shared = tr!("The biggest in both lists is {value}.", value = self.value());
        vec![divisors(self.0.abs()), divisors(self.1.abs()), shared]
    }

    fn by_factors(&self) -> Vec<String> {
        let factorised = |number: i64| match factorise(number).0.as_slice() {
            [_] => tr!("{number} is prime", number),
            factors => format!("{number} = {}", join(factors, " × ")),
        };
        let value = self.value();
        vec![
            list([self.0, self.1].map(|it| factorised(it.abs())), "and") + ".",
            match factorise(value).0.as_slice() {
                [] => tr!("They share no prime factor, so the answer is 1."),
                [_] => tr!("The only prime factor that they share is {value}.", value),
                shared => {
                    tr!(
                        "The factors that they share make {shared} = {value}.",
                        value,
                        shared = join(shared, " × ")
                    )
                }
            },
        ]
    }
}

impl Game for Gcd {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let (answers, multipliers) = LEVELS[settings.level() - 1].clone();
        let (answer, range) = if rng.chance(COPRIME_PERCENT) {
            (1, answers.start() * multipliers.start()..=answers.end() * multipliers.end() * 2 / 3)
        } else {
            (rng.between(answers), multipliers)
        };
        rng.until(
            |rng| Self(answer * rng.between(range.clone()), answer * rng.between(range.clone())),
            |pair| pair.0 != pair.1 && pair.value() == answer,
        )
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Verdict::of_number(answer, self.value())
    }

    fn question(&self) -> String {
        join(self.parts(), "")
    }

    fn solution(&self) -> String {
        self.value().to_string()
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        match list::read(question)?[..] {
            [a, b] => Self::of(a, b),
            _ => refuse!("Give two numbers, such as 8 24."),
        }
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        Ok(Hint::free(match self.larger_and_smaller() {
            (_, ..=20) => {
                tr!("List the divisors of the smaller number, and try them on the larger.")
            }
            _ => {
                tr!("Divide the larger by the smaller: the answer also divides what is left over.")
            }
        }))
    }

    fn view(&self, _: &[Move], _: &str) -> View {
        View::of(self.parts())
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl Teaching for Gcd {
    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let given = wrong.and_then(|wrong| typed::number(wrong).ok());
        let mut lines = Vec::from_iter(given.map(|given| self.slip(given)));
        let (larger, smaller) = self.larger_and_smaller();
        if smaller == 0 {
            lines.push(tr!("Every number divides 0, so the answer is {larger}.", larger));
        } else if larger % smaller == 0 {
            let times = larger / smaller;
            lines.push(tr!(
                "{larger} = {times} × {smaller}, so {smaller} itself divides both.",
                larger,
                times,
                smaller
            ));
        } else if larger <= 30 {
            lines.extend(self.by_listing());
        } else {
            let steps = self.euclid();
            // One of Euclid's long divisions is as much work as three by a small number.
            let is_shorter = 3 * steps.len() < factorise(larger).1 + factorise(smaller).1;
            lines.extend(
                self.by_euclid(&steps).filter(|_| is_shorter).unwrap_or_else(|| self.by_factors()),
            );
        }
        lines
    }

    /// A divisor of only one of the numbers, or a common one that is not the greatest.
    fn slips(&self) -> Vec<String> {
        let near = 1..=(self.value() * 3).clamp(12, 1000);
        near.filter(|n| self.0 % n == 0 || self.1 % n == 0).map(|n| n.to_string()).collect()
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(match self.value() {
            1 => msg!("seeing that numbers share no factor"),
            value if value == self.larger_and_smaller().1 => {
                msg!("seeing that one number divides the other")
            }
            ..=12 => msg!("finding a common divisor up to 12"),
            _ => msg!("finding a common divisor above 12"),
        })]
    }
}
