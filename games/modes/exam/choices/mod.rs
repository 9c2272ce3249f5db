//! Choices for a paper, which give nothing away to someone who does not read the questions.
//!
//! A set of choices is made from two slips: the right answer, each slip alone, and both together.
//! If every wrong choice were one slip from the right one, the right one could be spotted as the
//! middle. Several sets are drawn for a question, and it gets the one that keeps the paper's
//! [`Tells`] most even. That makes up for answers such as 1, which have no slip below them.

mod answer;
mod tells;

use std::iter::repeat_with;

use crate::api::{Question, Rng};
use crate::text::typed::{yes_no_word, yes_or_no};
use answer::{Answer, Notation, Nudge};
pub(super) use tells::Tells;

/// How many sets each question's is picked from.
const SETS: usize = 8;
/// How often the first slip is one of the game's own, if it knows any.
const PERCENT_OWN_SLIP: u8 = 75;
/// How often a fraction, right or wrong, is not in lowest terms.
const PERCENT_UNREDUCED: u8 = 15;

/// One choice. In a set that is not yet shuffled, the right one is the first.
struct Choice {
    text: String,
    size: f64,
}

/// `question` with its choices, as the next of a paper whose `tells` are these so far.
pub(super) fn offer(question: Question, tells: &mut Tells, rng: &mut Rng) -> Question {
    let choices = match Answer::read(&question.solution()) {
        Some(right) => four(&question, right, tells, rng),
        None if yes_or_no(&question.solution()).is_some() => {
            Vec::from([true, false].map(|word| yes_no_word(word).to_owned()))
        }
        None => among_slips(&question, rng),
    };
    question.with_choices(choices)
}

/// For an answer that is no number, such as a time, a day or a sign.
fn among_slips(question: &Question, rng: &mut Rng) -> Vec<String> {
    let mut texts = question.slips();
    rng.shuffle(&mut texts);
    texts.truncate(3);
    texts.push(question.solution());
    rng.shuffle(&mut texts);
    texts
}

fn four(question: &Question, right: Answer, tells: &mut Tells, rng: &mut Rng) -> Vec<String> {
    let slips = question.slips();
    let notation = Notation::of(question, &slips);
    let slips = Vec::from_iter(slips.iter().filter_map(|slip| Answer::read(slip)));
    let nudges = Nudge::all(right, notation);
    let draw = || {
        let answers = square(right, &slips, &nudges, rng)?;
        let set = answers.map(|answer| Choice {
            text: answer.write(notation, rng.chance(PERCENT_UNREDUCED)),
            size: answer.size(),
        });
        is_sound(question, &set).then_some(set)
    };
    let set = tells.evenest(repeat_with(draw).flatten().take(SETS));
    let mut texts = Vec::from_iter(set.into_iter().flatten().map(|choice| choice.text));
    rng.shuffle(&mut texts);
    texts
}

/// The right answer, two slips, and both together. None unless these are four different answers
/// that someone might give.
fn square(right: Answer, slips: &[Answer], nudges: &[Nudge], rng: &mut Rng) -> Option<[Answer; 4]> {
    let slip = if !slips.is_empty() && rng.chance(PERCENT_OWN_SLIP) {
        *rng.pick(slips)
    } else {
        rng.pick(nudges).apply(right)?
    };
    let nudge = rng.pick(nudges);
    let all = [right, slip, nudge.apply(right)?, nudge.apply(slip)?];
    let fits = |at: usize| !all[..at].contains(&all[at]) && all[at].could_pass_for(right);
    (1..all.len()).all(fits).then_some(all)
}

/// Whether the game takes every choice as an answer, and only the first as right.
fn is_sound(question: &Question, set: &[Choice]) -> bool {
    set.iter().enumerate().all(|(at, choice)| {
        question.check_answer(&choice.text).is_ok_and(|verdict| verdict.correct == (at == 0))
    })
}
