//! The last step: writing the value in the form that its problem calls for.

use super::Working;
use super::general::line;
use super::homework::{clock, places};
use super::notation::Notation;
use super::steps::Passage;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::maths::problem::{Form, Problem};
use crate::maths::read::time_of;
use crate::maths::term::Term;
use crate::maths::unit::{Dimension, Quantity, Unit};
use crate::text::{Refusal, refuse, tr};

impl Working {
    pub(super) fn in_its_form(
        &mut self,
        found: Answer,
        problem: &Problem,
    ) -> Result<Answer, Refusal> {
        let form = problem.form();
        match (&found, form) {
            (_, Form::Words)
                if problem.term.has(|it| it.is_fraction() || matches!(it, Term::Percent(_))) =>
            {
                refuse!("I write only whole numbers and decimals in words.")
            }
            (Answer::Time(time), Form::On(clock)) => clock::on(self, *time, clock),
            (_, Form::On(clock)) => match time_of(&problem.term) {
                Some(time) => {
                    self.passages.clear();
                    clock::on(self, time, clock)
                }
                None => refuse!("{found} cannot be written in that form.", found),
            },
            (&Answer::Amount(value, _), Form::In(unit)) => {
                let result = self.converted(value, Some(unit))?;
                self.conversion_traps(value, result)?;
                Ok(Answer::Amount(result, Form::Decimal))
            }
            (&Answer::Amount(value @ Quantity { unit: Some(_), .. }, own), _) => {
                self.with_its_unit(value, problem.asks.unwrap_or(own), problem)
            }
            // A call such as rounding has chosen a form of its own.
            (Answer::Amount(_, own), _) if problem.asks.is_none() && *own != self.form => Ok(found),
            (Answer::Amount(value, _), _) => self.as_a_number(value.amount, form),
            (Answer::Quotient(_), _) => Ok(found),
            _ if problem.asks.is_some() => {
                refuse!("{found} cannot be written in that form.", found)
            }
            _ => Ok(found),
        }
    }

    /// Money gets its sign, and a duration its hours.
    fn with_its_unit(
        &mut self,
        value: Quantity,
        form: Form,
        problem: &Problem,
    ) -> Result<Answer, Refusal> {
        let has_sign = problem.term.units().any(Unit::is_currency);
        let needs_its_sign =
            value.measures(Dimension::Money) && (has_sign || value.amount.size() >= 100.into());
        let currency = problem.currency().filter(|_| needs_its_sign);
        let is_priced = |it: &Term| {
            it.quantity()
                .is_some_and(|it| it.unit.is_some_and(Unit::is_currency) && !it.amount.is_whole())
        };
        let own = match form {
            Form::Decimal if currency.is_some() && problem.term.has(is_priced) => Form::Places(2),
            _ => form,
        };
        let answer = Answer::Amount(currency.map_or(Ok(value), |it| value.in_unit(Some(it)))?, own);
        let is_in_coins =
            |it: Quantity| it.amount.apply(Op::Mul, 100.into()).is_ok_and(Exact::is_whole);
        if let Some(money) = answer.quantity().filter(|&it| currency.is_some() && !is_in_coins(it))
        {
            let about = Quantity { amount: Decimal::nearest(money.amount, 2).exact()?, ..money };
            self.say(tr!("To the nearest coin, that is {about}.", about));
            return Ok(Answer::About(about));
        }
        match form {
            Form::Compound if !value.measures(Dimension::Duration) => {
                refuse!("{found} cannot be written in that form.", found = value)
            }
            Form::Percentage | Form::Rate { .. } | Form::Roman | Form::Words => {
                refuse!("{found} cannot be written in that form.", found = value)
            }
            _ if self.has_just_said(&answer) => {}
            _ if answer.to_string() != value.to_string() && !matches!(form, Form::Places(_)) => {
                self.say(format!("{value} = {answer}."))
            }
            _ if !self.steps.is_empty() => self.say(tr!("So the answer is {answer}.", answer)),
            _ => {}
        }
        Ok(answer)
    }

    fn has_just_said(&self, answer: &Answer) -> bool {
        matches!(self.passages.last(), Some(Passage::Line(line)) if line.ends_with(&format!(" {answer}.")))
    }

    fn as_a_number(&mut self, value: Exact, form: Form) -> Result<Answer, Refusal> {
        let (answer, notation) = (Answer::number(value, form), self.notation());
        let found = notation.write(value);
        let (label, middle) = match form {
            Form::Percentage => {
                value.apply(Op::Mul, 100.into())?;
                (tr!("One whole is 100%"), Some(format!("{} × 100%", notation.enclosed(value))))
            }
            Form::Decimal
                if self.form != Form::Decimal && Notation::Decimals.write(value).contains('/') =>
            {
                self.say(tr!(
                    "{value} is about {about}. Its decimal never ends.",
                    value,
                    about = Decimal::nearest(value, 4)
                ));
                return Ok(answer);
            }
            Form::Decimal => (tr!("Divide the top by the bottom"), None),
            Form::Fraction => (tr!("Count the places"), over_a_power(&found)),
            Form::Mixed => (tr!("Take out the wholes"), wholes_apart(value)),
            Form::Rate { .. } => (tr!("Take out the wholes"), None),
            Form::Roman => return places::to_roman(self, value),
            Form::Words => return places::to_words(self, value),
            Form::Compound => refuse!("{found} cannot be written in that form.", found),
            _ => return Ok(answer),
        };
        // The last step has said it already, if a lesson on mixed numbers did that.
        let is_said = form == self.form && !self.steps.is_empty();
        let written = answer.to_string();
        if written.trim_end_matches('%') != found && !is_said || form == Form::Percentage {
            self.say(line(&label, [Some(found), middle, Some(written)].into_iter().flatten()));
        }
        Ok(answer)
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
