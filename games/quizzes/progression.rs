//! Fill the gap in an arithmetic progression.

use std::ops::RangeInclusive;

use crate::api::blocks::{Part, View};
use crate::api::{
    Description, Game, Hint, Level, Move, Par, Rng, Settings, Skill, Teaching, Verdict,
};
use crate::maths::read;
use crate::maths::term::bracket_negative;
use crate::text::{Refusal, join, msg, refuse, tr, true_minus, typed};

static DESCRIPTION: Description = Description {
    levels: &Level::one_to_ten([
        msg!("steps up to 2"),
        msg!("steps up to 5"),
        msg!("steps up to 10"),
        msg!("steps up to 25"),
        msg!("steps up to 100"),
        msg!("steps up to 150"),
        msg!("steps up to 400"),
        msg!("steps up to 800"),
        msg!("steps up to 2000"),
        msg!("steps up to 6000"),
    ]),
    par: Some(Par::Seconds(&[21, 21, 21, 24, 27, 33, 42, 54, 72, 90])),
    ..Description::new(
        msg!("progression"),
        msg!("fill the gap"),
        msg!("The numbers change by the same step each time. Which one is missing?"),
    )
};

const TERMS: usize = 10;

/// For each level: the range of the lowest term and of the step, and the percentage that fall.
const LEVELS: [(RangeInclusive<i64>, RangeInclusive<i64>, u8); 10] = [
    (1..=10, 1..=2, 0),
    (1..=15, 2..=5, 0),
    (1..=30, 4..=10, 0),
    (1..=60, 7..=25, 0),
    (1..=99, 21..=99, 0),
    (100..=499, 51..=149, 25),
    (100..=999, 111..=399, 50),
    (-1499..=999, 311..=799, 50),
    (-6999..=-1000, 711..=1999, 60),
    (-29_999..=-5000, 2011..=5999, 70),
];

pub(crate) struct Progression {
    first: i64,
    step: i64,
    len: usize,
    gap: usize,
}

impl Progression {
    fn parts(&self) -> Vec<Part> {
        let term =
            |place| if place == self.gap { Part::Gap } else { Part::Number(self.term(place)) };
        (0..self.len).flat_map(|place| [Part::Comma, term(place)]).skip(1).collect()
    }

    fn term(&self, place: usize) -> i64 {
        self.first + self.step * place as i64
    }

    fn hidden(&self) -> i64 {
        self.term(self.gap)
    }

    /// The closest two visible terms, as near the start as they come.
    fn sample(&self) -> (usize, usize) {
        match self.gap {
            1 if self.len == 3 => (0, 2),
            0 | 1 => (self.gap + 1, self.gap + 2),
            _ => (0, 1),
        }
    }

    /// The term that the hidden one is worked out from.
    fn neighbour(&self) -> i64 {
        self.term(if self.gap == 0 { 1 } else { self.gap - 1 })
    }

    fn slip(&self, given: i64) -> Option<String> {
        let (hidden, neighbour) = (self.hidden(), self.neighbour());
        if given == -hidden {
            Some(tr!("The digits are right, but the sign is not."))
        } else if given == 2 * neighbour - hidden {
            Some(tr!(
                "{given} is a step from {neighbour}, but in the wrong direction.",
                given,
                neighbour
            ))
        } else if given == self.step.abs() {
            Some(tr!("{given} is the step, not the missing number.", given))
        } else if (0..self.len).any(|place| self.term(place) == given) {
            Some(tr!("{given} is in the row already.", given))
        } else if [10, 100, 1000].contains(&given.abs_diff(hidden)) && self.step.abs() > 10 {
            Some(tr!(
                "{given} is out by {gap}: check each place in turn.",
                given,
                gap = given.abs_diff(hidden)
            ))
        } else {
            None
        }
    }
}

