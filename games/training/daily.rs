//! The challenge that is the same for everyone on one date.

use crate::balance::Balance;
use crate::calculator::Calculator;
use crate::even::Even;
use crate::gcd::Gcd;
use crate::guess::Guess;
use crate::mastermind::Mastermind;
use crate::prime::Prime;
use crate::progression::Progression;
use crate::{Entry, Question, Rng};

/// Not the catalogue, since a ninth game must not change what a date deals.
const COURSE: [(Entry, &str); 8] = [
    (Entry::of::<Balance>(), "medium"),
    (Entry::of::<Calculator>(), "medium"),
    (Entry::of::<Even>(), "medium"),
    (Entry::of::<Gcd>(), "medium"),
    (Entry::of::<Prime>(), "medium"),
    (Entry::of::<Progression>(), "medium"),
    (Entry::of::<Guess>(), "medium"),
    (Entry::of::<Mastermind>(), "classic"),
];
/// Keeps the days apart from the small numbers that people give as `--seed`.
const DAY_ZERO: u64 = u64::from_be_bytes(*b"daily\0\0\0");

/// The questions of `day`, which is counted from 1970-01-01.
pub fn daily(day: i64) -> Vec<Question> {
    let mut rng = Rng::new(DAY_ZERO.wrapping_add_signed(day));
    let deal = |(game, level): (Entry, &str)| {
        game.settings().with_level(level).expect("a level is never taken away").deal(&mut rng)
    };
    COURSE.map(deal).into()
}
