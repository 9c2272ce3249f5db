//! The one way in which the rules say no.

use std::fmt;

/// Why some text is not an answer, a question or a setting, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(String);

impl Refusal {
    /// A refusal whose `reason` says what was wrong and what to type instead.
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// Returns a [`Refusal`] with a reason that is translated as by `tr!`.
macro_rules! refuse {
    ($($reason:tt)+) => {
        return Err($crate::text::Refusal::new($crate::tr!($($reason)+)))
    };
}
pub(crate) use refuse;
