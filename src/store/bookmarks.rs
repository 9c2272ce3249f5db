//! Storing bookmarks. A game's inputs only grow, so of two copies the finished or the longer
//! stands, and no clock decides.

use jiff::ToSpan;
use jiff::civil::Date;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::bookmark::Progress;
use super::history::OWN;
use super::identity::{Owners, PlayerRow};
use super::moment::best_streak;
use super::record::{Record, json};
use super::{Bookmark, Day, Deal, Id, Moment, Result, Store, streak};
use crate::name::Name;

/// This many fit a list whose keys are digits.
const MOST_LISTED: u32 = 9;

impl Record for Bookmark {
    const TABLE: &str = "bookmarks";
    const NOUN: &str = brain_games::text::noun("bookmark");
    const COLUMNS: &str = "bookmarks.*, (SELECT json_group_array(input ORDER BY number) FROM inputs
        WHERE inputs.bookmark = bookmarks.bookmark)";
    const PLAYER_COLUMN: usize = 2;
    const FORMATS: std::ops::Range<usize> = 4..usize::MAX;

    fn read(row: &Row, player: Name) -> rusqlite::Result<Self> {
        let bookmark = Self {
            at: Moment::from_row(row)?,
            player,
            play: row.get(3)?,
            seat: row.get(4)?,
            deal: json(row, 6)?,
            inputs: json(row, 12)?,
            rounds: row.get(7)?,
            done: row.get(9)?,
            ms: row.get(10)?,
        };
        // SQLite does not notice a missing input or a wrong date, but then two columns disagree.
        let slot = row.get_ref(5)?.as_str()?;
        let is_whole = row.get::<_, u32>(8)? as usize == bookmark.inputs.len()
            && bookmark.day().is_none_or(|day| day.slot() == slot);
        if is_whole { Ok(bookmark) } else { Err(FromSqlError::InvalidType.into()) }
    }
}

/// A stored copy of a game, without its inputs.
pub(super) struct Stored {
    row: i64,
    pub owner: PlayerRow,
    pub play: Id,
    progress: Progress,
}

impl Stored {
    /// The copy of this very game, which may have been handed to another than `player`.
    pub fn of(db: &Connection, it: &Bookmark, player: PlayerRow) -> rusqlite::Result<Option<Self>> {
        let which = "play = ?3 AND seat = ?4 AND slot = ?2 ORDER BY player = ?1 DESC";
        Self::find(db, which, params![player, it.slot(), it.play, it.seat])
    }

    /// What `it` would replace: the player's copy of the game, or any try at the same daily.
    pub fn rival(
        db: &Connection,
        it: &Bookmark,
        player: PlayerRow,
    ) -> rusqlite::Result<Option<Self>> {
        let which = "player = ?1 AND slot = ?2 AND (?5 OR play = ?3 AND seat = ?4)";
        Self::find(db, which, params![player, it.slot(), it.play, it.seat, it.day().is_some()])
    }

    fn find(
        db: &Connection,
        which: &str,
        values: &[&dyn rusqlite::ToSql],
    ) -> rusqlite::Result<Option<Self>> {
        let sql = format!(
            "SELECT bookmark, player, play, rounds, moves, done FROM bookmarks WHERE {which}"
        );
        let read = |row: &Row| {
            let (row, owner, play, rounds, moves, done): (_, _, _, _, u32, _) = row.try_into()?;
            let progress = if done {
                Progress::Done
            } else {
                Progress::Open { rounds, moves: moves as usize }
            };
            Ok(Self { row, owner, play, progress })
        };
        db.prepare_cached(&sql)?.query_row(values, read).optional()
    }

    /// All of it, as the bookmark of `player`.
    pub fn read(&self, db: &Connection, player: &Name) -> rusqlite::Result<Bookmark> {
        let sql = format!("SELECT {} FROM bookmarks WHERE bookmark = ?", Bookmark::COLUMNS);
        db.query_row(&sql, [self.row], |row| Bookmark::read(row, player.clone()))
    }

    pub fn delete(&self, db: &Connection) -> rusqlite::Result<()> {
        db.execute("DELETE FROM bookmarks WHERE bookmark = ?", [self.row]).map(drop)
    }
}

