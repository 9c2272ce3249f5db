//! Fractions of amounts, equal fractions, and the four operations.

mod equal;
mod generate;
mod matching;
mod method;
mod missing;
mod share;
mod slip;
mod sum;
mod written;

use crate::api::blocks::Part;
use crate::api::{Description, Game, Hint, Level, Move, Rng, Settings, Skill, Verdict};
use crate::maths::answer::{self, Wanted};
use crate::maths::exact::Exact;
use crate::maths::lesson;
use crate::text::{Refusal, join, msg, translated};

static DESCRIPTION: Description = Description {
    aliases: &["fraction"],
    rules_on_paper: msg!("Work it out, or find the missing number."),
    levels: &Level::one_to_ten([
        msg!("a half, a third or a quarter"),
        msg!("equal fractions, first adding"),
        msg!("simplifying, taking away"),
        msg!("sums such as halves and quarters"),
        msg!("multiplying, mixed numbers"),
        msg!("dividing too"),
        msg!("multiplying mixed numbers"),
        msg!("dividing mixed numbers"),
        msg!("mixed numbers, larger bottoms"),
        msg!("mixed numbers every time"),
    ]),
    ..Description::new(
        msg!("fractions"),
        msg!("parts of a whole"),
        msg!("Work it out, or find the missing number. Type fractions as 3/4 or 1 1/2."),
    )
};

/// What each form of question knows about itself.
trait Form: Send + Sync {
    fn parts(&self) -> Vec<Part>;
    fn value(&self) -> Exact;
    fn hint(&self) -> &'static str;
    /// The working, in at most three lines.
    fn method(&self) -> Vec<String>;
    /// What went wrong, if a known slip leads to the answer that was `given`.
    fn slip(&self, given: Exact) -> Option<String>;
    fn topic(&self) -> &'static str;
    fn skill(&self) -> &'static str;

    fn read_wrong(&self, typed: &str) -> Option<Exact> {
        answer::read(typed, Wanted::AnyNumber).map(|it| it.value).filter(|&it| it != self.value())
    }

    fn diagnose(&self, wrong: &str) -> Vec<String> {
        Vec::from_iter(self.read_wrong(wrong).and_then(|given| self.slip(given)))
    }

    /// The answers that known slips lead to.
    fn slips(&self) -> Vec<Exact> {
        Vec::new()
    }

    fn solution(&self) -> String {
        self.value().to_string()
    }

    fn judge(&self, typed: &str) -> Result<Verdict, Refusal> {
        answer::judge(typed, self.value(), Wanted::AnyNumber)
    }
}

pub(crate) struct Fractions(Box<dyn Form>);

impl Game for Fractions {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        Self(generate::question(settings.level(), rng))
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        self.0.judge(answer)
    }

    fn question(&self) -> String {
        join(self.question_parts(), "")
    }

    fn question_parts(&self) -> Vec<Part> {
        self.0.parts()
    }

    fn solution(&self) -> String {
        self.0.solution()
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        lesson::parse(question, msg!("3/4 of 20, 6/8 = ?/4 or 1 1/2 - 3/4"))
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        Ok(Hint::free(translated(self.0.hint())))
    }

    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let slip = wrong.and_then(|wrong| self.diagnose(wrong).into_iter().next());
        slip.into_iter().chain(self.0.method()).collect()
    }

    fn diagnose(&self, wrong: &str) -> Vec<String> {
        self.0.diagnose(wrong)
    }

    fn work_out(question: &str) -> Result<(Vec<String>, String), Refusal> {
        lesson::work_out::<Self>(question)
    }

    fn slips(&self) -> Vec<String> {
        self.0.slips().iter().map(Exact::to_string).collect()
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(self.0.skill())]
    }

    fn topic(&self) -> Option<&'static str> {
        Some(self.0.topic())
    }
}
