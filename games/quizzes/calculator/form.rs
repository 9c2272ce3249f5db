//! The ways in which a sum can be asked.

use super::teach;
use crate::api::blocks::Part;
use crate::api::{Hint, Skill, Verdict};
use crate::maths::expression::Expression;
use crate::text::{Refusal, tr};

const MOST_LINES: usize = 4;

/// One way of asking. The methods are those of [`Game`](crate::Game) with the same names.
pub(super) trait Form: Send + Sync {
    fn question_parts(&self) -> Vec<Part>;
    fn solution(&self) -> String;
    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal>;
    fn hint(&self) -> Result<Hint, Refusal>;
    fn explain(&self, wrong: Option<&str>) -> Vec<String>;

    fn answer_parts(&self) -> Vec<Part> {
        vec![Part::Unknown]
    }

    fn slips(&self) -> Vec<i64> {
        Vec::new()
    }

    fn topic(&self) -> Option<&'static str>;
    fn topic_flags(&self) -> String;
    fn skills(&self) -> Vec<Skill>;

    fn legend(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The `opening` lines, how to work out `sum`, and the `check` if there is room for it.
pub(super) fn by_way_of(mut opening: Vec<String>, sum: &Expression, check: String) -> Vec<String> {
    let working = teach::explain(sum, None);
    if opening.len() + working.len() <= MOST_LINES {
        opening.extend(working);
    } else {
        opening.push(tr!("That comes to {value}.", value = sum.value()));
    }
    opening.push(check);
    opening.truncate(MOST_LINES);
    opening
}
