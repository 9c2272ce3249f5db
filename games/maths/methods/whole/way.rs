//! How a person does one operation in their head.
//!
//! Each operation has a list of methods, best first, and one that suits any numbers.

use crate::api::blocks::Op;
use crate::maths::term::Step;
use crate::text::{count, join, lines, noun, plural, tr};

/// Wide enough that rounding an operand up cannot overflow.
pub(super) type Number = i128;

/// The way to do it, if the method suits the two numbers.
pub(super) type Method = fn(Number, Number) -> Option<Way>;

pub(super) struct Way {
    /// How to start, without the result, so that it can also be the hint.
    pub(super) advice: String,
    /// A sum without signs that is worked out first.
    pub(super) groundwork: Option<String>,
    /// The counting or the fact that the result follows from.
    pub(super) reason: Option<String>,
    /// Ever simpler expressions, each equal to the one that was asked.
    pub(super) forms: Vec<String>,
}

impl Way {
    pub(super) fn new(advice: impl Into<String>) -> Self {
        Self { advice: advice.into(), groundwork: None, reason: None, forms: Vec::new() }
    }

    pub(super) fn because(self, reason: String) -> Self {
        Self { reason: Some(reason), ..self }
    }

    /// With the working of numbers that would otherwise just appear, if that fits a line.
    pub(super) fn after(self, groundwork: String) -> Self {
        let fits = lines::fit(std::slice::from_ref(&groundwork));
        Self { groundwork: fits.then_some(groundwork), ..self }
    }

    pub(super) fn through(self, forms: impl Into<Vec<String>>) -> Self {
        Self { forms: forms.into(), ..self }
    }

    /// The chain of equations from `step` to its result.
    pub(super) fn chain(&self, step: Step) -> String {
        self.chain_from(step.to_string(), step.value.into())
    }

    pub(super) fn chain_from(&self, asked: String, value: Number) -> String {
        join([&asked].into_iter().chain(&self.forms).chain([&value.to_string()]), " = ")
    }

    pub(super) fn working(&self, asked: String, value: Number) -> String {
        let chain = self.chain_from(asked, value);
        self.reason.iter().fold(chain, |chain, reason| so(reason, chain)) + "."
    }

    /// The advice and the working, in two or three lines.
    pub(super) fn lines(self, step: Step) -> Vec<String> {
        let working = self.working(step.to_string(), step.value.into());
        [Some(self.advice), self.groundwork, Some(working)].into_iter().flatten().collect()
    }
}

pub(super) fn so(reason: impl std::fmt::Display, result: String) -> String {
    tr!("{reason}, so {result}", reason, result)
}

pub(super) fn first_that_suits(methods: &[Method], a: Number, b: Number) -> Option<Way> {
    methods.iter().find_map(|method| method(a, b))
}

/// 378 as 300, 70 and 8; a longer number as its leading place and the rest.
pub(super) fn places(number: Number) -> Vec<Number> {
    let (lead, rest) = split_lead(number);
    match rest {
        0 => vec![lead],
        1..100 => [vec![lead], places(rest)].concat(),
        _ => vec![lead, rest],
    }
}

pub(super) fn leading_place(number: Number) -> Number {
    Number::pow(10, number.checked_ilog10().unwrap_or(0))
}

pub(super) fn split_lead(number: Number) -> (Number, Number) {
    let rest = number % leading_place(number);
    (number - rest, rest)
}

/// One digit and then zeros.
pub(super) fn is_round(number: Number) -> bool {
    number >= 10 && split_lead(number).1 == 0
}

/// The round number just above, and the distance to it, if that is 1 or 2.
pub(super) fn nearly_round(number: Number) -> Option<(Number, Number)> {
    let short = 10 - number % 10;
    (number > 10 && short <= 2 && is_round(number + short)).then_some((number + short, short))
}

/// The largest place that a round number is counted in, and its name.
pub(super) fn unit_of(round: Number) -> (Number, &'static str) {
    match round {
        ..100 => (10, noun("ten")),
        100..1000 => (100, noun("hundred")),
        _ => (1000, noun("thousand")),
    }
}

/// Adds or takes away a round number by counting whole tens, hundreds or thousands.
pub(super) fn in_units(from: Number, op: Op, round: Number) -> Way {
    let (unit, name) = unit_of(round);
    let (had, change, rest) = (from / unit, round / unit, from % unit);
    let (units, result) = (plural(name), if op == Op::Add { had + change } else { had - change });
    let [had, change, now] = [had, change, result].map(|number| count(number, name));
    let advice = match op {
        Op::Add => tr!("Think in {units}: {had} and {change}.", units, had, change),
        _ => tr!("Think in {units}: {had} less {change}.", units, had, change),
    };
    let way = Way::new(advice).because(tr!("That makes {now}", now));
    if rest == 0 || result == 0 {
        way
    } else {
        way.through([format!("{} + {rest}", result * unit)])
    }
}

/// The `steps` numbers that are said when counting from `start`.
pub(super) fn counted(start: Number, by: Number, steps: Number) -> String {
    if steps == 1 {
        return tr!("The next number is {next}", next = start + by);
    }
    tr!("Say {numbers}", numbers = join((1..=steps).map(|step| start + step * by), ", "))
}

/// The forms of adding or subtracting `parts` one after another.
pub(super) fn one_by_one(from: Number, op: Op, parts: &[Number]) -> [String; 2] {
    let form = |start: Number, parts: &[Number]| {
        join([start].iter().chain(parts), &format!(" {} ", op.sign()))
    };
    let after_first = if op == Op::Add { from + parts[0] } else { from - parts[0] };
    [form(from, parts), form(after_first, &parts[1..])]
}
