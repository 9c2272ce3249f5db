//! One operation of the working: on paper, by a lesson, or in a line.

use super::Working;
use super::general;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::maths::methods::lessons;
use crate::maths::paper::{Leftover, Paper, share_the_remainder};
use crate::maths::problem::{Form, Problem};
use crate::maths::term::{Quotient, Term};
use crate::maths::unit::{Quantity, Unit};
use crate::text::{Refusal, in_turn, tr, true_minus};

/// A way to do a sum of whole numbers or decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// In the head, with a shortcut if there is one.
    Mental,
    /// In columns, or by short or long division.
    Written,
}

pub(super) enum Passage {
    Line(String),
    /// A sum that a lesson does: all that it says, and what it says among other steps.
    Taught {
        sum: Term,
        at_length: Vec<String>,
        in_passing: Vec<String>,
    },
    OnPaper {
        sum: Term,
        rows: Vec<String>,
        words: Vec<String>,
    },
}

impl Passage {
    pub(super) fn is_on_paper(&self) -> bool {
        matches!(self, Self::OnPaper { .. })
    }

    /// Its words and its layout.
    pub(super) fn alone(&self) -> (Vec<String>, Vec<String>) {
        match self {
            Self::Line(line) => (vec![line.clone()], Vec::new()),
            Self::Taught { at_length, .. } => (at_length.clone(), Vec::new()),
            Self::OnPaper { rows, words, .. } => (words.clone(), rows.clone()),
        }
    }

    pub(super) fn among_others(&self, is_first: bool) -> Vec<String> {
        let (sum, lines) = match self {
            Self::Line(line) => return vec![line.clone()],
            // A chain of equations has no full stop, and needs no heading.
            Self::Taught { in_passing, .. } if matches!(&in_passing[..], [chain] if !chain.ends_with('.')) =>
            {
                return vec![in_turn(is_first, &in_passing[0])];
            }
            Self::Taught { sum, in_passing, .. } => (sum, in_passing.clone()),
            Self::OnPaper { sum, rows, words } => (sum, [&rows[..], words].concat()),
        };
        let sum = true_minus(sum.to_string());
        let heading = if is_first { tr!("First {sum}:", sum) } else { tr!("Then {sum}:", sum) };
        [vec![heading], lines].concat()
    }
}

/// The layout of a problem that is one operation.
pub(crate) fn on_paper(problem: &Problem, leftover: Leftover) -> Option<Paper> {
    let (a, op, b) = operands(problem)?;
    Paper::of(a, op, b, leftover)
}

fn operands(problem: &Problem) -> Option<(Decimal, Op, Decimal)> {
    let term = problem.sum(&[Form::Decimal, Form::Remainder])?;
    match term.top_and_bottom() {
        // A child who types 96/4 means a division.
        Some((top, bottom)) => {
            (bottom.is_below(top) || problem.asks.is_some()).then_some((top, Op::Div, bottom))
        }
        None => term.parts().and_then(|(a, op, b)| Some((a.operand()?, op, b.operand()?))),
    }
}

impl Working {
    /// A fraction stays as it was typed, so that a lesson can start from there.
    fn operand(&mut self, term: &Term) -> Result<(Answer, Option<Term>), Refusal> {
        match term {
            Term::Number(number) if number.is_fraction() && self.form != Form::Decimal => {
                Ok((self.amount(number.value), Some(term.clone())))
            }
            _ => Ok((self.part(term)?, None)),
        }
    }

    pub(super) fn operation(&mut self, a: &Term, op: Op, b: &Term) -> Result<Answer, Refusal> {
        let ((a, a_typed), (b, b_typed)) = (self.operand(a)?, self.operand(b)?);
        match (a.quantity(), b.quantity()) {
            (
                Some(Quantity { amount: x, unit: None }),
                Some(Quantity { amount: y, unit: None }),
            ) => {
                let sum = Term::operation(
                    a_typed.unwrap_or(self.written(x)),
                    op,
                    b_typed.unwrap_or(self.written(y)),
                );
                self.step(sum, (x, op, y)).map(|it| self.amount(it))
            }
            _ => self.with_units(a, op, b),
        }
    }

    pub(super) fn calculate(&mut self, a: Exact, op: Op, b: Exact) -> Result<Exact, Refusal> {
        self.step(Term::operation(self.written(a), op, self.written(b)), (a, op, b))
    }

    /// `sum` is how the operation is written.
    fn step(&mut self, sum: Term, (a, op, b): (Exact, Op, Exact)) -> Result<Exact, Refusal> {
        let (value, problem) = (a.apply(op, b)?, Problem::from(sum));
        let is_fraction = self.amount(value).is_fraction();
        let is_done = match op {
            Op::Div if is_fraction && a.is_whole() && b.is_whole() => {
                self.as_a_fraction(&problem, value)
            }
            _ => {
                !is_fraction && self.on_paper(&problem, Leftover::Decimal)
                    || self.by_a_lesson(&problem, value)
            }
        };
        if !is_done {
            for term in problem.term.all() {
                if let Term::Number(number) = term
                    && number.is_fraction()
                {
                    self.simplified(*number);
                }
            }
            self.say(general::operation(self.notation(), a, op, b, value));
        }
        self.steps.push((problem, value));
        Ok(value)
    }

    fn on_paper(&mut self, problem: &Problem, leftover: Leftover) -> bool {
        let paper = on_paper(problem, leftover).filter(|paper| match self.method {
            Some(Method::Mental) => false,
            Some(Method::Written) => self.is_one_step || paper.year.is_some(),
            None => paper.is_needed,
        });
        let passage = paper.map(|it| Passage::OnPaper {
            sum: problem.term.clone(),
            rows: it.rows,
            words: it.words,
        });
        passage.map(|it| self.passages.push(it)).is_some()
    }

