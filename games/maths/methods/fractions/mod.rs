//! Fractions of amounts, equal fractions, and the four operations on fractions.

pub(crate) mod bars;
pub(super) mod equal;
pub(super) mod lesson;
mod method;
pub(super) mod missing;
pub(super) mod share;
mod slip;
pub(crate) mod sum;
pub(crate) mod written;

use super::Lesson;
use crate::maths::exact::Exact;
use crate::maths::typed::{self, Wanted};

/// What `name` says of the value that was `typed`, unless that is the answer to the `lesson`.
fn of_a_wrong_value<T>(
    lesson: &impl Lesson,
    typed: &str,
    name: impl Fn(Exact) -> Option<T>,
) -> Option<T> {
    let given = typed::read(typed, Wanted::AnyNumber)?.value;
    name(given).filter(|_| Some(given) != lesson.answer().figure())
}
