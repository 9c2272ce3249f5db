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
const MISSED: &str = "AND NOT correct";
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

/// The rounds of one game in which a player took turns with others at one secret.
pub struct Shared {
    pub rounds: u32,
    pub won: u32,
}

/// The rounds of `game` that were the player's alone. In a hot-seat quiz each has their own
/// question, but a secret is shared, and who finds it is largely a matter of whose turn it is.
fn solo_rounds(game: Entry) -> String {
    let is_quiz = game.description().is_quiz();
    if is_quiz { ROUNDS.to_owned() } else { format!("{ROUNDS} AND mode <> 'hot-seat'") }
}

fn shared_rounds() -> String {
    format!("{ROUNDS} AND mode = 'hot-seat'")
}

fn count_sql(rounds: &str) -> String {
    format!("SELECT count(*), coalesce(sum(correct), 0) FROM {rounds}")
}

fn median_sql(rounds: &str) -> String {
    format!("SELECT avg(ms) FROM (SELECT ms FROM {rounds} ORDER BY ms LIMIT ?3 OFFSET ?4)")
}

fn latest_sql(game: Entry, filter: &str) -> String {
    let rounds = solo_rounds(game);
    format!("SELECT * FROM {rounds} {filter} ORDER BY at DESC, rounds.rowid DESC LIMIT ?3")
}

impl Store {
    /// None if the player has never finished a round of the game alone.
    pub fn totals(&self, player: &Name, game: Entry) -> Result<Option<Totals>> {
        let solo = solo_rounds(game);
        let Some((rounds, correct)) = self.count(&solo, player, game)? else { return Ok(None) };
        let middle = params![player.key(), game.name(), 2 - rounds % 2, (rounds - 1) / 2];
        let median: Option<f64> = self.select(&median_sql(&solo), middle, |row| row.get(0))?.pop();
        Ok(median.map(|ms| Totals { rounds, correct, median: Duration::from_millis(ms as u64) }))
    }

    /// The rounds that every other query here leaves out, if there are any.
    pub fn shared(&self, player: &Name, game: Entry) -> Result<Option<Shared>> {
        if game.description().is_quiz() {
            return Ok(None);
        }
        Ok(self.count(&shared_rounds(), player, game)?.map(|(rounds, won)| Shared { rounds, won }))
    }

    /// How many such `rounds` there are and how many were won, unless there are none.
    fn count(&self, rounds: &str, player: &Name, game: Entry) -> Result<Option<(u32, u32)>> {
        let whose = [&player.key(), game.name()];
        let mut counts = self.select(&count_sql(rounds), whose, |row| row.try_into())?;
        Ok(counts.pop().filter(|&(rounds, _)| rounds > 0))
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
            misses.extend(self.latest(player, game, MISSED, limit)?);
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
        let sql = latest_sql(game, filter);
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

#[cfg(test)]
mod tests {
    use brain_games::CATALOGUE;
    use rusqlite::Connection;

    use super::*;
    use crate::store::schema;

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
        let mut queries = vec![(count_sql(&shared_rounds()), "COVERING INDEX hot_seat")];
        for &game in CATALOGUE {
            queries.extend([
                (count_sql(&solo_rounds(game)), "COVERING INDEX rounds_by_speed"),
                (median_sql(&solo_rounds(game)), "COVERING INDEX rounds_by_speed"),
                (latest_sql(game, RATED), "INDEX rated"),
                (latest_sql(game, MISSED), "INDEX misses"),
            ]);
        }
        for (sql, index) in queries {
            let plan = plan(&sql);
            assert!(plan.contains(index) && !plan.contains("TEMP B-TREE"), "{sql}\n{plan}");
        }
    }
}
