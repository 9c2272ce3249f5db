//! Giving one player's records to another or removing them, and taking that back.

use std::fs::{self, File};

use rusqlite::{Connection, params};

use super::backups::{folder, sync_folder_of, undo_file};
use super::history::OWN;
use super::write::{insert, player_id};
use super::{Batch, Cause, Counts, Daily, PlayId, Record, Result, Store, export, import};
use crate::name::Name;

const TO_ITS_PLAYER: &str = "ON CONFLICT DO UPDATE SET player = excluded.player";

impl Store {
    /// Everything that `player` has.
    pub fn records_of(&self, player: &Name) -> Result<Batch> {
        Ok(Batch { memos: self.rows(player, "true")?, ..self.rows_of(player, "true", "true")? })
    }

    /// What `player` played in the run of the program in which they last finished a round.
    pub fn last_visit(&self, player: &Name) -> Result<Batch> {
        let rounds = format!("rounds WHERE {OWN}");
        let sql = format!("SELECT play, at FROM {rounds} ORDER BY at DESC, rowid DESC LIMIT 1");
        let last: Option<(PlayId, i64)> =
            self.select_one(&sql, [player.key()], |row| row.try_into())?;
        let Some((play, end)) = last else { return Ok(Batch::default()) };
        let in_visit = format!("play & {} = {}", PlayId::VISIT, play.0 & PlayId::VISIT);
        // A daily has no play, but it has the time at which its last sitting began.
        let earlier = format!("SELECT coalesce(max(at), 0) FROM {rounds} AND NOT ({in_visit})");
        self.rows_of(player, &in_visit, &format!("at > ({earlier}) AND at <= {end}"))
    }

    fn rows_of(&self, player: &Name, played: &str, dailies: &str) -> Result<Batch> {
        Ok(Batch {
            rounds: self.rows(player, played)?,
            results: self.rows(player, played)?,
            dailies: self.rows(player, dailies)?,
            memos: Vec::new(),
        })
    }

    fn rows<T: Record>(&self, player: &Name, condition: &str) -> Result<Vec<T>> {
        let table = T::TABLE;
        let sql = format!(
            "SELECT * FROM {table} JOIN players ON player = id WHERE key = ?1 AND {condition}
             ORDER BY {table}.rowid"
        );
        self.select(&sql, [player.key()], T::from_row)
    }

    /// For a name that nobody else has.
    pub fn rename(&self, old: &Name, new: &Name) -> Result<()> {
        self.change_between_backups(|db| {
            let sql = "UPDATE players SET name = ?, key = ? WHERE key = ?";
            Ok(db.execute(sql, [new.to_string(), new.key(), old.key()]).map(drop)?)
        })
    }

    /// Gives `rows` to `heir`, who keeps their own memos, and their own try at any daily.
    pub fn hand_over(&self, mut rows: Batch, heir: &Name) -> Result<()> {
        self.change_between_backups(|db| {
            self.keep_for_undo(&rows)?;
            rows.rounds.iter_mut().for_each(|round| round.player = heir.clone());
            rows.results.iter_mut().for_each(|result| result.player = heir.clone());
            for daily in &mut rows.dailies {
                let sql = "DELETE FROM dailies WHERE player = ? AND date = ? AND puzzle = ?";
                db.execute(
                    sql,
                    params![player_id(db, &daily.player)?, daily.date.to_string(), daily.puzzle],
                )?;
                daily.player = heir.clone();
            }
            for memo in &mut rows.memos {
                db.execute("DELETE FROM memos WHERE player = ?", [player_id(db, &memo.player)?])?;
                memo.player = heir.clone();
            }
            Ok(give_to_their_players(db, &rows).map(drop)?)
        })
    }

    pub fn remove(&self, player: &Name) -> Result<()> {
        self.change_between_backups(|db| {
            self.keep_for_undo(&self.records_of(player).map_err(|error| error.cause)?)?;
            // Otherwise the rows would stay in the file's free pages, and in every later backup.
            db.pragma_update(None, "secure_delete", true)?;
            Ok(db.execute("DELETE FROM players WHERE key = ?", [player.key()]).map(drop)?)
        })
    }

    /// Gives the rows of the last merge, move or removal back, and says to whom.
    pub fn undo(&self) -> Result<Option<(Name, Counts)>> {
        let file = undo_file(&self.path);
        let Ok(kept) = File::open(&file) else { return Ok(None) };
        let rows = import::read_export(kept).map_err(|why| Cause::Unavailable(why).at(&file))?;
        let counts = self.change_between_backups(|db| {
            for daily in &rows.dailies {
                let sql = format!("DELETE FROM dailies WHERE {}", Daily::SAME_TRY);
                db.execute(&sql, daily.same_try())?;
            }
            Ok(give_to_their_players(db, &rows)?)
        })?;
        fs::remove_file(&file).map_err(|error| Cause::from(error).at(&file))?;
        Ok(rows.players().next().map(|player| (player.clone(), counts)))
    }

    fn keep_for_undo(&self, rows: &Batch) -> Result<(), Cause> {
        let (draft, name) =
            (export::to_a_new_file(rows, &folder(&self.path), "")?, undo_file(&self.path));
        draft.persist(&name).map_err(|failed| failed.error)?;
        sync_folder_of(&name);
        Ok(())
    }
}

/// Adds each row, or takes it from whoever has it now.
fn give_to_their_players(db: &Connection, rows: &Batch) -> rusqlite::Result<Counts> {
    insert(db, &rows.memos, "ON CONFLICT DO NOTHING")?;
    Ok(Counts {
        rounds: insert(db, &rows.rounds, TO_ITS_PLAYER)?,
        results: insert(db, &rows.results, TO_ITS_PLAYER)?,
        dailies: insert(db, &rows.dailies, "ON CONFLICT DO NOTHING")?,
    })
}
