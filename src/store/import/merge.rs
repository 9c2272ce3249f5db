//! Merging staged rows into the records, so that the order of two imports does not matter.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, params};

use super::Staged;
use crate::name::Name;
use crate::store::players::HAS_RECORDS;
use crate::store::renames::{Rename, Timeline};
use crate::store::write::{Added, BETTER_DAILY_STANDS, player_id, player_name};
use crate::store::{Result, Store};

/// Of two rows with the same time, play and number, the one that sorts last by these terms is kept.
/// `#` stands for the row. The first term keeps a value that play cannot produce, such as a huge
/// question or a missing time, from replacing a real one.
const ROUND_ORDER: &str = "-length(#.question), #.question, #.game, #.level, #.options, #.mode,
    #.answer, #.solution, #.correct, #.assisted, #.attempts, #.ms, #.utc_offset";
const RESULT_ORDER: &str =
    "#.ms IS NOT NULL, #.count, coalesce(#.ms, 0), #.board, #.level, #.utc_offset";
/// How many names' ids are kept in memory.
const NAMES_KEPT: usize = 10_000;

impl Store {
    /// Adds whatever of `staged` is new, in one transaction.
    pub fn import(&self, staged: &Staged) -> Result<Added> {
        self.change_in_bulk(|db| {
            let (ours, theirs) = (Rename::all(db)?, &staged.renames);
            catch_up(db, &Timeline::new(&ours, theirs))?;
            theirs.iter().try_for_each(|rename| rename.save(db))?;

            let timeline = Timeline::new(theirs, &ours);
            let mut merge = Merge { db, staged, timeline: &timeline, ids: HashMap::new() };
            let added = Added {
                rounds: merge.by_identity("rounds", ROUND_ORDER)?,
                results: merge.by_identity("results", RESULT_ORDER)?,
                dailies: merge.copy("dailies", BETTER_DAILY_STANDS)?,
            };
            timeline.spellings().into_values().try_for_each(|name| spell(db, name))?;
            db.execute(&format!("DELETE FROM players WHERE NOT {HAS_RECORDS}"), [])?;
            Ok(added)
        })
    }
}

/// Applies the renames that only the imported file has to the rows that are here already.
fn catch_up(db: &Connection, timeline: &Timeline) -> rusqlite::Result<()> {
    // Every move is found before any is made, or a swap would move rows twice.
    db.execute_batch("CREATE TEMP TABLE moves (list, moved, heir, PRIMARY KEY (list, moved))")?;
    let mut note = db.prepare("INSERT INTO moves VALUES (?, ?, ?)")?;
    for key in timeline.affected() {
        let sql = "SELECT id FROM players WHERE key = ?";
        let player: Option<i64> = db.query_row(sql, [&key], |row| row.get(0)).optional()?;
        let Some(player) = player else { continue };
        for table in ["rounds", "results", "dailies"] {
            let mut select =
                db.prepare(&format!("SELECT rowid, at FROM {table} WHERE player = ?"))?;
            let mut rows = select.query([player])?;
            while let Some(row) = rows.next()? {
                if let Some(heir) = timeline.heir(&key, row.get(1)?) {
                    note.execute(params![table, row.get::<_, i64>(0)?, player_id(db, heir)?])?;
                }
            }
        }
    }
    for table in ["rounds", "results"] {
        db.execute_batch(&format!(
            "UPDATE {table} SET player = heir FROM moves
             WHERE list = '{table}' AND moved = {table}.rowid AND player <> heir"
        ))?;
    }
    // An heir may have tried the same daily, so these are taken out and merged in again.
    db.execute_batch(&format!(
        "CREATE TEMP TABLE tries AS SELECT at, utc_offset, heir, date, dailies.moves, done, ms
             FROM dailies JOIN moves ON list = 'dailies' AND moved = dailies.rowid;
         DELETE FROM dailies WHERE rowid IN (SELECT moved FROM moves WHERE list = 'dailies');
         INSERT INTO dailies SELECT * FROM tries WHERE true {BETTER_DAILY_STANDS};
         DROP TABLE tries; DROP TABLE moves;"
    ))
}

