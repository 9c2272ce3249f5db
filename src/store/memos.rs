//! What is kept in mind for a player: their goal, or what they last chose.

use brain_games::text::{Language, noun};
use rusqlite::{Connection, Row, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::identity::Owners;
use super::record::{Record, json};
use super::{Moment, Result, Store};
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
    const PLAYER_COLUMN: usize = 2;
    const FORMATS: std::ops::Range<usize> = 3..usize::MAX;

    fn read(row: &Row, player: Name) -> rusqlite::Result<Self> {
        Ok(Self { at: Moment::from_row(row)?, player, name: row.get(3)?, value: json(row, 4)? })
    }

    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        // Both tables have a name, and the player's comes second.
        Self::read(row, row.get(6)?)
    }
}

/// Which of two memos under one name stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stands {
    New,
    Later,
}

pub(super) fn put(
    db: &Connection,
    owners: &mut Owners,
    memos: &[Memo],
    stands: Stands,
) -> rusqlite::Result<()> {
    let sql = "INSERT INTO memos VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE
        SET (at, utc_offset, value) = (?1, ?2, ?5) WHERE ?6 OR ?1 > at";
    for Memo { at, player, name, value } in memos {
        let (player, value, is_new) =
            (owners.of(player)?, value.to_string(), stands == Stands::New);
        let values = params![at.millisecond(), at.offset_seconds(), player, name, value, is_new];
        db.prepare_cached(sql)?.execute(values)?;
    }
    Ok(())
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
        let sql = "SELECT * FROM memos JOIN players ON player = id
            WHERE key = ? AND memos.name GLOB ? AND value <> 'null' ORDER BY at DESC LIMIT 1";
        self.select_one(sql, params![player.key(), pattern], Memo::from_row)
    }
}
