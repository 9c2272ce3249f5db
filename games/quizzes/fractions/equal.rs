//! Two equal fractions, with a number missing: `6/8 = ?/4`.

use num_integer::gcd;

use super::Form;
use super::written::Written;
use crate::api::Verdict;
use crate::api::blocks::Part;
use crate::maths::exact::Exact;
use crate::text::{Refusal, msg, refuse, tr};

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
                msg!("Simplify the first fraction, then multiply its top and bottom by one number.")
            }
            Gap::Top => msg!("What was the bottom multiplied or divided by? Do that to the top."),
            Gap::Bottom => {
                msg!("What was the top multiplied or divided by? Do that to the bottom.")
            }
        }
    }

    fn method(&self) -> Vec<String> {
        let ((mut from, mut other), to) = (self.known_sides(), self.shown);
        let mut lines = Vec::new();
        if from % to != 0 && to % from != 0 {
            let (known, shared) = (self.known, gcd(from, other));
            let simpler = Written::fraction(known.top / shared, known.bottom / shared);
            lines.push(tr!(
                "First divide top and bottom by {shared}: {known} = {simpler}.",
                shared,
                known,
                simpler
            ));
            (from, other) = (from / shared, other / shared);
        }
        let (sign, by) = if to >= from { ('×', to / from) } else { ('÷', from / to) };
        let (step, same) = (
            format!("{from} {sign} {by} = {to}"),
            format!("{other} {sign} {by} = {}", self.value()),
        );
        lines.push(match (self.missing, to >= from) {
            (Gap::Top, true) => tr!("The bottom is multiplied by {by}: {step}.", by, step),
            (Gap::Top, false) => tr!("The bottom is divided by {by}: {step}.", by, step),
            (Gap::Bottom, true) => tr!("The top is multiplied by {by}: {step}.", by, step),
            (Gap::Bottom, false) => tr!("The top is divided by {by}: {step}.", by, step),
        });
        lines.push(match self.missing {
            Gap::Top => tr!("Do the same to the top: {same}.", same),
            Gap::Bottom => tr!("Do the same to the bottom: {same}.", same),
        });
        lines
    }

    fn slip(&self, given: Exact) -> Option<String> {
        let ((from, other), to) = (self.known_sides(), self.shown);

        let is = |number: i64| given == number.into();
        Some(if is(other) && self.missing == Gap::Top {
            tr!("The bottom has changed, so the top must change too.")
        } else if is(other) {
            tr!("The top has changed, so the bottom must change too.")
        } else if is(other + to - from) && to > from {
            tr!("Adding {number} to top and bottom changes a fraction's size.", number = to - from)
        } else if is(other + to - from) {
            tr!(
                "Taking {number} from top and bottom changes a fraction's size.",
                number = from - to
            )
        } else if to % from == 0 && is(to / from) {
            tr!("{given} is what to multiply by, so there is one more step.", given)
        } else {
            return None;
        })
    }

    fn topic(&self) -> &'static str {
        msg!("equal fractions")
    }

    fn skill(&self) -> &'static str {
        if self.shown % self.known_sides().0 == 0 {
            msg!("making an equal fraction")
        } else {
            msg!("simplifying a fraction")
        }
    }
}
