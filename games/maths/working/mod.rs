//! Working out any arithmetic exactly, with a line for each step.

mod notation;
mod power;
mod solve;
mod steps;

use num_integer::Integer;

use super::exact::Exact;
use super::read::{Ask, Problem, Shape};
use super::term::{Form, Number, Term};
use crate::api::blocks::Op;
use crate::text::{Refusal, msg, refuse, tr, translated};
use notation::Notation;

/// A question that has been worked out.
pub(crate) struct Worked {
    pub(crate) lines: Vec<String>,
    pub(crate) value: Exact,
    /// The value in the form that was asked for, or else in the one that suits the question.
    pub(crate) answer: String,
}

pub(crate) fn work_out(problem: &Problem) -> Result<Worked, Refusal> {
    let is_decimal = |term: &Term| {
        matches!(term, Term::Percent(_) | Term::Number(Number { form: Form::Decimal, .. }))
    };
    let working_for = |terms: &[&Term]| {
        let has_decimals = terms.iter().any(|term| term.has(is_decimal));
        Working::new(if has_decimals { Notation::Decimals } else { Notation::Fractions })
    };
    let (question, mut working, value) = match &problem.shape {
        _ if matches!(problem.asks, Some(Ask::Prime | Ask::Even)) => {
            return Err(Refusal::new(translated(NO_SUM)));
        }
        Shape::List(_) => return Err(Refusal::new(translated(NO_SUM))),
        Shape::Sum(term) if term.gaps() > 0 => {
            refuse!("A missing number needs an equals sign, as in 7 * ? = 56.")
        }
        Shape::Sum(term) => {
            let mut working = working_for(&[term]);
            let value = working.value(term)?;
            (term.to_string(), working, value)
        }
        Shape::Equation(left, right) => {
            let mut working = working_for(&[left, right]);
            let value = solve::missing_number(left, right, &mut working)?;
            (format!("{left} = {right}"), working, value)
        }
    };
    let answer = working.in_the_form_asked(value, problem.asks)?;
    let mut lines = working.lines;
    match lines.len() {
        0 if !value.is_whole() && question.contains('/') => {
            lines.push(tr!("{value} is in lowest terms already.", value));
        }
        0 => {
            refuse!(
                "{question} is a number already. Give something to work out, such as 22 - 70.",
                question
            )
        }
        1 => {}
        _ => lines.insert(0, tr!("The question is {question}", question)),
    }
    Ok(Worked { lines, value, answer })
}

const NO_SUM: &str = msg!("That is not a sum. Give one such as 22 - 70, or name its game first.");

/// The value alone.
pub(crate) fn value(term: &Term) -> Result<Exact, Refusal> {
    Working::new(Notation::Fractions).value(term)
}

struct Working {
    notation: Notation,
    lines: Vec<String>,
}

impl Working {
    fn new(notation: Notation) -> Self {
        Self { notation, lines: Vec::new() }
    }

    fn say(&mut self, line: String) {
        self.lines.push(line);
    }

    /// The answer, after a line that changes its form if the question asks for another.
    fn in_the_form_asked(&mut self, value: Exact, asks: Option<Ask>) -> Result<String, Refusal> {
        let found = self.notation.write(value);
        let (label, middle, answer) = match asks {
            Some(Ask::Percentage) => {
                let rate = value.apply(Op::Mul, 100.into())?;
                let middle = format!("{} × 100%", self.notation.enclosed(value));
                (tr!("One whole is 100%"), Some(middle), format!("{}%", rate.as_amount()))
            }
            Some(Ask::Decimal) if value.as_decimal().is_none() && found.contains('/') => {
                let about = value.rounded(4);
                self.say(tr!("{value} is about {about}. Its decimal never ends.", value, about));
                return Ok(found);
            }
            Some(Ask::Decimal) => {
                (tr!("Divide the top by the bottom"), None, Notation::Decimals.write(value))
            }
            Some(Ask::Fraction) => {
                (tr!("Count the places"), over_a_power(&found), value.to_string())
            }
            Some(Ask::MixedNumber) => {
                (tr!("Take out the wholes"), wholes_apart(value), value.as_mixed())
            }
            Some(Ask::Rate) => (tr!("Take out the wholes"), None, value.as_amount()),
            _ => return Ok(found),
        };
        if answer != found {
            let forms = [Some(found), middle, Some(answer.clone())];
            self.say(steps::line(&label, forms.into_iter().flatten()));
        }
        Ok(answer)
    }

