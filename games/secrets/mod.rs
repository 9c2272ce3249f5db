//! The games of guesses and clues, and the review that they share.

pub(crate) mod guess;
#[doc(hidden)]
pub mod mastermind;
mod review;
