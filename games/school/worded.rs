//! The lesson that a row gives in its own words: what its row says, and then what its problem does.

use super::formula::Values;
use super::row::Wording;
use super::template::fill;
use crate::api::blocks::Op;
use crate::api::{Skill, Verdict};
use crate::maths::answer::Answer;
use crate::maths::exact::Exact;
use crate::maths::methods::{Lesson, Method, Worked, lessons, work_out};
use crate::maths::problem::{Form, Problem};
use crate::maths::slips::Miss;
use crate::maths::term::Term;
use crate::maths::typed::{self, Wanted};
use crate::text::{Refusal, in_english, lines, msg, translated, true_minus};

/// An explanation has no more lines than this.
const MOST_LINES: usize = 4;
/// For the answer that each operation would give, where the question needs another.
const WRONG_OPERATION: [&str; 4] = [
    msg!("You added, but that does not fit the question."),
    msg!("You took away, but that does not fit the question."),
    msg!("You multiplied, but that does not fit the question."),
    msg!("You divided, but that does not fit the question."),
];

pub(super) struct Worded {
    wording: &'static Wording,
    values: Values,
    problem: Problem,
    /// The problem's answer, before `Reply` turns it into a time, a day or money.
    found: Answer,
}

/// The answer to `problem`.
pub(super) fn found(problem: &Problem) -> Result<Answer, Refusal> {
    Ok(in_english(|| work_out(problem, None, Some(Method::Mental)))?.answer)
}

impl Worded {
    pub(super) fn new(
        wording: &'static Wording,
        mut values: Values,
        problem: Problem,
    ) -> Result<Self, Refusal> {
        let found = found(&problem)?;
        found.figure().into_iter().for_each(|figure| values.set('r', figure));
        Ok(Self { wording, values, problem, found })
    }

    fn worked(&self) -> Option<Worked> {
        work_out(&self.problem, None, Some(Method::Mental)).ok()
    }

    fn say(&self, template: &str) -> Option<String> {
        fill(template, &self.values).map(true_minus)
    }

    /// The answer of someone whose working came to `value`.
    fn answer_of(&self, value: Exact) -> Answer {
        let form = if self.found.is_fraction() { Form::Fraction } else { Form::Decimal };
        self.wording.reply.answer(value).unwrap_or(Answer::number(value, form))
    }

    /// The usual wrong answers, each with what went wrong.
    fn traps(&self) -> impl Iterator<Item = (Answer, String)> {
        let own = self.wording.slips.iter().filter_map(|(formula, slip)| {
            let (formula, rule) = formula.split_once(" if ").unwrap_or((formula, ""));
            self.values.of(formula).filter(|_| self.values.keep(rule)).zip(self.say(slip))
        });
        let operands = self.problem.term.parts().filter(|_| self.wording.working.is_empty());
        let operands = operands.and_then(|(a, _, b)| a.number().zip(b.number()));
        let by_another = Op::ALL.into_iter().filter_map(move |op| {
            let (a, b) = operands?;
            let value = a.max(b).apply(op, a.min(b)).ok().filter(|it| it.is_whole())?;
            Some((value, translated(WRONG_OPERATION[op as usize])))
        });
        let traps = own.chain(by_another).map(|(value, slip)| (self.answer_of(value), slip));
        traps.filter(|(wrong, _)| !self.is_right(wrong))
    }

    fn is_right(&self, answer: &Answer) -> bool {
        *answer == self.answer()
            || answer.figure().is_some_and(|it| Some(it) == self.found.figure())
    }

    /// The hint and the working, in at most `room` lines.
    fn within(&self, room: usize) -> Vec<String> {
        let own = Vec::from_iter(self.wording.working.iter().filter_map(|line| self.say(line)));
        let working = if own.is_empty() { self.of_the_problem(room - 1) } else { own };
        [vec![self.hint()], working].concat()
    }

    /// A sum is given with its method if there is `room`, and several only with their results.
    fn of_the_problem(&self, room: usize) -> Vec<String> {
        let Some(Worked { mut lines, steps, .. }) = self.worked() else { return Vec::new() };
        let result = |(step, value): &(Problem, Exact)| {
            true_minus(format!("{} = {}.", step.term, value.as_amount()))
        };
        if self.problem.term.parts().is_some() && steps.len() > 1 {
            return steps.iter().map(result).collect();
        }
        if let Some(lesson) = lessons(&self.problem, None).next() {
            lines = lesson.working();
        }
        let fits = lines.len() <= room && lines::fit(&lines);
        match &steps[..] {
            _ if fits => lines,
            [step] => vec![result(step)],
            _ => lines.split_off(lines.len().saturating_sub(if lines::fit(&lines) {
                room
            } else {
                1
            })),
        }
    }
}

impl Lesson for Worded {
    fn answer(&self) -> Answer {
        let own = self.found.figure().and_then(|it| self.wording.reply.answer(it));
        own.unwrap_or_else(|| self.found.clone())
    }

    fn hint(&self) -> String {
        self.say(self.wording.hint).unwrap_or_default()
    }

    fn working(&self) -> Vec<String> {
        self.within(MOST_LINES)
    }

    fn after(&self, wrong: &str) -> Vec<String> {
        let slip = self.slip(wrong);
        let working = self.within(MOST_LINES - slip.len());
        [slip, working].concat()
    }

    fn slip(&self, wrong: &str) -> Vec<String> {
        let value = typed::read(wrong, Wanted::Percentage).map(|it| it.value);
        let leads_to_it = |answer: &Answer| match answer.figure() {
            Some(figure) => Some(figure) == value,
            None => in_english(|| answer.to_string()) == wrong,
        };
        // A row with its own working may not do the problem's sum, so that sum's slips are not its own.
        let is_as_the_problem = self.wording.working.is_empty()
            || self.wording.texts.is_empty()
            || matches!(self.problem.term, Term::Call(..));
        let of_the_problem = || {
            let worked = self.worked().filter(|_| is_as_the_problem)?;
            Miss { problem: &self.problem, worked: &worked, said: wrong }.slip()?.into_iter().next()
        };
        let own = self.traps().find(|(answer, _)| leads_to_it(answer)).map(|(_, slip)| slip);
        Vec::from_iter(own.or_else(of_the_problem))
    }

    fn wrong_results(&self) -> Vec<String> {
        let of_the_problem = self.worked().into_iter().flat_map(|it| it.traps);
        let traps = self.traps().chain(of_the_problem).map(|(answer, _)| answer);
        let mut texts = Vec::new();
        for answer in traps.chain(self.wording.reply.others(&self.answer())) {
            let text = in_english(|| answer.to_string());
            if !self.is_right(&answer) && !texts.contains(&text) {
                texts.push(text);
            }
        }
        texts
    }

    fn judge(&self, typed: &str) -> Result<Verdict, Refusal> {
        self.wording.reply.judge(typed, &self.answer(), self.problem.asks)
    }

    fn topic(&self) -> Option<&'static str> {
        None
    }

    fn skills(&self) -> Vec<Skill> {
        Vec::new()
    }
}
