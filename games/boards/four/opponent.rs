//! How the program plays at each level.

use super::advice::{self, FORESIGHT, QUICK, THOROUGH};
use super::bits::{ACROSS, Squares, UP, gaps, gaps_along};
use super::book;
use super::position::{Column, Outcome, Position};
use super::solver::Solver;
use crate::api::Rng;

/// Until there are this many stones, every level varies its play enough that no line keeps winning.
const OPENING: i32 = 4;
const OPENING_WHIM: i64 = 150;

pub(super) struct Opponent {
    /// How often in a hundred it sees no line at all.
    absence: u8,
    /// How often in a hundred it sees no slanting line, as people often do not.
    slant_blindness: u8,
    /// How many of its own moves it looks ahead. With none, it only wins or blocks at once.
    foresight: i32,
    /// The most that chance adds to the promise of a column.
    whim: i64,
    /// Its budget for proving who wins.
    nodes: u64,
}

const fn careless(absence: u8, slant_blindness: u8, foresight: i32, whim: i64) -> Opponent {
    Opponent { absence, slant_blindness, foresight, whim, nodes: 0 }
}

const fn careful(foresight: i32, whim: i64, nodes: u64) -> Opponent {
    Opponent { absence: 0, slant_blindness: 0, foresight, whim, nodes }
}

pub(super) const LEVELS: [Opponent; 10] = [
    careless(75, 100, 0, 3000),
    careless(40, 80, 0, 1000),
    careless(12, 45, 0, 600),
    careless(0, 22, 1, 350),
    careless(0, 6, 2, 200),
    careful(3, 80, 0),
    careful(4, 50, 2_000),
    careful(FORESIGHT, 30, 40_000),
    careful(FORESIGHT, 20, QUICK),
    careful(FORESIGHT, 80, THOROUGH),
];

impl Opponent {
    /// Only the top level has the book.
    pub(super) fn is_the_best(&self) -> bool {
        self.nodes == THOROUGH
    }

    pub(super) fn choose(&self, position: Position, rng: &mut Rng) -> Column {
        let promise = Solver::with_budget(0).promise(position);
        let mut columns = Vec::from_iter(position.columns());
        let whim = self.whim.max(if position.stones() < OPENING { OPENING_WHIM } else { 0 });
        columns.sort_by_cached_key(|it| -(promise[it.0] as i64) - rng.between(0..=whim));

        let (is_absent, is_blind) = (rng.chance(self.absence), rng.chance(self.slant_blindness));
        let seen = |stones: Squares| match (is_absent, is_blind) {
            (true, _) => 0,
            (_, true) => gaps_along(stones, UP) | gaps_along(stones, ACROSS),
            _ => gaps(stones),
        };
        let mut urgent =
            [position.own, position.theirs()].map(|it| seen(it) & position.playable()).into_iter();
        if let Some(squares) = urgent.find(|&squares| squares != 0) {
            return Column::of(squares);
        }
        match self.is_the_best().then(|| book::look_up(position)).flatten() {
            _ if is_absent || is_blind => columns[0],
            Some((column, Outcome::Win | Outcome::Draw)) => column,
            // Every column loses, so there is nothing to prove.
            Some((_, Outcome::Loss)) => advice::search(position, columns, self.foresight, 0).0,
            None => advice::search(position, columns, self.foresight, self.nodes).0,
        }
    }
}
