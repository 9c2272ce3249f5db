//! The questions that a player has missed, and which of them are due again.

use std::collections::HashSet;

use brain_games::training::{self, Miss};
use brain_games::{Entry, Question, Settings, coach};
use rusqlite::{Row, params};

use super::history::{MISSED, OWN, WHOLE_ROUND, latest_sql, question_of};
use super::{Moment, Record, Result, SavedRound, Store};
use crate::name::Name;

/// How many of the latest misses in each game may come back.
const MISSES_KEPT_IN_MIND: usize = 200;
/// So many right answers in a row show that a question has stuck, however they were spaced.
const SURELY_LEARNT: usize = 50;

impl Store {
    /// The missed questions of `games` that are due by `now`, the longest due first.
    pub fn due(&self, player: &Name, games: &[Entry], now: Moment) -> Result<Vec<Miss>> {
        let sql = format!(
            "SELECT at, utc_offset FROM rounds WHERE {OWN} AND game = ?2 AND question = ?3 AND at > ?4 AND at <= ?5
             AND NOT assisted ORDER BY at LIMIT {SURELY_LEARNT}"
        );
        let (key, mut due) = (player.key(), Vec::new());
        for &game in games.iter().filter(|game| game.description().is_quiz()) {
            for (missed, question, level) in self.misses_in_mind(player, game, now)? {
                let since =
                    params![key, game.name(), question, missed.millisecond(), now.horizon()];
                let right = self.select(&sql, since, Moment::from_row)?;
                let day = training::next_due(missed.day(), right.iter().map(|at| at.day()));
                if day.is_some_and(|day| day <= now.day())
                    && right.len() < SURELY_LEARNT
                    && let Some(question) = question_of(game, &question)
                {
                    due.push(((day, missed.millisecond()), Miss { question, level }));
                }
            }
        }
        due.sort_by_key(|(since, _)| *since);
        Ok(due.into_iter().map(|(_, miss)| miss).collect())
    }

    /// The questions that may come back, each with the moment and standard level of its latest miss.
    fn misses_in_mind(
        &self,
        player: &Name,
        game: Entry,
        now: Moment,
    ) -> Result<Vec<(Moment, String, Option<usize>)>> {
        let sql = latest_sql("at, utc_offset, question, level, options = '', mode", game, MISSED);
        let miss = |row: &Row| {
            let (name, is_plain) = (row.get_ref(3)?.as_str()?, row.get::<_, bool>(4)?);
            let level =
                is_plain.then(|| Settings::restore(game, name, "").ok()?.named_level()).flatten();
            let is_coached = row.get_ref(5)?.as_str()? == coach::MODE;
            Ok(((Moment::from_row(row)?, row.get::<_, String>(2)?, level), is_coached))
        };
        let mut misses = self.latest(&sql, player, game, MISSES_KEPT_IN_MIND, miss)?;
        let mut seen = HashSet::new();
        // The coach brings back what was missed in its own sittings.
        misses.retain(|((missed, question, _), is_coached)| {
            missed.millisecond() <= now.horizon() && seen.insert(question.clone()) && !is_coached
        });
        Ok(misses.into_iter().map(|(miss, _)| miss).collect())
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
            let sql = latest_sql(WHOLE_ROUND, game, MISSED);
            misses.extend(self.latest(&sql, player, game, limit, SavedRound::from_row)?);
        }
        misses.sort_by_key(|miss| std::cmp::Reverse(miss.at.millisecond()));
        misses.truncate(limit);
        Ok(misses)
    }
}
