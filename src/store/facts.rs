//! How one player has answered the facts of the times tables, in any mode.

use std::time::Duration;

use brain_games::training::facts::{Fact, FactAnswers, RECALLS_KEPT, Recall, Tables};
use rusqlite::{Row, params};

use super::history::OWN;
use super::{Moment, Result, Store};
use crate::name::Name;

/// The questions that ask `fact`: two, or one for a square.
fn questions_of(fact: Fact) -> Vec<String> {
    let (a, b) = fact.factors();
    let mut questions = vec![format!("{a} * {b}"), format!("{b} * {a}")];
    questions.dedup();
    questions
}

/// A fact is asked either way round, by calc or by `school`. SQLite merges the parts as it walks the
/// index, and so reads only the rows that it returns. Ordering by rowid too would make it sort
/// each part.
fn answers_sql() -> String {
    let parts = [("?2", "?4"), ("?2", "?5"), ("?6", "?4"), ("?6", "?5")].map(|(game, question)| {
        format!(
            "SELECT at, utc_offset, correct, ms, rowid FROM rounds INDEXED BY rounds_by_question
             WHERE {OWN} AND game = {game} AND question = {question} AND at <= ?3 AND NOT assisted"
        )
    });
    format!("{} ORDER BY at DESC LIMIT {RECALLS_KEPT}", parts.join(" UNION ALL "))
}

/// With its place in the order of play: its time, and its rowid.
fn answer(row: &Row) -> rusqlite::Result<((i64, i64), Recall)> {
    let time = Duration::from_millis(row.get::<_, u32>(3)?.into());
    let recall = Recall { day: Moment::from_row(row)?.day(), correct: row.get(2)?, time };
    Ok(((row.get(0)?, row.get(4)?), recall))
}

impl Store {
    /// The latest unassisted answers to each of `facts`, as the records stood at `moment`.
    ///
    /// That is a query for each fact, so call it [under one lock](Self::under_one_lock).
    pub fn fact_answers(
        &self,
        player: &Name,
        facts: &[Fact],
        moment: Moment,
    ) -> Result<FactAnswers> {
        let (sql, key) = (answers_sql(), player.key());
        let read = |&fact| {
            let asked = questions_of(fact);
            let [calc, school] = [Tables::game().name(), brain_games::SCHOOL.name()];
            let params = params![key, calc, moment.horizon(), asked.first(), asked.get(1), school];
            let mut answers = self.select(&sql, params, answer)?;
            answers.sort_by_key(|&(place, _)| place);
            Ok((fact, answers.into_iter().map(|(_, recall)| recall).collect()))
        };
        facts.iter().map(read).collect()
    }
}
