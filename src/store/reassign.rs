//! Renaming a player, giving their records to another or removing them, and taking that back.
//!
//! What a change touches is first written to a file in `backups`, so that a removed player is in
//! no later backup. The records name that file, so the change and its undo are one transaction.

use std::fs::{self, File};

use rusqlite::{Connection, OptionalExtension, params};

use super::backups::{folder, sync_folder_of, undo_file, undo_number};
use super::bookmarks::{self, Stored};
use super::history::OWN;
use super::identity::{self, Identity, Owners, PlayerRow};
use super::memos::{self, Stands};
use super::players::HAS_RECORDS;
use super::write::insert;
use super::{
    Batch, Bookmark, Cause, Counts, Id, Memo, Moment, Record, Result, Store, export, import,
};
use crate::name::Name;

/// Which of a player's records are meant.
#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    Everything,
    /// What was played in the visit of this game.
    Visit(Id),
}

impl Share {
    fn condition(self) -> String {
        match self {
            Self::Everything => "true".to_owned(),
            Self::Visit(play) => format!("play & {} = {}", Id::VISIT, play.visit().0),
        }
    }
}

impl Store {
    /// The run of the program in which `player` last finished a round. The clock decides only
    /// among visits that were imported, or are from before format 4.
    pub fn last_visit(&self, player: &Name) -> Result<Option<Share>> {
        let sql = format!(
            "SELECT play FROM rounds LEFT JOIN visits ON visit = play & {} WHERE {OWN}
             ORDER BY visits.rowid DESC, at > ?2, at DESC, rounds.rowid DESC LIMIT 1",
            Id::VISIT
        );
        let values = params![player.key(), Moment::now().horizon()];
        self.select_one(&sql, values, |row| row.get(0).map(Share::Visit))
    }

    pub fn records_of(&self, player: &Name, share: Share) -> Result<Batch> {
        let mut rows = Batch {
            players: Vec::from_iter(self.identity(player)?),
            rounds: self.rows(player, share)?,
            results: self.rows(player, share)?,
            bookmarks: self.rows(player, share)?,
            memos: if share == Share::Everything { self.rows(player, share)? } else { Vec::new() },
        };
        if share != Share::Everything {
            // A daily from before format 4 does not tell its visit, but its rounds do.
            let mut old: Vec<Bookmark> = self.rows(player, Share::Everything)?;
            old.retain(|it| it.day().is_some() && it.play.is_old());
            old.sort_by_key(|it| it.at.millisecond());
            let begun_by = |at: i64| old.iter().rfind(|it| it.at.millisecond() <= at);
            let rounds = rows.rounds.iter().filter(|it| &*it.mode == "daily" && it.number == 1);
            let played = rounds.filter_map(|round| {
                let at = round.at.millisecond();
                begun_by(at).filter(|it| at - it.at.millisecond() <= i64::from(it.ms) + 1000)
            });
            rows.bookmarks.extend(played.cloned());
        }
        Ok(rows)
    }

    fn rows<T: Record>(&self, player: &Name, share: Share) -> Result<Vec<T>> {
        let (columns, table, which) = (T::COLUMNS, T::TABLE, share.condition());
        let sql = format!("SELECT {columns} FROM {table} WHERE {OWN} AND {which} ORDER BY rowid");
        self.select(&sql, [player.key()], |row| T::read(row, player.clone()))
    }

    /// For a name under which nobody else has records.
    pub fn rename(&self, old: &Name, new: &Name) -> Result<()> {
        self.change_between_backups(|db| {
            let player = existing(db, old)?;
            let sql =
                format!("DELETE FROM players WHERE key = ? AND id <> ? AND NOT {HAS_RECORDS}");
            db.execute(&sql, params![new.key(), player])?;
            db.execute(
                "INSERT OR IGNORE INTO former_names VALUES (?, ?)",
                params![old.key(), player],
            )?;
            let sql = "UPDATE players SET name = ?, key = ? WHERE id = ?";
            Ok(db.execute(sql, params![new.to_string(), new.key(), player]).map(drop)?)
        })
    }

    /// Gives the `share` of `giver` to `heir`, who keeps their own goal and choices. Of two tries
    /// at a daily, the finished or the longer stands, and otherwise the heir's.
    pub fn hand_over(&self, giver: &Name, share: Share, heir: &Name) -> Result<()> {
        self.change_between_backups(|db| {
            let (from, to) = (existing(db, giver)?, Owners::new(db, &[])?.of(heir)?);
            let mut before = self.records_of(giver, share)?;
            let given = before.bookmarks.clone();
            before.players.push(Identity::of(db, to)?);
            before.memos.extend(self.rows(heir, Share::Everything)?);
            for day in given.iter().filter_map(Bookmark::day) {
                before.bookmarks.extend(self.daily(heir, day)?);
            }
            self.keep_for_undo(db, Some(&before))?;
            for table in ["rounds", "results"] {
                let which = share.condition();
                let sql = format!("UPDATE {table} SET player = ?2 WHERE player = ?1 AND {which}");
                db.execute(&sql, [from, to])?;
            }
            for bookmark in &given {
                Stored::rival(db, bookmark, from)?.map(|it| it.delete(db)).transpose()?;
                bookmarks::put(db, bookmark, to)?;
            }
            if share == Share::Everything {
                // A memo gets the later date of the two, so that no older export changes it.
                db.execute_batch(&format!(
                    "INSERT INTO memos SELECT at, utc_offset, {to}, name, value FROM memos
                         WHERE player = {from} ON CONFLICT DO UPDATE
                         SET at = max(at, excluded.at), value = iif(value = 'null', excluded.value, value);
                     REPLACE INTO identities SELECT identity, {to} FROM identities WHERE player = {from};
                     REPLACE INTO former_names SELECT key, {to} FROM former_names WHERE player = {from};
                     REPLACE INTO former_names SELECT key, {to} FROM players WHERE id = {from};
                     DELETE FROM players WHERE id = {from}"
                ))?;
            }
            Ok(())
        })
    }

