//! A player's goal, and what the coach needs to know of them.

use std::time::Duration;

use brain_games::CATALOGUE;
use brain_games::coach::{Goal, Records, RepeatedSlip, Standing};
use brain_games::engine::Leaderboard;
use brain_games::text::Language;
use jiff::civil::Date;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::history::{DAY, OWN};
use super::identity::Owners;
use super::memos::{self, Stands};
use super::{Memo, Moment, Record, Result, SavedResult, Store, day_number};
use crate::name::Name;

const MEMO: &str = "goal";
const SCORES: u32 = 20;
const MISSES_SEARCHED: usize = 100;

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
    /// Whether a school year is of the country that it names. Release 2.0 kept `CM1` as `year 4`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    names_its_country: bool,
}

impl Default for Aim {
    fn default() -> Self {
        Self { goal: Goal::NONE, by: None }
    }
}

impl Aim {
    pub fn memo(self, player: &Name) -> Memo {
        let names_its_country = self.goal.school_year().is_some();
        let stored = StoredAim { goal: self.goal.to_string(), by: self.by, names_its_country };
        Memo::new(player, MEMO, (!self.goal.is_none()).then_some(stored))
    }

    pub fn standing(self, records: &Records) -> Standing {
        self.goal.standing(records, self.by.map(day_number))
    }
}

impl Store {
    /// A goal that this version does not know counts as none.
    pub fn aim(&self, player: &Name) -> Result<Aim> {
        let stored = self.memo(player, MEMO)?.and_then(|memo| memo.get::<StoredAim>());
        let Some((Ok(mut goal), stored)) = stored.map(|it| (it.goal.parse::<Goal>(), it)) else {
            return Ok(Aim::default());
        };
        if !stored.names_its_country && goal.school_year().is_some() {
            let language = self.language(Some(player))?.unwrap_or(Language::current());
            goal = language.speak(|| goal.of_release_2());
        }
        Ok(Aim { goal, by: stored.by })
    }

    /// The slip that a pupil has made most often in the last seven days, if one keeps coming back.
    pub fn repeated_slips(
        &self,
        player: &Name,
        aim: Aim,
        now: Moment,
    ) -> Result<Vec<RepeatedSlip>> {
        if aim.goal.school_year().is_none() {
            return Ok(Vec::new());
        }
        let quizzes = CATALOGUE.iter().copied().filter(|game| game.description().is_drilled);
        let mut misses = self.misses(player, &Vec::from_iter(quizzes), MISSES_SEARCHED)?;
        misses.retain(|miss| (0..7).contains(&(now.day() - miss.at.day())));
        let misses =
            misses.iter().filter_map(|it| Some((it.quiz_question()?, it.answer.to_string())));
        Ok(RepeatedSlip::among(misses.filter(|(question, _)| aim.goal.allows(question))))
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
            let of_test = aim.goal.exam().map(|(exam, level)| {
                store.latest_results(exam.leaderboard(), &level, player, SCORES)
            });
            let scores = of_test.transpose()?.unwrap_or_default();
            Ok(Records {
                today: now.day(),
                has_a_date: aim.by.is_some(),
                history: store.history_for(player, aim.goal, now)?,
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