    /// The first lesson that comes to `value`, and writes it as the working does.
    fn by_a_lesson(&mut self, problem: &Problem, value: Exact) -> bool {
        let is_fraction = self.amount(value).is_fraction();
        let comes_to_it =
            |answer: Answer| answer.figure() == Some(value) && answer.is_fraction() == is_fraction;
        let lesson = lessons(problem, None).find(|it| comes_to_it(it.answer()));
        let passage = lesson.map(|it| Passage::Taught {
            sum: problem.term.clone(),
            at_length: it.at_length(),
            in_passing: it.in_passing(),
        });
        passage.map(|it| self.passages.push(it)).is_some()
    }

    /// A division of whole numbers whose `value` is written as a fraction.
    fn as_a_fraction(&mut self, problem: &Problem, value: Exact) -> bool {
        let Some((total, _, by)) = operands(problem).filter(|_| self.is_one_step) else {
            return false;
        };
        let (total, by) = (total.digits as i64, by.digits as i64);
        let moves_digits = by > 1 && 10_i64.pow(by.ilog10()) == by;
        let ending = share_the_remainder(total, by).unwrap_or_default();
        if self.on_paper(problem, Leftover::Remainder) {
            if let Some(Passage::OnPaper { words, .. }) = self.passages.last_mut() {
                words.extend(ending);
            }
            return true;
        }
        let decimal = lessons(problem, None).find(|it| it.answer().figure() == Some(value));
        let lines = match (decimal, lessons(problem, None).next()) {
            (Some(lesson), _) if moves_digits => [
                lesson.working(),
                vec![tr!("As a fraction in lowest terms, that is {answer}.", answer = value)],
            ]
            .concat(),
            (_, Some(lesson)) if total > by => [lesson.working(), ending].concat(),
            _ => return false,
        };
        self.passages.push(Passage::Taught {
            sum: problem.term.clone(),
            in_passing: lines.clone(),
            at_length: lines,
        });
        true
    }

    /// A problem such as `96/4`, if it is to be done on paper.
    pub(super) fn as_a_written_division(&mut self, problem: &Problem) -> Option<Answer> {
        let (top, _, bottom) =
            operands(problem).filter(|_| problem.term.top_and_bottom().is_some())?;
        let mut working = Self::new(problem, self.method);
        working.form = if problem.asks.is_some() { Form::Decimal } else { self.form };
        let answer = working.operation(&top.into(), Op::Div, &bottom.into()).ok()?;
        let ends = problem.asks.is_none() || !answer.is_fraction();
        (ends && working.passages.iter().any(Passage::is_on_paper)).then(|| {
            *self = working;
            answer
        })
    }

    pub(super) fn divide(&mut self, total: i64, by: i64) -> Result<Quotient, Refusal> {
        let times = Exact::fraction(total, by)?.floor();
        let problem = Problem::asking(Term::operation(total, Op::Div, by), Form::Remainder);
        if !self.on_paper(&problem, Leftover::Remainder) {
            let lines = lessons(&problem, None).next().map(|it| it.working()).unwrap_or_default();
            self.passages.push(Passage::Taught {
                sum: problem.term,
                in_passing: lines.clone(),
                at_length: lines,
            });
        }
        Ok(Quotient { times, left: total % by })
    }

    /// `3/4 of £15` or `15% of 80`.
    pub(super) fn share(&mut self, share: &Term, amount: &Term) -> Result<Answer, Refusal> {
        if !share.is_literal() || share.decimal().is_some() {
            return self.operation(share, Op::Mul, amount);
        }
        if self.form != Form::Decimal && amount.number().is_some() {
            return self.operation(share, Op::Mul, amount);
        }
        let mut whole = self.quantity(amount)?;
        let is_in_hours = whole.unit == Unit::find("h");
        if is_in_hours {
            whole = self.converted(whole, Unit::find("min"))?;
        }
        let (part, base) =
            (Self::new(&share.clone().into(), None).number(share)?, self.written(whole.amount));
        let value = part.apply(Op::Mul, whole.amount)?;
        match share.top_and_bottom() {
            _ if share.number().is_none_or(|_| value.is_whole())
                && self.by_a_lesson(
                    &Term::Of(share.clone().into(), base.clone().into()).into(),
                    value,
                ) => {}
            Some((top, bottom)) if self.form == Form::Decimal => {
                self.say(tr!(
                    "Divide by the bottom to find one part. The top says how many parts to take."
                ));
                let each = self.calculate(whole.amount, Op::Div, bottom.exact()?)?;
                (top.digits != 1)
                    .then(|| self.calculate(each, Op::Mul, top.exact()?))
                    .transpose()?;
            }
            _ => _ = self.operation(share, Op::Mul, &base)?,
        }
        Ok(Answer::Amount(
            Quantity { amount: value, ..whole },
            if is_in_hours { Form::Compound } else { self.form },
        ))
    }

    /// `80 increased by 15%`
    pub(super) fn change(&mut self, base: &Term, op: Op, rate: &Term) -> Result<Answer, Refusal> {
        let (whole, rate) = (self.quantity(base)?, self.number(rate)?);
        let value = Exact::from(100)
            .apply(op, rate)?
            .apply(Op::Div, 100.into())?
            .apply(Op::Mul, whole.amount)?;
        let (base, rate) = (self.written(whole.amount), self.written(rate));
        if !self
            .by_a_lesson(&Term::Change(base.clone().into(), op, rate.clone().into()).into(), value)
        {
            self.value(&Term::change_as_product(&base, op, &rate))?;
        }
        Ok(self.amount(Quantity { amount: value, ..whole }))
    }
}
