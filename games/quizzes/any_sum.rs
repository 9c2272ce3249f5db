//! Working out any arithmetic that the player brings. The quizzes that deal sums share this.

use super::{calculator::Calculator, decimals::Decimals, fractions::Fractions, percent::Percent};
use crate::api::Game;
use crate::numbers::answer::{self, Wanted};
use crate::numbers::expression::Expression;
use crate::numbers::reader::{self, Worked};
use crate::text::Refusal;

/// The working and the answer.
type Explained = (Vec<String>, String);

/// The quizzes that can teach a question of their own kind better than the general reader.
const TEACHERS: &[fn(&str) -> Option<Explained>] =
    &[taught_by::<Calculator>, taught_by::<Fractions>, taught_by::<Decimals>, taught_by::<Percent>];

fn taught_by<Quiz: Game>(question: &str) -> Option<Explained> {
    Quiz::parse(question).ok().map(|quiz| (quiz.explain(None), quiz.solution()))
}

/// The working as `Quiz` teaches it, or the general one if the question is not of its kind.
pub(super) fn as_quiz<Quiz: Game>(question: &str) -> Result<Explained, Refusal> {
    taught_by::<Quiz>(question).map_or_else(|| work_out(question), Ok)
}

pub(super) fn work_out(question: &str) -> Result<Explained, Refusal> {
    let worked = reader::work_out(question);
    if let Some(explained) = in_whole_numbers(question, worked.as_ref().ok()) {
        return Ok(explained);
    }
    reader::check_commas(question)?;
    let mut lessons = TEACHERS.iter().filter_map(|teach| teach(question));
    match worked {
        Ok(worked) => {
            let lesson = lessons.find(|(_, solution)| agrees(solution, &worked));
            Ok((lesson.map_or(worked.lines, |(lines, _)| lines), worked.answer))
        }
        // A quiz may have notation of its own, such as a remainder or the rise of `80 + 15%`.
        Err(refusal) => lessons.next().ok_or(refusal),
    }
}

/// Scripts rely on the value of a sum that stays in whole numbers from left to right. Where the
/// reader takes it otherwise, as it does `6 ÷ 1/2`, a line says how to ask for that.
fn in_whole_numbers(question: &str, worked: Option<&Worked>) -> Option<Explained> {
    let sum = Expression::parse(question).ok().filter(|_| !reader::divides_fractions(question))?;
    let (mut lines, answer) = taught_by::<Calculator>(question)?;
    if let Some(other) = worked.filter(|worked| worked.value != sum.value().into()) {
        lines.insert(
            0,
            format!("This is read as {sum}. If you meant {}, type that.", other.reading),
        );
    }
    Some((lines, answer))
}

/// Whether a quiz reaches the reader's value, and writes it as the same kind of number.
fn agrees(solution: &str, worked: &Worked) -> bool {
    let value = answer::read(solution, Wanted::Percentage).map(|reading| reading.value);
    value == Some(worked.value) && solution.contains('/') == worked.answer.contains('/')
}