/// Stores `bookmark` as the player's, unless a copy here stands against it. Returns whether it did.
pub(super) fn put(
    db: &Connection,
    bookmark: &Bookmark,
    player: PlayerRow,
) -> rusqlite::Result<bool> {
    match Stored::rival(db, bookmark, player)? {
        Some(rival) if rival.progress >= bookmark.progress() => return Ok(false),
        Some(rival) => rival.delete(db)?,
        None => {}
    }
    let Bookmark { play, seat, deal, .. } = bookmark;
    let deal = serde_json::to_string(deal).map_err(FromSqlError::other)?;
    db.prepare_cached("INSERT INTO bookmarks VALUES (0, 0, ?, ?, ?, ?, ?, 0, 0, 0, 0, NULL)")?
        .execute(params![player, play, seat, bookmark.slot(), deal])?;
    extend(db, db.last_insert_rowid(), 0, bookmark).map(|()| true)
}

/// Brings a row that has the first `known` inputs of `bookmark` up to date.
fn extend(db: &Connection, row: i64, known: usize, bookmark: &Bookmark) -> rusqlite::Result<()> {
    let Bookmark { at, inputs, rounds, done, ms, .. } = bookmark;
    let mut add = db.prepare_cached("INSERT INTO inputs VALUES (?, ?, ?)")?;
    for (number, input) in (known as u32..).zip(&inputs[known..]) {
        add.execute(params![row, number, input])?;
    }
    let sql = "UPDATE bookmarks SET (at, utc_offset, rounds, moves, done, ms) = (?, ?, ?, ?, ?, ?)
        WHERE bookmark = ?";
    let moves = inputs.len() as u32;
    let values = params![at.millisecond(), at.offset_seconds(), rounds, moves, done, ms, row];
    db.prepare_cached(sql)?.execute(values).map(drop)
}

/// Saves the last input of a game, whose `seats` each have a bookmark. It has ended `new_rounds`.
/// Returns false, and saves nothing, if another window has moved first.
pub(super) fn advance(
    db: &Connection,
    owners: &mut Owners,
    seats: &[Bookmark],
    new_rounds: usize,
) -> rusqlite::Result<bool> {
    for bookmark in seats {
        let (moves, rounds) =
            (bookmark.inputs.len() - 1, bookmark.rounds.saturating_sub(new_rounds as u32));
        let before = Progress::Open { rounds, moves };
        let player = owners.of(&bookmark.player)?;
        let player = Stored::of(db, bookmark, player)?.map_or(player, |stored| stored.owner);
        let sql = format!("SELECT {}", has_later_round("?1", "?2"));
        if db.prepare_cached(&sql)?.query_row(params![bookmark.play, rounds], |it| it.get(0))? {
            return forget_outdated(db).map(|()| false);
        }
        match Stored::rival(db, bookmark, player)? {
            Some(it) if it.progress > before => return Ok(false),
            // A finished game lives on in its rounds. Only a daily keeps its bookmark.
            Some(it) if bookmark.done && bookmark.day().is_none() => it.delete(db)?,
            // The usual case: one more input.
            Some(it) if it.play == bookmark.play && it.progress == before => {
                extend(db, it.row, moves, bookmark)?
            }
            _ if bookmark.day().is_some() => _ = put(db, bookmark, player)?,
            // A new game of one player takes the slot. A match does not, since it is also another's.
            _ => {
                if seats.len() == 1 {
                    let sql = "DELETE FROM bookmarks WHERE player = ? AND slot = ? AND NOT done";
                    db.execute(sql, params![player, bookmark.slot()])?;
                }
                if !bookmark.done {
                    put(db, bookmark, player)?;
                }
            }
        }
    }
    Ok(true)
}

/// Whether the game `play` has ended, or has a round after the one numbered `rounds`.
fn has_later_round(play: &str, rounds: &str) -> String {
    format!(
        "EXISTS (SELECT 1 FROM rounds WHERE begun_as = {play}
                 AND (ends_game, number) > (0, {rounds}))"
    )
}

