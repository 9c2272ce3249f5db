//! What one player has done in one game.

use std::collections::HashSet;
use std::time::Duration;

use brain_games::training::{self, Miss, Past, Performance, Rating};
use brain_games::{Entry, Question, Settings};
use rusqlite::{Row, params};

use super::{Moment, Record, Result, SavedRound, Store};
use crate::name::Name;

pub(super) const WHOSE: &str =
    "WHERE player = (SELECT id FROM players WHERE key = ?1) AND game = ?2";
/// SQLite uses the index `rated` only for a query that repeats its condition.
const RATED: &str = "AND options = '' AND level NOT IN ('review', 'drill', 'custom', 'exam')";
pub(super) const MISSED: &str = "AND NOT correct";
/// The columns that [`performance`] reads. Reading by position is several times as fast as by name.
const MARK: &str = "level, options, correct, assisted, ms";
pub(super) const WHOLE_ROUND: &str = "*, (SELECT name FROM players WHERE id = player) AS name";
/// How many of the latest rounds tell how someone plays now.
const RECENT_ROUNDS: usize = 600;
/// How many of the latest misses in each game may come back.
const MISSES_KEPT_IN_MIND: usize = 200;
/// So many right answers in a row show that a question has stuck, however they were spaced.
const SURELY_LEARNT: usize = 50;
/// Far more bytes than any question that is dealt. A longer one came by import.
const LONGEST_QUESTION: usize = 500;

/// How a round went, without what it asked.
pub struct Glance {
    pub at: Moment,
    pub level: String,
    pub correct: bool,
    pub assisted: bool,
    pub attempts: u32,
    pub time: Duration,
}

/// The rounds of `game` that were the player's alone. In a hot-seat quiz each has their own
/// question, but a secret is shared, and who finds it is largely a matter of whose turn it is.
pub(super) fn solo_rounds(game: Entry) -> String {
    let is_quiz = game.description().is_quiz();
    if is_quiz {
        format!("rounds {WHOSE}")
    } else {
        format!("rounds {WHOSE} AND mode <> 'hot-seat'")
    }
}

fn latest_sql(columns: &str, game: Entry, filter: &str) -> String {
    let rounds = solo_rounds(game);
    format!("SELECT {columns} FROM {rounds} {filter} ORDER BY at DESC, rounds.rowid DESC LIMIT ?3")
}

fn performance(game: Entry, row: &Row) -> rusqlite::Result<Performance> {
    let settings = Settings::restore(game, row.get_ref(0)?.as_str()?, row.get_ref(1)?.as_str()?);
    Ok(Performance {
        level: settings.ok().and_then(|settings| settings.named_level()),
        correct: row.get(2)?,
        assisted: row.get(3)?,
        time: Duration::from_millis(row.get::<_, u32>(4)?.into()),
    })
}

impl Store {
    /// The latest rounds, the oldest first.
    pub fn glances(&self, player: &Name, game: Entry, limit: usize) -> Result<Vec<Glance>> {
        let sql = latest_sql("at, utc_offset, level, correct, assisted, attempts, ms", game, "");
        let rounds = self.latest(&sql, player, game, limit, |row| {
            Ok(Glance {
                at: Moment::from_row(row)?,
                level: row.get(2)?,
                correct: row.get(3)?,
                assisted: row.get(4)?,
                attempts: row.get(5)?,
                time: Duration::from_millis(row.get::<_, u32>(6)?.into()),
            })
        })?;
        Ok(rounds.into_iter().rev().collect())
    }

    /// The latest rounds of a quiz, the oldest first.
    pub fn recent(&self, player: &Name, game: Entry) -> Result<Vec<Past>> {
        if !game.description().is_quiz() {
            return Ok(Vec::new());
        }
        let sql = latest_sql(&format!("{MARK}, question"), game, "");
        let rounds = self.latest(&sql, player, game, RECENT_ROUNDS, |row| {
            let (performance, question) =
                (performance(game, row)?, question_of(game, row.get_ref(5)?.as_str()?));
            Ok(question.map(|question| Past { question, performance }))
        })?;
        Ok(rounds.into_iter().rev().flatten().collect())
    }

