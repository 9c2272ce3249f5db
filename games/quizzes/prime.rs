//! Tell primes from the composites that look most like them.

use std::ops::RangeInclusive;

use primal::{Sieve, is_prime};

use crate::api::blocks::{Part, View};
use crate::api::{
    Description, Game, Hint, Level, Move, Par, Rng, Settings, Skill, Teaching, Verdict,
};
use crate::maths::read;
use crate::text::{Refusal, list, msg, numbered, tr, typed};

static DESCRIPTION: Description = Description {
    aliases: &["primeNumber"],
    rules_on_paper: msg!(
        "Is it prime? Circle yes or no.\nA prime has exactly two divisors: 1 and itself."
    ),
    levels: &Level::one_to_ten([
        msg!("up to 20"),
        msg!("up to 31"),
        msg!("up to 50"),
        msg!("up to 80"),
        msg!("up to 130, all odd"),
        msg!("up to 200, all odd"),
        msg!("up to 260, no easy factors"),
        msg!("up to 450, no easy factors"),
        msg!("up to 700, no easy factors"),
        msg!("up to 1200, no easy factors"),
    ]),
    par: Some(Par::Seconds(&[15, 15, 15, 15, 18, 24, 30, 42, 54, 75])),
    ..Description::new(
        msg!("prime"),
        msg!("prime or not?"),
        msg!(
            "Answer yes if the number is prime, and no if it is not.\n\
         A prime has exactly two divisors: 1 and itself."
        ),
    )
    .yes_or_no()
};

/// For each level: the range, and the smallest factor that a composite may have.
const LEVELS: [(RangeInclusive<i64>, i64); 10] = [
    (1..=19, 2),
    (2..=31, 2),
    (10..=50, 2),
    (20..=80, 2),
    (11..=129, 3),
    (81..=199, 3),
    (77..=259, 7),
    (161..=449, 7),
    (209..=699, 11),
    (299..=1199, 13),
];

pub(crate) struct Prime(i64);

impl Prime {
    fn is_prime(&self) -> bool {
        u64::try_from(self.0).is_ok_and(is_prime)
    }

    /// The primes up to the square root: a composite has a factor among them.
    fn trial_divisors(&self) -> Vec<i64> {
        let root = self.0.max(0).isqrt();
        // A sieve may reach past the limit that it was given.
        let sieve = Sieve::new(root.max(2) as usize);
        sieve.primes_from(2).map(|prime| prime as i64).take_while(|&prime| prime <= root).collect()
    }

    fn smallest_factor(&self) -> Option<i64> {
        (2..=self.0.max(0).isqrt()).find(|divisor| self.0 % divisor == 0)
    }

    fn explain_prime(&self) -> Vec<String> {
        let number = self.0;
        let tried = self.trial_divisors();
        let Some(&last) = tried.last() else {
            return vec![tr!("Only 1 and {number} divide {number}, so it is prime.", number)];
        };
        let next = (last + 1..).find(|&next| Self(next).is_prime()).unwrap_or(last);
        vec![
            match tried.len() {
                1 => tr!("{number} is not divisible by 2.", number),
                2..=12 => {
                    tr!("{number} is not divisible by {tried}.", number, tried = list(&tried, "or"))
                }
                _ => tr!("{number} is not divisible by any prime from 2 to {last}.", number, last),
            },
            tr!(
                "The next prime to try is {next}, but {next} × {next} = {square} is more than {number}.",
                next,
                number,
                square = next * next
            ),
            tr!("So only 1 and {number} divide {number}: it is prime.", number),
        ]
    }

    fn explain_composite(&self, factor: i64, was_missed: bool) -> Vec<String> {
        let number = self.0;
        let digit_sum: i64 = typed::digits(number).iter().sum();
        let slip = (was_missed && factor > 2)
            .then(|| tr!("{number} is odd, but not every odd number is prime.", number));
        let clue = match factor {
            2 => tr!("{number} is even, so 2 divides it.", number),
            3 if number > 9 => {
                tr!(
                    "Its digits add up to {digit_sum}, a multiple of 3, so 3 divides it.",
                    digit_sum
                )
            }
            5 => tr!("{number} ends in 5, so 5 divides it.", number),
            _ => tr!(
                "Try the primes in turn: the first to divide {number} is {factor}.",
                number,
                factor
            ),
        };
        let product = tr!(
            "{number} = {factor} × {other}, so it is not prime.",
            number,
            factor,
            other = number / factor
        );
        slip.into_iter().chain([clue, product]).collect()
    }
}

impl Game for Prime {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let (range, least_factor) = &LEVELS[settings.level() - 1];
        // Primes are rare, so the answer is drawn before the question.
        let prime = rng.chance(50);
        rng.until(
            |rng| Self(rng.between(range.clone())),
            |number| {
                number.is_prime() == prime
                    && number.smallest_factor().is_none_or(|factor| factor >= *least_factor)
            },
        )
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Verdict::of_yes_no_or(&[("prime", true), ("composite", false)], answer, self.is_prime())
    }

    fn question(&self) -> String {
        self.0.to_string()
    }

    fn solution(&self) -> String {
        typed::yes_no_word(self.is_prime()).to_owned()
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        read::whole_number(question, "prime(it)").map(Self)
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        Ok(Hint::free(match self.0 {
            ..4 => tr!("Count its divisors: a prime has exactly two."),
            _ => tr!(
                "Try dividing it by {trial_divisors}.",
                trial_divisors = list(self.trial_divisors(), "and")
            ),
        }))
    }

    fn view(&self, _: &[Move], _: &str) -> View {
        View::of(vec![Part::Number(self.0)])
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl Teaching for Prime {
    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        match (self.0, self.smallest_factor()) {
            (1, _) => {
                vec![tr!("1 is not prime: a prime has exactly two divisors, and 1 has only one.")]
            }
            (..1, _) => vec![tr!("{number} is not prime: the primes start at 2.", number = self.0)],
            (_, Some(factor)) => self.explain_composite(factor, wrong.is_some()),
            (_, None) => self.explain_prime(),
        }
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(match self.smallest_factor() {
            Some(factor @ ..=13) => numbered(msg!("spotting multiples of {n}"), factor),
            Some(_) => msg!("spotting products of large primes").to_owned(),
            None => msg!("recognising primes").to_owned(),
        })]
    }
}
