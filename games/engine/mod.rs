//! The one loop that plays every game in every mode.
//!
//! A [`Session`] is handed each input with the time that has passed, and answers with an
//! [`Event`]. It draws nothing, saves nothing and reads no clock. A mode is no more than
//! its [`Limits`] and a [`Dealer`].

mod dealer;
mod limits;
mod round;
mod session;

pub(crate) use dealer::Recent;
pub use dealer::{Dealer, Deck};
pub use limits::Limits;
pub use round::Round;
pub use session::{Event, Outcome, Session};
