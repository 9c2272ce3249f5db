//! A sum whose result is asked for: `7 * 8`.

use super::form::Form;
use super::options::OP_NAMES;
use super::{slip, teach};
use crate::api::blocks::{Op, Part};
use crate::api::{Hint, Skill, Verdict};
use crate::maths::expression::{Expression, Step};
use crate::maths::read::Problem;
use crate::text::{Refusal, msg, numbered};

pub(super) struct Plain(pub(super) Expression);

impl Plain {
    pub(super) fn matching(problem: &Problem) -> Option<Self> {
        let expression = Expression::matching(problem.sum(None)?).ok()?;
        expression.parts().is_some().then_some(Self(expression))
    }
}

impl Form for Plain {
    fn question_parts(&self) -> Vec<Part> {
        self.0.written()
    }

    fn solution(&self) -> String {
        self.0.value().to_string()
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Verdict::of_number(answer, self.0.value())
    }

    fn hint(&self) -> Result<Hint, Refusal> {
        teach::hint(&self.0)
    }

    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        teach::explain(&self.0, wrong)
    }

    fn slips(&self) -> Vec<i64> {
        slip::results(&self.0)
    }

    fn topic(&self) -> Option<&'static str> {
        let [only] = self.0.steps()[..] else { return None };
        Some(only.op.name())
    }

    fn topic_flags(&self) -> String {
        let [only] = self.0.steps()[..] else { return String::new() };
        format!("--ops {}", OP_NAMES[only.op as usize])
    }

    fn skills(&self) -> Vec<Skill> {
        match self.0.steps()[..] {
            [only] => skills_of(only),
            _ => vec![Skill::new(msg!("sums in several steps"))],
        }
    }
}

fn skills_of(Step { a, op, b, value }: Step) -> Vec<Skill> {
    let ops = format!("--ops {}", OP_NAMES[op as usize]);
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
            let skill = |n| {
                Skill::new(numbered(msg!("multiplying by {n}"), n))
                    .drilled_by(format!("--tables {n}"))
            };
            return tables.map(skill).collect();
        }
        Op::Mul if a.min(b) < 2 => msg!("multiplying by 1"),
        Op::Mul => msg!("multiplying two large numbers"),
        Op::Div if in_tables(&b) => {
            return vec![
                Skill::new(numbered(msg!("dividing by {n}"), b))
                    .drilled_by(format!("{ops} --tables {b}")),
            ];
        }
        Op::Div if b < 2 => msg!("dividing by 1"),
        Op::Div => msg!("dividing by a large number"),
    };
    vec![Skill::new(name).drilled_by(ops)]
}
