//! The rules of eight brain games, and the engine that plays them.
//!
//! Nothing here touches a terminal, a file, a clock or the system's randomness: a front
//! end supplies a seed, the inputs and the time.
//!
//! ```
//! use std::time::Duration;
//!
//! use brain_games::engine::{Deck, Event, Limits, Outcome, Session};
//!
//! let gcd = brain_games::find("gcd").expect("gcd is in the catalogue");
//! let deck = Deck::new([gcd.settings().with_level("easy")?], 7);
//! let mut session = Session::new(deck, Limits::default());
//!
//! assert!(matches!(session.submit("pass", Duration::ZERO), Event::Refused(_)));
//! while let Some(round) = session.current() {
//!     let answer = round.question.solution();
//!     session.submit(&answer, Duration::from_secs(2));
//! }
//! assert_eq!(session.played().len(), 3);
//! assert_eq!(session.outcome(), Some(Outcome::Won));
//! # Ok::<(), brain_games::Refusal>(())
//! ```
//!
//! For a game of your own, implement [`Game`] and deal from [`Entry::of`] it.

#![warn(missing_docs)]

pub mod engine;

mod description;
mod entry;
mod expression;
mod game;
mod moves;
mod option;
mod refusal;
mod review;
mod rng;
mod settings;

mod balance;
mod calculator;
mod even;
mod gcd;
mod guess;
mod prime;
mod progression;

// Public for the program only: these may change in any release.
#[doc(hidden)]
pub mod mastermind;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod training;
#[doc(hidden)]
pub mod typed;
#[doc(hidden)]
pub use calculator::timed_drill;

pub use description::{Description, Kind, Level, Secret};
pub use entry::{Entry, Question};
pub use game::{Game, Skill};
pub use moves::{Hint, Move, Verdict};
pub use option::{GameOption, Takes};
pub use refusal::Refusal;
pub use rng::Rng;
pub use settings::Settings;

/// Every game, in menu order.
pub static CATALOGUE: &[Entry] = &[
    Entry::of::<balance::Balance>(),
    Entry::of::<calculator::Calculator>(),
    Entry::of::<even::Even>(),
    Entry::of::<gcd::Gcd>(),
    Entry::of::<prime::Prime>(),
    Entry::of::<progression::Progression>(),
    Entry::of::<guess::Guess>(),
    Entry::of::<mastermind::Mastermind>(),
];

/// The game with this name or alias, in upper or lower case.
pub fn find(name: &str) -> Option<Entry> {
    CATALOGUE.iter().copied().find(|game| {
        let mut names = game.description().aliases.iter().copied().chain([game.name()]);
        names.any(|known| known.eq_ignore_ascii_case(name))
    })
}
