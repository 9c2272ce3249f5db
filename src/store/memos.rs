//! What is kept in mind for a player: a game that they have left, or what they last chose.

use brain_games::text::{Language, noun};
use rusqlite::types::FromSqlError;
use rusqlite::{Row, Statement, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Moment, Record, Result, Store};
use crate::name::Name;

/// A value under a name. A later one replaces it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Memo {
    pub at: Moment,
    pub player: Name,
    #[serde(deserialize_with = "super::rows::text")]
    pub name: String,
    /// Null once it is cleared. The row stays, so that an older export cannot bring the value back.
    pub value: Value,
}

impl Memo {
    pub fn new(player: &Name, name: &str, value: impl Serialize) -> Self {
        let value = serde_json::to_value(value).unwrap_or_default();
        Self { at: Moment::now(), player: player.clone(), name: name.to_owned(), value }
    }

    /// Nothing if it is cleared, or has a shape that this version does not know.
    pub fn get<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.value).ok()
    }
}

impl Record for Memo {
    const TABLE: &str = "memos";
    const NOUN: &str = noun("memo");
    const INSERT: &str = "INSERT INTO memos VALUES (?, ?, ?, ?, ?)";
    const PLAYER_COLUMN: usize = 2;
    const ON_CONFLICT: &str = "ON CONFLICT DO UPDATE
        SET (at, utc_offset, value) = (excluded.at, excluded.utc_offset, excluded.value)";
    const SINCE_FORMAT: usize = 3;

    fn player(&self) -> &Name {
        &self.player
    }

    fn read(row: &Row, player: Name) -> rusqlite::Result<Self> {
        let value = serde_json::from_str(row.get_ref(4)?.as_str()?).map_err(FromSqlError::other)?;
        Ok(Self { at: Moment::from_row(row)?, player, name: row.get(3)?, value })
    }

    fn write(&self, insert: &mut Statement, player: i64) -> rusqlite::Result<usize> {
        let (at, value) = (self.at, self.value.to_string());
        insert.execute(params![at.millisecond(), at.offset_seconds(), player, self.name, value])
    }

    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        // Both tables have a name, and the player's comes second.
        Self::read(row, row.get(6)?)
    }
}

const LANGUAGE: &str = "language";

impl Memo {
    pub fn of_language(player: &Name, language: Language) -> Self {
        Self::new(player, LANGUAGE, language.code())
    }
}

impl Store {
    /// The language that `player` has chosen, or else whoever played last.
    pub fn language(&self, player: Option<&Name>) -> Result<Option<Language>> {
        let Some(player) = player.cloned().map_or_else(|| self.last_player(), |it| Ok(Some(it)))?
        else {
            return Ok(None);
        };
        Ok(self.memo(&player, LANGUAGE)?.and_then(|it| Language::of(it.value.as_str()?)))
    }

    /// The latest of the player's memos whose name fits `pattern`, in which `*` is any text.
    pub fn memo(&self, player: &Name, pattern: &str) -> Result<Option<Memo>> {
        Ok(self.memos(player, pattern, 1)?.pop())
    }

    /// So many of those, the latest first.
    pub(super) fn memos(&self, player: &Name, pattern: &str, most: u32) -> Result<Vec<Memo>> {
        let sql = "SELECT * FROM memos JOIN players ON player = id
            WHERE key = ? AND memos.name GLOB ? AND value <> 'null' ORDER BY at DESC LIMIT ?";
        self.select(sql, params![player.key(), pattern, most], Memo::from_row)
    }
}
