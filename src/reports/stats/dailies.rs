//! One player's daily challenges and daily puzzles. The fields are the JSON of `stats daily`.

use std::collections::HashMap;

use brain_games::modes::Attempt;
use brain_games::training;
use jiff::civil::Date;
use serde::Serialize;

use crate::name::Name;
use crate::store::{Bookmark, Day, Moment, Result, Store, Streak, milliseconds};

const LONGEST_SITTING_MS: i64 = 6 * 60 * 60 * 1000;

#[derive(Default, Serialize)]
pub struct Dailies {
    pub player: Option<Name>,
    pub challenge: Series,
    pub puzzle: Series,
    /// The longer of the two series' best.
    pub best_streak: usize,
    /// Every daily puzzle that has been finished, by game.
    pub games: Vec<GamePlayed>,
}

#[derive(Serialize)]
pub struct GamePlayed {
    pub game: &'static str,
    pub played: usize,
    pub wins: usize,
    /// These two are of the wins without help.
    pub best_ms: Option<u32>,
    pub median_ms: Option<u32>,
}

#[derive(Default, Serialize)]
pub struct Series {
    pub streak: usize,
    pub best_streak: usize,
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
        let mut finished = HashMap::new();
        for game in training::daily_puzzles() {
            let mut attempts = store.attempts(&player, game)?;
            attempts.retain(|(_, attempt)| attempt.is_daily);
            finished.insert(game.name(), attempts);
        }
        let series = |today: Day| {
            let lately = store.dailies(&player, 7 * Self::WEEKS, today)?;
            let Streak { finished: count, days: streak, best } =
                store.daily_streak(&player, today, now)?;
            let days =
                lately.iter().filter_map(|it| Some(day_played(it.day()?, it, &finished))).collect();
            Result::Ok(Series { streak, best_streak: best, finished: count, days })
        };
        let (challenge, puzzle) =
            (series(Day::challenge(now.date()))?, series(Day::puzzle(now.date(), None))?);
        let games =
            training::daily_puzzles().map(|game| game_played(game.name(), &finished[game.name()]));
        Ok(Self {
            best_streak: challenge.best_streak.max(puzzle.best_streak),
            games: games.filter(|it| it.played > 0).collect(),
            challenge,
            puzzle,
            player: Some(player),
        })
    }
}

fn game_played(game: &'static str, attempts: &[(i64, Attempt)]) -> GamePlayed {
    let wins = || attempts.iter().map(|(_, attempt)| attempt).filter(|it| it.is_won());
    let times = || wins().filter(|it| !it.is_helped).map(|it| it.time);
    let best_ms = times().min().map(milliseconds);
    let median_ms = best_ms.map(|_| milliseconds(training::median(times())));
    GamePlayed { game, played: attempts.len(), wins: wins().count(), best_ms, median_ms }
}

/// A puzzle that is `finished` has a round from its last sitting. That saves dealing it again,
/// which would take a second for five weeks of grids.
fn day_played(
    day: Day,
    daily: &Bookmark,
    finished: &HashMap<&str, Vec<(i64, Attempt)>>,
) -> DayPlayed {
    let (game, began) = (day.settings().map(|it| it.game().name()), daily.at.millisecond());
    let mut stored = game.into_iter().flat_map(|game| &finished[game]);
    let stored =
        stored.find(|(at, _)| daily.done && (began..began + LONGEST_SITTING_MS).contains(at));
    let (attempt, rounds) = match stored {
        Some(&(_, attempt)) => (Some(attempt), 1),
        None if game.is_some() && !daily.done => (None, 1),
        None => {
            let session = day.replay(&daily.inputs);
            (Attempt::of(session.played()), session.limits().rounds.unwrap_or_default() as usize)
        }
    };
    DayPlayed {
        date: day.date,
        game,
        done: daily.done,
        right: attempt.map_or(0, |it| it.wins as usize),
        rounds,
        assisted: attempt.is_some_and(|it| it.is_helped),
        ms: daily.ms,
    }
}
