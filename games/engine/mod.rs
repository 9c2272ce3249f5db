//! The one loop that plays every game in every mode.
//!
//! A [`Session`] is handed each input with the time that has passed. [`Session::step`] answers with
//! what to save and what to show, and [`Session::submit`] with just the [`Event`] that came of it.
//! It draws nothing, saves nothing and reads no clock. Its questions come from a [`Dealer`], and
//! its [`Terms`] say when it ends and how it is marked.

mod dealer;
mod event;
mod marking;
mod outcome;
mod pace;
mod ranks;
mod round;
mod score;
mod session;
mod step;
mod terms;

pub use crate::api::Ranking;
pub use dealer::{Dealer, Deck};
pub use event::Event;
pub use marking::{Mark, Marking};
pub use outcome::Outcome;
pub use pace::{Keystroke, Pace};
pub use ranks::{Leaderboard, Ranks, Score, Unranked, WhyUnranked};
pub use round::Round;
pub use session::{Progress, Session};
pub use step::{Input, Step};
pub use terms::{Limits, Terms, Verdicts};
