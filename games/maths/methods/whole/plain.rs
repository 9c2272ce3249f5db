//! A sum whose every step is whole: `7 * 8` or `12 + 3 * 4`.

use super::{best, slip};

use crate::api::Skill;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::methods::Lesson;
use crate::maths::problem::{Form, Problem};
use crate::maths::term::{Step, Term};
use crate::text::{in_turn, msg, numbered, tr, true_minus, typed};

/// The working for more steps than this would not fit four lines.
const MOST_STEPS: usize = 7;

pub(super) struct Plain {
    term: Term,
    /// There is at least one.
    pub(super) steps: Vec<Step>,
    pub(super) value: i64,
}

pub(crate) fn teach(problem: &Problem) -> Option<Box<dyn Lesson>> {
    Some(Box::new(Plain::new(problem.sum(&[Form::Remainder])?.clone())?))
}

impl Plain {
    pub(super) fn new(term: Term) -> Option<Self> {
        let (value, steps) = term.whole_steps()?;
        (1..=MOST_STEPS).contains(&steps.len()).then_some(Self { term, steps, value })
    }

    pub(super) fn name_slip(&self, given: i64) -> Option<String> {
        slip::name(&self.term, &self.steps, given)
    }
}

impl Lesson for Plain {
    fn answer(&self) -> Answer {
        self.value.into()
    }

    fn asks(&self) -> Option<Form> {
        Some(Form::Whole)
    }

    fn hint(&self) -> String {
        true_minus(match self.steps[..] {
            [only] => best::way(only).advice,
            _ => tr!("Start with {first}.", first = self.steps[0]),
        })
    }

    fn working(&self) -> Vec<String> {
        let mut lines = Vec::new();
        match self.steps[..] {
            [only] => lines.extend(best::way(only).lines(only)),
            [first, last] if last.op == Op::Sub && (0..last.b).contains(&last.a) => {
                lines.push(in_turn(true, best::way(first).chain(first)));
                lines.extend(
                    best::way(last).groundwork.map(|gap| in_turn(false, gap.trim_end_matches('.'))),
                );
                lines.push(tr!("You end below zero: {last} = {value}.", last, value = last.value));
            }
            ref steps if steps.len() <= 3 => {
                let jumps_the_queue = self.term.parts().is_some_and(|(_, op, right)| {
                    !op.binds_tightly()
                        && right.parts().is_some_and(|(_, op, _)| op.binds_tightly())
                });
                let rule = tr!("Multiply and divide before you add or take away.");
                lines.extend((jumps_the_queue && steps.len() == 2).then_some(rule));
                for (at, &step) in steps.iter().enumerate() {
                    lines.push(in_turn(at == 0, best::way(step).chain(step)));
                }
            }
            ref steps => {
                let plainly = |step: &Step| format!("{step} = {}", step.value);
                for steps in steps.chunks(steps.len().div_ceil(3)) {
                    let sums = steps
                        .iter()
                        .map(plainly)
                        .reduce(|first, next| tr!("{first}, then {next}", first, next));
                    lines.extend(sums.map(|sums| sums + "."));
                }
            }
        }
        lines.into_iter().map(true_minus).collect()
    }

    fn in_passing(&self) -> Vec<String> {
        self.steps.iter().map(|&step| true_minus(best::way(step).chain(step))).collect()
    }

    fn slip(&self, wrong: &str) -> Vec<String> {
        Vec::from_iter(
            typed::number(wrong).ok().and_then(|given| self.name_slip(given)).map(true_minus),
        )
    }

    fn wrong_results(&self) -> Vec<String> {
        self.steps.last().into_iter().flat_map(slip::results).map(|it| it.to_string()).collect()
    }

    fn topic(&self) -> Option<&'static str> {
        let [only] = self.steps[..] else { return None };
        Some(only.op.name())
    }

    fn skills(&self) -> Vec<Skill> {
        match self.steps[..] {
            [only] => skills_of(only),
            _ => vec![Skill::new(msg!("sums in several steps"))],
        }
    }
}

fn skills_of(Step { a, op, b, value }: Step) -> Vec<Skill> {
    let in_tables = |number: &i64| (2..=12).contains(number);
    let regroups = !slip::regrouped_places(a, op, b).is_empty();
    let name = match op {
        Op::Add if regroups => msg!("addition with a carry"),
        Op::Add => msg!("addition without a carry"),
        Op::Sub if value < 0 => msg!("subtraction below zero"),
        Op::Sub if regroups => msg!("subtraction with a borrow"),
        Op::Sub => msg!("subtraction without a borrow"),
        Op::Mul if in_tables(&a) || in_tables(&b) => {
            let tables = [a].into_iter().chain((b != a).then_some(b)).filter(in_tables);
            let skill = |n| Skill::new(numbered(msg!("multiplying by {n}"), n));
            return tables.map(skill).collect();
        }
        Op::Mul if a.min(b) < 2 => msg!("multiplying by 1"),
        Op::Mul => msg!("multiplying two large numbers"),
        Op::Div if in_tables(&b) => {
            return vec![Skill::new(numbered(msg!("dividing by {n}"), b))];
        }
        Op::Div if b < 2 => msg!("dividing by 1"),
        Op::Div => msg!("dividing by a large number"),
    };
    vec![Skill::new(name)]
}
