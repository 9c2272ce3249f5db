//! Mental arithmetic.

mod generate;
mod method;
mod slip;
mod teach;

use crate::api::values::Part;
use crate::api::{
    Description, Entry, Game, GameOption, Hint, Move, Origin, Rng, Settings, Skill, Takes, Verdict,
};
use crate::numbers::expression::{Expression, Op, Step};
use crate::text::{Refusal, refuse};

const OP_NAMES: [&str; 4] = ["add", "sub", "mul", "div"];
const OPS: GameOption =
    GameOption::new("ops", "Operations to ask; div only on request", Takes::Words(&OP_NAMES));
const TABLES: GameOption =
    GameOption::new("tables", "Times tables to ask, such as 7,8", Takes::Numbers(1, 100));
const DEFAULT_OPS: [Op; 3] = [Op::Add, Op::Sub, Op::Mul];

static DESCRIPTION: Description = Description {
    aliases: &["calculator", "simpleCalculator"],
    options: &[OPS, TABLES],
    ..Description::new(
        "calc",
        "mental arithmetic",
        "Work out the result. * means times, and / means divided by.",
    )
};

/// The mix of questions that timed arithmetic tests are practised with.
pub fn standard_sprint() -> Settings {
    Entry::of::<Calculator>().settings().with_origin(Origin::StandardSprint)
}

pub(crate) struct Calculator(Expression);

fn chosen_ops(settings: &Settings) -> Vec<Op> {
    match (settings.values(&OPS), settings.values(&TABLES)) {
        ([], []) => DEFAULT_OPS.to_vec(),
        ([], _) => vec![Op::Mul],
        (chosen, _) => chosen.iter().map(|&index| Op::ALL[index as usize]).collect(),
    }
}

fn skills_of(Step { a, op, b, value }: Step) -> Vec<Skill> {
    let ops = format!("--ops {}", OP_NAMES[op as usize]);
    let in_tables = |number: &i64| (2..=12).contains(number);
    let regroups = !slip::regrouped_places(a, op, b).is_empty();
    let name = match op {
        Op::Add if regroups => "addition with a carry",
        Op::Add => "addition without a carry",
        Op::Sub if value < 0 => "subtraction below zero",
        Op::Sub if regroups => "subtraction with a borrow",
        Op::Sub => "subtraction without a borrow",
        Op::Mul if in_tables(&a) || in_tables(&b) => {
            let tables = [a].into_iter().chain((b != a).then_some(b)).filter(in_tables);
            let skill =
                |n| Skill::new(format!("multiplying by {n}")).drilled_by(format!("--tables {n}"));
            return tables.map(skill).collect();
        }
        Op::Mul if a.min(b) < 2 => "multiplying by 1",
        Op::Mul => "multiplying two large numbers",
        Op::Div if in_tables(&b) => {
            return vec![
                Skill::new(format!("dividing by {b}")).drilled_by(format!("{ops} --tables {b}")),
            ];
        }
        Op::Div if b < 2 => "dividing by 1",
        Op::Div => "dividing by a large number",
    };
    vec![Skill::new(name).drilled_by(ops)]
}

impl Game for Calculator {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let (level, ops) = (settings.level(), chosen_ops(settings));
        let expression = match (settings.origin(), settings.values(&TABLES)) {
            (Origin::StandardSprint, _) => generate::standard_sprint(rng),
            (_, []) => generate::at_level(level, &ops, rng),
            (_, tables) => generate::from_tables(level, &ops, tables, rng),
        };
        Self(expression.expect("dealt numbers are small, and divisions are reversed products"))
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Verdict::of_number(answer, self.0.value())
    }

    fn question(&self) -> String {
        self.0.to_string()
    }

    fn question_parts(&self) -> Vec<Part> {
        self.0.written()
    }

    fn solution(&self) -> String {
        self.0.value().to_string()
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        let expression = Expression::parse(question)?;
        if expression.parts().is_none() {
            refuse!(
                "{expression} is a number already. Give something to work out, such as 22 - 70."
            );
        }
        Ok(Self(expression))
    }

    fn settle(settings: Settings) -> Result<Settings, Refusal> {
        let is_default =
            settings.values(&TABLES).is_empty() && chosen_ops(&settings) == DEFAULT_OPS;
        Ok(if is_default { settings.without(&OPS) } else { settings })
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        teach::hint(&self.0)
    }

    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        teach::explain(&self.0, wrong)
    }

    fn topic(&self) -> Option<&'static str> {
        let [only] = self.0.steps()[..] else { return None };
        Some(["addition", "subtraction", "multiplication", "division"][only.op as usize])
    }

    fn skills(&self) -> Vec<Skill> {
        match self.0.steps()[..] {
            [only] => skills_of(only),
            _ => vec![Skill::new("sums in several steps")],
        }
    }
}
