//! Two equal fractions, with a number missing: `6/8 = ?/4`.

use num_integer::gcd;

use super::Form;
use super::written::Written;
use crate::api::Verdict;
use crate::api::blocks::Part;
use crate::numbers::exact::Exact;
use crate::text::{Refusal, refuse};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    Top,
    Bottom,
}

pub(super) struct Equal {
    pub(super) known: Written,
    pub(super) missing: Gap,
    /// The number that the second fraction does show.
    pub(super) shown: i64,
}

impl Equal {
    /// Puts a top and a bottom in order: first the side that the second fraction shows, then the
    /// missing side.
    fn sides<T>(&self, top: T, bottom: T) -> (T, T) {
        match self.missing {
            Gap::Top => (bottom, top),
            Gap::Bottom => (top, bottom),
        }
    }

    fn known_sides(&self) -> (i64, i64) {
        self.sides(self.known.top, self.known.bottom)
    }
}

impl Form for Equal {
    fn parts(&self) -> Vec<Part> {
        let (top, bottom) = self.sides(Part::Number(self.shown), Part::Unknown);
        vec![self.known.as_part(), Part::Equals, Part::Fraction(top.into(), bottom.into())]
    }

    fn value(&self) -> Exact {
        let (from, other) = self.known_sides();
        Exact::fraction(other * self.shown, from).expect("the known fraction has no 0")
    }

    fn judge(&self, typed: &str) -> Result<Verdict, Refusal> {
        if typed.contains('/') {
            refuse!("Type just the missing number, not the whole fraction.");
        }
        Verdict::of_number(typed, self.value().top())
    }

    fn hint(&self) -> &'static str {
        let from = self.known_sides().0;
        match self.missing {
            _ if from % self.shown != 0 && self.shown % from != 0 => {
                "Simplify the first fraction, then multiply its top and bottom by one number."
            }
            Gap::Top => "What was the bottom multiplied or divided by? Do that to the top.",
            Gap::Bottom => "What was the top multiplied or divided by? Do that to the bottom.",
        }
    }

    fn method(&self) -> Vec<String> {
        let ((mut from, mut other), to) = (self.known_sides(), self.shown);
        let mut lines = Vec::new();
        if from % to != 0 && to % from != 0 {
            let (known, shared) = (self.known, gcd(from, other));
            let simpler = Written::fraction(known.top / shared, known.bottom / shared);
            lines.push(format!("First divide top and bottom by {shared}: {known} = {simpler}."));
            (from, other) = (from / shared, other / shared);
        }
        let (done, sign, by) =
            if to >= from { ("multiplied", '×', to / from) } else { ("divided", '÷', from / to) };
        let (shown, missing) = self.sides("top", "bottom");
        lines.push(format!("The {shown} is {done} by {by}: {from} {sign} {by} = {to}."));
        lines
            .push(format!("Do the same to the {missing}: {other} {sign} {by} = {}.", self.value()));
        lines
    }

    fn slip(&self, given: Exact) -> Option<String> {
        let ((from, other), to) = (self.known_sides(), self.shown);
        let (shown, missing) = self.sides("top", "bottom");
        let is = |number: i64| given == number.into();
        Some(if is(other) {
            format!("The {shown} has changed, so the {missing} must change too.")
        } else if is(other + to - from) && to > from {
            format!("Adding {} to top and bottom changes a fraction's size.", to - from)
        } else if is(other + to - from) {
            format!("Taking {} from top and bottom changes a fraction's size.", from - to)
        } else if to % from == 0 && is(to / from) {
            format!("{given} is what to multiply by, so there is one more step.")
        } else {
            return None;
        })
    }

    fn topic(&self) -> &'static str {
        "equal fractions"
    }

    fn skill(&self) -> &'static str {
        if self.shown % self.known_sides().0 == 0 {
            "making an equal fraction"
        } else {
            "simplifying a fraction"
        }
    }
}
