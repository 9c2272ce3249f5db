//! Running the engine against the console.

pub mod console;
mod dialogue;
mod narrate;
pub mod second_try;
pub mod sprint;
pub mod standings;
mod visit;

pub use crate::app::Mode;
pub use dialogue::Play;
pub use visit::Visit;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::exit::{Exit, Result};

/// The seed that was asked for, or else a fresh one from the system.
pub fn seed_or_random(seed: Option<u64>) -> Result<u64> {
    let random = || {
        SysRng
            .try_next_u64()
            .map_err(|error| Exit::Fault(format!("The system gave no random numbers: {error}.")))
    };
    seed.map_or_else(random, Ok)
}
