//! Adding imported rows. No round is changed or removed, and nobody is renamed.

use std::collections::{BTreeMap, HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, params};

use crate::name::Name;
use crate::store::bookmarks::{self, Stored};
use crate::store::identity::{self, Identity, Owners, PlayerRow};
use crate::store::memos::{self, Stands};
use crate::store::write::{KEEP_WHAT_IS_HERE, insert};
use crate::store::{Batch, Bookmark, Counts, Result, SavedRound, Store};

/// What an import did.
#[derive(Default)]
pub struct Imported {
    pub added: Counts,
    pub new_players: Vec<Name>,
    /// Tries at a daily of which their player has another here, which is finished or as long.
    pub left_out: Vec<Bookmark>,
}

impl Store {
    /// Adds whatever of `files` is new, in one transaction.
    pub fn import(&self, files: &[Batch]) -> Result<Imported> {
        let known = HashSet::<Name>::from_iter(self.players()?);
        let mut imported = Imported::default();
        self.change_between_backups(|db| {
            for file in files {
                let mut rounds = HashMap::<String, Vec<&SavedRound>>::new();
                for run in file.rounds.chunk_by(|a, b| a.player == b.player) {
                    rounds.entry(run[0].player.key()).or_default().extend(run);
                }
                let players = file.identities();
                let guess = |who: &Identity, namesake| match rounds.get(&who.name.key()) {
                    Some(rounds) if who.is_old() => recognise(db, who, rounds, namesake, &players),
                    None if namesake.is_none() && who.ids.is_empty() && file.results.is_empty() => {
                        identity::once_called(db, &who.name)
                    }
                    _ => Ok(namesake),
                };
                let owners = &mut Owners::guessing(db, &players, guess)?;
                imported.added.rounds += insert(db, owners, &file.rounds, KEEP_WHAT_IS_HERE)?;
                imported.added.results += insert(db, owners, &file.results, KEEP_WHAT_IS_HERE)?;
                add_missing(db, owners, file, &mut imported)?;
            }
            Ok(())
        })?;
        imported.new_players = self.players()?;
        imported.new_players.retain(|player| !known.contains(player));
        Ok(imported)
    }
}

/// Who has `round`, if it is here.
pub fn holder(db: &Connection, round: &SavedRound) -> rusqlite::Result<Option<PlayerRow>> {
    let sql = "SELECT player FROM rounds WHERE at = ? AND play = ? AND number = ?";
    let key = params![round.at.millisecond(), round.play, round.number];
    db.prepare_cached(sql)?.query_row(key, |row| row.get(0)).optional()
}

/// Finds a player from before format 4 by their `rounds`. Whoever has some of them here and once
/// had their name was renamed. Otherwise the namesake comes first, since visits can be moved.
fn recognise(
    db: &Connection,
    who: &Identity,
    rounds: &[&SavedRound],
    namesake: Option<PlayerRow>,
    others: &[Identity],
) -> rusqlite::Result<Option<PlayerRow>> {
    let mut held = BTreeMap::<PlayerRow, usize>::new();
    for round in rounds {
        holder(db, round)?.into_iter().for_each(|it| *held.entry(it).or_default() += 1);
    }
    let mut was_called =
        db.prepare_cached("SELECT 1 FROM former_names WHERE player = ? AND key = ?")?;
    for &holder in held.keys().filter(|_| namesake.is_none_or(|it| !held.contains_key(&it))) {
        if was_called.exists(params![holder, who.name.key()])? {
            return Ok(Some(holder));
        }
    }
    // A file with ids that has both of them tells of a move there, and not of a merge here.
    if namesake.is_none() && !who.ids.is_empty() && !held.is_empty() {
        for other in others {
            let here = other.find(db)?.or(identity::called(db, &other.name)?);
            held.retain(|&holder, _| Some(holder) != here);
        }
    }
    Ok(namesake.or(held.into_iter().max_by_key(|&(_, rounds)| rounds).map(|(holder, _)| holder)))
}

/// Adds the memos and the bookmarks of `file`. A game stays with whoever has it here.
pub fn add_missing(
    db: &Connection,
    owners: &mut Owners,
    file: &Batch,
    imported: &mut Imported,
) -> rusqlite::Result<()> {
    memos::put(db, owners, &file.memos, Stands::Later)?;
    let mut holder = |bookmark: &Bookmark| {
        let player = owners.of(&bookmark.player)?;
        Ok(Stored::of(db, bookmark, player)?.map_or(player, |stored| stored.owner))
    };
    let holders: Vec<_> =
        file.bookmarks.iter().map(&mut holder).collect::<rusqlite::Result<_>>()?;
    for (bookmark, player) in file.bookmarks.iter().zip(holders) {
        if bookmarks::put(db, bookmark, player)? {
            imported.added.dailies += usize::from(bookmark.day().is_some());
        } else if Stored::rival(db, bookmark, player)?.is_some_and(|it| it.play != bookmark.play) {
            imported.left_out.push(bookmark.clone());
        }
    }
    bookmarks::forget_outdated(db)
}
