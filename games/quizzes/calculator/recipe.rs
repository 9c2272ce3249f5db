//! What the options ask for, and dealing just that.

use std::collections::HashSet;

use super::generate::{self, FIRST_WITH_THREE_NUMBERS, Pair};
use super::options::{
    ADD, ADDING, CARRY, MISSING, MUL, MULTIPLYING, NO_NEGATIVES, REMAINDERS, TABLES, chosen_ops,
};
use crate::api::blocks::Op;
use crate::api::{Origin, Rng, Settings};
use crate::maths::methods::{Family, lessons};
use crate::maths::operation::Side;
use crate::maths::problem::Problem;
use crate::maths::term::{Quotient, Step, Term};
use crate::text::{
    Refusal, capitalised, labelled, list, msg, named, refuse, tr, translated, typed,
};

/// Dealing draws until a sum fits. So that this ends soon, options are refused unless a trial of
/// this many draws finds [`ENOUGH`] that do.
const TRIAL_DRAWS: usize = 10_000;
const ENOUGH: usize = 5;
/// Zetamac's default ranges, so that scores compare.
const STANDARD_TERMS: Pair = [2..=100, 2..=100];
const STANDARD_FACTORS: Pair = [2..=12, 2..=100];

/// `settings` with the options that ask what the standard sprint does.
pub(super) fn standard_as_options(settings: Settings) -> Result<Settings, Refusal> {
    let ends = |[a, b]: Pair| [*a.start(), *a.end(), *b.start(), *b.end()];
    settings.with(&ADD, &ends(STANDARD_TERMS))?.with(&MUL, &ends(STANDARD_FACTORS))
}

/// Where an operation gets its numbers.
#[derive(PartialEq)]
enum Source<'s> {
    Level,
    Tables(&'s [i64]),
    Ranges(Pair),
}

pub(super) struct Recipe<'s> {
    level: usize,
    ops: Vec<Op>,
    terms: Source<'s>,
    factors: Source<'s>,
    /// Whether every addition and subtraction must carry or borrow, or none may.
    carry: Option<bool>,
    no_negatives: bool,
    missing: bool,
    remainders: bool,
}

impl<'s> Recipe<'s> {
    pub(super) fn of(settings: &'s Settings) -> Self {
        let source = |ranges| match (settings.values(ranges), settings.values(&TABLES)) {
            (&[a, b, c, d], _) => Source::Ranges([a..=b, c..=d]),
            (_, []) => Source::Level,
            (_, tables) => Source::Tables(tables),
        };
        let (ops, terms, factors) = match settings.origin() {
            Origin::StandardSprint => {
                (Op::ALL.to_vec(), Source::Ranges(STANDARD_TERMS), Source::Ranges(STANDARD_FACTORS))
            }
            _ => (chosen_ops(settings), source(&ADD), source(&MUL)),
        };
        Self {
            level: settings.level(),
            ops,
            terms,
            factors,
            carry: settings.values(&CARRY).first().map(|&word| word == 0),
            no_negatives: settings.has(&NO_NEGATIVES),
            missing: settings.has(&MISSING),
            remainders: settings.has(&REMAINDERS),
        }
    }

    pub(super) fn deal(&self, rng: &mut Rng) -> Term {
        // The operation is kept while drawing again, so that each is asked as often.
        let op = (!self.has_three_numbers()).then(|| *rng.pick(&self.ops));
        loop {
            let drawn = match op {
                Some(op) => self.draw(op, rng),
                None => self.draw_three_numbers(rng),
            };
            if let Some(sum) = drawn {
                return sum;
            }
        }
    }

    /// Refuses an operation that has no sums, or too few to find. Three numbers always have some.
    pub(super) fn check(&self) -> Result<(), Refusal> {
        for &op in &self.ops {
            let Some(demand) = self.demand(op) else { continue };
            let (mut rng, mut seen) = (Rng::new(0), HashSet::new());
            // A player may choose one sum over and over, but a level should have some variety.
            let may_repeat = *self.source(op) != Source::Level;
            let found = (0..TRIAL_DRAWS)
                .filter_map(|_| self.draw(op, &mut rng))
                .filter(|sum| may_repeat || seen.insert(sum.to_string()))
                .take(ENOUGH);
            if found.count() < ENOUGH {
                let (sums, numbers) = (translated(demand), self.numbers(op));
                match may_repeat {
                    true => refuse!(
                        "Too few {sums} come from {numbers}. Choose other numbers.",
                        sums,
                        numbers
                    ),
                    false => refuse!(
                        "Too few {sums} come from {numbers}. Choose another level, such as 5.",
                        sums,
                        numbers
                    ),
                }
            }
        }
        Ok(())
    }

