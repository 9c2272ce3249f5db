//! Finding the value of a term, with a line for each step.

use num_integer::Integer;

use super::number::{Form, Notation, Number};
use super::term::Term;
use super::{power, steps};
use crate::api::values::Op;
use crate::numbers::exact::Exact;
use crate::text::{Refusal, refuse};

pub(super) struct Working {
    pub(super) notation: Notation,
    lines: Vec<String>,
}

impl Working {
    pub(super) fn new(notation: Notation) -> Self {
        Self { notation, lines: Vec::new() }
    }

    pub(super) fn say(&mut self, line: String) {
        self.lines.push(line);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn into_lines(self) -> Vec<String> {
        self.lines
    }

    pub(super) fn value(&mut self, term: &Term) -> Result<Exact, Refusal> {
        let notation = self.notation;
        match term {
            Term::Number(number) => Ok(self.simplified(*number)),
            Term::Gap => refuse!("Use only one missing number."),
            Term::Negative(inner) => {
                let size = self.value(inner)?;
                let value = Exact::from(0).apply(Op::Sub, size)?;
                if !matches!(**inner, Term::Number(_)) {
                    let forms = [format!("-({})", notation.write(size)), notation.write(value)];
                    self.say(steps::line("Change the sign", forms));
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
                self.say(steps::line("Percent means hundredths", forms));
                Ok(value)
            }
            Term::Root(inner) => {
                let square = self.value(inner)?;
                let written = format!("√{}", notation.enclosed(square));
                if square.top() < 0 {
                    refuse!("{written} has no value: no square is below zero.");
                }
                let Some(value) = power::root(square, 2) else {
                    refuse!("{written} is not exact: no fraction or decimal equals it.");
                };
                let root = notation.enclosed(value);
                self.say(steps::line(
                    "Find what was squared",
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
                _ if number.value.is_whole() => "Divide".to_owned(),
                _ if !simple.contains('/') => "Write it as a decimal".to_owned(),
                0 => format!("Divide the top and the bottom by {}", top.gcd(&bottom)),
                _ => "Make it one fraction".to_owned(),
            };
            let parts = (whole > 0).then(|| format!("{whole} + {top}/{bottom}"));
            self.say(steps::line(&label, [Some(typed), parts, Some(simple)].into_iter().flatten()));
        }
        number.value
    }
}
