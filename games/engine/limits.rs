//! When a game ends, and who takes turns in it.

use std::time::Duration;

/// The shape of one game. The default is three rounds that one player must all win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// How many rounds; in a quiz, for each player. None plays until something else ends it.
    pub rounds: Option<u32>,
    /// Whether a lost round ends the game.
    pub ends_on_miss: bool,
    /// A countdown for the whole game.
    pub time: Option<Duration>,
    /// How many players take turns.
    pub players: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { rounds: Some(3), ends_on_miss: true, time: None, players: 1 }
    }
}

impl Limits {
    /// Play goes on after a miss, for this many rounds or without end.
    pub fn forgiving(rounds: Option<u32>) -> Self {
        Self { rounds, ends_on_miss: false, ..Self::default() }
    }
}
