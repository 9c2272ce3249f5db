//! The quizzes that everyone trains.

use crate::api::Entry;
use crate::quizzes::{balance, calculator, even, gcd, prime, progression};

/// Training starts with these. Any other quiz joins once the player has played it, since a child
/// may not have met its topic yet.
pub const STAPLES: [Entry; 6] = [
    Entry::of::<balance::Balance>(),
    Entry::of::<calculator::Calculator>(),
    Entry::of::<even::Even>(),
    Entry::of::<gcd::Gcd>(),
    Entry::of::<prime::Prime>(),
    Entry::of::<progression::Progression>(),
];
