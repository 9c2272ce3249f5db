//! Renaming players, and remembering it so that an import cannot undo it.

use std::collections::{BTreeMap, HashMap, HashSet};

use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};

use super::write::{BETTER_DAILY_STANDS, player_id, player_name};
use super::{Moment, Result, Store};
use crate::name::Name;

/// All that `old` had played up to `at` became `new`'s.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rename {
    pub at: Moment,
    pub old: Name,
    pub new: Name,
}

impl Rename {
    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { at: Moment::from_row(row)?, old: row.get("old")?, new: row.get("new")? })
    }

    pub(super) fn all(db: &Connection) -> rusqlite::Result<Vec<Self>> {
        db.prepare("SELECT * FROM renames")?.query_map([], Self::from_row)?.collect()
    }

    pub(super) fn save(&self, db: &Connection) -> rusqlite::Result<()> {
        let (at, old, new) = self.identity();
        let mut add = db.prepare_cached("INSERT OR IGNORE INTO renames VALUES (?, ?, ?, ?)")?;
        add.execute(params![at, self.at.offset_seconds(), old, new]).map(drop)
    }

    /// What tells one rename from another. Sorting by it gives the same order on every machine.
    fn identity(&self) -> (i64, String, String) {
        (self.at.millisecond(), self.old.to_string(), self.new.to_string())
    }
}

/// The renames of two sets of records, as they apply to the rows of one of the two.
pub(super) struct Timeline {
    /// In order, each with whether these rows have yet to undergo it.
    renames: Vec<(Rename, bool)>,
    /// For the key of each old name, its places in `renames`.
    places: HashMap<String, Vec<usize>>,
}

impl Timeline {
    pub(super) fn new(undergone: &[Rename], others: &[Rename]) -> Self {
        let flagged = others.iter().map(|one| (one, true));
        let flagged = flagged.chain(undergone.iter().map(|one| (one, false)));
        let in_order: BTreeMap<_, _> =
            flagged.map(|(one, is_due)| (one.identity(), (one.clone(), is_due))).collect();
        let renames = Vec::from_iter(in_order.into_values());
        let mut places = HashMap::<_, Vec<_>>::new();
        for (place, (rename, _)) in renames.iter().enumerate() {
            places.entry(rename.old.key()).or_default().push(place);
        }
        Self { renames, places }
    }

    /// The keys of the players who may have rows to give up.
    pub(super) fn affected(&self) -> HashSet<String> {
        let due = self.renames.iter().filter(|(_, is_due)| *is_due);
        due.map(|(rename, _)| rename.old.key()).collect()
    }

    /// Who now has a row that the player with this key played `at`, if a rename is due for it.
    pub(super) fn heir(&self, key: &str, at: i64) -> Option<&Name> {
        let mut place = *self.places.get(key)?.iter().find(|&&place| {
            let (rename, is_due) = &self.renames[place];
            *is_due && at <= rename.at.millisecond()
        })?;
        // The row did not have its new name when the later renames were made, so it has missed
        // all of them, even those that the other rows have undergone.
        loop {
            let name = &self.renames[place].0.new;
            let onward = self.places.get(&name.key()).map_or(&[][..], Vec::as_slice);
            match onward.get(onward.partition_point(|&other| other <= place)) {
                Some(&next) => place = next,
                None => return Some(name),
            }
        }
    }

    /// The spellings that players chose by renaming and have not left since, by key.
    pub(super) fn spellings(&self) -> HashMap<String, &Name> {
        let mut chosen = HashMap::new();
        for (rename, _) in &self.renames {
            chosen.remove(&rename.old.key());
            chosen.insert(rename.new.key(), &rename.new);
        }
        chosen
    }
}

impl Store {
    /// Gives all that `old` has to `new`, who may have records already.
    pub fn rename(&self, old: &Name, new: &Name, now: Moment) -> Result<()> {
        self.change_in_bulk(|db| {
            let (from, to) = (player_id(db, old)?, player_id(db, new)?);
            let at = time_of_rename(db, from, now)?;
            let (kept, new) = if from == to {
                (from, new.clone())
            } else {
                let spelled = player_name(db, to)?;
                (join(db, from, to)?, spelled)
            };
            let sql = "UPDATE players SET name = ?, key = ? WHERE id = ?";
            db.execute(sql, params![new.to_string(), new.key(), kept])?;
            db.execute("DELETE FROM inherited WHERE player = ?", [kept])?;
            Ok(Rename { at, old: old.clone(), new }.save(db)?)
        })
    }
}

/// A moment after every earlier rename and all the player's rows, even if a clock was wrong.
fn time_of_rename(db: &Connection, player: i64, now: Moment) -> rusqlite::Result<Moment> {
    let sql = "SELECT max(at) AS at, ?3 AS utc_offset FROM (
        SELECT ?2 AS at
        UNION ALL SELECT max(at) + 1 FROM renames
        UNION ALL SELECT max(at) FROM rounds WHERE player = ?1
        UNION ALL SELECT max(at) FROM results WHERE player = ?1
        UNION ALL SELECT max(at) FROM dailies WHERE player = ?1)";
    let values = params![player, now.millisecond(), now.offset_seconds()];
    // Only a row at the very end of time leaves no later moment.
    db.query_row(sql, values, |row| Ok(Moment::from_row(row).unwrap_or(now)))
}

/// Makes two players one, and returns the id that is left. Moving a round rewrites all its
/// indexes, so the rounds of the player who has fewer are moved. A new name has none to move.
fn join(db: &Connection, one: i64, other: i64) -> rusqlite::Result<i64> {
    let sql = "SELECT count(*) FROM rounds WHERE player = ?";
    let rounds = |player| db.query_row(sql, [player], |row| row.get::<_, i64>(0));
    let (from, to) = if rounds(one)? < rounds(other)? { (one, other) } else { (other, one) };
    db.execute("UPDATE rounds SET player = ?2 WHERE player = ?1", [from, to])?;
    db.execute("UPDATE results SET player = ?2 WHERE player = ?1", [from, to])?;
    let dailies = "SELECT at, utc_offset, ?2, date, moves, done, ms FROM dailies WHERE player = ?1";
    db.execute(&format!("INSERT INTO dailies {dailies} {BETTER_DAILY_STANDS}"), [from, to])?;
    db.execute("DELETE FROM players WHERE id = ?", [from])?;
    Ok(to)
}

/// Forgets the renames that have nothing to do with any player who is left. Forgetting only a
/// part of a chain or a swap would make an import repeat that part.
pub(super) fn forget_unused(db: &Connection) -> rusqlite::Result<()> {
    let mut keys = db.prepare("SELECT key FROM players")?;
    let mut in_use: HashSet<String> =
        keys.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let mut unused = Rename::all(db)?;
    while let Some(place) = unused.iter().rposition(|rename| {
        in_use.contains(&rename.old.key()) || in_use.contains(&rename.new.key())
    }) {
        let Rename { old, new, .. } = unused.swap_remove(place);
        in_use.extend([old.key(), new.key()]);
    }
    let sql = "DELETE FROM renames WHERE (at, old, new) = (?, ?, ?)";
    unused.iter().try_for_each(|rename| db.execute(sql, rename.identity()).map(drop))
}
