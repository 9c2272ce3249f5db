//! The [`Game`] trait, and the values that it speaks in.

pub mod blocks;
mod chance;
mod description;
mod entry;
mod game;
mod moves;
mod option;
mod origin;
mod rng;
mod settings;
mod skill;

pub use chance::Chance;
pub use description::{Description, Kind, Level, Secret};
pub use entry::{Entry, Question};
pub use game::Game;
pub use moves::{Hint, Move, Verdict};
pub use option::{GameOption, Takes};
pub use origin::Origin;
pub use rng::Rng;
pub use settings::Settings;
pub use skill::Skill;
