//! Going through the tree of a problem, with a passage of working for each step.
//!
//! The modules in here each work out one kind of node, and come back to [`Working`] for its parts.

mod equations;
mod forms;
mod general;
mod homework;
mod notation;
mod power;
mod steps;
mod units;

use num_integer::Integer;

pub use steps::Method;
pub(crate) use steps::on_paper;

use super::{Family, Lesson, lessons};
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::exact::Exact;
use crate::maths::problem::{Form, Problem};
use crate::maths::term::{Number, Quotient, Style, Term};
use crate::maths::unit::Quantity;
use crate::text::{Refusal, refuse, tr};
use general::line;
use notation::Notation;
use steps::Passage;

/// A problem that has been worked out.
pub(crate) struct Worked {
    pub(crate) lines: Vec<String>,
    /// The layout of a written method, if there is just one.
    pub(crate) columns: Vec<String>,
    pub(crate) answer: Answer,
    /// Each operation that was done, with its value.
    pub(crate) steps: Vec<(Problem, Exact)>,
    pub(crate) traps: Vec<Trap>,
}

/// A wrong answer that pupils often give, and what went wrong.
pub(crate) type Trap = (Answer, String);

/// The family that the player `named` is asked first, and writes the answer in its own way.
pub(crate) fn work_out(
    problem: &Problem,
    named: Option<Family>,
    method: Option<Method>,
) -> Result<Worked, Refusal> {
    let mut working = Working::new(problem, method);
    let found = working.whole_problem(problem)?;
    let answer = working.in_its_form(found, problem)?;
    let agrees =
        |it: &dyn Lesson| it.answer().figure().is_some_and(|it| Some(it) == answer.figure());
    let own = named
        .filter(|_| matches!(problem.asks, None | Some(Form::Rate { .. })))
        .and_then(|it| lessons(problem, Some(it)).find(|it| agrees(&**it)));
    let answer = own.as_ref().map_or(answer.clone(), |it| it.answer());
    let is_alike = |it: &dyn Lesson| {
        it.answer() == answer
            || it.answer().figure() == answer.figure()
                && it.answer().is_fraction() == answer.is_fraction()
    };
    let lesson = own.or_else(|| lessons(problem, None).find(|it| is_alike(&**it)));
    let has_roman = problem.term.has(Term::is_roman);
    let is_on_paper = working.passages.iter().any(Passage::is_on_paper);
    let (lines, columns) = match lesson.filter(|_| !is_on_paper && !has_roman) {
        Some(lesson) => (ending_on(&answer, &*lesson), Vec::new()),
        None => working.text(problem, &answer)?,
    };
    Ok(Worked { lines, columns, answer, steps: working.steps, traps: working.traps })
}

/// The working of `lesson`, brought to the way in which the `answer` is written.
fn ending_on(answer: &Answer, lesson: &dyn Lesson) -> Vec<String> {
    let (mut lines, written) = (lesson.at_length(), answer.to_string());
    let is_said = lines.iter().any(|line| line.contains(written.trim_end_matches('%')));
    match (answer, lesson.answer()) {
        (Answer::Amount(it, Form::Fraction), Answer::Amount(_, Form::Mixed))
            if it.amount > 1.into() && !it.amount.is_whole() =>
        {
            lines.push(it.amount.as_one_fraction());
        }
        _ if !is_said && answer.figure().is_some_and(|it| !it.is_whole()) => {
            lines.push(tr!("That is the same as {answer}.", answer))
        }
        _ => {}
    }
    lines
}

struct Working {
    /// How what is not whole is written on the way.
    form: Form,
    method: Option<Method>,
    /// A sum of one step is written down however easy it is, if that method is asked for.
    is_one_step: bool,
    passages: Vec<Passage>,
    steps: Vec<(Problem, Exact)>,
    /// Those of the latest step.
    traps: Vec<Trap>,
}

