//! How a round, a result and a daily are read from their tables and written to them.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Row, Statement, ToSql, params};

use super::{Daily, Moment, PlayId, SavedResult, SavedRound};
use crate::name::Name;

/// Of two tries at one daily, a finished one stands, and otherwise the further one.
const KEEP_FURTHER_DAILY: &str = "
    ON CONFLICT (player, date) DO UPDATE
    SET (at, utc_offset, moves, done, ms) =
        (excluded.at, excluded.utc_offset, excluded.moves, excluded.done, excluded.ms)
    WHERE NOT done AND (excluded.done, length(excluded.moves), excluded.ms) > (done, length(moves), ms)";

/// A kind of row that belongs to a player.
pub trait Record: Sized {
    /// The name of its table, and of its list in an export.
    const TABLE: &str;
    /// What one of them is called in a message.
    const NOUN: &str;
    const INSERT: &str;
    /// What saving does with a row that is there already.
    const ON_CONFLICT: &str = "ON CONFLICT DO NOTHING";

    fn player(&self) -> &Name;

    fn read(row: &Row, player: Name) -> rusqlite::Result<Self>;

    /// Runs a statement that begins with [`Self::INSERT`].
    fn write(&self, insert: &mut Statement, player: impl ToSql) -> rusqlite::Result<usize>;

    /// Reads a row that has been joined with its player's.
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Self::read(row, row.get("name")?)
    }
}

impl Record for SavedRound {
    const TABLE: &str = "rounds";
    const NOUN: &str = "round";
    const INSERT: &str =
        "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

    fn player(&self) -> &Name {
        &self.player
    }

    fn read(row: &Row, player: Name) -> rusqlite::Result<Self> {
        Ok(Self {
            at: Moment::from_row(row)?,
            player,
            game: row.get("game")?,
            level: row.get("level")?,
            mode: row.get("mode")?,
            question: row.get("question")?,
            answer: row.get("answer")?,
            correct: row.get("correct")?,
            attempts: row.get("attempts")?,
            ms: row.get("ms")?,
            solution: row.get("solution")?,
            assisted: row.get("assisted")?,
            options: row.get("options")?,
            play: row.get("play")?,
            number: row.get("number")?,
        })
    }

    fn write(&self, insert: &mut Statement, player: impl ToSql) -> rusqlite::Result<usize> {
        insert.execute(params![
            self.at.millisecond(),
            self.at.offset_seconds(),
            self.play.0.cast_signed(),
            self.number,
            player,
            self.game,
            self.level,
            self.options,
            self.mode,
            self.question,
            self.answer,
            self.solution,
            self.correct,
            self.assisted,
            self.attempts,
            self.ms,
        ])
    }
}

impl Record for SavedResult {
    const TABLE: &str = "results";
    const NOUN: &str = "result";
    const INSERT: &str = "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";

    fn player(&self) -> &Name {
        &self.player
    }

    fn read(row: &Row, player: Name) -> rusqlite::Result<Self> {
        Ok(Self {
            at: Moment::from_row(row)?,
            player,
            board: row.get("board")?,
            level: row.get("level")?,
            count: row.get("count")?,
            ms: row.get("ms")?,
            play: row.get("play")?,
            number: row.get("number")?,
        })
    }

    fn write(&self, insert: &mut Statement, player: impl ToSql) -> rusqlite::Result<usize> {
        insert.execute(params![
            self.at.millisecond(),
            self.at.offset_seconds(),
            self.play.0.cast_signed(),
            self.number,
            player,
            self.board,
            self.level,
            self.count,
            self.ms,
        ])
    }
}

impl Record for Daily {
    const TABLE: &str = "dailies";
    const NOUN: &str = "daily challenge";
    const INSERT: &str = "INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?, ?)";
    const ON_CONFLICT: &str = KEEP_FURTHER_DAILY;

    fn player(&self) -> &Name {
        &self.player
    }

    fn read(row: &Row, player: Name) -> rusqlite::Result<Self> {
        let date: String = row.get("date")?;
        Ok(Self {
            at: Moment::from_row(row)?,
            player,
            date: date.parse().map_err(FromSqlError::other)?,
            moves: row.get("moves")?,
            done: row.get("done")?,
            ms: row.get("ms")?,
        })
    }

    fn write(&self, insert: &mut Statement, player: impl ToSql) -> rusqlite::Result<usize> {
        insert.execute(params![
            self.at.millisecond(),
            self.at.offset_seconds(),
            player,
            self.date.to_string(),
            self.moves,
            self.done,
            self.ms,
        ])
    }
}

impl FromSql for Name {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map_err(FromSqlError::other)
    }
}

impl FromSql for PlayId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(Self(value.as_i64()?.cast_unsigned()))
    }
}
