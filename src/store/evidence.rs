//! The rounds that a goal is judged on.

use std::sync::Arc;
use std::time::Duration;

use brain_games::coach::{Asked, DAYS_JUDGED, Goal, Past};
use rusqlite::{Row, params};

use super::history::{DAY, OWN, PAST, past, quiz_called};
use super::{Moment, Result, Store};
use crate::name::Name;

/// More answers under one label than anyone gives in the days that a verdict looks back over.
const MOST_ANSWERS: u32 = 10_000;
/// SQLite uses the index `rounds_by_topic` only for a query that repeats its condition.
const IS_EVIDENCE: &str = "topic <> '' AND NOT assisted AND level <> 'review'";

/// What puts a round in the order of play: its millisecond, and its rowid.
type Place = (i64, i64);

impl Store {
    /// The latest rounds, and the latest answers under each label of `goal`. The oldest is first.
    pub(super) fn history_for(&self, player: &Name, goal: Goal, now: Moment) -> Result<Vec<Past>> {
        let (key, limit) = (player.key(), goal.kind.rounds);
        let sql = format!(
            "SELECT {PAST}, rowid FROM rounds WHERE {OWN} AND +at <= ?2
             ORDER BY {DAY} DESC, at DESC, rowid DESC LIMIT {limit}"
        );
        let read = |row: &Row| Ok(Some((row.get(0)?, row.get(11)?)).zip(past(row)?));
        let latest = self.select(&sql, params![key, now.horizon()], read)?;
        let mut rounds = Vec::from_iter(latest.into_iter().flatten());
        let sql = format!(
            "SELECT at, utc_offset, game, correct, ms, rowid FROM rounds
             WHERE {OWN} AND at <= ?2 AND topic = ?3 AND {IS_EVIDENCE}
             ORDER BY at DESC LIMIT {MOST_ANSWERS}"
        );
        // A verdict also needs the standing of each day that it looks back to.
        let first_judged = now.day() - DAYS_JUDGED;
        self.query(|db| {
            let mut select = db.prepare_cached(&sql)?;
            for (label, mut wanted) in goal.labels() {
                let mut rows = select.query(params![key, now.horizon(), label])?;
                let mut answers = AnswersUnder { label, asked: Vec::new() };
                while wanted > 0
                    && let Some(row) = rows.next()?
                {
                    let Some((place, past)) = answers.read(row)? else { continue };
                    wanted -= usize::from(past.day <= first_judged);
                    rounds.push((place, past));
                }
            }
            Ok(())
        })?;
        // Of a round that was read twice, the first stays, which has its question.
        rounds.sort_by_key(|&(place, _)| place);
        rounds.dedup_by_key(|&mut (place, _)| place);
        Ok(rounds.into_iter().map(|(_, past)| past).collect())
    }
}

/// A school year rests on thousands of answers, and on nothing of their questions but the label.
/// So those of one label and game share what was asked.
struct AnswersUnder {
    label: String,
    asked: Vec<Arc<Asked>>,
}

impl AnswersUnder {
    /// Nothing for a round that is not a quiz question of this version.
    fn read(&mut self, row: &Row) -> rusqlite::Result<Option<(Place, Past)>> {
        let (at, name) = (Moment::from_row(row)?, row.get_ref(2)?.as_str()?);
        let asked = match self.asked.iter().find(|it| it.game.name() == name) {
            Some(asked) => asked.clone(),
            None => {
                let Some(game) = quiz_called(name) else { return Ok(None) };
                let asked = Arc::new(Asked::under(&self.label, game));
                self.asked.push(asked.clone());
                asked
            }
        };
        let time = Duration::from_millis(row.get::<_, u32>(4)?.into());
        let past = Past::first_try(asked, row.get(3)?, time, at.day());
        Ok(Some(((at.millisecond(), row.get(5)?), past)))
    }
}
