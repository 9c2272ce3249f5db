//! The games of guesses and clues, and the review that they share.

pub(crate) mod guess;
#[allow(missing_docs)]
pub mod mastermind;
mod review;
