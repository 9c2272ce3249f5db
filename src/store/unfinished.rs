//! Unfinished games as format 3 and its exports have them: in a memo for each of the players.

use std::collections::HashSet;

use rusqlite::{Connection, params};
use serde::Deserialize;
use serde_json::Value;

use super::bookmark::SavedSetup;
use super::identity::{Owners, PlayerRow};
use super::{Batch, Bookmark, Deal, Id, Memo};
use crate::name::Name;

/// The name of such a memo is this and the slot.
const PREFIX: &str = "unfinished ";

#[derive(Deserialize)]
struct Unfinished {
    #[serde(flatten)]
    setup: SavedSetup,
    /// Empty for a game of one. A name here did not follow a rename.
    players: Vec<Name>,
    #[serde(deserialize_with = "super::rows::texts")]
    inputs: Vec<String>,
}

/// Makes bookmarks of the games in `memos`, and clears those. A cleared memo stays, since it is
/// all that tells which of the games in an older export are over.
pub(super) fn take_bookmarks(memos: &mut [Memo]) -> Vec<Bookmark> {
    let mut bookmarks = Vec::new();
    for at in 0..memos.len() {
        let memo = &memos[at];
        let game = memo.name.starts_with(PREFIX).then(|| memo.get::<Unfinished>());
        let Some(Unfinished { mut setup, players, inputs }) = game.flatten() else { continue };
        let holders = Vec::from_iter((0..memos.len()).filter(|&other| {
            let it = &memos[other];
            other == at || players.len() > 1 && (&it.name, &it.value) == (&memo.name, &memo.value)
        }));
        // Many games may have had one seed, if it was chosen.
        let when = setup.seeded.then(|| memo.at.millisecond());
        let play =
            Id::derived(&format!("{} {} {} {when:?}", memo.name, setup.seed, setup.dealt_before));
        let seated = seated(&players, &Vec::from_iter(holders.iter().map(|&it| &memos[it])), memos);
        setup.seats = players.len().clamp(1, u8::MAX.into()) as u8;
        for (seat, memo) in (0..).zip(seated).filter_map(|(seat, memo)| Some((seat, memo?))) {
            let start = Bookmark::new(&memo.player, Deal::Game(setup.clone()));
            bookmarks.push(Bookmark { at: memo.at, play, seat, inputs: inputs.clone(), ..start });
        }
        holders.into_iter().for_each(|holder| memos[holder].value = Value::Null);
    }
    bookmarks
}

/// A memo of the player in each seat. A holder of the game whom it does not name has been renamed,
/// and a player who does not hold it has since begun another in its slot.
fn seated<'a>(players: &[Name], holders: &[&'a Memo], all: &'a [Memo]) -> Vec<Option<&'a Memo>> {
    let is_of = |memo: &Memo, name: &Name| memo.player.key() == name.key();
    let mut renamed = holders.iter().filter(|it| !players.iter().any(|name| is_of(it, name)));
    if players.is_empty() {
        return vec![renamed.next().copied()];
    }
    let seat = |name| {
        let holder = holders.iter().find(|it| is_of(it, name)).or_else(|| renamed.next());
        holder
            .copied()
            .or_else(|| all.iter().find(|it| is_of(it, name) && it.name == holders[0].name))
    };
    players.iter().map(seat).collect()
}

/// Whether a memo here tells that the game of `bookmark` ended before format 4.
pub(super) fn has_ended(
    db: &Connection,
    bookmark: &Bookmark,
    player: PlayerRow,
) -> rusqlite::Result<bool> {
    let sql = "SELECT 1 FROM memos WHERE player = ? AND name = ? AND at > ?";
    let values = params![player, format!("{PREFIX}{}", bookmark.slot()), bookmark.at.millisecond()];
    Ok(bookmark.play.is_old() && db.prepare_cached(sql)?.exists(values)?)
}

/// Deletes the games from before format 4 whose end is news that the memos of `file` bring.
pub(super) fn forget_ended(
    db: &Connection,
    owners: &mut Owners,
    file: &Batch,
) -> rusqlite::Result<()> {
    let sql =
        "DELETE FROM bookmarks WHERE player = ?1 AND slot = ?2 AND at < ?3 AND play & ?4 = play
        AND NOT EXISTS (SELECT 1 FROM memos WHERE player = ?1 AND name = ?5 AND at >= ?3)";
    let going_on = HashSet::<_>::from_iter(file.bookmarks.iter().map(|it| (&it.player, it.slot())));
    for Memo { at, player, name, .. } in &file.memos {
        let Some(slot) = name.strip_prefix(PREFIX) else { continue };
        if !going_on.contains(&(player, slot.to_owned())) {
            let values = params![owners.of(player)?, slot, at.millisecond(), Id(Id::VISIT), name];
            db.prepare_cached(sql)?.execute(values)?;
        }
    }
    Ok(())
}
