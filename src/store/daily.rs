//! A try at a daily as an export has it, and as the table `dailies` had it before format 4.

use brain_games::text::{join, noun, quote, tr};
use jiff::civil::Date;
use rusqlite::Row;
use rusqlite::types::FromSqlError;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Bookmark, Day, Deal, Id, Moment, Record};
use crate::name::Name;

#[derive(Serialize, Deserialize)]
pub struct Daily {
    at: Moment,
    player: Name,
    #[serde(deserialize_with = "date")]
    date: Date,
    /// Every input, set apart by spaces. A space within one is written `_`.
    #[serde(deserialize_with = "super::rows::text")]
    moves: String,
    done: bool,
    ms: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    puzzle: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    play: Option<Id>,
}

impl Daily {
    /// Nothing for any other bookmark than that of a challenge or a featured puzzle, which are the
    /// dailies that older versions know.
    pub(super) fn of(bookmark: &Bookmark) -> Option<Self> {
        let &Bookmark { at, done, ms, .. } = bookmark;
        let Day { date, puzzle, other: None } = bookmark.day()? else { return None };
        let moves = join(bookmark.inputs.iter().map(|input| input.replace(' ', "_")), " ");
        let player = bookmark.player.clone();
        let daily = Self { at, player, date, moves, done, ms, puzzle, play: None };
        Some(Self { play: Some(bookmark.play).filter(|&it| it != daily.id()), ..daily })
    }

    fn id(&self) -> Id {
        let Self { at, date, moves, ms, .. } = self;
        self.play
            .unwrap_or_else(|| Id::derived(&format!("{} {date} {moves} {ms}", at.millisecond())))
    }
}

impl From<Daily> for Bookmark {
    fn from(daily: Daily) -> Self {
        let (play, &Daily { at, date, puzzle, done, ms, .. }) = (daily.id(), &daily);
        let inputs = daily.moves.split_whitespace().map(|it| it.replace('_', " ")).collect();
        let deal = Deal::Daily(Day { date, puzzle, other: None });
        Self { at, player: daily.player, play, seat: 0, deal, inputs, rounds: 0, done, ms }
    }
}

impl Record for Daily {
    const TABLE: &str = "dailies";
    const NOUN: &str = noun("daily challenge");
    const PLAYER_COLUMN: usize = 2;
    const FORMATS: std::ops::Range<usize> = 1..4;

    fn read(row: &Row, player: Name) -> rusqlite::Result<Self> {
        Ok(Self {
            at: Moment::from_row(row)?,
            player,
            date: row.get_ref(3)?.as_str()?.parse().map_err(FromSqlError::other)?,
            moves: row.get(4)?,
            done: row.get(5)?,
            ms: row.get(6)?,
            // Formats 1 and 2 have no such column.
            puzzle: row.get("puzzle").unwrap_or(false),
            play: None,
        })
    }
}

fn date<'de, D: Deserializer<'de>>(from: D) -> Result<Date, D::Error> {
    let text = String::deserialize(from)?;
    let no_date =
        |_| D::Error::custom(tr!("{text} is not a date, such as 2026-01-19", text = quote(&text)));
    text.parse().map_err(no_date)
}
