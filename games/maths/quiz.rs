//! A quiz of sums. It only deals problems: their lessons do all the rest.

use std::marker::PhantomData;

use super::methods::{self, Family, Lesson};
use super::problem::{Form, Problem};
use crate::api::blocks::{Part, View};
use crate::api::{Description, Game, Hint, Move, Rng, Settings, Skill, Teaching, Verdict};
use crate::text::{Refusal, in_english, join, refuse, tr, translated};

/// What tells one such quiz from another.
pub(crate) trait SumDealer: Send + Sync + 'static {
    const DESCRIPTION: &Description;
    const FAMILY: Family;
    /// For whoever gives it a question of another kind.
    const EXAMPLES: &str;

    /// A problem that a method of the family suits.
    fn deal(settings: &Settings, rng: &mut Rng) -> Problem;

    fn check_options(settings: Settings) -> Result<Settings, Refusal> {
        Ok(settings)
    }
}

pub(crate) struct Quiz<D> {
    problem: Problem,
    lesson: Box<dyn Lesson>,
    dealer: PhantomData<D>,
}

impl<D: SumDealer> Quiz<D> {
    /// Gives the problem back if no method of the family suits it.
    fn of(problem: Problem) -> Result<Self, Problem> {
        let Some(lesson) = methods::lessons(&problem, Some(D::FAMILY)).next() else {
            return Err(problem);
        };
        Ok(Self {
            problem: Problem { asks: lesson.asks(), ..problem },
            lesson,
            dealer: PhantomData,
        })
    }
}

impl<D: SumDealer> Game for Quiz<D> {
    fn description() -> &'static Description {
        D::DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        Self::of(D::deal(settings, rng)).expect("a dealt problem has a lesson")
    }

    fn check_options(settings: Settings) -> Result<Settings, Refusal> {
        D::check_options(settings)
    }

    fn parse(question: &str) -> Result<Self, Refusal> {
        // A stored question has its numbers as English writes them.
        let problem =
            in_english(|| Problem::read(question)).or_else(|_| Problem::read(question))?;
        Self::of(problem).or_else(|problem| {
            methods::work_out(&problem, None, None)?;
            refuse!("Give a question such as {examples}.", examples = translated(D::EXAMPLES))
        })
    }

    fn question(&self) -> String {
        join(self.problem.written(), "")
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        self.lesson.judge(answer)
    }

    fn solution(&self) -> String {
        self.lesson.answer().to_string()
    }

    fn hint(&self, _: &[Move]) -> Result<Hint, Refusal> {
        Ok(Hint::free(self.lesson.hint()))
    }

    fn view(&self, _: &[Move], _: &str) -> View {
        let mut view = View::of(self.problem.written());
        if self.problem.asks == Some(Form::Remainder) {
            view.answer.extend([Part::Text(" r ".to_owned()), Part::Unknown]);
            view.legend.push(tr!("Type the remainder after an r: 41 / 20 is 2 r 1."));
        }
        view
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl<D: SumDealer> Teaching for Quiz<D> {
    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        wrong.map_or_else(|| self.lesson.working(), |wrong| self.lesson.after(wrong))
    }

    fn diagnose(&self, wrong: &str) -> Vec<String> {
        self.lesson.slip(wrong)
    }

    fn slips(&self) -> Vec<String> {
        self.lesson.wrong_results()
    }

    fn skills(&self) -> Vec<Skill> {
        self.lesson.skills()
    }

    fn topic(&self) -> Option<&'static str> {
        self.lesson.topic()
    }
}
