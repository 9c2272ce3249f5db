//! Which player a name stands for. A name is only a label: a player is known by their ids.

use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, Result, params};
use serde::{Deserialize, Serialize};

use super::Id;
use crate::name::Name;

/// A row of the table `players`.
pub(super) type PlayerRow = i64;

/// Who is meant by a name, in the rows that this comes with.
#[derive(Clone, Serialize, Deserialize)]
pub struct Identity {
    pub name: Name,
    /// Their own first, and then those of the players who were merged into them.
    pub ids: Vec<Id>,
    /// The keys of their earlier names, which an undo must give back. An export has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<String>,
}

impl Identity {
    /// Someone who is known only by name.
    pub(super) fn named(name: &Name) -> Self {
        Self { name: name.clone(), ids: Vec::new(), former_names: Vec::new() }
    }

    /// Whether they played before format 4, and so may have been given other ids elsewhere.
    pub(super) fn is_old(&self) -> bool {
        self.ids.first().is_none_or(|id| id.is_old())
    }

    pub(super) fn of(db: &Connection, player: PlayerRow) -> Result<Self> {
        let name =
            db.query_row("SELECT name FROM players WHERE id = ?", [player], |it| it.get(0))?;
        let mut ids =
            db.prepare("SELECT identity FROM identities WHERE player = ? ORDER BY rowid")?;
        let ids = ids.query_map([player], |row| row.get(0))?.collect::<Result<_>>()?;
        let mut keys = db.prepare("SELECT key FROM former_names WHERE player = ?")?;
        let former_names = keys.query_map([player], |row| row.get(0))?.collect::<Result<_>>()?;
        Ok(Self { name, ids, former_names })
    }

    /// Takes these ids and names away from `heir`, who got them in a merge.
    pub(super) fn take_from(&self, db: &Connection, heir: PlayerRow) -> Result<()> {
        for id in &self.ids {
            db.execute(
                "DELETE FROM identities WHERE identity = ? AND player = ?",
                params![id, heir],
            )?;
        }
        for key in self.former_names.iter().chain([&self.name.key()]) {
            db.execute(
                "DELETE FROM former_names WHERE key = ? AND player = ?",
                params![key, heir],
            )?;
        }
        Ok(())
    }

    /// The player who has one of these ids. A merge on another machine may have joined several,
    /// and then the one with this name is meant.
    pub(super) fn find(&self, db: &Connection) -> Result<Option<PlayerRow>> {
        let mut holder = db.prepare_cached("SELECT player FROM identities WHERE identity = ?")?;
        let holders = self.ids.iter().map(|id| holder.query_row([id], |it| it.get(0)).optional());
        let holders: Vec<PlayerRow> =
            holders.filter_map(Result::transpose).collect::<Result<_>>()?;
        Ok(called(db, &self.name)?.filter(|it| holders.contains(it)).or(holders.first().copied()))
    }
}

pub(super) fn called(db: &Connection, name: &Name) -> Result<Option<PlayerRow>> {
    let mut find = db.prepare_cached("SELECT id FROM players WHERE key = ?")?;
    find.query_row([name.key()], |row| row.get(0)).optional()
}

pub(super) fn once_called(db: &Connection, name: &Name) -> Result<Option<PlayerRow>> {
    let sql = "SELECT player FROM former_names WHERE key = ? ORDER BY rowid LIMIT 1";
    db.query_row(sql, [name.key()], |row| row.get(0)).optional()
}

/// The players here to whom the names in some rows refer.
pub(super) struct Owners<'a> {
    db: &'a Connection,
    by_key: HashMap<String, PlayerRow>,
    /// Those whom one of these names means, and who are therefore nobody else's namesake.
    claimed: HashSet<PlayerRow>,
}

impl<'a> Owners<'a> {
    /// Finds each of `players` by an id, or else by name, or else adds them.
    pub fn new(db: &'a Connection, players: &[Identity]) -> Result<Self> {
        Self::guessing(db, players, |_, namesake| Ok(namesake))
    }

    /// The same, where `guess` is given the namesake of each stranger, and says who they are.
    pub fn guessing(
        db: &'a Connection,
        players: &[Identity],
        guess: impl Fn(&Identity, Option<PlayerRow>) -> Result<Option<PlayerRow>>,
    ) -> Result<Self> {
        let found: Vec<_> = players.iter().map(|it| it.find(db)).collect::<Result<_>>()?;
        let claimed = found.iter().flatten().copied().collect();
        let mut owners = Self { db, by_key: HashMap::new(), claimed };
        for (player, found) in players.iter().zip(found) {
            let found = match found {
                None => guess(player, owners.namesake(&player.name)?)?,
                found => found,
            };
            let owner = owners.note(player, found)?;
            if found.is_none() && player.ids.is_empty() {
                db.execute(
                    "INSERT INTO identities VALUES (random() & ?, ?)",
                    params![Id(Id::VISIT), owner],
                )?;
            }
        }
        Ok(owners)
    }

    /// A name that came without an identity is that of its namesake, or of a new player.
    pub fn of(&mut self, name: &Name) -> Result<PlayerRow> {
        if let Some(&owner) = self.by_key.get(&name.key()) {
            return Ok(owner);
        }
        let namesake = self.namesake(name)?;
        let owner = self.note(&Identity::named(name), namesake)?;
        if namesake.is_none() {
            self.db.execute(
                "INSERT INTO identities VALUES (random() | ?, ?)",
                params![Id::new(0), owner],
            )?;
        }
        Ok(owner)
    }

    fn namesake(&self, name: &Name) -> Result<Option<PlayerRow>> {
        Ok(called(self.db, name)?.filter(|it| !self.claimed.contains(it)))
    }

    fn note(&mut self, player: &Identity, found: Option<PlayerRow>) -> Result<PlayerRow> {
        let owner = found.map_or_else(|| self.add(&player.name), Ok)?;
        let mut add_id =
            self.db.prepare_cached("INSERT OR IGNORE INTO identities VALUES (?, ?)")?;
        for id in &player.ids {
            add_id.execute(params![id, owner])?;
        }
        for key in &player.former_names {
            self.db
                .execute("INSERT OR IGNORE INTO former_names VALUES (?, ?)", params![key, owner])?;
        }
        self.by_key.insert(player.name.key(), owner);
        self.claimed.insert(owner);
        Ok(owner)
    }

    /// A new player, who is `Ann 2` if another is `Ann`.
    fn add(&self, name: &Name) -> Result<PlayerRow> {
        let sql = "INSERT OR IGNORE INTO players (name, key) VALUES (?, ?)";
        let (mut free, mut number) = (name.clone(), 1);
        while self.db.execute(sql, [free.to_string(), free.key()])? == 0 {
            number += 1;
            free = name.numbered(number);
        }
        Ok(self.db.last_insert_rowid())
    }
}
