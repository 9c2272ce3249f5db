//! What a weak guess overlooked in the clues before it.

use super::candidates::Constraint;

/// The first of `facts` that rules `guess` out, as a clause.
pub(super) fn overlooked(facts: &[Constraint], guess: i64) -> Option<String> {
    let index = facts.iter().position(|fact| !fact.holds_for(guess))?;
    let told = match &facts[index] {
        Constraint::Within(range) if guess < *range.start() => {
            format!("ruled out every number below {}", range.start())
        }
        Constraint::Within(range) => format!("ruled out every number above {}", range.end()),
        hint => format!("said that {}", hint.to_string().to_lowercase().trim_end_matches('.')),
    };
    Some(format!("clue {} had already {told}", index + 1))
}
