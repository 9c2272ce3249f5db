//! The [`Game`] trait, and the values that it speaks in.

pub mod blocks;
mod description;
mod entry;
mod game;
mod moves;
mod option;
mod rng;
mod settings;
mod skill;

pub use description::{Chance, Description, Kind, Level, Secret};
pub use entry::{Entry, Question};
pub use game::Game;
pub use moves::{Hint, Move, Verdict};
pub use option::{GameOption, Takes};
pub use rng::Rng;
pub use settings::{Origin, Settings};
pub use skill::Skill;
