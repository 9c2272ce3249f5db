//! Mental arithmetic.

mod form;
mod generate;
mod method;
mod missing;
mod options;
mod plain;
mod recipe;
mod remainder;
mod slip;
mod teach;

use crate::api::blocks::Part;
use crate::api::{
    Description, Entry, Game, Hint, Level, Move, Origin, Question, Rng, Settings, Skill, Verdict,
};
use crate::maths::lesson::{self, Arithmetic};
use crate::maths::read::Problem;
use crate::text::{Refusal, join, msg};
use form::Form;
use missing::Missing;
use plain::Plain;
use recipe::Recipe;
use remainder::{MissingDividend, Remainder};

static DESCRIPTION: Description = Description {
    aliases: &["calculator", "simpleCalculator"],
    options: options::ALL,
    levels: &Level::one_to_ten([
        msg!("within 10, times 2"),
        msg!("within 20, times up to 30"),
        msg!("within 60"),
        msg!("within 100"),
        msg!("within 200, also below zero"),
        msg!("within 600"),
        msg!("within 2000"),
        msg!("within 6000"),
        msg!("3 numbers"),
        msg!("3 larger numbers"),
    ]),
    ..Description::new(msg!("calc"), msg!("mental arithmetic"), msg!("Work out the result."))
};

/// The mix of questions that timed arithmetic tests are practised with.
pub fn standard_sprint() -> Settings {
    Entry::of::<Calculator>().settings().with_origin(Origin::StandardSprint)
}

/// The settings that ask only the topic of `question`, at the sizes of `settings`.
pub fn only_topic_of(question: &Question, settings: Settings) -> Option<Settings> {
    let spelt_out = match settings.origin() {
        Origin::StandardSprint => {
            settings.game().settings().with_flags(recipe::STANDARD_FLAGS).ok()?
        }
        _ => settings,
    };
    let flags = question.topic_flags();
    (!flags.is_empty() || question.topic().is_none()).then(|| spelt_out.with_flags(&flags).ok())?
}

pub(crate) struct Calculator(Box<dyn Form>);

impl Calculator {
    fn of(form: impl Form + 'static) -> Self {
        Self(Box::new(form))
    }
}

impl Arithmetic for Calculator {
    fn matching(problem: &Problem) -> Option<Self> {
        (Plain::matching(problem).map(Self::of))
            .or_else(|| Missing::matching(problem).map(Self::of))
            .or_else(|| Remainder::matching(problem).map(Self::of))
            .or_else(|| MissingDividend::matching(problem).map(Self::of))
    }
}

impl Game for Calculator {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        Self(Recipe::of(settings).deal(rng))
    }

    fn settle(settings: Settings) -> Result<Settings, Refusal> {
        options::settle(settings)
    }

    fn outline(settings: &Settings) -> Vec<String> {
        Recipe::of(settings).outline()
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        lesson::parse(question, msg!("22 - 70 or 7 * ? = 56, in whole numbers"))
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        self.0.check_answer(answer)
    }

    fn question(&self) -> String {
        join(self.0.question_parts(), "")
    }

    fn question_parts(&self) -> Vec<Part> {
        self.0.question_parts()
    }

    fn answer_parts(&self) -> Vec<Part> {
        self.0.answer_parts()
    }

    fn solution(&self) -> String {
        self.0.solution()
    }

    fn legend(&self) -> Vec<String> {
        self.0.legend()
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        self.0.hint()
    }

    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        self.0.explain(wrong)
    }

    fn work_out(question: &str) -> Result<(Vec<String>, String), Refusal> {
        lesson::work_out::<Self>(question)
    }

    fn slips(&self) -> Vec<String> {
        self.0.slips().iter().map(i64::to_string).collect()
    }

    fn topic(&self) -> Option<&'static str> {
        self.0.topic()
    }

    fn topic_flags(&self) -> String {
        self.0.topic_flags()
    }

    fn skills(&self) -> Vec<Skill> {
        self.0.skills()
    }
}
