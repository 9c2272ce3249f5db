//! What to say of the answer that a pupil gave to a question of their own.

use crate::api::Question;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::maths::methods::{Worked, lessons, work_out};
use crate::maths::paper::Paper;
use crate::maths::problem::{Form, Problem};
use crate::maths::slips::Miss;
use crate::maths::term::Term;
use crate::maths::time::Clock;
use crate::maths::typed::{self, Wanted};
use crate::maths::unit::Quantity;
use crate::text::typed::{normalise, yes_or_no};
use crate::text::{Refusal, decimal_mark, printable, tr};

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
    pub(super) fn of(problem: &Problem, worked: &Worked, said: &str) -> Result<Self, Refusal> {
        let (answer, said) = (&worked.answer, without_its_letter(said));
        if is_as_good_an_estimate(problem, answer, said) {
            return Ok(Self::Right(None));
        }
        let by_value = match *answer {
            Answer::Amount(Quantity { amount, unit: None }, form)
                if !matches!(form, Form::Roman | Form::Words) =>
            {
                let is_rate = matches!(form, Form::Percentage | Form::Rate { .. });
                let right = answer.figure().unwrap_or(amount);
                Some(typed::judge(
                    said,
                    right,
                    if is_rate { Wanted::Percentage } else { Wanted::AnyNumber },
                ))
            }
            _ => None,
        };
        // A lesson may take another form, as `3 r 2` is for 17 / 5.
        let by_lesson = lessons(problem, None).find_map(|it| it.judge(said).ok());
        let right = [by_value.clone().and_then(Result::ok), by_lesson.clone()]
            .into_iter()
            .flatten()
            .find(|it| it.correct);
        // `12 out of 80` asks for a rate, but is 3/20 and 0.15 too.
        let is_the_share = problem.asks == Some(Form::Rate { has_sign: true })
            && typed::read(said, Wanted::AnyNumber)
                .zip(typed::read(&answer.to_string(), Wanted::AnyNumber))
                .is_some_and(|(a, b)| a.value == b.value);
        if right.is_some() || is_the_share || typed::equals(said, answer) {
            let same = (right.is_none() && is_the_share)
                .then(|| tr!("That is the same as {answer}.", answer));
            return Ok(match is_in_another_form(problem, answer, said) {
                true => Self::in_another_form(),
                false => Self::Right(right.and_then(|it| it.note).or(same)),
            });
        }
        match (Miss { problem, worked, said }.slip(), by_value) {
            (Some(lines), _) => Ok(Self::Slip(lines)),
            (_, Some(Err(unreadable))) if by_lesson.is_none() => Err(unreadable),
            _ => Ok(Self::Wrong),
        }
    }

    /// For the question of a game with that `answer`. The `quiz` is the question, if it could be asked.
    pub(super) fn in_a_game(
        quiz: Option<&Question>,
        answer: &str,
        said: &str,
    ) -> Result<Self, Refusal> {
        let by_value = typed::read(answer, Wanted::AnyNumber)
            .map(|right| typed::judge(said, right.value, Wanted::AnyNumber));
        let by_quiz = match quiz.map(|quiz| quiz.check_answer(said)) {
            Some(Err(_)) if matches!(&by_value, Some(Ok(verdict)) if verdict.correct) => {
                return Ok(Self::in_another_form());
            }
            verdict => verdict.and_then(Result::ok),
        };
        let is_the_same = normalise(said) == normalise(answer)
            || yes_or_no(said).is_some_and(|yes| yes_or_no(answer) == Some(yes));
        let wrong = match (&by_value, &by_quiz) {
            (Some(Ok(verdict)), _) | (_, Some(verdict)) if verdict.correct => {
                return Ok(Self::Right(verdict.note.clone()));
            }
            _ if is_the_same => return Ok(Self::Right(None)),
            (_, Some(verdict)) => verdict.answer.clone(),
            _ => printable(said),
        };
        match (quiz.map(|quiz| quiz.diagnose(&wrong)).unwrap_or_default(), by_value) {
            (lines, _) if !lines.is_empty() => Ok(Self::Slip(lines)),
            (_, Some(Err(unreadable))) if by_quiz.is_none() => Err(unreadable),
            _ => Ok(Self::Wrong),
        }
    }

    fn in_another_form() -> Self {
        Self::Slip(vec![tr!("The value is right, but the question asks for another form.")])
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

/// `5` for `x = 5`.
fn without_its_letter(said: &str) -> &str {
    match said.split_once('=') {
        Some((letter, value)) if letter.trim().len() == 1 && !letter.contains(char::is_numeric) => {
            value.trim()
        }
        _ => said,
    }
}

/// An estimate has no one answer: any that is as near as ours will do.
fn is_as_good_an_estimate(problem: &Problem, ours: &Answer, said: &str) -> bool {
    let errors = || {
        let Term::Call("estimate", terms) = &problem.term else { return None };
        let [sum] = &terms[..] else { return None };
        let exact = work_out(&sum.clone().into(), None, None).ok()?.answer.figure()?;
        let error = |value: Exact| value.apply(Op::Sub, exact).ok().map(Exact::size);
        error(typed::read(said, Wanted::AnyNumber)?.value).zip(error(ours.figure()?))
    };
    errors().is_some_and(|(theirs, ours)| theirs <= ours)
}

/// The right value is not enough where the question asks for a form.
fn is_in_another_form(problem: &Problem, answer: &Answer, said: &str) -> bool {
    let fraction = typed::read(said, Wanted::AnyNumber).map(|it| it.fraction);
    let has_digits = said.contains(char::is_numeric);
    match (problem.asks, fraction) {
        (Some(Form::Decimal | Form::Fraction), Some(said)) => {
            said.is_some() != answer.is_fraction()
        }
        (Some(Form::Mixed), Some(said)) => {
            answer.is_fraction() && said.is_none_or(|(top, bottom)| top > bottom)
        }
        (Some(Form::Roman | Form::Words), _) => has_digits,
        (Some(Form::On(clock)), _) => said.contains(['m', 'M']) != (clock == Clock::Twelve),
        (Some(Form::Compound), _) => {
            typed::unit_of(said) != typed::unit_of(&answer.to_string()) && !said.contains(':')
        }
        _ if typed::lacks_a_carry(said) => true,
        _ if matches!(problem.term, Term::Call("digits", _)) => !has_digits,
        (_, Some(None)) if matches!(problem.term, Term::Call("places", _)) => {
            let places = |text: &str| text.split_once('.').map_or(0, |(_, places)| places.len());
            decimal_mark() == '.' && places(said) < places(&answer.to_string())
        }
        (Some(Form::In(unit)), None) => typed::unit_of(said).is_some_and(|it| it != unit),
        _ => false,
    }
}

/// The first column of a written sum in which `said` goes wrong, and how that column is done.
pub(super) fn first_wrong_column(paper: &Paper, said: &str) -> Option<[String; 2]> {
    paper.first_wrong_column(Decimal::of(typed::read(said, Wanted::Decimal)?.value)?)
}
