//! What one player has done in one game.

use std::time::Duration;

use brain_games::coach::{Asked, Labels, Past};
use brain_games::modes::HOT_SEAT;
use brain_games::training::{Performance, Rating};
use brain_games::{CATALOGUE, Entry, Origin, Settings};
use rusqlite::{Row, params};

use super::{Id, Moment, Record, Result, SavedRound, Store};
use crate::name::Name;

pub(super) const OWN: &str = "player = (SELECT id FROM players WHERE key = ?1)";
/// The index `rounds_by_day` serves only a query that repeats this.
pub(super) const DAY: &str = "(at / 1000 + utc_offset) / 86400";
/// SQLite uses the index `rated` only for a query that repeats its condition.
const RATED: &str = "AND options = '' AND level NOT IN ('review', 'drill', 'custom', 'exam')";
pub(super) const MISSED: &str = "AND NOT correct";
/// The columns that [`performance`] reads. Reading by position is several times as fast as by name.
const MARK: &str = "level, options, correct, assisted, ms";
pub(super) const PAST: &str =
    "at, utc_offset, game, question, level, options, correct, assisted, ms, topic, tags";
pub(super) const WHOLE_ROUND: &str = "*, (SELECT name FROM players WHERE id = player) AS name";
/// How many of the latest rounds tell how someone plays now.
const RECENT_ROUNDS: usize = 600;

/// How a round went, without what it asked.
pub struct RoundSummary {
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
    let all = format!("rounds WHERE {OWN} AND game = ?2");
    if !game.description().is_shared() { all } else { format!("{all} AND mode <> '{HOT_SEAT}'") }
}

pub(super) fn latest_sql(columns: &str, game: Entry, filter: &str) -> String {
    let rounds = solo_rounds(game);
    format!("SELECT {columns} FROM {rounds} {filter} ORDER BY at DESC, rounds.rowid DESC LIMIT ?3")
}

/// Reads the columns of [`MARK`], which start at the index `first`.
fn performance(game: Entry, row: &Row, first: usize) -> rusqlite::Result<Performance> {
    let is_plain = row.get_ref(first + 1)?.as_str()?.is_empty();
    let level = level_called(game, row.get_ref(first)?.as_str()?);
    Ok(Performance {
        level: level.filter(|_| is_plain),
        correct: row.get(first + 2)?,
        assisted: row.get(first + 3)?,
        time: Duration::from_millis(row.get::<_, u32>(first + 4)?.into()),
    })
}

/// The number of the level that is stored under `name`.
pub(super) fn level_called(game: Entry, name: &str) -> Option<usize> {
    game.description().levels.iter().position(|level| level.name == name).map(|index| index + 1)
}

pub(super) fn quiz_called(name: &str) -> Option<Entry> {
    CATALOGUE.iter().copied().find(|it| it.name() == name && it.description().is_drilled)
}

/// Reads the columns of [`PAST`]. Nothing for a round that is not a quiz question of this version.
pub(super) fn past(row: &Row) -> rusqlite::Result<Option<Past>> {
    let quiz = quiz_called(row.get_ref(2)?.as_str()?);
    let tags = row.get_ref(10)?.as_str()?;
    let Some(game) = quiz.filter(|_| !tags.is_empty()) else { return Ok(None) };
    let labels = Labels { topic: row.get(9)?, tags: tags.into() };
    Ok(Some(Past {
        asked: Asked { game, text: row.get(3)?, labels }.into(),
        performance: performance(game, row, 4)?,
        origin: Origin::of_stored(row.get_ref(4)?.as_str()?),
        day: Moment::from_row(row)?.day(),
    }))
}

impl Store {
    /// The latest rounds, the oldest first.
    pub fn summaries(&self, player: &Name, game: Entry, limit: usize) -> Result<Vec<RoundSummary>> {
        let sql = latest_sql("at, utc_offset, level, correct, assisted, attempts, ms", game, "");
        let rounds = self.latest(&sql, player, game, limit, |row| {
            Ok(RoundSummary {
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

    /// The latest wins without help at one level, the latest first.
    pub fn latest_wins(
        &self,
        player: &Name,
        game: Entry,
        level: &str,
        limit: u32,
    ) -> Result<Vec<SavedRound>> {
        let sql = latest_sql(WHOLE_ROUND, game, "AND correct AND NOT assisted AND level = ?4");
        self.select(&sql, params![player.key(), game.name(), limit, level], SavedRound::from_row)
    }

    /// The settings of the latest rounds that had no help, each with whether it was won.
    pub fn unassisted(
        &self,
        player: &Name,
        game: Entry,
        limit: usize,
    ) -> Result<Vec<(Settings, bool)>> {
        let sql = latest_sql("level, options, correct", game, "AND NOT assisted");
        let read = |row: &Row| {
            let (level, flags, is_won): (String, String, bool) = row.try_into()?;
            Ok(Settings::restore(game, &level, &flags).ok().map(|settings| (settings, is_won)))
        };
        Ok(self.latest(&sql, player, game, limit, read)?.into_iter().flatten().collect())
    }

    /// The latest rounds of a quiz, the oldest first.
    pub fn recent(&self, player: &Name, game: Entry) -> Result<Vec<Past>> {
        if !game.description().is_drilled {
            return Ok(Vec::new());
        }
        let rounds = self.latest(&latest_sql(PAST, game, ""), player, game, RECENT_ROUNDS, past)?;
        Ok(rounds.into_iter().rev().flatten().collect())
    }

    /// The rounds that the player's rating rests on, the oldest first.
    pub fn rated(&self, player: &Name, game: Entry) -> Result<Vec<Performance>> {
        if game.description().is_shared() {
            return Ok(Vec::new());
        }
        let sql = latest_sql(MARK, game, RATED);
        let performances =
            self.latest(&sql, player, game, Rating::WINDOW, |row| performance(game, row, 0))?;
        Ok(performances.into_iter().rev().collect())
    }

    /// How many were right, and of how many, in the latest game of this `mode` other than `play`.
    /// Only the last two months are searched, and only `game` if one is given. One with under half
    /// or over twice as many `rounds` is no fair comparison.
    pub fn last_tally(
        &self,
        player: &Name,
        mode: &str,
        game: Option<Entry>,
        play: Option<Id>,
        rounds: usize,
    ) -> Result<Option<(usize, usize)>> {
        let sql = format!(
            "SELECT sum(correct), count(*) FROM rounds WHERE {OWN} AND {DAY} >= ?2 AND mode = ?3
             AND play IS NOT ?4 GROUP BY play
             HAVING NOT min(level = 'review') AND coalesce(min(game = ?5), 1)
             AND count(*) BETWEEN ?6 / 2.0 AND ?6 * 2
             ORDER BY max(at) DESC LIMIT 1"
        );
        let since = Moment::now().day() - 60;
        let values = params![player.key(), since, mode, play, game.map(Entry::name), rounds as u32];
        let tally = self.select_one(&sql, values, |row| row.try_into())?;
        Ok(tally.map(|(right, of): (u32, u32)| (right as usize, of as usize)))
    }

    /// Runs a query that [`latest_sql`] wrote.
    pub(super) fn latest<T>(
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