/// Deletes each place that its game has gone past, so that no old file brings a game back.
pub(super) fn forget_outdated(db: &Connection) -> rusqlite::Result<()> {
    let is_outdated = has_later_round("bookmarks.play", "bookmarks.rounds");
    db.execute(&format!("DELETE FROM bookmarks WHERE {is_outdated}"), []).map(drop)
}

pub struct Streak {
    /// How many have ever been finished.
    pub finished: usize,
    /// On how many days in a row one of that day's was, until now and at best.
    pub days: usize,
    pub best: usize,
}

impl Store {
    fn bookmarks(&self, which: &str, values: impl rusqlite::Params) -> Result<Vec<Bookmark>> {
        let columns = Bookmark::COLUMNS;
        let sql = format!(
            "SELECT {columns}, name FROM bookmarks JOIN players ON player = id WHERE {which}"
        );
        self.select(&sql, values, Bookmark::from_row)
    }

    /// The games and dailies that were left most lately, the latest first. A game for several
    /// cannot go on while one of them is removed.
    pub fn left(&self, player: &Name) -> Result<Vec<Bookmark>> {
        let which = format!(
            "key = ?1 AND NOT done AND moves > 0 AND coalesce(deal ->> '$.game.seats', 1)
                <= (SELECT count(DISTINCT seat) FROM bookmarks AS other WHERE other.play = bookmarks.play)
             GROUP BY play, slot ORDER BY at > ?2, at DESC, bookmark DESC LIMIT {MOST_LISTED}"
        );
        self.bookmarks(&which, params![player.key(), Moment::now().horizon()])
    }

    /// The game of `bookmark` as it is stored now, for each seat. Nothing once it is over, unless
    /// it is a daily.
    pub fn seats(&self, player: &Name, bookmark: &Bookmark) -> Result<Vec<Bookmark>> {
        let same_game = params![bookmark.play, bookmark.slot(), player.key()];
        let which = "slot = ?2 AND play = ?1 GROUP BY seat ORDER BY seat, max(key = ?3)";
        match (self.bookmarks(which, same_game)?, bookmark.day()) {
            (none, Some(day)) if none.is_empty() => Ok(Vec::from_iter(self.daily(player, day)?)),
            (seats, _) => Ok(seats),
        }
    }

    pub fn daily(&self, player: &Name, day: Day) -> Result<Option<Bookmark>> {
        Ok(self.bookmarks("key = ? AND slot = ?", [player.key(), day.slot()])?.pop())
    }

    /// The player's tries at the challenges or the puzzles of the `days` up to `last`, the latest first.
    pub fn dailies(&self, player: &Name, days: i64, last: Day) -> Result<Vec<Bookmark>> {
        let first = last.date.saturating_sub((days - 1).days());
        let which = "key = ? AND slot BETWEEN ? AND ? ORDER BY slot DESC";
        self.bookmarks(which, slots(player, first, last))
    }

    /// Of those up to `last`, as it stood at `now`.
    pub fn daily_streak(&self, player: &Name, last: Day, now: Moment) -> Result<Streak> {
        let sql = format!(
            "SELECT at, utc_offset, deal FROM bookmarks WHERE {OWN} AND done
             AND slot BETWEEN ?2 AND ?3 ORDER BY slot DESC"
        );
        let read = |row: &Row| Ok((Moment::from_row(row)?, json(row, 2)?));
        let done = self.select(&sql, slots(player, Date::ZERO, last), read)?;
        let mut plays = Vec::from_iter(done.iter().filter_map(|(at, deal)| match deal {
            Deal::Daily(day) => day.in_the_streak(*at),
            Deal::Game(_) => None,
        }));
        plays.sort_by_key(|at| (-at.day(), at.millisecond()));
        plays.dedup_by_key(|at| at.day());
        Ok(Streak {
            finished: done.len(),
            days: streak(now, plays.clone()),
            best: best_streak(&plays),
        })
    }
}

/// The player's key, and the slots around all of their dailies from the `first` date to the `last`.
fn slots(player: &Name, first: Date, last: Day) -> [String; 3] {
    let of = |date| Day { date, other: None, ..last }.slot();
    [player.key(), of(first), of(last.date) + "~"]
}
