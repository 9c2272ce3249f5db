//! The questions that a player has missed, and which of them are due again.

use std::collections::HashSet;

use brain_games::coach::Past;
use brain_games::{Entry, Question, training};
use rusqlite::{Row, params};

use super::history::{MISSED, OWN, PAST, WHOLE_ROUND, latest_sql, past};
use super::rows::DRAWN;
use super::{Moment, Record, Result, SavedRound, Store};
use crate::name::Name;

/// How many of the latest misses in each game may come back.
const MISSES_KEPT: usize = 200;
/// This many right answers in a row show that a question has stuck, however they were spaced.
const SURELY_LEARNT: usize = 50;

impl Store {
    /// The missed questions of `games` that are due by `now`, the longest due first.
    pub fn due(&self, player: &Name, games: &[Entry], now: Moment) -> Result<Vec<Past>> {
        let sql = format!(
            "SELECT at, utc_offset FROM rounds INDEXED BY rounds_by_question
             WHERE {OWN} AND game = ?2 AND question = ?3 AND at > ?4 AND at <= ?5
             AND NOT assisted ORDER BY at LIMIT {SURELY_LEARNT}"
        );
        let (key, mut due) = (player.key(), Vec::new());
        for &game in games.iter().filter(|game| game.description().is_drilled) {
            for (missed, miss) in self.latest_misses(player, game, now)? {
                let since = params![key, game.name(), miss.asked.text, missed, now.horizon()];
                let right = self.select(&sql, since, Moment::from_row)?;
                let day = training::next_due(miss.day, right.iter().map(|at| at.day()));
                if day.is_some_and(|day| day <= now.day()) && right.len() < SURELY_LEARNT {
                    due.push(((day, missed), miss));
                }
            }
        }
        due.sort_by_key(|(since, _)| *since);
        Ok(due.into_iter().map(|(_, miss)| miss).collect())
    }

    /// The latest miss of each question that may come back, with its millisecond.
    fn latest_misses(&self, player: &Name, game: Entry, now: Moment) -> Result<Vec<(i64, Past)>> {
        let miss = |row: &Row| Ok(Some(row.get(0)?).zip(past(row)?));
        let misses =
            self.latest(&latest_sql(PAST, game, MISSED), player, game, MISSES_KEPT, miss)?;
        let mut seen = HashSet::new();
        let is_latest =
            |(at, miss): &(i64, Past)| *at <= now.horizon() && seen.insert(miss.asked.text.clone());
        Ok(misses.into_iter().flatten().filter(is_latest).collect())
    }

    /// The different quiz questions among [`Self::misses`], the latest missed first.
    pub fn missed_questions(
        &self,
        player: &Name,
        games: &[Entry],
        limit: usize,
    ) -> Result<Vec<Question>> {
        let mut seen = HashSet::new();
        let misses = self.misses(player, games, limit)?.into_iter();
        Ok(misses
            .filter(|miss| seen.insert((miss.game.clone(), miss.question.clone())))
            .filter_map(|miss| miss.quiz_question())
            .collect())
    }

    /// The latest lost rounds of any of `games`, the newest first.
    pub fn misses(&self, player: &Name, games: &[Entry], limit: usize) -> Result<Vec<SavedRound>> {
        let mut misses = Vec::new();
        for &game in games {
            let sql = latest_sql(WHOLE_ROUND, game, &format!("{MISSED} AND tags <> '{DRAWN}'"));
            misses.extend(self.latest(&sql, player, game, limit, SavedRound::from_row)?);
        }
        misses.sort_by_key(|miss| std::cmp::Reverse(miss.at.millisecond()));
        misses.truncate(limit);
        Ok(misses)
    }
}