    pub fn remove(&self, player: &Name) -> Result<()> {
        self.change_between_backups(|db| {
            self.keep_for_undo(db, Some(&self.records_of(player, Share::Everything)?))?;
            // Otherwise the rows would stay in the file's free pages, and in every later backup.
            db.pragma_update(None, "secure_delete", true)?;
            Ok(db.execute("DELETE FROM players WHERE id = ?", [existing(db, player)?]).map(drop)?)
        })
    }

    /// Takes back the last merge, move or removal, and says who has got what back.
    pub fn undo(&self) -> Result<Option<(Name, Counts)>> {
        if !undo_file(&self.path, self.query(undo_number)?).exists() {
            return Ok(None);
        }
        self.change_between_backups(|db| {
            let Ok(file) = File::open(undo_file(&self.path, undo_number(db)?)) else {
                return Ok(None);
            };
            let before = import::read_export(file).map_err(Cause::Unavailable)?;
            self.keep_for_undo(db, None)?;
            Ok(restore(db, &before)?)
        })
    }

    /// Until the transaction is committed, the undo of the change before stays in force.
    fn keep_for_undo(&self, db: &Connection, rows: Option<&Batch>) -> Result<(), Cause> {
        db.execute("UPDATE undo SET number = number + 1", [])?;
        let file = undo_file(&self.path, undo_number(db)?);
        match rows {
            Some(rows) => {
                _ = export::to_a_new_file(rows, &folder(&self.path))?
                    .persist(&file)
                    .map_err(|it| it.error)?
            }
            // A change that failed may have left one.
            None if file.exists() => fs::remove_file(&file)?,
            None => {}
        }
        sync_folder_of(&file);
        Ok(())
    }
}

fn existing(db: &Connection, name: &Name) -> Result<PlayerRow, Cause> {
    let gone = || brain_games::text::tr!("{name} has just been renamed or removed", name);
    identity::called(db, name)?.ok_or_else(|| Cause::Unavailable(gone()))
}

/// Gives the rows of `before` back. Its first player is the giver, and any second is the heir.
fn restore(db: &Connection, before: &Batch) -> rusqlite::Result<Option<(Name, Counts)>> {
    let players = before.identities();
    let Some(giver) = players.first() else { return Ok(None) };
    let heir = match players.get(1) {
        Some(heir) => heir.find(db)?,
        None if giver.ids.is_empty() => unnamed_heir(db, before)?,
        None => None,
    };
    heir.map(|heir| giver.take_from(db, heir)).transpose()?;
    for memo in &before.memos {
        let sql = "DELETE FROM memos WHERE player = ? AND name = ? AND at = ?";
        db.execute(sql, params![heir, memo.name, memo.at.millisecond()])?;
    }
    // Whoever has played under the name since is the same person, but not one who was renamed to it.
    let owners = &mut Owners::guessing(db, &players, |who, namesake| {
        let sql = "SELECT player FROM former_names WHERE player = ?";
        match db.query_row(sql, [namesake], |_| Ok(())).optional()? {
            None if namesake.is_some() => Ok(namesake),
            _ if who.ids.is_empty() => identity::once_called(db, &who.name),
            _ => Ok(None),
        }
    })?;
    let owner = owners.of(&giver.name)?;
    for bookmark in &before.bookmarks {
        let to = owners.of(&bookmark.player)?;
        // The heir may have gone on with the game, and those moves go back with it.
        if let Some(from) = heir.filter(|_| to == owner)
            && let Some(held) = Stored::of(db, bookmark, from)?.filter(|it| it.owner == from)
        {
            let further = held.read(db, &giver.name)?;
            held.delete(db)?;
            bookmarks::put(db, &further, to)?;
        }
        bookmarks::put(db, bookmark, to)?;
    }
    memos::put(db, owners, &before.memos, Stands::Later)?;
    let to_its_player = "ON CONFLICT DO UPDATE SET player = excluded.player";
    let counts = Counts {
        rounds: insert(db, owners, &before.rounds, to_its_player)?,
        results: insert(db, owners, &before.results, to_its_player)?,
        dailies: before.dailies().filter(|it| it.player == giver.name).count(),
    };
    bookmarks::forget_outdated(db)?;
    Ok(Some((Identity::of(db, owner)?.name, counts)))
}

/// The file of an older release does not name the heir, who is whoever has a row of it.
fn unnamed_heir(db: &Connection, before: &Batch) -> rusqlite::Result<Option<PlayerRow>> {
    if let Some(round) = before.rounds.first() {
        return import::holder(db, round);
    }
    let mut find = db.prepare("SELECT player FROM memos WHERE name = ? AND at = ?")?;
    let holder = |it: &Memo| {
        find.query_row(params![it.name, it.at.millisecond()], |row| row.get(0)).optional()
    };
    before.memos.iter().map(holder).find_map(rusqlite::Result::transpose).transpose()
}
