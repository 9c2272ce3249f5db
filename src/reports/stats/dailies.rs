//! One player's daily challenges and daily puzzles. The fields are the JSON of `stats daily`.

use brain_games::engine::Round;
use jiff::civil::Date;
use serde::Serialize;

use crate::name::Name;
use crate::store::{Daily, Moment, Result, Store, day_number};

#[derive(Default, Serialize)]
pub struct Dailies {
    pub player: Option<Name>,
    pub challenge: Series,
    pub puzzle: Series,
}

#[derive(Default, Serialize)]
pub struct Series {
    pub streak: usize,
    /// How many have ever been finished.
    pub finished: usize,
    /// The tries of the last weeks, the latest first.
    pub days: Vec<DayPlayed>,
}

#[derive(Serialize)]
pub struct DayPlayed {
    pub date: Date,
    /// The game of a puzzle.
    pub game: Option<&'static str>,
    pub done: bool,
    pub right: usize,
    pub rounds: usize,
    pub assisted: bool,
    pub ms: u32,
}

impl Dailies {
    /// So many weeks are listed, this one included.
    pub const WEEKS: i64 = 5;

    pub fn read(store: &Store, player: Name, now: Moment) -> Result<Self> {
        let series = |puzzle| {
            let tries = store.dailies(&player, now.date(), puzzle)?;
            let lately =
                tries.iter().take_while(|it| now.day() - day_number(it.date) < 7 * Self::WEEKS);
            Ok(Series {
                streak: Daily::streak(&tries, now),
                finished: tries.iter().filter(|it| it.done).count(),
                days: lately.map(day_played).collect(),
            })
        };
        Ok(Self { challenge: series(false)?, puzzle: series(true)?, player: Some(player) })
    }
}

fn day_played(daily: &Daily) -> DayPlayed {
    let session = daily.replay();
    let first = session.played().first().or(session.current()).filter(|_| daily.puzzle);
    DayPlayed {
        date: daily.date,
        game: first.map(|round| round.question.description().name),
        done: daily.done,
        right: session.played().iter().filter(|round| round.is_won()).count(),
        rounds: session.limits().rounds.unwrap_or_default() as usize,
        assisted: session.played().iter().any(Round::is_assisted),
        ms: daily.ms,
    }
}