impl Game for Progression {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let (lowest, steps, falling_percent) = LEVELS[settings.level() - 1].clone();
        let (first, step, gap) = (rng.between(lowest), rng.between(steps), rng.below(TERMS));
        let rising = Self { first, step, len: TERMS, gap };
        if rng.chance(falling_percent) {
            Self { first: rising.term(TERMS - 1), step: -step, ..rising }
        } else {
            rising
        }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Verdict::of_number(answer, self.hidden())
    }

    fn question(&self) -> String {
        join(self.parts(), "")
    }

    fn solution(&self) -> String {
        self.hidden().to_string()
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        let list = read::row(question)?;
        let (Some(gap), Some(terms)) = (list.gap, list.whole_numbers()) else {
            refuse!("Give at least two numbers and one gap, such as 7,79,..,223.");
        };
        let known = Vec::from_iter((0..).filter(|&place| place != gap).zip(terms));
        let [(from, a), (to, b)] = [known[0], known[1]];
        let step = (b - a) / (to - from) as i64;
        let row = Self { first: a - step * from as i64, step, len: known.len() + 1, gap };
        match known.iter().find(|&&(place, term)| row.term(place) != term) {
            None => Ok(row),
            Some(&(place, _)) if place == to => {
                refuse!(
                    "That is not arithmetic in whole numbers: none lies halfway from {a} to {b}.",
                    a,
                    b
                )
            }
            Some(&(place, term)) => {
                refuse!(
                    "That is not arithmetic: steps of {step} lead to {reached}, not {term}.",
                    step,
                    term,
                    reached = row.term(place)
                )
            }
        }
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        let (from, to) = self.sample();
        let (from, to) = (self.term(from), self.term(to));
        Ok(Hint::free(tr!("Find the step first: how far is it from {from} to {to}?", from, to)))
    }

    fn view(&self, _: &[Move], _: &str) -> View {
        View::of(self.parts())
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl Teaching for Progression {
    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let given = wrong.and_then(|wrong| typed::number(wrong).ok());
        let mut lines = Vec::from_iter(given.and_then(|given| self.slip(given)));
        let (size, hidden, neighbour) = (self.step.abs(), self.hidden(), self.neighbour());
        let (from, to) = self.sample();
        let (a, b) = (self.term(from), self.term(to));
        // Two numbers below zero are as far apart as they are without their signs.
        let (a, b) = if a.max(b) < 0 { (-a, -b) } else { (a, b) };
        let mut difference = format!("{} − {}", a.max(b), bracket_negative(a.min(b)));
        if to - from == 2 {
            difference = format!("({difference}) ÷ 2");
        }
        lines.push(match (size == 1 && to - from == 1, self.step < 0) {
            (true, true) => tr!("The numbers count down in ones."),
            (true, false) => tr!("The numbers count up in ones."),
            (_, true) => tr!(
                "The numbers go down by a step of {size}: {difference} = {size}.",
                size,
                difference
            ),
            (_, false) => tr!(
                "The numbers go up by a step of {size}: {difference} = {size}.",
                size,
                difference
            ),
        });
        let sum =
            format!("{neighbour} {} {size} = {hidden}", if hidden < neighbour { '−' } else { '+' });
        lines.push(match self.gap {
            0 => tr!("Go one step back from {neighbour}: {sum}.", neighbour, sum),
            _ => tr!("Go one step on from {neighbour}: {sum}.", neighbour, sum),
        });
        lines.into_iter().map(true_minus).collect()
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(match (self.gap, self.step) {
            _ if self.hidden() < 0 || self.neighbour() < 0 => msg!("progressions below zero"),
            (0, _) => msg!("stepping back to the first term"),
            (_, ..0) => msg!("falling progressions"),
            _ => msg!("rising progressions"),
        })]
    }
}

/// The working and the answer for a row that a player brings, whose terms need not be whole.
pub(crate) fn work_out(question: &str) -> Result<(Vec<String>, String), Refusal> {
    match Progression::parse(question) {
        Ok(row) => Ok((row.explain(None), row.solution())),
        Err(refused) => super::sequence::progression::work_out(question, refused),
    }
}
