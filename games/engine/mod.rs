//! The one loop that plays every game in every mode.
//!
//! A [`Session`] is handed each input with the time that has passed, and answers with an
//! [`Event`]. It draws nothing, saves nothing and reads no clock. Its questions come from a
//! [`Dealer`], and its [`Limits`] say when it ends.

mod dealer;
mod limits;
mod round;
mod session;

#[doc(hidden)]
pub use crate::text::Command;
pub(crate) use dealer::Recent;
pub use dealer::{Dealer, Deck};
pub use limits::Limits;
pub use round::Round;
pub use session::{Event, Outcome, Session};
