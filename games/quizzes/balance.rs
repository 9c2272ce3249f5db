//! Share out the digits of a number as evenly as they will go.

use crate::api::{
    Description, Game, Hint, Level, Move, Par, Rng, Settings, Skill, Teaching, Verdict,
};
use crate::maths::read;
use crate::text::{Refusal, count, join, msg, numbered, refuse, tr, typed};

static DESCRIPTION: Description = Description {
    aliases: &["makeBalance"],
    has_amounts: false,
    levels: &Level::one_to_ten([
        msg!("2 small digits"),
        msg!("2 digits"),
        msg!("3 small digits"),
        msg!("3 digits"),
        msg!("4 digits"),
        msg!("5 digits"),
        msg!("6 digits"),
        msg!("7 digits"),
        msg!("8 digits"),
        msg!("9 digits"),
    ]),
    par: Some(Par::Seconds(&[24, 24, 27, 30, 36, 45, 54, 66, 78, 90])),
    ..Description::new(
        msg!("balance"),
        msg!("even out the digits"),
        msg!(
            "Balance the number: share its digit sum evenly among as many digits.\n\
         They may differ by 1 at most; write the small ones first. 215 becomes 233."
        ),
    )
};

/// For each level: how many digits, and the largest of them.
const LEVELS: [(usize, i64); 10] =
    [(2, 5), (2, 9), (3, 5), (3, 9), (4, 9), (5, 9), (6, 9), (7, 9), (8, 9), (9, 9)];

pub(crate) struct Balance {
    digits: Vec<i64>,
}

impl Balance {
    fn len(&self) -> i64 {
        self.digits.len() as i64
    }

    fn sum(&self) -> i64 {
        self.digits.iter().sum()
    }

    fn spread(&self) -> i64 {
        self.digits.iter().max().unwrap_or(&0) - self.digits.iter().min().unwrap_or(&0)
    }

    fn balanced(&self) -> Vec<i64> {
        self.shared_out(self.sum())
    }

    fn shared_out(&self, sum: i64) -> Vec<i64> {
        (0..self.len()).map(|place| (sum + place) / self.len()).collect()
    }

    fn slip(&self, wrong: &str) -> Option<String> {
        let given = Self::parse(wrong).ok()?;
        Some(if given.len() != self.len() {
            tr!(
                "{wrong} has {digits}, but it needs {needed}.",
                wrong,
                digits = count(given.len(), "digit"),
                needed = self.len()
            )
        } else if given.sum() != self.sum() {
            tr!(
                "The digits of {wrong} add up to {sum}, not {needed}.",
                wrong,
                sum = given.sum(),
                needed = self.sum()
            )
        } else {
            tr!(
                "The sum is right, but {wrong} has digits that are {spread} apart.",
                wrong,
                spread = given.spread()
            )
        })
    }
}

impl Game for Balance {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let (len, largest) = LEVELS[settings.level() - 1];
        rng.until(
            |rng| Self { digits: (0..len).map(|_| rng.between(0..=largest)).collect() },
            |number| number.digits[0] > 0 && number.spread() > 1 && number.balanced()[0] > 0,
        )
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        let balanced = self.balanced();
        let verdict = Verdict::of_number(answer, balanced.iter().fold(0, |n, d| n * 10 + d))?;
        if let (false, Ok(mut given)) = (verdict.correct, Self::parse(&verdict.answer)) {
            given.digits.sort_unstable();
            if given.digits == balanced {
                refuse!("Nearly! Write the digits in ascending order, the small ones first.");
            }
        }
        Ok(verdict)
    }

    fn question(&self) -> String {
        join(&self.digits, "")
    }

    fn solution(&self) -> String {
        join(self.balanced(), "")
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        let number = read::whole_number(question, "balance(it)")?;
        if number < 0 || (number > 0 && typed::normalise(question).starts_with('0')) {
            refuse!("Give a number with no minus and no leading 0, such as 4181.");
        }
        Ok(Self { digits: typed::digits(number) })
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        let (sum, len) = (self.sum(), self.len());
        Ok(Hint::free(tr!("The digits add up to {sum}. Share that among {len} digits.", sum, len)))
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl Teaching for Balance {
    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let (sum, len) = (self.sum(), self.len());
        if len == 1 {
            return vec![tr!("A single digit is balanced already.")];
        }
        let (share, spare) = (sum / len, sum % len);
        let mut lines = Vec::from_iter(wrong.and_then(|wrong| self.slip(wrong)));
        lines.push(tr!(
            "Add the digits: {digits} = {sum}.",
            sum,
            digits = join(&self.digits, " + ")
        ));
        if spare == 0 {
            lines.push(tr!(
                "Share that among {len} digits: {sum} ÷ {len} = {share}.",
                len,
                sum,
                share
            ));
            lines.push(tr!(
                "Each digit gets {share}: {solution}.",
                share,
                solution = self.solution()
            ));
        } else {
            lines.push(tr!(
                "Share that among {len} digits: {share} each, with {spare} left over.",
                len,
                share,
                spare
            ));
            lines.push(tr!(
                "So the last one gets 1 more: {solution}."
                    | "So the last {n} get 1 more: {solution}." % spare,
                solution = self.solution()
            ));
        }
        lines
    }

    /// The digits added up wrongly, and then shared out rightly.
    fn slips(&self) -> Vec<String> {
        let sums = [-10, -2, -1, 1, 2, 10].map(|error| self.sum() + error).into_iter();
        let possible = sums.filter(|sum| (self.len()..=9 * self.len()).contains(sum));
        possible.map(|sum| join(self.shared_out(sum), "")).collect()
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(match self.len() {
            1 => msg!("balancing 1 digit").to_owned(),
            len => numbered(msg!("balancing {n} digits"), len),
        })]
    }
}
