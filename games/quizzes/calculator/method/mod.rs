//! How a person does one operation in their head.

use std::fmt::Display;

use crate::numbers::expression::{Op, Step};
use crate::text::{join, list};

/// Wide enough that rounding an operand up cannot overflow.
type Number = i128;

pub(super) struct Method {
    /// The way in, without the result.
    pub(super) advice: String,
    /// Ever simpler expressions, each equal to the one that was asked.
    forms: Vec<String>,
    value: i64,
}

impl Method {
    pub(super) fn of(step: Step) -> Self {
        let (a, b) = (Number::from(step.a), Number::from(step.b));
        let (advice, forms) = match step.op {
            Op::Add if a >= 0 && b >= 0 => add(a.max(b), a.min(b)),
            Op::Sub if a >= b && b >= 0 => subtract(a, b),
            Op::Add => signed_sum(a, b),
            Op::Sub => signed_sum(a, -b),
            Op::Mul | Op::Div if a < 0 || b < 0 => signed_product(a, step.op, b),
            Op::Mul => multiply(a.max(b), a.min(b)),
            Op::Div => divide(a, b),
        };
        Self { advice, forms, value: step.value }
    }

    /// The chain of equations from `asked` to the result.
    pub(super) fn working(&self, asked: &dyn Display) -> String {
        let forms = self.forms.iter().map(|form| format!(" = {form}"));
        format!("{asked}{} = {}", join(forms, ""), self.value)
    }
}

type Way = (String, Vec<String>);

/// 378 as 300, 70 and 8; a longer number as its leading place and the rest.
fn places(number: Number) -> Vec<Number> {
    let (lead, rest) = split_lead(number);
    match rest {
        0 => vec![lead],
        1..100 => [vec![lead], places(rest)].concat(),
        _ => vec![lead, rest],
    }
}

fn split_lead(number: Number) -> (Number, Number) {
    let rest = number % Number::pow(10, number.checked_ilog10().unwrap_or(0));
    (number - rest, rest)
}

/// The round number just above, and the distance to it, if that is 1 or 2.
fn nearly_round(number: Number) -> Option<(Number, Number)> {
    let short = 10 - number % 10;
    (number > 8 && short <= 2 && split_lead(number + short).1 == 0)
        .then_some((number + short, short))
}

/// Adds or subtracts `parts` one after another.
fn in_parts(advice: String, from: Number, op: Op, parts: &[Number]) -> Way {
    let form = |start: Number, parts: &[Number]| {
        join([start].iter().chain(parts), &format!(" {} ", op.sign()))
    };
    let after_first = if op == Op::Add { from + parts[0] } else { from - parts[0] };
    (advice, vec![form(from, parts), form(after_first, &parts[1..])])
}

fn add(large: Number, small: Number) -> Way {
    let to_ten = 10 - large % 10;
    if small < 10 && small > to_ten {
        let advice = format!("Go up to {} first, then add the rest.", large + to_ten);
        return in_parts(advice, large, Op::Add, &[to_ten, small - to_ten]);
    }
    let rounded =
        [(large, small), (small, large)].map(|(start, n)| Some((start, nearly_round(n)?)));
    if let Some((start, (round, short))) = rounded.into_iter().flatten().find(|_| small > 10) {
        let forms =
            vec![format!("{start} + {round} − {short}"), format!("{} − {short}", start + round)];
        return (format!("Add {round}, then take {short} off again."), forms);
    }
    match places(small)[..] {
        [0] => ("Adding 0 changes nothing.".into(), vec![]),
        [..10] => (format!("Start at {large} and count on {small}."), vec![]),
        [_] => (format!("Start at {large}: adding {small} leaves the last digit alone."), vec![]),
        ref parts => in_parts(
            format!("Add {small} in parts: {}.", list(parts, "and")),
            large,
            Op::Add,
            parts,
        ),
    }
}

fn subtract(from: Number, amount: Number) -> Way {
    let units = from % 10;
    if from == amount {
        return ("Both numbers are the same. What is left?".into(), vec![]);
    }
    if amount > 10 && from - amount < 10 {
        return (format!("They are close: count up from {amount} to {from}."), vec![]);
    }
    if amount < 10 && amount > units && units > 0 {
        let advice = format!("Go down to {} first, then take away the rest.", from - units);
        return in_parts(advice, from, Op::Sub, &[units, amount - units]);
    }
    if let Some((round, short)) =
        nearly_round(amount).filter(|&(round, _)| amount > 10 && round <= from)
    {
        let forms =
            vec![format!("{from} − {round} + {short}"), format!("{} + {short}", from - round)];
        return (format!("Take away {round}, then give {short} back."), forms);
    }
    match places(amount)[..] {
        [0] => ("Taking away 0 changes nothing.".into(), vec![]),
        [..10] => (format!("Start at {from} and count back {amount}."), vec![]),
        [_] => {
            (format!("Start at {from}: taking away {amount} leaves the last digit alone."), vec![])
        }
        ref parts => in_parts(
            format!("Take {amount} away in parts: {}.", list(parts, "and")),
            from,
            Op::Sub,
            parts,
        ),
    }
}

