//! One player's daily challenges and daily puzzles. The fields are the JSON of `stats daily`.

use brain_games::engine::Round;
use jiff::civil::Date;
use serde::Serialize;

use crate::name::Name;
use crate::store::{Bookmark, Day, Moment, Result, Store};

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
            let today = Day { date: now.date(), puzzle };
            let lately = store.dailies(&player, 7 * Self::WEEKS, today)?;
            let streak = store.daily_streak(&player, today, now)?;
            let days = lately.iter().filter_map(|it| Some(day_played(it.day()?, it))).collect();
            Ok(Series { streak: streak.days, finished: streak.finished, days })
        };
        Ok(Self { challenge: series(false)?, puzzle: series(true)?, player: Some(player) })
    }
}

fn day_played(day: Day, daily: &Bookmark) -> DayPlayed {
    let session = day.replay(&daily.inputs);
    let first = session.played().first().or(session.current()).filter(|_| day.puzzle);
    DayPlayed {
        date: day.date,
        game: first.map(|round| round.question.description().name),
        done: daily.done,
        right: session.played().iter().filter(|round| round.is_won()).count(),
        rounds: session.limits().rounds.unwrap_or_default() as usize,
        assisted: session.played().iter().any(Round::is_assisted),
        ms: daily.ms,
    }
}
