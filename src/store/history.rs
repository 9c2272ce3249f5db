//! What one player has done in one game.

use std::collections::HashSet;
use std::time::Duration;

use brain_games::training::{self, Past, Rating};
use brain_games::{Entry, Question, Settings};
use rusqlite::params;

use super::{Moment, Result, SavedRound, Store};
use crate::name::Name;

const ROUNDS: &str = "rounds JOIN players ON player = id WHERE key = ?1 AND game = ?2";
/// SQLite uses the index `rated` only for a query that repeats its condition.
const RATED: &str = "AND options = '' AND level NOT IN ('review', 'drill', 'custom')";
/// How many of the latest rounds tell how someone plays now.
const RECENT_ROUNDS: usize = 600;
/// How many of the latest misses in each game may come back.
const MISSES_KEPT_IN_MIND: usize = 200;
/// So many right answers in a row show that a question has stuck, however they were spaced.
const SURELY_LEARNT: usize = 50;

pub struct Totals {
    pub rounds: u32,
    pub correct: u32,
    pub median: Duration,
}

impl Store {
    /// None if the player has never finished a round of the game.
    pub fn totals(&self, player: &Name, game: Entry) -> Result<Option<Totals>> {
        let (key, game) = (player.key(), game.name());
        let sql = format!("SELECT count(*), coalesce(sum(correct), 0) FROM {ROUNDS}");
        let counts = self.select(&sql, [&key, game], |row| <(u32, u32)>::try_from(row))?;
        let [(rounds @ 1.., correct)] = counts[..] else { return Ok(None) };
        let sql =
            format!("SELECT avg(ms) FROM (SELECT ms FROM {ROUNDS} ORDER BY ms LIMIT ?3 OFFSET ?4)");
        let middle = params![key, game, 2 - rounds % 2, (rounds - 1) / 2];
        let median: Option<f64> = self.select(&sql, middle, |row| row.get(0))?.pop();
        Ok(median.map(|ms| Totals { rounds, correct, median: Duration::from_millis(ms as u64) }))
    }

    /// The latest rounds, the oldest first.
    pub fn recent(&self, player: &Name, game: Entry) -> Result<Vec<SavedRound>> {
        let mut rounds = self.latest(player, game, "", RECENT_ROUNDS)?;
        rounds.reverse();
        Ok(rounds)
    }

    /// The rounds that the player's rating rests on, the oldest first.
    pub fn rated(&self, player: &Name, game: Entry) -> Result<Vec<Past>> {
        if !game.description().is_quiz() {
            return Ok(Vec::new());
        }
        let rounds = self.latest(player, game, RATED, Rating::WINDOW)?;
        Ok(rounds.iter().rev().filter_map(SavedRound::past).collect())
    }

    /// The missed questions of `games` that are due by `now`, the longest due first.
    pub fn due(&self, player: &Name, games: &[Entry], now: Moment) -> Result<Vec<Question>> {
        let sql = format!(
            "SELECT at, utc_offset FROM {ROUNDS} AND question = ?3 AND at > ?4 AND NOT assisted
             ORDER BY at LIMIT {SURELY_LEARNT}"
        );
        let mut due = Vec::new();
        for &game in games {
            for (miss, question) in self.missed_questions(player, &[game], MISSES_KEPT_IN_MIND)? {
                let since =
                    params![player.key(), game.name(), miss.question, miss.at.millisecond()];
                let right = self.select(&sql, since, Moment::from_row)?;
                let day = training::next_due(miss.at.day(), right.iter().map(|at| at.day()));
                if day.is_some_and(|day| day <= now.day()) && right.len() < SURELY_LEARNT {
                    due.push(((day, miss.at.millisecond()), question));
                }
            }
        }
        due.sort_by_key(|(since, _)| *since);
        Ok(due.into_iter().map(|(_, question)| question).collect())
    }

    /// The different quiz questions among [`Self::misses`], each with its latest miss.
    pub fn missed_questions(
        &self,
        player: &Name,
        games: &[Entry],
        limit: usize,
    ) -> Result<Vec<(SavedRound, Question)>> {
        let mut seen = HashSet::new();
        let misses = self.misses(player, games, limit)?.into_iter();
        Ok(misses
            .filter(|miss| seen.insert((miss.game.clone(), miss.question.clone())))
            .filter_map(|miss| miss.past().map(|past| (miss, past.question)))
            .collect())
    }

    /// The latest lost rounds of any of `games`, the newest first.
    pub fn misses(&self, player: &Name, games: &[Entry], limit: usize) -> Result<Vec<SavedRound>> {
        let mut misses = Vec::new();
        for &game in games {
            misses.extend(self.latest(player, game, "AND NOT correct", limit)?);
        }
        misses.sort_by_key(|miss| std::cmp::Reverse(miss.at.millisecond()));
        misses.truncate(limit);
        Ok(misses)
    }

    fn latest(
        &self,
        player: &Name,
        game: Entry,
        filter: &str,
        limit: usize,
    ) -> Result<Vec<SavedRound>> {
        let sql =
            format!("SELECT * FROM {ROUNDS} {filter} ORDER BY at DESC, rounds.rowid DESC LIMIT ?3");
        self.select(&sql, params![player.key(), game.name(), limit as u32], SavedRound::from_row)
    }
}

impl SavedRound {
    /// The round as the trainer sees it, if it was a quiz.
    pub fn past(&self) -> Option<Past> {
        let game = brain_games::find(&self.game)?;
        let settings = Settings::restore(game, &self.level, &self.options).ok();
        Some(Past {
            question: game.parse(&self.question).ok()?,
            level: settings.and_then(|settings| settings.named_level()),
            correct: self.correct,
            assisted: self.assisted,
            time: Duration::from_millis(self.ms.into()),
        })
    }
}
