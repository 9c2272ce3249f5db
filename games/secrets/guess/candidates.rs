//! What is known about the secret number, and which numbers that leaves.

use std::fmt;
use std::ops::RangeInclusive;

use crate::text::{tr, typed};

const DIVISORS: [i64; 4] = [2, 3, 5, 7];
/// Being a multiple of those divisors repeats after this many numbers.
const PERIOD: i64 = 2 * 3 * 5 * 7;
/// A hint gives the digit sum only in a range this narrow, because the numbers with a digit sum can
/// only be counted one by one.
const WIDEST_FOR_DIGIT_SUM: i64 = 1000;
/// How many guesses are compared in looking for the best one.
const MOST_SPREAD: i64 = 200;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Constraint {
    Within(RangeInclusive<i64>),
    Multiple { of: i64, is: bool },
    DigitSum(i64),
}

fn digit_sum(number: i64) -> i64 {
    typed::digits(number).iter().sum()
}

impl Constraint {
    pub(super) fn holds_for(&self, number: i64) -> bool {
        match self {
            Self::Within(range) => range.contains(&number),
            Self::Multiple { of, is } => (number % of == 0) == *is,
            Self::DigitSum(sum) => digit_sum(number) == *sum,
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Within(range) => {
                tr!("It is from {low} to {high}.", low = range.start(), high = range.end())
            }
            Self::Multiple { of: 2, is: true } => tr!("The number is even."),
            Self::Multiple { of: 2, is: false } => tr!("The number is odd."),
            Self::Multiple { of, is: true } => tr!("The number is divisible by {of}.", of),
            Self::Multiple { of, is: false } => tr!("The number is not divisible by {of}.", of),
            Self::DigitSum(sum) => tr!("The digit sum of the number is {sum}.", sum),
        })
    }
}

/// The numbers that fit all the facts so far. There may be a billion, so they are not listed.
#[derive(Clone)]
pub(super) struct Candidates {
    low: i64,
    high: i64,
    facts: Vec<Constraint>,
}

impl Candidates {
    pub(super) fn up_to(max: i64) -> Self {
        Self { low: 1, high: max, facts: Vec::new() }
    }

    pub(super) fn given(&self, fact: &Constraint) -> Self {
        let mut left = self.clone();
        match fact {
            Constraint::Within(range) => {
                (left.low, left.high) = (self.low.max(*range.start()), self.high.min(*range.end()));
            }
            _ => left.facts.push(fact.clone()),
        }
        left
    }

    /// What the directions and the zones have left.
    pub(super) fn range(&self) -> RangeInclusive<i64> {
        self.low..=self.high
    }

    pub(super) fn contains(&self, number: i64) -> bool {
        (self.low..=self.high).contains(&number) && self.facts.iter().all(|f| f.holds_for(number))
    }

    pub(super) fn count(&self) -> u64 {
        let among_first =
            |len: i64| (self.low..self.low + len).filter(|&n| self.contains(n)).count() as u64;
        match self.high - self.low + 1 {
            len @ ..=WIDEST_FOR_DIGIT_SUM => among_first(len),
            len => (len / PERIOD) as u64 * among_first(PERIOD) + among_first(len % PERIOD),
        }
    }

    /// The fact about `secret` that leaves the fewest numbers. One that gives the secret
    /// away is the last resort, and one that rules nothing out is no help.
    pub(super) fn most_helpful_fact(&self, secret: i64) -> Option<Constraint> {
        let multiples = DIVISORS.map(|of| Constraint::Multiple { of, is: secret % of == 0 });
        let is_narrow = self.high - self.low < WIDEST_FOR_DIGIT_SUM;
        let facts =
            multiples.into_iter().chain(is_narrow.then(|| Constraint::DigitSum(digit_sum(secret))));
        let before = self.count();
        facts
            .map(|fact| (self.given(&fact).count(), fact))
            .filter(|(left, _)| *left < before)
            .min_by_key(|(left, _)| (*left == 1, *left))
            .map(|(_, fact)| fact)
    }

    /// Candidates from all over the range, the middle one first: all of them, if they are few.
    pub(super) fn spread(&self) -> impl Iterator<Item = i64> {
        let stride = ((self.high - self.low) / MOST_SPREAD + 1) as usize;
        let starts = [self.low.midpoint(self.high)]
            .into_iter()
            .chain((self.low..=self.high).step_by(stride));
        starts.filter_map(|start| (start..=self.high).find(|&number| self.contains(number)))
    }
}

/// The first of `facts` that rules `guess` out, as a clause.
pub(super) fn overlooked(facts: &[Constraint], guess: i64) -> Option<String> {
    let index = facts.iter().position(|fact| !fact.holds_for(guess))?;
    let clue = index + 1;
    Some(match &facts[index] {
        Constraint::Within(range) if guess < *range.start() => tr!(
            "clue {clue} had already ruled out every number below {low}",
            clue,
            low = range.start()
        ),
        Constraint::Within(range) => tr!(
            "clue {clue} had already ruled out every number above {high}",
            clue,
            high = range.end()
        ),
        hint => tr!(
            "clue {clue} had already said that {fact}",
            clue,
            fact = hint.to_string().to_lowercase().trim_end_matches('.')
        ),
    })
}