struct Merge<'a> {
    db: &'a Connection,
    staged: &'a Staged,
    timeline: &'a Timeline,
    /// The players that have been looked up, under each spelling that was met.
    ids: HashMap<Name, i64>,
}

impl Merge<'_> {
    /// Merges a table whose rows are known by their time, play and number. Counts the new ones.
    fn by_identity(&mut self, table: &str, order: &str) -> rusqlite::Result<usize> {
        let (db, columns) = (self.db, self.columns(table)?);
        let content =
            columns.iter().filter(|name| !["at", "play", "number"].contains(&name.as_str()));
        let updates = Vec::from_iter(content.map(|name| format!("{name} = excluded.{name}")));
        let rank = |row| {
            format!("({order}, (SELECT key FROM players WHERE id = #.player))").replace('#', row)
        };
        let on_conflict = format!(
            "ON CONFLICT (at, play, number) DO UPDATE SET {} WHERE {} > {}
             AND (player = excluded.player OR player NOT IN (SELECT player FROM inherited))",
            updates.join(", "),
            rank("excluded"),
            rank(table),
        );
        let sql = format!("SELECT coalesce(max(rowid), 0) FROM {table}");
        let last = || db.query_row(&sql, [], |row| row.get::<_, i64>(0));
        let before = last()?;
        self.copy(table, &on_conflict)?;
        Ok(last()?.abs_diff(before) as usize)
    }

    fn columns(&self, table: &str) -> rusqlite::Result<Vec<String>> {
        let mut names = self.staged.db.prepare("SELECT name FROM pragma_table_info(?)")?;
        names.query_map([table], |row| row.get(0))?.collect()
    }

    /// Inserts each staged row of `table`, and counts those that changed anything.
    fn copy(&mut self, table: &str, on_conflict: &str) -> rusqlite::Result<usize> {
        let mut select = self.staged.db.prepare(&format!("SELECT * FROM {table}"))?;
        let (width, at, player) =
            (select.column_count(), select.column_index("at")?, select.column_index("player")?);
        let values = vec!["?"; width].join(", ");
        let mut insert =
            self.db.prepare(&format!("INSERT INTO {table} VALUES ({values}) {on_conflict}"))?;
        let (mut rows, mut changed) = (select.query([])?, 0);
        while let Some(row) = rows.next()? {
            for column in 0..width {
                insert.raw_bind_parameter(column + 1, row.get_ref(column)?)?;
            }
            insert.raw_bind_parameter(player + 1, self.owner(&row.get(player)?, row.get(at)?)?)?;
            changed += insert.raw_execute()?;
        }
        Ok(changed)
    }

    /// The id of whoever has, after all renames, the row that `player` played `at`.
    fn owner(&mut self, player: &Name, at: i64) -> rusqlite::Result<i64> {
        let name = self.timeline.heir(&player.key(), at).unwrap_or(player);
        if let Some(&id) = self.ids.get(name) {
            return Ok(id);
        }
        let id = player_id(self.db, name)?;
        if spelling_order(name) < spelling_order(&player_name(self.db, id)?) {
            spell(self.db, name)?;
        }
        if self.ids.len() == NAMES_KEPT {
            self.ids.clear();
        }
        self.ids.insert(name.clone(), id);
        Ok(id)
    }
}

/// Of two spellings, the one that sorts first is kept: `Ann` before `ann`, and that before `ANN`.
fn spelling_order(name: &Name) -> impl Ord + use<> {
    let name = name.to_string();
    let lacks = |case: fn(char) -> bool| !name.contains(case);
    (lacks(char::is_lowercase), !name.starts_with(char::is_uppercase), name)
}

fn spell(db: &Connection, name: &Name) -> rusqlite::Result<()> {
    let sql = "UPDATE players SET name = ?1 WHERE key = ?2 AND name <> ?1";
    db.prepare_cached(sql)?.execute([name.to_string(), name.key()]).map(drop)
}
