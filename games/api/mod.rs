//! The [`Game`] trait, and the values that it speaks in.

pub mod blocks;
mod description;
mod entry;
mod game;
mod moves;
mod option;
mod play;
mod rng;
mod settings;
mod skill;

pub use description::{Chance, Description, Level, Secret};
pub use entry::{Entry, Question};
pub use game::{Game, Teaching};
pub use moves::{Hint, Move, Sheet, Verdict};
pub use option::{GameOption, Takes};
pub use play::{Answering, Genre, Key, Par, Ranking, Turns};
pub use rng::Rng;
pub use settings::{Origin, Settings};
pub use skill::Skill;
