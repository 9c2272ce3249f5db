//! A name for every player, even one whose own row is lost.

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;

use rusqlite::{Connection, Row};

use super::scan;
use crate::name::Name;
use crate::store::Cause;

#[derive(Default)]
pub(super) struct Names {
    known: HashMap<i64, Name>,
    /// The names in lower case, from their index.
    keys: HashMap<i64, Name>,
    stand_ins: BTreeMap<i64, Name>,
}

impl Names {
    pub(super) fn read(db: &Connection) -> Result<Self, Cause> {
        let mut names = Self::default();
        let pair = |row: &Row| Ok((row.get(0)?, row.get(1)?));
        let Ok(_) = scan::table(db, "players", "name", pair, |(id, name)| {
            names.known.insert(id, name);
            Ok::<_, Infallible>(())
        })?;
        // From both ends, in case the index has a bad page too.
        for order in ["ASC", "DESC"] {
            if let Ok(mut keys) =
                db.prepare(&format!("SELECT id, key FROM players ORDER BY key {order}"))
            {
                names.keys.extend(keys.query_map([], pair)?.flatten());
            }
        }
        Ok(names)
    }

    pub(super) fn of(&mut self, id: i64) -> Name {
        if let Some(name) = self.known.get(&id).or(self.stand_ins.get(&id)) {
            return name.clone();
        }
        let name = self.keys.get(&id).cloned().unwrap_or_else(|| self.unused_name());
        self.stand_ins.insert(id, name.clone());
        name
    }

    /// Every id that has a name so far.
    pub(super) fn all(&self) -> impl Iterator<Item = (&i64, &Name)> {
        self.known.iter().chain(&self.stand_ins)
    }

    /// The names that were given out in place of lost ones.
    pub(super) fn stand_ins(&self) -> Vec<Name> {
        self.stand_ins.values().cloned().collect()
    }

    fn unused_name(&self) -> Name {
        let taken = self.known.values().chain(self.keys.values()).chain(self.stand_ins.values());
        let taken: Vec<String> = taken.map(Name::key).collect();
        (self.stand_ins.len() + 1..)
            .filter_map(|number| format!("unknown{number}").parse::<Name>().ok())
            .find(|name| !taken.contains(&name.key()))
            .expect("the numbers outlast the names")
    }
}