    /// The rounds that the player's rating rests on, the oldest first.
    pub fn rated(&self, player: &Name, game: Entry) -> Result<Vec<Performance>> {
        if !game.description().is_quiz() {
            return Ok(Vec::new());
        }
        let sql = latest_sql(MARK, game, RATED);
        let performances =
            self.latest(&sql, player, game, Rating::WINDOW, |row| performance(game, row))?;
        Ok(performances.into_iter().rev().collect())
    }

    /// The missed questions of `games` that are due by `now`, the longest due first.
    pub fn due(&self, player: &Name, games: &[Entry], now: Moment) -> Result<Vec<Miss>> {
        let sql = format!(
            "SELECT at, utc_offset FROM rounds {WHOSE} AND question = ?3 AND at > ?4 AND at <= ?5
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
        let sql = latest_sql("at, utc_offset, question, level, options = ''", game, MISSED);
        let miss = |row: &Row| {
            let (name, is_plain) = (row.get_ref(3)?.as_str()?, row.get::<_, bool>(4)?);
            let level =
                is_plain.then(|| Settings::restore(game, name, "").ok()?.named_level()).flatten();
            Ok((Moment::from_row(row)?, row.get::<_, String>(2)?, level))
        };
        let mut misses = self.latest(&sql, player, game, MISSES_KEPT_IN_MIND, miss)?;
        let mut seen = HashSet::new();
        misses.retain(|(missed, question, _)| {
            missed.millisecond() <= now.horizon() && seen.insert(question.clone())
        });
        Ok(misses)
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
            .filter_map(|miss| miss.quiz_question().map(|question| (miss, question)))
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

    /// Runs a query that [`latest_sql`] wrote.
    fn latest<T>(
        &self,
        sql: &str,
        player: &Name,
        game: Entry,
        limit: usize,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.select(sql, params![player.key(), game.name(), limit as u32], read)
    }
}

fn question_of(game: Entry, text: &str) -> Option<Question> {
    (text.len() <= LONGEST_QUESTION).then(|| game.parse(text).ok())?
}

impl SavedRound {
    /// None for a secret, which cannot be asked again.
    pub fn quiz_question(&self) -> Option<Question> {
        question_of(brain_games::find(&self.game)?, &self.question)
    }
}

#[cfg(test)]
mod tests {
    use brain_games::CATALOGUE;
    use rusqlite::Connection;

    use super::*;
    use crate::store::totals::{FASTER, SLOWER, count_sql, shared_sql, times_sql};
    use crate::store::{facts, schema, sprints};

    /// How SQLite would answer `sql` in a file of the newest format.
    fn plan(sql: &str) -> String {
        let mut db = Connection::open_in_memory().expect("a database");
        schema::bring_up_to_date(&mut db).expect("the schema");
        let mut query = db.prepare(&format!("EXPLAIN QUERY PLAN {sql}")).expect("valid SQL");
        let steps = query.raw_query().mapped(|row| row.get::<_, String>("detail"));
        steps.map(|step| step.expect("a step") + "\n").collect()
    }

    #[test]
    fn no_figure_reads_or_sorts_all_of_a_player_s_rounds() {
        let mut queries = vec![
            (shared_sql(), "COVERING INDEX hot_seat"),
            (
                facts::answers_sql(),
                "rounds_by_question (player=? AND game=? AND question=? AND at<?)",
            ),
            (sprints::rounds_sql(), "(at>? AND at<?)"),
        ];
        for &game in CATALOGUE {
            queries.extend([
                (count_sql(game), "COVERING INDEX rounds_by_speed"),
                (times_sql(game, FASTER), "COVERING INDEX rounds_by_speed"),
                (times_sql(game, SLOWER), "COVERING INDEX rounds_by_speed"),
                (latest_sql(MARK, game, ""), "INDEX rounds_by_game"),
                (latest_sql(MARK, game, RATED), "INDEX rated"),
                (latest_sql(WHOLE_ROUND, game, MISSED), "INDEX misses"),
            ]);
        }
        for (sql, index) in queries {
            let plan = plan(&sql);
            assert!(plan.contains(index) && !plan.contains("TEMP B-TREE"), "{sql}\n{plan}");
        }
    }
}
