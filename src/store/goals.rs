//! A player's goal, and what the coach needs to know of them.

use std::time::Duration;

use brain_games::coach::{Goal, Records, Standing};
use brain_games::engine::Leaderboard;
use jiff::civil::Date;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::history::{DAY, OWN, PAST, Unparsed, parsed, unparsed};
use super::identity::Owners;
use super::memos::{self, Stands};
use super::{Memo, Moment, Record, Result, SavedResult, Store, day_number};
use crate::name::Name;

const MEMO: &str = "goal";
const SCORES: u32 = 20;
/// More than anyone plays in the days that a goal reads.
const MOST_ROUNDS: u32 = 10_000;

/// A round that took longer was left open, and counts for only this many milliseconds of practice.
const LONGEST_ROUND: u32 = 5 * 60 * 1000;

/// A goal as a player has set it.
#[derive(Clone, Copy)]
pub struct Aim {
    pub goal: Goal,
    pub by: Option<Date>,
}

#[derive(Serialize, Deserialize)]
struct StoredAim {
    goal: String,
    by: Option<Date>,
}

impl Default for Aim {
    fn default() -> Self {
        Self { goal: Goal::NONE, by: None }
    }
}

impl Aim {
    pub fn memo(self, player: &Name) -> Memo {
        let stored = StoredAim { goal: self.goal.to_string(), by: self.by };
        Memo::new(player, MEMO, (!self.goal.is_none()).then_some(stored))
    }

    pub fn standing(self, records: &Records) -> Standing {
        self.goal.standing(records, self.by.map(day_number))
    }
}

impl Store {
    /// A goal that this version does not know counts as none.
    pub fn aim(&self, player: &Name) -> Result<Aim> {
        let read = |memo: Memo| {
            let StoredAim { goal, by } = memo.get()?;
            Some(Aim { goal: goal.parse().ok()?, by })
        };
        Ok(self.memo(player, MEMO)?.and_then(read).unwrap_or_default())
    }

    pub fn set_aims(&self, aims: &[(Name, Aim)]) -> Result<()> {
        let goals = Vec::from_iter(aims.iter().map(|(player, aim)| aim.memo(player)));
        self.change(|db| Ok(memos::put(db, &mut Owners::new(db, &[])?, &goals, Stands::New)?))?;
        // The goal is set, so it must not be reported as failed. The next visit tries again.
        let _ = self.back_up_if_due();
        Ok(())
    }

    pub fn coach_records(&self, player: &Name, aim: Aim, now: Moment) -> Result<Records> {
        self.under_one_lock(|store| {
            let kind = aim.goal.kind;
            let sql = format!(
                "SELECT {PAST} FROM rounds WHERE {OWN} AND +at <= ?2
                 ORDER BY {DAY} DESC, at DESC, rowid DESC
                 LIMIT (SELECT max({}, min({MOST_ROUNDS}, count(*))) FROM rounds
                        WHERE {OWN} AND {DAY} > ?3)",
                kind.rounds
            );
            let values = params![player.key(), now.horizon(), now.day() - kind.days];
            let rounds = store.select(&sql, values, unparsed)?;
            let of_test = kind
                .test
                .as_ref()
                .map(|it| store.latest_results(it.leaderboard, it.level, player, SCORES));
            let scores = of_test.transpose()?.unwrap_or_default();
            let if_needed = |(since, round): (usize, Option<Unparsed>)| {
                round.filter(|it| aim.goal.needs(it.game, since))
            };
            Ok(Records {
                today: now.day(),
                history: parsed(rounds.into_iter().enumerate().map(if_needed).collect()),
                facts: store.fact_answers(player, &(kind.facts)(), now)?,
                scores: scores.iter().rev().map(|it| (it.at.day(), it.count)).collect(),
            })
        })
    }

    /// On how many of the last seven days the player has played, and for how long.
    pub fn last_week(&self, player: &Name, now: Moment) -> Result<(u32, Duration)> {
        let sql = format!(
            "SELECT count(DISTINCT {DAY}), total(min(ms, {LONGEST_ROUND})) FROM rounds
             WHERE {OWN} AND {DAY} BETWEEN ?2 - 6 AND ?2"
        );
        let week = self.select_one(&sql, params![player.key(), now.day()], |row| row.try_into())?;
        let (days, ms): (u32, f64) = week.unwrap_or_default();
        Ok((days, Duration::from_millis(ms as u64)))
    }

    pub fn rounds_today(&self, player: &Name, mode: &str, now: Moment) -> Result<u32> {
        let sql = format!("SELECT count(*) FROM rounds WHERE {OWN} AND {DAY} = ?2 AND mode = ?3");
        let values = params![player.key(), now.day(), mode];
        Ok(self.select_one(&sql, values, |row| row.get(0))?.unwrap_or(0))
    }

    /// The player's latest exam or sprint, on whatever conditions.
    pub fn latest_test(&self, player: &Name) -> Result<Option<SavedResult>> {
        let sql = "SELECT * FROM results JOIN players ON player = id
            WHERE key = ? AND board IN (?, ?) ORDER BY at DESC LIMIT 1";
        let values = [&player.key(), Leaderboard::EXAM.name, Leaderboard::SPRINT.name];
        self.select_one(sql, values, SavedResult::from_row)
    }
}
