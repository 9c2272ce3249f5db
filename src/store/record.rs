//! How a round, a result and a daily are read from their tables and written to them.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Row, Statement, params};

use super::{Daily, Moment, PlayId, SavedResult, SavedRound};
use crate::name::Name;
use brain_games::text::noun;

/// Of two tries at one daily, a finished one stands, and otherwise the further one.
const KEEP_FURTHER_DAILY: &str = "
    ON CONFLICT (player, date, puzzle) DO UPDATE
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
    const PLAYER_COLUMN: usize = 4;
    /// What saving does with a row that is there already.
    const ON_CONFLICT: &str = "ON CONFLICT DO NOTHING";
    /// The first format that has its table.
    const SINCE_FORMAT: usize = 1;

    fn player(&self) -> &Name;

    /// Reads by position, which is several times as fast as by name.
    fn read(row: &Row, player: Name) -> rusqlite::Result<Self>;

    /// Runs a statement that begins with [`Self::INSERT`].
    fn write(&self, insert: &mut Statement, player: i64) -> rusqlite::Result<usize>;

    /// Reads a row that has been joined with its player's.
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Self::read(row, row.get("name")?)
    }
}

impl Record for SavedRound {
    const TABLE: &str = "rounds";
    const NOUN: &str = noun("round");
    const INSERT: &str =
        "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

    fn player(&self) -> &Name {
        &self.player
    }

    fn read(row: &Row, player: Name) -> rusqlite::Result<Self> {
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
        })
    }

    fn write(&self, insert: &mut Statement, player: i64) -> rusqlite::Result<usize> {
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
    const NOUN: &str = noun("result");
    const INSERT: &str = "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";

    fn player(&self) -> &Name {
        &self.player
    }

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

    fn write(&self, insert: &mut Statement, player: i64) -> rusqlite::Result<usize> {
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
    const NOUN: &str = noun("daily challenge");
    const INSERT: &str = "INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    const PLAYER_COLUMN: usize = 2;
    const ON_CONFLICT: &str = KEEP_FURTHER_DAILY;

    fn player(&self) -> &Name {
        &self.player
    }

    fn read(row: &Row, player: Name) -> rusqlite::Result<Self> {
        let date: String = row.get(3)?;
        Ok(Self {
            at: Moment::from_row(row)?,
            player,
            date: date.parse().map_err(FromSqlError::other)?,
            moves: row.get(4)?,
            done: row.get(5)?,
            ms: row.get(6)?,
            // Repair and import also read the formats that had no such column.
            puzzle: row.get("puzzle").unwrap_or(false),
        })
    }

    fn write(&self, insert: &mut Statement, player: i64) -> rusqlite::Result<usize> {
        insert.execute(params![
            self.at.millisecond(),
            self.at.offset_seconds(),
            player,
            self.date.to_string(),
            self.moves,
            self.done,
            self.ms,
            self.puzzle,
        ])
    }
}

impl Daily {
    /// Finds this very try, under whatever name, with the values of [`Self::same_try`].
    pub(super) const SAME_TRY: &str = "(at, date, moves, ms) = (?, ?, ?, ?)";

    pub(super) fn same_try(&self) -> (i64, String, &str, u32) {
        (self.at.millisecond(), self.date.to_string(), &self.moves, self.ms)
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