/// `a + b`, where something is below zero.
fn signed_sum(a: Number, b: Number) -> Way {
    let (large, small) = (a.abs().max(b.abs()), a.abs().min(b.abs()));
    let (op, (_, forms)) = if (a < 0) == (b < 0) {
        (Op::Add, add(large, small))
    } else {
        (Op::Sub, subtract(large, small))
    };
    let unsigned = format!("{large} {} {small}", op.sign());
    if a + b >= 0 {
        return (format!("Sort out the signs: this is the same as {unsigned}."), vec![unsigned]);
    }
    let advice = format!("The result is below zero: work out {unsigned} and put a minus in front.");
    (advice, [unsigned].iter().chain(forms.first()).map(|form| format!("−({form})")).collect())
}

fn signed_product(a: Number, op: Op, b: Number) -> Way {
    let unsigned = format!("{} {} {}", a.abs(), op.sign(), b.abs());
    if a < 0 && b < 0 {
        (format!("Two minus signs cancel, which leaves {unsigned}."), vec![unsigned])
    } else {
        (
            format!("Work out {unsigned}, and keep the one minus sign."),
            vec![format!("−({unsigned})")],
        )
    }
}

fn multiply(large: Number, small: Number) -> Way {
    let either = [(large, small), (small, large)];
    let is_round = |by: Number| by >= 10 && split_lead(by).1 == 0;
    match small {
        0 => return ("How much is in no lots at all?".into(), vec![]),
        1 => return ("Multiplying by 1 changes nothing.".into(), vec![]),
        2 => return (format!("Double {large}."), vec![format!("{large} + {large}")]),
        _ => {}
    }
    if let Some(&(n, by)) = either.iter().find(|(_, by)| is_round(*by)) {
        let power = Number::pow(10, by.ilog10());
        return match by / power {
            1 => (format!("Write {n}, then the zeros of {by}."), vec![]),
            lead => (
                format!("Multiply {n} by {lead}, then by {power}."),
                vec![format!("{n} × {lead} × {power}"), format!("{} × {power}", n * lead)],
            ),
        };
    }
    let rounded = either.iter().filter_map(|&(n, by)| Some((n, nearly_round(by)?)));
    if let Some((n, (round, short))) = rounded.min_by_key(|(_, (_, short))| *short) {
        let extra = if short == 1 { n.to_string() } else { format!("{n} × {short}") };
        let forms =
            vec![format!("{n} × {round} − {extra}"), format!("{} − {}", n * round, n * short)];
        return (format!("Round up to {n} × {round}, then take away {extra}."), forms);
    }
    match (large, small) {
        (n, 5) | (5, n) => (
            format!("Multiply {n} by 10, then halve it."),
            vec![format!("{n} × 10 ÷ 2"), format!("{} ÷ 2", n * 10)],
        ),
        (n, 4) => (
            format!("Double {n}, then double again."),
            vec![format!("{n} × 2 × 2"), format!("{} × 2", n * 2)],
        ),
        (..10, 3) => split_factor(large, 3, (2, 1)),
        (..10, _) => split_factor(large, small, (5, small - 5)),
        (_, ..10) => split_factor(small, large, split_lead(large)),
        _ => split_factor(large, small, split_lead(small)),
    }
}

fn split_factor(n: Number, by: Number, (most, rest): (Number, Number)) -> Way {
    let forms =
        vec![format!("{n} × {most} + {n} × {rest}"), format!("{} + {}", n * most, n * rest)];
    (format!("Split {by} into {most} and {rest}, and multiply {n} by each."), forms)
}

fn divide(total: Number, by: Number) -> Way {
    match split_lead(total / by) {
        (_, 0) => (
            format!("Ask how many times {by} goes into {total}."),
            vec![format!("{} × {by} ÷ {by}", total / by)],
        ),
        (most, rest) => (
            format!("Split {total} into {} and {}, and divide each by {by}.", most * by, rest * by),
            vec![
                format!("{} ÷ {by} + {} ÷ {by}", most * by, rest * by),
                format!("{most} + {rest}"),
            ],
        ),
    }
}
