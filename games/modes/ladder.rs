//! How far up the levels of a game a player has come. All of it follows from the games they played.

use std::time::Duration;

use crate::api::{Entry, Par};
use crate::engine::Round;

/// This many lost games in a row lead a step down.
const LOSSES_TO_STEP_DOWN: u32 = 2;

/// One player's game at one of the levels, finished or not.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub level: usize,
    pub rounds: u32,
    pub wins: u32,
    pub draws: u32,
    pub is_helped: bool,
    pub time: Duration,
    /// Its guesses, or its moves where those are counted.
    pub moves: u32,
    /// A daily's level is not the player's choice, so losing it says nothing of their rung.
    pub is_daily: bool,
}

impl Attempt {
    /// Nothing if no round was `played`.
    pub fn of(played: &[Round]) -> Option<Self> {
        let count =
            |is_one: fn(&Round) -> bool| played.iter().filter(|it| is_one(it)).count() as u32;
        Some(Self {
            level: played.first()?.question.settings().level(),
            rounds: played.len() as u32,
            wins: count(Round::is_won),
            draws: count(Round::is_drawn),
            is_helped: played.iter().any(Round::is_assisted),
            time: played.iter().map(|round| round.time).sum(),
            moves: played.iter().map(Round::effort).sum(),
            is_daily: false,
        })
    }

    pub fn is_won(&self) -> bool {
        self.wins == self.rounds
    }

    pub fn clears(&self, game: Entry) -> bool {
        self.is_won() && !self.is_helped && self.rounds >= game.description().rounds
    }

    /// The seconds or the moves that it took, and the par for as many rounds, if the game has one.
    /// Seconds are whole, as the player is shown them.
    pub fn beside_par(&self, game: Entry) -> Option<(u32, u32)> {
        let (taken, pars) = match game.description().par? {
            Par::Seconds(pars) => (self.time.as_secs() as u32, pars),
            Par::Moves(pars) => (self.moves, pars),
        };
        let par = u64::from(*pars.get(self.level - 1)?) * u64::from(self.rounds);
        Some((taken, par.div_ceil(game.description().rounds.into()) as u32))
    }

    pub fn is_within_par(&self, game: Entry) -> bool {
        self.beside_par(game).is_none_or(|(taken, par)| taken <= par)
    }
}

/// What has been won on a ladder. It follows from the best games alone, in any order.
#[derive(Clone, PartialEq)]
pub struct Marks {
    pub game: Entry,
    /// The highest level that has been cleared, or 0. That covers those below it.
    pub cleared: usize,
    /// For each level, whether it has been cleared within its par.
    pub stars: Vec<bool>,
}

impl Marks {
    pub fn of(game: Entry, attempts: impl IntoIterator<Item = Attempt>) -> Self {
        let stars = vec![false; game.description().levels.len()];
        let mut marks = Self { game, cleared: 0, stars };
        attempts.into_iter().for_each(|attempt| marks.add(attempt));
        marks
    }

    fn add(&mut self, attempt: Attempt) {
        if attempt.clears(self.game) {
            self.cleared = self.cleared.max(attempt.level);
            self.stars[attempt.level - 1] |= attempt.is_within_par(self.game);
        }
    }

    pub fn levels(&self) -> usize {
        self.stars.len()
    }

    pub fn star_count(&self) -> usize {
        self.stars.iter().filter(|&&has_star| has_star).count()
    }
}

#[derive(Clone)]
pub struct Ladder {
    pub marks: Marks,
    /// Nothing until play has shown where the player belongs.
    rung: Option<usize>,
    losses: u32,
}

impl Ladder {
    /// After these `attempts`, the oldest first.
    pub fn of(game: Entry, attempts: impl IntoIterator<Item = Attempt>) -> Self {
        let mut ladder = Self { marks: Marks::of(game, []), rung: None, losses: 0 };
        attempts.into_iter().for_each(|attempt| ladder.add(attempt));
        ladder
    }

    pub fn add(&mut self, attempt: Attempt) {
        let (game, level) = (self.marks.game, attempt.level);
        self.marks.add(attempt);
        if attempt.clears(game) && (self.rung.is_some() || !attempt.is_daily) {
            self.rung = self.rung.max(Some(self.above(level)));
        }
        // A loss above the rung was only a venture, and does not count.
        let is_own =
            !attempt.is_daily && level <= self.rung.unwrap_or(game.description().usual_level());
        if attempt.wins + attempt.draws == attempt.rounds {
            self.losses = 0;
        } else if is_own {
            let rung = *self.rung.get_or_insert(level);
            self.losses = (self.losses + 1) % LOSSES_TO_STEP_DOWN;
            self.rung = Some(if self.losses == 0 { (rung - 1).max(1) } else { rung });
        }
    }

    /// The level to play next. A newcomer's is the `first` that suits them.
    pub fn rung(&self, first: impl FnOnce() -> usize) -> usize {
        self.rung.unwrap_or_else(|| first().max(self.above(self.marks.cleared)))
    }

    /// Goes on from a `level` that the player has picked.
    pub fn stand_on(&mut self, level: usize) {
        if self.rung.replace(level) != Some(level) {
            self.losses = 0;
        }
    }

    fn above(&self, level: usize) -> usize {
        (level + 1).min(self.marks.levels())
    }
}
