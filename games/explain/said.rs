//! What to say of the answer that a pupil gave to a question of their own.

use super::written::first_wrong_column;
use crate::api::Game;
use crate::maths::answer::{self, Wanted};
use crate::maths::exact::Exact;
use crate::maths::paper::Paper;
use crate::maths::read::{Ask, Problem};
use crate::text::{Refusal, printable, tr, typed};

/// How a pupil's answer turned out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Said {
    /// It is right, perhaps with a remark on its form.
    Right(Option<String>),
    /// A wrong method leads to it. The first line names that, and the others show it at work.
    Slip(Vec<String>),
    /// It is wrong, and no known slip leads to it.
    Wrong,
}

impl Said {
    /// The right value is not enough where the question asks for a form.
    pub(super) fn in_the_form_of(self, given: &str, answer: &str, problem: &Problem) -> Self {
        let asks = problem.asks;
        let form = |text: &str| answer::read(text, Wanted::AnyNumber).map(|it| it.fraction);
        // A rate is given as a bare number, but `12 out of 80` is 3/20 and 0.15 too.
        let value = |text: &str| answer::read(text, Wanted::AnyNumber).map(|it| it.value);
        let rate = format!("{answer}%");
        if asks == Some(Ask::Rate) && value(given).is_some_and(|it| Some(it) == value(&rate)) {
            return Self::Right(Some(tr!("That is the same as {answer}.", answer = rate)));
        }
        let is_percentage = problem.wants_a_rate() || answer.ends_with('%');
        let bare = if is_percentage { given.trim_end_matches(['%', ' ']) } else { given };
        let exact = value(answer.trim_end_matches('%'));
        if self == Self::Wrong && exact.is_some_and(|exact| is_cut_short(bare, exact)) {
            return Self::Slip(vec![tr!("That is close, but it is not exact.")]);
        }
        let is_wrong = match (asks, form(given), form(answer)) {
            (Some(Ask::Decimal | Ask::Fraction), Some(said), Some(right)) => {
                said.is_some() != right.is_some()
            }
            (Some(Ask::MixedNumber), Some(said), Some(Some(_))) => {
                said.is_none_or(|(top, bottom)| top > bottom)
            }
            _ => false,
        };
        match self {
            Self::Right(_) if is_wrong => {
                Self::Slip(vec![tr!("The value is right, but the question asks for another form.")])
            }
            other => other,
        }
    }

    /// A slip that does not show its steps gets the column of `paper` in which it goes wrong.
    pub(super) fn placed_on(mut self, paper: Option<&Paper>, given: &str) -> Self {
        if let Self::Slip(lines) = &mut self
            && lines.len() == 1
        {
            lines.extend(
                paper.and_then(|it| first_wrong_column(it, given)).map(|[parting, _]| parting),
            );
        }
        self
    }
}

/// Whether `given` is a decimal that never ends, rounded or cut off after some places.
fn is_cut_short(given: &str, exact: Exact) -> bool {
    let (Some((_, places)), Ok(said)) = (given.split_once('.'), given.parse::<f64>()) else {
        return false;
    };
    let off = (said - exact.top() as f64 / exact.bottom() as f64).abs();
    exact.as_decimal().is_none() && off < 0.1_f64.powi(places.len() as i32)
}

/// Compares `said` with the `answer`. The `quizzes` are those that could have asked the question.
pub(super) fn judge(said: &str, answer: &str, quizzes: &[&dyn Game]) -> Result<Said, Refusal> {
    let wanted = if answer.ends_with('%') { Wanted::Percentage } else { Wanted::AnyNumber };
    let by_value =
        answer::read(answer, wanted).map(|right| answer::judge(said, right.value, wanted));
    // Only the quiz that takes answers of this form knows the slips that lead to one.
    let by_quiz = quizzes.iter().find_map(|quiz| Some((*quiz, quiz.check_answer(said).ok()?)));
    let is_the_same = typed::normalise(said) == typed::normalise(answer)
        || typed::yes_or_no(said).is_some_and(|yes| typed::yes_or_no(answer) == Some(yes));
    let lines = match (&by_value, &by_quiz) {
        (Some(Ok(verdict)), _) | (_, Some((_, verdict))) if verdict.correct => {
            return Ok(Said::Right(verdict.note.clone()));
        }
        _ if is_the_same => return Ok(Said::Right(None)),
        (_, Some((quiz, verdict))) => quiz.diagnose(&verdict.answer),
        // A slip can lead to what is no number, such as 2/0.
        (_, None) => {
            Vec::from_iter(quizzes.iter().flat_map(|quiz| quiz.diagnose(&printable(said))))
        }
    };
    match by_value {
        _ if !lines.is_empty() => Ok(Said::Slip(lines)),
        Some(Err(unreadable)) if by_quiz.is_none() => Err(unreadable),
        _ => Ok(Said::Wrong),
    }
}