    /// The condition that may rule out every sum of `op`, in words for a refusal.
    fn demand(&self, op: Op) -> Option<&'static str> {
        let is_ranged = matches!(self.source(op), Source::Ranges(_));
        Some(match (op, self.carry) {
            (Op::Add, Some(true)) => msg!("additions with a carry"),
            (Op::Add, Some(false)) => msg!("additions without a carry"),
            (Op::Sub, Some(true)) => msg!("subtractions with a borrow"),
            (Op::Sub, Some(false)) => msg!("subtractions without a borrow"),
            (Op::Div, _) if self.remainders => msg!("divisions with a remainder"),
            (Op::Mul | Op::Div, _) if is_ranged && self.missing => {
                msg!("sums with just one missing number that fits")
            }
            (Op::Div, _) if is_ranged => msg!("divisions by a number other than 0"),
            _ => return None,
        })
    }

    fn source(&self, op: Op) -> &Source<'s> {
        if op.binds_tightly() { &self.factors } else { &self.terms }
    }

    /// Carries, gaps and remainders are drilled on two numbers, even at the top levels.
    fn has_three_numbers(&self) -> bool {
        self.level >= FIRST_WITH_THREE_NUMBERS
            && (&self.terms, &self.factors) == (&Source::Level, &Source::Level)
            && !(self.carry.is_some() || self.missing || self.remainders)
    }

    fn draw_three_numbers(&self, rng: &mut Rng) -> Option<Term> {
        let sum = generate::three_numbers(self.level, &self.ops, rng);
        sum.whole_steps()?.1.iter().all(|step| self.allows(step)).then_some(sum)
    }

    fn draw(&self, op: Op, rng: &mut Rng) -> Option<Term> {
        let sum = match self.source(op) {
            Source::Level => generate::two_numbers(self.level, op, rng),
            Source::Tables(tables) => generate::from_tables(self.level, op, tables, rng),
            Source::Ranges(ranges) => generate::from_ranges(op, ranges, rng),
        };
        self.pose(sum, rng)
    }

    fn pose(&self, sum: Term, rng: &mut Rng) -> Option<Term> {
        let Step { a, op, b, value } =
            sum.whole_steps()?.1.pop().filter(|step| self.allows(step))?;
        if self.remainders && op == Op::Div {
            let left = (b > 1).then(|| rng.between(1..=b - 1))?;
            (a + left > 0).then(|| match self.missing {
                true => Term::equation(
                    Term::operation(Term::GAP, op, b),
                    Term::Quotient(Quotient { times: value, left }),
                ),
                false => Term::operation(a + left, op, b),
            })
        } else if self.missing {
            let hidden = *rng.pick(&[Side::Left, Side::Right]);
            let (left, right) = hidden.arrange(Term::GAP, hidden.arrange(a, b).1.into());
            let problem = Problem::from(Term::equation(Term::operation(left, op, right), value));
            // There is no lesson if any number would do, as in `0 * ? = 0`.
            let has_one_answer = lessons(&problem, Some(Family::Whole)).next().is_some();
            has_one_answer.then_some(problem.term)
        } else {
            Some(sum)
        }
    }

    fn allows(&self, step: &Step) -> bool {
        match self.carry {
            // A borrow makes no sense below zero, so `--carry` rules those sums out.
            Some(wanted) if !step.op.binds_tightly() => step.value >= 0 && carries(step) == wanted,
            _ => step.value >= 0 || !self.no_negatives,
        }
    }

    /// Where the numbers of `op` come from, in words.
    fn numbers(&self, op: Op) -> String {
        match self.source(op) {
            Source::Level => tr!("level {level}", level = self.level),
            Source::Tables([only]) => tr!("the table of {only}", only),
            Source::Tables(all @ [first, _, .., last]) if last - first + 1 == all.len() as i64 => {
                tr!("the tables of {first} to {last}", first, last)
            }
            Source::Tables(tables) => tr!("the tables of {tables}", tables = list(*tables, "and")),
            Source::Ranges(ranges) => {
                let [a, b] = ranges
                    .clone()
                    .map(|it| tr!("({low} to {high})", low = it.start(), high = it.end()));
                format!("{a} {} {b}", if op.binds_tightly() { '*' } else { '+' })
            }
        }
    }

    /// What will be asked, for the player to read first.
    pub(super) fn outline(&self) -> Vec<String> {
        let of_family = |family @ [_, reversed]: [Op; 2]| {
            let ops = Vec::from_iter(family.into_iter().filter(|op| self.ops.contains(op)));
            let source = self.source(*ops.first()?);
            let topics = capitalised(&list(ops.iter().map(|&op| named(op.name())), "and"));
            let numbers = self.numbers(reversed);
            Some(match (source, &ops[..]) {
                (Source::Ranges(_), [_, _]) => {
                    tr!("{topics}: {numbers}, and that reversed.", topics, numbers)
                }
                (Source::Ranges(_), [only]) if *only == reversed => {
                    tr!("{topics}: {numbers}, reversed.", topics, numbers)
                }
                _ => labelled(&topics, &numbers) + ".",
            })
        };
        let notes = [
            (self.has_three_numbers(), msg!("Each sum has three numbers.")),
            (self.carry == Some(true), msg!("Every + and - needs a carry or a borrow.")),
            (self.carry == Some(false), msg!("No + or - needs a carry or a borrow.")),
            (self.no_negatives, msg!("Nothing goes below zero.")),
            (self.remainders, msg!("Divisions leave a remainder.")),
            (self.missing, msg!("Find the number that ? stands for.")),
        ];
        let notes =
            notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| translated(note));
        [ADDING, MULTIPLYING].into_iter().filter_map(of_family).chain(notes).collect()
    }
}

/// Whether any column of an addition makes ten or more. A subtraction borrows just where the
/// addition that checks it carries.
fn carries(step: &Step) -> bool {
    let other = if step.op == Op::Add { step.a } else { step.value };
    let [a, b] = [other, step.b].map(|number| typed::digits(number).into_iter().rev());
    a.zip(b).any(|(a, b)| a + b >= 10)
}
