//! Adding imported rows. No round is changed or removed, and nobody is renamed.

use std::collections::{BTreeMap, HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, params};

use crate::name::Name;
use crate::store::bookmarks::{self, Stored};
use crate::store::identity::{self, Identity, Owners, PlayerRow};
use crate::store::memos::{self, Stands};
use crate::store::write::{KEEP_WHAT_IS_HERE, adding_rounds, insert};
use crate::store::{Batch, Bookmark, Counts, Result, SavedRound, Store, unfinished};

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
                let rounds_of =
                    |who: &Identity| rounds.get(&who.name.key()).map_or(&[][..], Vec::as_slice);
                for who in &players {
                    part_if_unmerged(db, who, rounds_of(who), &players)?;
                }
                let guess = |who: &Identity, namesake| match who.is_old() {
                    true => recognise(db, who, rounds_of(who), namesake, file, &players),
                    false => Ok(namesake),
                };
                let owners = &mut Owners::guessing(db, &players, guess)?;
                let add_rounds = || insert(db, owners, &file.rounds, KEEP_WHAT_IS_HERE);
                imported.added.rounds += adding_rounds(db, file.rounds.len(), add_rounds)?;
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

/// Follows the undo of a merge that was made on another machine: `who` is one player with another
/// of the file here, though not by a merge here, and has played on.
fn part_if_unmerged(
    db: &Connection,
    who: &Identity,
    rounds: &[&SavedRound],
    players: &[Identity],
) -> rusqlite::Result<()> {
    let (Some(row), Some(latest)) = (who.find(db)?, rounds.last()) else { return Ok(()) };
    let here = Identity::of(db, row)?;
    let is_first = |it: &Identity| here.ids.first().is_some_and(|id| it.ids.contains(id));
    let was_merged_here = here.former_names.contains(&who.name.key());
    if !is_first(who)
        && !was_merged_here
        && players.iter().any(is_first)
        && holder(db, latest)?.is_none()
    {
        who.take_from(db, row)?;
    }
    Ok(())
}

/// Finds a player from before format 4 by their `rounds`. Whoever has some of them here and once
/// had their name was renamed. Otherwise the namesake comes first, since visits can be moved.
fn recognise(
    db: &Connection,
    who: &Identity,
    rounds: &[&SavedRound],
    namesake: Option<PlayerRow>,
    file: &Batch,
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
    // If the file has ids and also has the holder, the rounds were moved there and not merged here.
    if namesake.is_none() && !who.ids.is_empty() && !held.is_empty() {
        for other in others {
            let here = other.find(db)?.or(identity::called(db, &other.name)?);
            held.retain(|&holder, _| Some(holder) != here);
        }
    }
    let holder = held.into_iter().max_by_key(|&(_, rounds)| rounds).map(|(holder, _)| holder);
    // Results without rounds are a `scores.json`, whose player was named just now.
    let is_named_now = file.rounds.is_empty() && !file.results.is_empty();
    match namesake.or(holder) {
        None if who.ids.is_empty() && !is_named_now => identity::once_called(db, &who.name),
        found => Ok(found),
    }
}

/// Adds the memos and the bookmarks of `file`. A game stays with whoever has it here.
pub fn add_missing(
    db: &Connection,
    owners: &mut Owners,
    file: &Batch,
    imported: &mut Imported,
) -> rusqlite::Result<()> {
    unfinished::forget_ended(db, owners, file)?;
    let mut wanted = Vec::new();
    for bookmark in &file.bookmarks {
        let player = owners.of(&bookmark.player)?;
        match Stored::of(db, bookmark, player)? {
            Some(stored) => wanted.push((bookmark, stored.owner)),
            None if unfinished::has_ended(db, bookmark, player)? => {}
            None => wanted.push((bookmark, player)),
        }
    }
    memos::put(db, owners, &file.memos, Stands::Later)?;
    for (bookmark, player) in wanted {
        if bookmarks::put(db, bookmark, player)? {
            imported.added.dailies += usize::from(bookmark.day().is_some());
        } else if let Some(rival) = Stored::rival(db, bookmark, player)?
            && rival.play != bookmark.play
            && !rival.read(db, &bookmark.player)?.inputs.starts_with(&bookmark.inputs)
        {
            imported.left_out.push(bookmark.clone());
        }
    }
    bookmarks::forget_outdated(db)
}
