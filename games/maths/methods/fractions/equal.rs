//! Two equal fractions, with a number missing: `6/8 = ?/4`.

use num_integer::gcd;

use super::of_a_wrong_value;
use super::written::Written;
use crate::api::Skill;
use crate::api::Verdict;
use crate::api::blocks::Op;
use crate::maths::answer::Answer;
use crate::maths::exact::Exact;
use crate::maths::methods::Lesson;
use crate::maths::operation::Side;
use crate::maths::problem::Problem;
use crate::text::{Refusal, msg, refuse, tr, translated};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Top,
    Bottom,
}

struct Equal {
    known: Written,
    missing: Gap,
    /// The number that the second fraction does show.
    shown: i64,
}

/// With a whole number across the stroke, the gap is a top or a bottom.
pub(crate) fn teach(problem: &Problem) -> Option<Box<dyn Lesson>> {
    let sum = problem.missing().filter(|it| it.op == Op::Div)?;
    let (shown, known) = (
        Written::of(sum.known).filter(|it| it.is_whole())?.whole,
        Written::of(sum.result)?.improper(),
    );
    let equal = Equal {
        known,
        shown,
        missing: if sum.hidden == Side::Left { Gap::Top } else { Gap::Bottom },
    };
    let (from, other) = equal.known_sides();
    (other * shown % from == 0).then(|| Box::new(equal) as _)
}

impl Equal {
    fn value(&self) -> i64 {
        let (from, other) = self.known_sides();
        other * self.shown / from
    }

    fn needs_simplifying(&self) -> bool {
        let from = self.known_sides().0;
        from % self.shown != 0 && self.shown % from != 0
    }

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

    fn name_slip(&self, given: Exact) -> Option<String> {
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
}

impl Lesson for Equal {
    fn answer(&self) -> Answer {
        self.value().into()
    }

    fn judge(&self, typed: &str) -> Result<Verdict, Refusal> {
        if typed.contains('/') {
            refuse!("Type just the missing number, not the whole fraction.");
        }
        Verdict::of_number(typed, self.value())
    }

    fn hint(&self) -> String {
        translated(match self.missing {
            _ if self.needs_simplifying() => {
                msg!("Simplify the first fraction, then multiply its top and bottom by one number.")
            }
            Gap::Top => msg!("What was the bottom multiplied or divided by? Do that to the top."),
            Gap::Bottom => {
                msg!("What was the top multiplied or divided by? Do that to the bottom.")
            }
        })
    }

    fn working(&self) -> Vec<String> {
        let ((mut from, mut other), to) = (self.known_sides(), self.shown);
        let mut lines = Vec::new();
        if self.needs_simplifying() {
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

    fn slip(&self, wrong: &str) -> Vec<String> {
        Vec::from_iter(of_a_wrong_value(self, wrong, |given| self.name_slip(given)))
    }

    fn topic(&self) -> Option<&'static str> {
        Some(msg!("equal fractions"))
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(if self.shown % self.known_sides().0 == 0 {
            msg!("making an equal fraction")
        } else {
            msg!("simplifying a fraction")
        })]
    }
}
