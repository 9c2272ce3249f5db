//! How a sprint is scored, and how it takes keys.

use brain_games::Question;
use brain_games::engine::{Command, Round};

use crate::ui::console::Keystroke;

/// A point for each right answer. Where a blind one is right half the time, a miss costs one.
pub fn score(played: &[Round]) -> i32 {
    let points = |round: &Round| match (round.is_won(), round.question.description().is_yes_no()) {
        (true, _) => 1,
        (false, true) => -1,
        (false, false) => 0,
    };
    played.iter().map(points).sum()
}

/// An Enter out of habit, or the `es` of a `yes`, must not spoil the next question.
pub fn on_key(question: &Question, typed: &str) -> Keystroke {
    let (typed, is_yes_no) = (typed.trim().to_lowercase(), question.description().is_yes_no());
    match typed.as_str() {
        "" => Keystroke::Discard,
        start if Command::starts_with(start) => Keystroke::Keep,
        "y" | "n" if is_yes_no => Keystroke::Submit,
        _ if is_yes_no || typed.chars().all(char::is_alphabetic) => Keystroke::Discard,
        _ if question.check_answer(&typed).is_ok_and(|verdict| verdict.correct) => {
            Keystroke::Submit
        }
        _ => Keystroke::Keep,
    }
}
