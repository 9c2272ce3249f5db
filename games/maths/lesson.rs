//! Letting a quiz teach a sum of its own kind. The value is always the general working's.

use super::answer::{self, Wanted};
use super::read::{Ask, Problem};
use super::working::{self, Worked};
use crate::api::Game;
use crate::api::blocks::Op;
use crate::text::{Refusal, refuse, tr, translated};

/// A quiz that deals sums.
pub(crate) trait Arithmetic: Game + Sized {
    /// The question of this quiz that `problem` is, if it is one.
    fn matching(problem: &Problem) -> Option<Self>;
}

/// [`Game::parse`] for such a quiz. A refusal gives these `examples`.
pub(crate) fn parse<Quiz: Arithmetic>(question: &str, examples: &str) -> Result<Quiz, Refusal> {
    let problem = Problem::read(question)?;
    match Quiz::matching(&problem) {
        Some(quiz) => Ok(quiz),
        None => {
            working::work_out(&problem)?;
            refuse!("Give a question such as {examples}.", examples = translated(examples))
        }
    }
}

/// [`Game::work_out`] for such a quiz.
pub(crate) fn work_out<Quiz: Arithmetic>(question: &str) -> Result<(Vec<String>, String), Refusal> {
    let lesson = Lesson::of(&Problem::read(question)?, Some(teacher::<Quiz>), &[])?;
    Ok((lesson.lines, lesson.answer))
}

/// [`Arithmetic::matching`] for any quiz.
pub(crate) type Teacher = fn(&Problem) -> Option<Box<dyn Game>>;

pub(crate) fn teacher<Quiz: Arithmetic>(problem: &Problem) -> Option<Box<dyn Game>> {
    Some(Box::new(Quiz::matching(problem)?))
}

pub(crate) struct Lesson {
    pub(crate) lines: Vec<String>,
    pub(crate) answer: String,
}

impl Lesson {
    /// The quiz that the player `named` is asked first, and writes the answer in its own way. Of the
    /// `others`, only one that writes it as the same kind of number may teach.
    pub(crate) fn of(
        problem: &Problem,
        named: Option<Teacher>,
        others: &[Teacher],
    ) -> Result<Self, Refusal> {
        let Worked { lines, mut value, mut answer } = working::work_out(problem)?;
        if problem.asks == Some(Ask::Percentage) {
            value = value.apply(Op::Mul, 100.into())?;
        }
        let taught_by = |teacher: &Teacher| {
            let value_of = |text: &str| Some(answer::read(text, Wanted::Percentage)?.value);
            let agrees = |text: String| text == value.to_string() || value_of(&text) == Some(value);
            teacher(problem).filter(|quiz| agrees(quiz.solution()))
        };
        let own = named.as_ref().filter(|_| problem.asks.is_none()).and_then(taught_by);
        if let Some(quiz) = &own {
            answer = quiz.solution();
        }
        let is_alike = |solution: String| solution.contains('/') == answer.contains('/');
        let other = || others.iter().filter_map(taught_by).find(|quiz| is_alike(quiz.solution()));
        let Some(quiz) = own.or_else(other) else {
            return Ok(Self { lines, answer });
        };
        let mut lines = quiz.explain(None);
        if answer == value.to_string() && value.top() > 0 && quiz.solution().contains(' ') {
            lines.push(value.as_one_fraction());
        } else if !lines.iter().any(|line| line.contains(answer.trim_end_matches('%')))
            && !value.is_whole()
        {
            lines.push(tr!("That is the same as {answer}.", answer));
        }
        Ok(Self { lines, answer })
    }
}
