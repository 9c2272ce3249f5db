//! Working with units, and with times of day.

use super::Working;
use super::homework::clock;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::exact::Exact;
use crate::maths::problem::Form;
use crate::maths::unit::{Dimension, Quantity, Unit};
use crate::text::{Refusal, refuse, tr};

impl Working {
    pub(super) fn with_units(&mut self, a: Answer, op: Op, b: Answer) -> Result<Answer, Refusal> {
        let (x, y) = match (&a, op, &b) {
            (Answer::Amount(x, _), _, Answer::Amount(y, _)) => (*x, *y),
            (Answer::Time(to), Op::Sub, Answer::Time(from)) => {
                return clock::minus(self, *to, *from);
            }
            (Answer::Time(time), Op::Add | Op::Sub, Answer::Amount(by, _))
            | (Answer::Amount(by, _), Op::Add, Answer::Time(time)) => {
                return clock::moved(self, *time, op, *by);
            }
            _ => refuse!(
                "{a} {sign} {b} has no unit that I know: those do not go together.",
                a,
                sign = op.sign(),
                b
            ),
        };
        let (first, second, _) = x.aligned(op, y)?;
        // Money is counted in its coins, so that there is no point to place.
        let has_coins = [first, second]
            .iter()
            .any(|it| it.unit.is_some_and(Unit::is_currency) && !it.amount.is_whole())
            || op == Op::Div
                && second.unit.is_none()
                && !first.amount.apply(op, second.amount)?.is_whole();
        let in_coins = |it: Quantity| {
            it.unit
                .and_then(Unit::coin)
                .filter(|_| has_coins)
                .map_or(Ok(it), |coin| it.in_unit(Some(coin)))
        };
        let (first, second) =
            (self.converted(x, in_coins(first)?.unit)?, self.converted(y, in_coins(second)?.unit)?);
        let unit = first.aligned(op, second)?.2;
        let amount = self.calculate(first.amount, op, second.amount)?;
        if x.unit != y.unit && !op.binds_tightly() {
            let unchanged = Quantity { amount: x.amount.apply(op, y.amount)?.size(), unit: None };
            self.trap(
                self.amount(unchanged),
                tr!("The units differ, so change to one unit first."),
            );
        }
        let is_compound = [a, b].iter().any(|it| matches!(it, Answer::Amount(_, Form::Compound)))
            || x.unit.zip(y.unit).is_some_and(|(x, y)| x != y);
        let value = Quantity { amount, unit };
        Ok(if is_compound && value.measures(Dimension::Duration) {
            Answer::Amount(value, Form::Compound)
        } else {
            self.amount(value)
        })
    }

    /// `from` in the unit `to`, with a line that says how.
    pub(super) fn converted(
        &mut self,
        from: Quantity,
        to: Option<&'static Unit>,
    ) -> Result<Quantity, Refusal> {
        let result = from.in_unit(to)?;
        let Some((old, new)) = from.unit.zip(to).filter(|(old, new)| old != new) else {
            return Ok(result);
        };
        let (op, times) = old.step_to(new)?;
        let (large, small) = if op == Op::Mul { (old, new) } else { (new, old) };
        let one = Quantity::new(1, large);
        let fact = format!("{one} = {}", Quantity::new(times, small));
        self.say(match op {
            _ if from == one || times == 1.into() && from.amount == times => format!("{fact}."),
            _ if times == 1.into() => tr!("{fact}, so {from} = {result}.", fact, from, result),
            Op::Mul => {
                tr!("{fact}, so multiply by {times}: {from} = {result}.", fact, times, from, result)
            }
            _ => tr!("{fact}, so divide by {times}: {from} = {result}.", fact, times, from, result),
        });
        Ok(result)
    }

    /// The slips in changing `from` into the `result`.
    pub(super) fn conversion_traps(
        &mut self,
        from: Quantity,
        result: Quantity,
    ) -> Result<(), Refusal> {
        let Some((old, new)) = from.unit.zip(result.unit).filter(|(old, new)| old.size != new.size)
        else {
            return Ok(());
        };
        let (op, times) = old.step_to(new)?;
        let with = |op, times| {
            from.amount
                .apply(op, times)
                .map(|amount| Answer::Amount(Quantity { amount, ..result }, Form::Decimal))
        };
        let wrong_way = match op {
            Op::Mul => tr!("You divided. A smaller unit takes more of them, so multiply."),
            _ => tr!("You multiplied. A larger unit takes fewer of them, so divide."),
        };
        with(op.opposite(), times).into_iter().for_each(|it| self.trap(it, wrong_way.clone()));
        for wrong in [10, 100, 1000].map(Exact::from).into_iter().filter(|&it| it != times) {
            with(op, wrong).into_iter().for_each(|it| {
                self.trap(
                    it,
                    tr!(
                        "You used {wrong}, but the number for these units is {times}.",
                        wrong,
                        times
                    ),
                )
            });
        }
        Ok(())
    }
}
