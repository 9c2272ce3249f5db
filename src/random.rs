//! The system's randomness, which the library never draws on by itself.

use brain_games::modes::Seed;
use brain_games::text::tr;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::exit::{Exit, Result};

pub fn number() -> Result<u64> {
    let drawn = SysRng.try_next_u64();
    drawn.map_err(|error| Exit::Fault(tr!("The system gave no random numbers: {error}.", error)))
}

/// The seed that was asked for, or else a fresh one.
pub fn seed(chosen: Option<u64>) -> Result<Seed> {
    chosen.map_or_else(|| number().map(Seed::Fresh), |seed| Ok(Seed::Chosen(seed)))
}
