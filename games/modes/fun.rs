//! A sitting for fun: a few short games of different kinds, those that were left longest first.

use crate::CATALOGUE;
use crate::api::{Description, Entry, Genre, Par};

pub const USUAL_MINUTES: u32 = 5;

/// Which games will do for one part of a sitting, and the seconds that it is planned to take.
type Course = (fn(&Description) -> bool, u32);

const NUMBERS: Course = (|game| game.genre == Genre::Numbers, 30);
const COURSES: [Course; 5] = [
    NUMBERS,
    (|game| game.genre == Genre::Memory, 60),
    NUMBERS,
    (|game| game.genre == Genre::Attention, 60),
    (|game| game.rounds == 1 && game.is_shared(), 120),
];

/// No game of a sitting should take much longer than this many seconds.
const LONGEST: u16 = 180;
const SECONDS_A_MOVE: u16 = 8;

/// The games for this many `minutes`. `last_played` gives any number that grows with the date.
pub fn plan(minutes: u32, last_played: impl Fn(Entry) -> Option<i64>) -> Vec<Entry> {
    let mut waiting = CATALOGUE.to_vec();
    waiting.sort_by_cached_key(|&game| last_played(game));
    let (mut games, mut seconds) = (Vec::new(), 0);
    for (suits, length) in COURSES.into_iter().cycle() {
        let Some(at) = waiting.iter().position(|game| suits(game.description())) else { break };
        if seconds >= 60 * minutes {
            break;
        }
        games.push(waiting[at]);
        waiting[at..].rotate_left(1);
        seconds += length;
    }
    games
}

/// The player's `rung`, or for a puzzle that would be long there, the highest level that is not.
pub fn level(game: Entry, rung: usize) -> usize {
    let is_short = |&level: &usize| match game.description().par {
        Some(Par::Seconds(pars)) => pars[level - 1] <= LONGEST,
        Some(Par::Moves(pars)) => pars[level - 1] * SECONDS_A_MOVE <= LONGEST,
        None => true,
    };
    (1..=rung).rfind(is_short).unwrap_or(1)
}
