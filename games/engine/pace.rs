//! When what is being typed becomes an answer.

use crate::api::Question;
use crate::text::{Command, typed};

/// How a front end that sees each key takes answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Only Enter gives an answer.
    ByEnter,
    /// A right answer, or the first letter of yes or no, needs no Enter.
    AsTyped,
    /// The letter of a choice needs no Enter. A value that is typed does.
    OneKey,
}

/// What to do with the text that has been typed so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    /// Wait for more.
    Keep,
    /// Take it as the answer.
    Submit,
    /// Throw it away.
    Discard,
}

impl Pace {
    /// `before` is the question that came before this one.
    pub fn on_key(self, question: &Question, before: Option<&Question>, typed: &str) -> Keystroke {
        match self {
            Self::ByEnter => Keystroke::Keep,
            Self::OneKey if question.choice(typed).is_some() => Keystroke::Submit,
            Self::OneKey if !typed.is_empty() && Command::starts_with(typed) => Keystroke::Keep,
            Self::OneKey
                if typed::starts_a_number(typed) && !question.description().is_yes_no() =>
            {
                Keystroke::Keep
            }
            Self::OneKey => Keystroke::Discard,
            Self::AsTyped => as_typed(question, before, &typed.trim().to_lowercase()),
        }
    }
}

/// An answer is taken as soon as it is right, so the player may still be typing it when the next
/// question appears. Those keys, such as the `es` of `yes`, are discarded.
fn as_typed(question: &Question, before: Option<&Question>, typed: &str) -> Keystroke {
    let is_yes_no = question.description().is_yes_no();
    // A left-over `/12` could also be `/1` and then a new answer that starts with 2. It is taken
    // as one bottom number if the question before had it.
    let is_a_bottom = |tail: &str| {
        tail.len() <= "/4".len() || before.is_some_and(|it| it.question().contains(tail))
    };
    let takes_a_word = || question.solution().starts_with(char::is_alphabetic);
    match typed {
        "" | "%" => Keystroke::Discard,
        // If the answer was 3 and the player went on to type `3/4`, the `/4` is left over. It is
        // discarded at the next key.
        tail if tail.starts_with('/') && !is_a_bottom(tail) => Keystroke::Discard,
        letter
            if is_yes_no && letter.chars().count() == 1 && typed::yes_or_no(letter).is_some() =>
        {
            Keystroke::Submit
        }
        start if Command::starts_with(start) => Keystroke::Keep,
        _ if is_yes_no || typed.chars().all(char::is_alphabetic) && !takes_a_word() => {
            Keystroke::Discard
        }
        _ if question.check_answer(&typed::for_the_rules(typed)).is_ok_and(|it| it.correct) => {
            Keystroke::Submit
        }
        _ => Keystroke::Keep,
    }
}
