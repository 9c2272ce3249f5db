//! Find the rule of a row of numbers, and fill its gap.

mod draws;
mod levels;
pub(crate) mod progression;
mod row;
mod rules;
mod working;

use row::Row;
use rules::{RARER_RULES, RULES, Rule};
use working::Working;

use crate::api::blocks::{Op, Part, View};
use crate::api::{
    Description, Game, Hint, Level, Move, Par, Rng, Settings, Skill, Teaching, Verdict,
};
use crate::maths::exact::Exact;
use crate::maths::read;
use crate::maths::typed::{self, Wanted};
use crate::text::{Refusal, join, lines, list, msg, numbers, refuse, tr, translated};

static DESCRIPTION: Description = Description {
    aliases: &["sequences"],
    levels: &Level::one_to_ten([
        msg!("equal steps, or doubling"),
        msg!("larger steps, or doubling"),
        msg!("steps that change"),
        msg!("sums of the two before"),
        msg!("the primes too"),
        msg!("two rows in one"),
        msg!("two rows in one, larger numbers"),
        msg!("cubic rules too"),
        msg!("cubic rules, larger numbers"),
        msg!("the largest numbers"),
    ]),
    par: Some(Par::Seconds(&[21, 24, 27, 33, 42, 51, 66, 84, 105, 135])),
    ..Description::new(
        msg!("sequence"),
        msg!("find the rule"),
        msg!("The numbers follow a rule. Which one is missing?"),
    )
};

/// The skills of the rules, which are listed here so that each is translated whole.
const _: [&str; 12] = [
    msg!("spotting a constant step"),
    msg!("spotting steps that change evenly"),
    msg!("spotting a cubic rule"),
    msg!("spotting sums of the two before"),
    msg!("spotting sums of the three before"),
    msg!("spotting a constant ratio"),
    msg!("spotting multiplying and adding"),
    msg!("spotting the primes"),
    msg!("spotting a multiplier that changes"),
    msg!("spotting two operations in turn"),
    msg!("spotting alternating steps"),
    msg!("spotting two interleaved rows"),
];
/// Every rule can be seen in this many terms.
const SHORTEST_STRETCH: usize = 5;
/// No working with whole terms up to this size can overflow.
const SAFE_TERM: i64 = 10_000;

pub(crate) struct Sequence {
    row: Row,
    rule: &'static Rule,
    hidden: Exact,
}

impl Sequence {
    fn parts(&self) -> Vec<Part> {
        let mut terms = Vec::from_iter(self.row.shown.iter().map(|&term| self.row.part(term)));
        terms.insert(self.row.gap, Part::Unknown);
        let after_comma = |term| [Part::Comma, Part::Text(" ".to_owned()), term];
        terms.into_iter().flat_map(after_comma).skip(2).collect()
    }

    /// Nothing if none of `rules` fits the row, and a refusal if those that fit disagree.
    fn solve(row: Row, rules: &[&'static Rule]) -> Result<Option<Self>, Refusal> {
        if row.shown.len() < 3 {
            refuse!("Many rules fit so few numbers, so there is no single answer. Give 3 or more.");
        }
        let mut answers: Vec<(&Rule, Exact)> = Vec::new();
        for rule in rules {
            let is_new = |value: &Exact| answers.iter().all(|(_, known)| known != value);
            let found = rule.answer(&row)?.filter(is_new);
            answers.extend(found.map(|value| (*rule, value)));
        }
        match answers[..] {
            [(rule, hidden)] => Ok(Some(Self { row, rule, hidden })),
            [] => Ok(None),
            _ => {
                let each = answers.iter().map(|(by, value)| {
                    tr!(
                        "{value} by {rule}",
                        value = numbers(&row.write(*value)),
                        rule = translated(by.name)
                    )
                });
                refuse!(
                    "There is no single answer: it is {each}. Give more numbers.",
                    each = list(each, "or")
                )
            }
        }
    }

    /// The rule's explanation, of as many terms around the gap as fit the screen.
    fn working(&self) -> Result<Vec<String>, Refusal> {
        let terms = self.row.filled(self.hidden);
        let mut len = terms.len();
        loop {
            let start = self.row.gap.saturating_sub(len / 2).min(terms.len() - len);
            let (terms, gap) = (&terms[start..start + len], self.row.gap - start);
            let lines = (self.rule.explain)(&Working { row: &self.row, terms, gap })?;
            if len <= SHORTEST_STRETCH || lines::fit(&lines) {
                return Ok(lines);
            }
            len -= 1;
        }
    }

    fn slip(&self, given: Exact) -> Option<String> {
        let terms = &self.row.filled(self.hidden);
        let working = Working { row: &self.row, terms, gap: self.row.gap };
        let step = self.hidden.apply(Op::Sub, working.source(1).0).ok()?;
        let shown = self.row.write(given);
        if given == self.hidden {
            None
        } else if given.apply(Op::Mul, (-1).into()) == Ok(self.hidden) {
            Some(tr!("The digits are right, but the sign is not."))
        } else if let Some(slip) = (self.rule.slip)(&working, given) {
            Some(slip)
        } else if (given.top(), given.bottom()) == (step.top().abs(), step.bottom()) {
            Some(tr!("{shown} is the step, not the missing number.", shown))
        } else {
            self.row.shown.contains(&given).then(|| tr!("{shown} is in the row already.", shown))
        }
    }
}

impl Game for Sequence {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        levels::deal(settings.level(), rng)
    }

    fn check_answer(&self, typed: &str) -> Result<Verdict, Refusal> {
        typed::judge(typed, self.hidden, Wanted::AnyNumber)
    }

    fn question(&self) -> String {
        join(self.parts(), "")
    }

    fn solution(&self) -> String {
        self.row.write(self.hidden)
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        let row = Row::from(read::row(question)?);
        let usual = Self::solve(row.clone(), &RULES)?;
        let Some(sequence) =
            usual.map_or_else(|| Self::solve(row, &RARER_RULES), |it| Ok(Some(it)))?
        else {
            refuse!("No rule that I know is confirmed by those numbers. Check them, or give more.");
        };
        // `explain` cannot refuse, so an overflow in the working has to be found here.
        let is_small = |term: &Exact| term.is_whole() && term.top().abs() <= SAFE_TERM;
        if !sequence.row.shown.iter().all(is_small) {
            sequence.working()?;
        }
        Ok(sequence)
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        Ok(Hint::free(translated(self.rule.hint)))
    }

    fn view(&self, _: &[Move], _: &str) -> View {
        View::of(self.parts())
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl Teaching for Sequence {
    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let given = wrong.and_then(|wrong| typed::read(wrong, Wanted::AnyNumber));
        let slip = given.and_then(|given| self.slip(given.value));
        slip.into_iter().chain(self.working().unwrap_or_default()).collect()
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(format!("spotting {}", self.rule.name))]
    }
}