impl Working {
    fn new(problem: &Problem, method: Option<Method>) -> Self {
        let is_one_step = problem
            .term
            .parts()
            .map_or(problem.term.is_literal(), |(a, _, b)| a.number().and(b.number()).is_some());
        Self {
            form: problem.notation(),
            method,
            is_one_step,
            passages: Vec::new(),
            steps: Vec::new(),
            traps: Vec::new(),
        }
    }

    fn notation(&self) -> Notation {
        if self.form == Form::Decimal { Notation::Decimals } else { Notation::Fractions }
    }

    fn say(&mut self, line: String) {
        self.passages.push(Passage::Line(line));
    }

    /// Notes that `wrong` is what comes of a slip in the last step.
    fn trap(&mut self, wrong: Answer, slip: String) {
        self.traps.push((wrong, slip));
    }

    fn amount(&self, quantity: impl Into<Quantity>) -> Answer {
        Answer::Amount(quantity.into(), self.form)
    }

    fn written(&self, value: Exact) -> Term {
        Term::written_as(value, self.form == Form::Decimal, self.form == Form::Mixed)
    }

    fn whole_problem(&mut self, problem: &Problem) -> Result<Answer, Refusal> {
        match (&problem.term, problem.asks) {
            (term, Some(Form::Remainder)) => self.with_a_remainder(term).map(Answer::Quotient),
            (term, _) => self.as_a_written_division(problem).map_or_else(|| self.value(term), Ok),
        }
    }

    /// The passages as lines, and the layout if it stands apart from them.
    fn text(
        &mut self,
        problem: &Problem,
        answer: &Answer,
    ) -> Result<(Vec<String>, Vec<String>), Refusal> {
        let question = &problem.term;
        Ok(match &self.passages[..] {
            [] if answer.is_fraction() => {
                (vec![tr!("{value} is in lowest terms already.", value = answer)], Vec::new())
            }
            [] if problem.asks.is_some() => {
                (vec![tr!("{answer} is in that form already.", answer)], Vec::new())
            }
            [] => refuse!(
                "{question} is a number already. Give something to work out, such as 22 - 70.",
                question
            ),
            [only] => only.alone(),
            all => {
                let is_in_signs = question.has(|it| it.parts().is_some())
                    && !question
                        .has(|it| matches!(it, Term::Call(..) | Term::Time(_) | Term::Measure(..)));
                let opening = (is_in_signs && !all.iter().any(Passage::is_on_paper))
                    .then(|| tr!("The question is {question}", question));
                let lines =
                    all.iter().enumerate().flat_map(|(at, passage)| passage.among_others(at == 0));
                (opening.into_iter().chain(lines).collect(), Vec::new())
            }
        })
    }

    fn value(&mut self, term: &Term) -> Result<Answer, Refusal> {
        let value = self.node(term)?;
        if !matches!(term, Term::Call(..) | Term::Operation(..)) {
            self.traps.clear();
        }
        Ok(value)
    }

    /// The value of a part of something else, whose slips are not those of the whole.
    fn part(&mut self, term: &Term) -> Result<Answer, Refusal> {
        self.value(term).inspect(|_| self.traps.clear())
    }

    fn quantity(&mut self, term: &Term) -> Result<Quantity, Refusal> {
        let value = self.part(term)?;
        value
            .quantity()
            .ok_or_else(|| Refusal::new(tr!("That needs a number in the place of {value}.", value)))
    }

    fn number(&mut self, term: &Term) -> Result<Exact, Refusal> {
        match self.quantity(term)? {
            Quantity { amount, unit: None } => Ok(amount),
            value => refuse!("That needs a number in the place of {value}.", value),
        }
    }

    fn whole(&mut self, term: &Term) -> Result<i64, Refusal> {
        match self.number(term)? {
            value if value.is_whole() && value.top() >= 0 => Ok(value.top()),
            value => refuse!(
                "That needs a whole number in the place of {value}.",
                value = self.amount(value)
            ),
        }
    }

