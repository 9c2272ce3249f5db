//! The ways to work a problem out.
//!
//! [`work_out`] goes through the tree step by step. Each step, and the problem as a whole, is offered
//! to the [`METHODS`] in turn, and the first that suits it gives the lesson.

pub(crate) mod decimals;
pub(crate) mod fractions;
pub(crate) mod percent;
pub(crate) mod whole;
mod working;

pub use working::Method;
pub(crate) use working::{Worked, on_paper, work_out};

use super::answer::Answer;
use super::problem::{Form, Problem};
use super::typed::{self, Wanted};
use crate::api::{Skill, Verdict};
use crate::text::Refusal;

/// How one problem is done.
pub(crate) trait Lesson: Send + Sync {
    fn answer(&self) -> Answer;

    /// A first step, without the answer.
    fn hint(&self) -> String;

    /// In at most four lines.
    fn working(&self) -> Vec<String>;

    /// The name of the slip that leads to a `wrong` answer, and any lines that show it at work.
    fn slip(&self, wrong: &str) -> Vec<String>;

    fn topic(&self) -> Option<&'static str>;

    fn skills(&self) -> Vec<Skill>;

    /// The form in which a game asks for the answer, if no other will do.
    fn asks(&self) -> Option<Form> {
        None
    }

    fn judge(&self, typed: &str) -> Result<Verdict, Refusal> {
        let right = self.answer().figure().unwrap_or(0.into());
        match self.asks() {
            Some(Form::Whole) => Verdict::of_number(typed, right.top()),
            Some(Form::Decimal) => typed::judge(typed, right, Wanted::Decimal),
            Some(Form::Rate { .. }) => typed::judge(typed, right, Wanted::Percentage),
            _ => typed::judge(typed, right, Wanted::AnyNumber),
        }
    }

    /// The working after a miss, which names any slip first.
    fn after(&self, wrong: &str) -> Vec<String> {
        self.slip(wrong).into_iter().take(1).chain(self.working()).collect()
    }

    /// The working where there is room for all that a teacher would say.
    fn at_length(&self) -> Vec<String> {
        self.working()
    }

    /// The working as one step among others.
    fn in_passing(&self) -> Vec<String> {
        self.at_length()
    }

    /// The answers that known slips lead to.
    fn wrong_results(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The game whose kind of sum a method is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Family {
    Whole,
    Fractions,
    Decimals,
    Percent,
}

/// The lesson for a problem, if the method suits it.
type Teach = fn(&Problem) -> Option<Box<dyn Lesson>>;

/// The plainest first.
const METHODS: [(Family, Teach); 10] = [
    (Family::Whole, whole::plain::teach),
    (Family::Whole, whole::missing::teach),
    (Family::Whole, whole::remainder::teach),
    (Family::Whole, whole::remainder::teach_dividend),
    (Family::Fractions, fractions::share::teach),
    (Family::Fractions, fractions::lesson::teach),
    (Family::Fractions, fractions::equal::teach),
    (Family::Fractions, fractions::missing::teach),
    (Family::Decimals, decimals::teach),
    (Family::Percent, percent::teach),
];

/// Each lesson that suits `problem`, of one `family` or of any.
pub(crate) fn lessons(
    problem: &Problem,
    family: Option<Family>,
) -> impl Iterator<Item = Box<dyn Lesson>> {
    let methods = METHODS.iter().filter(move |(own, _)| family.is_none_or(|it| it == *own));
    methods.filter_map(|(_, teach)| teach(problem))
}
