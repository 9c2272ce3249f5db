//! The node that a row's meaning stands for, such as `minus(Y, A)`.

use super::parser::{Parsed, Stop, stop};
use super::quantities::time_of;
use crate::api::blocks::Op;
use crate::maths::term::Term;
use crate::maths::time::{Clock, DAY, HOUR};

/// The terms that the slots of a row have taken.
#[derive(Clone, Default)]
pub(super) struct Slots(Vec<(char, Vec<Term>)>);

/// In an aside, the slot for the question's own arithmetic: one term, or a list of them.
pub(super) const IT: char = 'I';
pub(super) const ALL: char = 'E';

impl Slots {
    pub(super) fn set(&mut self, name: char, terms: Vec<Term>) {
        self.0.push((name, terms));
    }

    pub(super) fn get(&self, name: char) -> Option<&[Term]> {
        self.0.iter().find(|(slot, _)| *slot == name).map(|(_, terms)| &terms[..])
    }

    /// The term that `meaning` is, with these in its slots.
    pub(super) fn fill(&self, meaning: &'static str) -> Parsed<Term> {
        self.terms(&mut { meaning })?.pop().ok_or(Stop::Miss)
    }

    /// Reads terms with commas between them, up to a closing bracket.
    fn terms(&self, text: &mut &'static str) -> Parsed<Vec<Term>> {
        let mut terms = Vec::new();
        while !text.is_empty() && !text.starts_with(')') {
            let (name, rest) = text.split_at(text.find(['(', ')', ',']).unwrap_or(text.len()));
            *text = rest;
            match (name, name.as_bytes(), name.parse::<i64>()) {
                _ if rest.starts_with('(') => {
                    *text = &rest[1..];
                    terms.push(node(name, self.terms(text)?)?);
                    *text = &text[1..];
                }
                ("?", ..) => terms.push(Term::GAP),
                ("it", ..) => terms.extend_from_slice(self.get(IT).ok_or(Stop::Miss)?),
                ("all", ..) => terms.extend_from_slice(self.get(ALL).ok_or(Stop::Miss)?),
                (.., Ok(number)) => terms.push(number.into()),
                (_, &[slot], _) => {
                    terms.extend_from_slice(self.get(slot.into()).ok_or(Stop::Miss)?)
                }
                _ => panic!("{name} is nothing in a meaning"),
            }
            *text = text.trim_start_matches([',', ' ']);
        }
        Ok(terms)
    }
}

/// Arithmetic has nodes of its own. Any other name is a call, which `methods` works out.
fn node(name: &'static str, terms: Vec<Term>) -> Parsed<Term> {
    let in_turn =
        |op| terms.iter().cloned().reduce(|a, b| Term::operation(a, op, b)).ok_or(Stop::Miss);
    Ok(match (name, &terms[..]) {
        // `Find the sum: 3 + 4` has its sign already.
        ("sum" | "minus" | "product" | "divide" | "difference", [only]) => {
            let op = only.parts().map(|(_, op, _)| op).or(only.top_and_bottom().map(|_| Op::Div));
            let is_its_kind =
                op.is_some_and(|op| op.binds_tightly() == matches!(name, "product" | "divide"));
            is_its_kind.then(|| only.clone()).ok_or(Stop::Miss)?
        }
        ("sum", _) => in_turn(Op::Add)?,
        ("product", _) => in_turn(Op::Mul)?,
        ("minus", [_, _]) => in_turn(Op::Sub)?,
        ("divide", [_, _]) => in_turn(Op::Div)?,
        ("difference", [a, b]) if a.gaps() + b.gaps() > 0 => in_turn(Op::Sub)?,
        ("minus" | "divide", _) => return Err(Stop::Miss),
        ("fraction", [a, b]) => {
            match a.whole().zip(b.whole()).filter(|&(top, bottom)| top >= 0 && bottom > 0) {
                Some((top, bottom)) => Term::fraction(0, top, bottom),
                None => Term::Over(a.clone().into(), b.clone().into()),
            }
        }
        ("of", [a, b]) => Term::Of(a.clone().into(), b.clone().into()),
        ("power", [a, b]) => Term::Power(a.clone().into(), b.clone().into()),
        ("equal", [a, b]) => Term::equation(a.clone(), b.clone()),
        ("percent", [rate]) => Term::Percent(rate.clone().into()),
        ("root", [degree, inner]) => {
            Term::Root(degree.whole().ok_or(Stop::Miss)?, inner.clone().into())
        }
        ("up", [base, by]) => changed(base, Op::Add, by)?,
        ("down", [base, by]) => changed(base, Op::Sub, by)?,
        ("change", [from, to]) => {
            let (start, end) = from
                .quantity()
                .filter(|it| it.amount.top() > 0)
                .zip(to.quantity())
                .ok_or(Stop::Miss)?;
            let op = if start.apply(Op::Sub, end)?.amount.top() > 0 { Op::Sub } else { Op::Add };
            Term::equation(Term::Change(from.clone().into(), op, Term::GAP.into()), to.clone())
        }
        ("time", [time]) => Term::Time(time_of(time).ok_or(Stop::Miss)?),
        ("past" | "to", [minutes, hour]) => {
            let minutes = minutes.whole().filter(|it| (1..60).contains(it)).ok_or(Stop::Miss)?;
            let hour = time_of(hour).filter(|it| it.minutes % 60 == 0).ok_or(Stop::Miss)?;
            let time = hour.later(if name == "past" { minutes } else { -minutes });
            // A quarter to one is 12:45.
            Term::Time(if hour.clock == Clock::Unsaid && time.minutes < HOUR {
                time.later(DAY / 2)
            } else {
                time
            })
        }
        _ => Term::Call(name, terms),
    })
}

/// `base` after a rise or a fall, `by` an amount or a percentage.
fn changed(base: &Term, op: Op, by: &Term) -> Parsed<Term> {
    Ok(match by {
        Term::Percent(rate) => Term::Change(base.clone().into(), op, rate.clone()),
        Term::Number(number)
            if number.is_fraction()
                && (base.decimal().is_some() || matches!(base, Term::Measure(..))) =>
        {
            stop!(
                "That can be read in two ways. Write {sum} {by} of {left}, or {sum} {by}.",
                sum = format!("{base} {}", op.sign()),
                by,
                left = base
            )
        }
        _ => Term::operation(base.clone(), op, by.clone()),
    })
}