    fn node(&mut self, term: &Term) -> Result<Answer, Refusal> {
        let notation = self.notation();
        let value = match term {
            Term::Number(number) => self.simplified(*number),
            Term::Gap(_) => refuse!("Use only one missing number."),
            Term::Time(time) => return Ok(Answer::Time(*time)),
            Term::Quotient(quotient) => return Ok(Answer::Quotient(*quotient)),
            Term::Measure(amount, unit) => {
                let amount = self.number(amount)?;
                return Ok(self.amount(Quantity::new(amount, unit)));
            }
            Term::Negative(inner) => {
                let size = self.quantity(inner)?;
                let value = Quantity { amount: size.amount.negated(), ..size };
                if !matches!(**inner, Term::Number(_) | Term::Measure(..)) {
                    let forms =
                        [format!("-({})", self.amount(size)), self.amount(value).to_string()];
                    self.say(line(&tr!("Change the sign"), forms));
                }
                return Ok(self.amount(value));
            }
            Term::Percent(inner) => {
                let hundredths = self.number(inner)?;
                let value = hundredths.apply(Op::Div, 100.into())?;
                let percentage = format!("{}%", notation.enclosed(hundredths));
                let forms = [
                    percentage,
                    notation.sum(hundredths, Op::Div, 100.into()),
                    notation.write(value),
                ];
                self.say(line(&tr!("Percent means hundredths"), forms));
                value
            }
            Term::Root(degree, inner) => {
                let (value, line) = general::root(notation, *degree, self.number(inner)?)?;
                self.say(line);
                value
            }
            Term::Power(base, exponent) => {
                let (base, exponent) = (self.number(base)?, self.number(exponent)?);
                let value = power::raise(base, exponent)?;
                self.say(general::power(notation, base, exponent, value));
                value
            }
            Term::Operation(a, op, b) => return self.operation(a, *op, b),
            Term::Over(a, b) => return self.operation(a, Op::Div, b),
            Term::Of(share, amount) => return self.share(share, amount),
            Term::Change(base, op, rate) => return self.change(base, *op, rate),
            Term::Equation(left, right) => {
                return equations::solve(self, left, right).map(|it| self.amount(it));
            }
            Term::Call(name, terms) => return homework::call(self, name, terms),
        };
        Ok(self.amount(value))
    }

    /// Says so if the working will write a number otherwise than it was typed.
    fn simplified(&mut self, number: Number) -> Exact {
        let (typed, simple) = (number.part().to_string(), self.notation().write(number.value));
        match number.style {
            Style::Fraction { whole, top, bottom } if typed != simple => {
                let label = match whole {
                    _ if number.value.is_whole() => tr!("Divide"),
                    _ if !simple.contains('/') => tr!("Write it as a decimal"),
                    0 => {
                        tr!("Divide the top and the bottom by {common}", common = top.gcd(&bottom))
                    }
                    _ => tr!("Make it one fraction"),
                };
                let parts = (whole > 0).then(|| format!("{whole} + {top}/{bottom}"));
                self.say(line(&label, [Some(typed), parts, Some(simple)].into_iter().flatten()));
            }
            Style::Roman => self.say(homework::places::from_roman(number.value.top())),
            Style::Words if number.value > 100.into() => {
                self.say(homework::places::from_words(number.value))
            }
            _ => {}
        }
        number.value
    }

    fn with_a_remainder(&mut self, term: &Term) -> Result<Quotient, Refusal> {
        let (total, by) = match (term.parts(), term) {
            (Some((total, Op::Div, by)), _) => (self.whole(total)?, self.whole(by)?),
            (_, &Term::Number(Number { style: Style::Fraction { whole: 0, top, bottom }, .. })) => {
                (top, bottom)
            }
            _ => refuse!("Only a division of whole numbers has a remainder, as in 17 / 5."),
        };
        self.divide(total, by)
    }
}
