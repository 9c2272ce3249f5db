//! The rules of the brain games, and the engine that plays them.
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
//! For a game of your own, implement [`Game`] and deal from [`Entry::of`] it. It can show
//! a board of its own in [`blocks`].
//!
//! [`coach`], [`modes`], [`training`], [`mastermind`], [`equation`], [`target`], [`sudoku`], [`four`], [`span`] and [`text`] are what the program is made of. They may
//! change in any release.

#![warn(missing_docs)]

mod api;
mod boards;
pub mod engine;
mod explain;
mod grids;
mod maths;
mod memory;
mod puzzles;
#[allow(missing_docs)]
mod school;

/// The games that give several guesses at a secret.
mod secrets {
    pub mod equation;
    pub(crate) mod guess;
    #[allow(missing_docs)]
    pub mod mastermind;
    mod review;
}

/// The games that give one try at a question.
mod quizzes {
    pub(crate) mod balance;
    pub(crate) mod calculator;
    pub(crate) mod decimals;
    pub(crate) mod even;
    pub(crate) mod fractions;
    pub(crate) mod gcd;
    pub(crate) mod percent;
    pub(crate) mod prime;
    pub(crate) mod progression;
    pub(crate) mod sequence;
}

pub use api::{
    Answering, Chance, Description, Entry, Game, GameOption, Genre, Hint, Key, Level, Move, Origin,
    Par, Question, Ranking, Rng, Secret, Settings, Sheet, Skill, Takes, Teaching, Turns, Verdict,
    blocks,
};
pub use explain::{Bar, Explanation, Method, Said, Tutorial, after_a_miss, explain};
pub use text::{Command, Refusal};

// These are public for the program, and the front page says that they may change.
#[allow(missing_docs)]
pub mod coach;
#[allow(missing_docs)]
pub mod modes;
#[allow(missing_docs)]
pub mod text;
#[allow(missing_docs)]
pub mod training;
pub use {
    boards::four,
    grids::sudoku,
    memory::span,
    puzzles::target,
    quizzes::calculator::{only_topic_of, standard_sprint},
    secrets::{equation, mastermind},
};

/// The game whose levels are the school years.
pub const SCHOOL: Entry = school::School::ENTRY;

/// Every game, in menu order.
pub static CATALOGUE: &[Entry] = &[
    Entry::of::<quizzes::balance::Balance>(),
    Entry::of::<quizzes::calculator::Calculator>(),
    Entry::of::<quizzes::even::Even>(),
    Entry::of::<quizzes::gcd::Gcd>(),
    Entry::of::<quizzes::prime::Prime>(),
    Entry::of::<quizzes::progression::Progression>(),
    Entry::of::<secrets::guess::Guess>(),
    Entry::of::<secrets::mastermind::Mastermind>(),
    Entry::of::<quizzes::fractions::Fractions>(),
    Entry::of::<quizzes::decimals::Decimals>(),
    Entry::of::<quizzes::percent::Percent>(),
    Entry::of::<quizzes::sequence::Sequence>(),
    Entry::of::<secrets::mastermind::Bulls>(),
    Entry::of::<puzzles::target::Target>(),
    Entry::of::<secrets::equation::Equation>(),
    Entry::of::<grids::cages::Cages>(),
    Entry::of::<grids::sudoku::Sudoku>(),
    Entry::of::<grids::binary::Binary>(),
    Entry::of::<grids::queens::Queens>(),
    Entry::of::<memory::digits::Digits>(),
    Entry::of::<memory::path::Path>(),
    Entry::of::<memory::flash::Flash>(),
    Entry::of::<memory::nback::NBack>(),
    Entry::of::<memory::arrows::Arrows>(),
    Entry::of::<boards::four::Four>(),
    Entry::of::<boards::slide::Slide>(),
    SCHOOL,
];

/// The game with this name or alias, in upper or lower case.
pub fn find(name: &str) -> Option<Entry> {
    CATALOGUE.iter().copied().find(|game| {
        let mut names = game.description().aliases.iter().copied().chain([game.name()]);
        names.any(|known| known.eq_ignore_ascii_case(name))
    })
}