    fn value(&mut self, term: &Term) -> Result<Exact, Refusal> {
        let notation = self.notation;
        match term {
            Term::Number(number) => Ok(self.simplified(*number)),
            Term::Gap => refuse!("Use only one missing number."),
            Term::Negative(inner) => {
                let size = self.value(inner)?;
                let value = Exact::from(0).apply(Op::Sub, size)?;
                if !matches!(**inner, Term::Number(_)) {
                    let forms = [format!("-({})", notation.write(size)), notation.write(value)];
                    self.say(steps::line(&tr!("Change the sign"), forms));
                }
                Ok(value)
            }
            Term::Percent(inner) => {
                let hundredths = self.value(inner)?;
                let value = hundredths.apply(Op::Div, 100.into())?;
                let percentage = format!("{}%", notation.enclosed(hundredths));
                let forms = [
                    percentage,
                    notation.sum(hundredths, Op::Div, 100.into()),
                    notation.write(value),
                ];
                self.say(steps::line(&tr!("Percent means hundredths"), forms));
                Ok(value)
            }
            Term::Root(inner) => {
                let square = self.value(inner)?;
                let written = format!("√{}", notation.enclosed(square));
                if square.top() < 0 {
                    refuse!("{written} has no value: no square is below zero.", written);
                }
                let Some(value) = power::root(square, 2) else {
                    refuse!("{written} is not exact: no fraction or decimal equals it.", written);
                };
                let root = notation.enclosed(value);
                self.say(steps::line(
                    &tr!("Find what was squared"),
                    [written, format!("√({root} × {root})"), notation.write(value)],
                ));
                Ok(value)
            }
            Term::Power(base, exponent) => {
                let (base, exponent) = (self.value(base)?, self.value(exponent)?);
                let value = power::raise(base, exponent)?;
                self.say(steps::power(notation, base, exponent, value));
                Ok(value)
            }
            Term::Operation(a, op, b) => {
                let (a, b) = (self.value(a)?, self.value(b)?);
                let value = a.apply(*op, b)?;
                self.say(steps::operation(notation, a, *op, b, value));
                Ok(value)
            }
        }
    }

    /// Says so if the working will write a fraction otherwise than it was typed.
    fn simplified(&mut self, number: Number) -> Exact {
        let (typed, simple) = (number.written(), self.notation.write(number.value));
        if let Form::Fraction { whole, top, bottom } = number.form
            && typed != simple
        {
            let label = match whole {
                _ if number.value.is_whole() => tr!("Divide"),
                _ if !simple.contains('/') => tr!("Write it as a decimal"),
                0 => tr!("Divide the top and the bottom by {common}", common = top.gcd(&bottom)),
                _ => tr!("Make it one fraction"),
            };
            let parts = (whole > 0).then(|| format!("{whole} + {top}/{bottom}"));
            self.say(steps::line(&label, [Some(typed), parts, Some(simple)].into_iter().flatten()));
        }
        number.value
    }
}

/// `15/5 + 2/5` for `17/5`.
fn wholes_apart(value: Exact) -> Option<String> {
    let (top, bottom) = (value.top(), value.bottom());
    let left = top % bottom;
    (top > bottom && left > 0).then(|| format!("{}/{bottom} + {left}/{bottom}", top - left))
}

/// `35/100` for `0.35`.
fn over_a_power(decimal: &str) -> Option<String> {
    let top: i64 = decimal.replace('.', "").parse().ok()?;
    Some(format!("{top}/1{}", "0".repeat(decimal.split_once('.')?.1.len())))
}
