//! How rows are read from their tables, and how rounds and results are written to theirs.

use std::ops::Range;

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Row, Statement, ToSql, params};
use serde::de::DeserializeOwned;

use super::identity::PlayerRow;
use super::{Id, Moment, SavedResult, SavedRound};
use crate::name::Name;
use brain_games::text::noun;

/// A kind of row that belongs to a player.
pub trait Record: Sized {
    /// The name of its table, and of its list in an export.
    const TABLE: &str;
    /// What one of them is called in a message.
    const NOUN: &str;
    /// What [`read`](Self::read) must be given.
    const COLUMNS: &str = "*";
    const PLAYER_COLUMN: usize = 4;
    /// The formats that have its table.
    const FORMATS: Range<usize> = 1..usize::MAX;

    /// Reads by position, which is several times as fast as by name.
    fn read(row: &Row, player: Name) -> rusqlite::Result<Self>;

    /// Reads a row that has been joined with its player's.
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Self::read(row, row.get("name")?)
    }
}

/// A round or a result. It never changes, but for being handed to another player.
pub trait Played: Record {
    const INSERT: &str;

    fn player(&self) -> &Name;

    /// With its number, these tell it from any other row.
    fn at_and_play(&self) -> (i64, Id);

    /// Runs a statement that begins with [`Self::INSERT`].
    fn write(&self, insert: &mut Statement, player: PlayerRow) -> rusqlite::Result<usize>;
}

impl Record for SavedRound {
    const TABLE: &str = "rounds";
    const NOUN: &str = noun("round");

    fn read(row: &Row, player: Name) -> rusqlite::Result<Self> {
        // Repair and import also read the formats that end at `ms`.
        let is_new = row.as_ref().column_name(16).is_ok_and(|name| name == "begun_as");
        Ok(Self {
            at: Moment::from_row(row)?,
            player,
            game: row.get(5)?,
            level: row.get(6)?,
            mode: row.get(8)?,
            question: row.get(9)?,
            answer: row.get(10)?,
            correct: row.get(12)?,
            attempts: row.get(14)?,
            ms: row.get(15)?,
            solution: row.get(11)?,
            assisted: row.get(13)?,
            options: row.get(7)?,
            play: row.get(2)?,
            number: row.get(3)?,
            begun_as: if is_new { row.get(16)? } else { None },
            ends_game: is_new && row.get(17)?,
            topic: if is_new { row.get(18)? } else { Default::default() },
            tags: if is_new { row.get(19)? } else { Default::default() },
        })
    }
}

impl Played for SavedRound {
    const INSERT: &str =
        "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

    fn player(&self) -> &Name {
        &self.player
    }

    fn at_and_play(&self) -> (i64, Id) {
        (self.at.millisecond(), self.play)
    }

    fn write(&self, insert: &mut Statement, player: PlayerRow) -> rusqlite::Result<usize> {
        let labels = self.labels();
        insert.execute(params![
            self.at.millisecond(),
            self.at.offset_seconds(),
            self.play,
            self.number,
            player,
            &*self.game,
            &*self.level,
            &*self.options,
            &*self.mode,
            self.question,
            self.answer,
            self.solution,
            self.correct,
            self.assisted,
            self.attempts,
            self.ms,
            self.begun_as,
            self.ends_game,
            &*labels.topic,
            &*labels.tags,
        ])
    }
}

impl Record for SavedResult {
    const TABLE: &str = "results";
    const NOUN: &str = noun("result");

    fn read(row: &Row, player: Name) -> rusqlite::Result<Self> {
        Ok(Self {
            at: Moment::from_row(row)?,
            player,
            board: row.get(5)?,
            level: row.get(6)?,
            count: row.get(7)?,
            ms: row.get(8)?,
            play: row.get(2)?,
            number: row.get(3)?,
        })
    }
}

impl Played for SavedResult {
    const INSERT: &str = "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";

    fn player(&self) -> &Name {
        &self.player
    }

    fn at_and_play(&self) -> (i64, Id) {
        (self.at.millisecond(), self.play)
    }

    fn write(&self, insert: &mut Statement, player: PlayerRow) -> rusqlite::Result<usize> {
        let Self { at, play, number, board, level, count, ms, .. } = self;
        let (at, offset) = (at.millisecond(), at.offset_seconds());
        insert.execute(params![at, offset, play, number, player, board, level, count, ms])
    }
}

/// The value of a column that holds JSON.
pub(super) fn json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    Ok(serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(FromSqlError::other)?)
}

impl FromSql for Name {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map_err(FromSqlError::other)
    }
}

impl FromSql for Id {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(Self(value.as_i64()?.cast_unsigned()))
    }
}

impl ToSql for Id {
    fn to_sql(&self, to: Assign<'_>) -> rusqlite::Result<()> {
        self.0.cast_signed().to_sql(to)
    }
}
