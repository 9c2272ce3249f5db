//! `brain-games players`: list the players, and mend whose records are whose.

use std::collections::BTreeSet;

use brain_games::text::{self, count, msg, named, tr};
use clap::{Args, Subcommand};
use serde_json::json;

use crate::console::{Console, Table};
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::store::{Batch, Moment, Share, Store};

#[derive(Args)]
pub struct PlayersArgs {
    #[command(subcommand)]
    pub action: Option<PlayersAction>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum PlayersAction {
    /// Rename a player. If the new name is taken, merge the two, after asking
    Rename {
        /// The name now
        old: Name,
        /// The name to have
        new: Name,
        /// Do not ask
        #[arg(long)]
        yes: bool,
    },
    /// Hand a visit that was played under the wrong name to its player
    Move {
        /// The name that was used
        from: Name,
        /// Who really played
        to: Name,
        /// Do not ask
        #[arg(long)]
        yes: bool,
    },
    /// Remove a player and all their records, after asking
    Remove {
        /// The player
        #[arg(id = "player", value_name = "NAME")]
        name: Name,
        /// Do not ask
        #[arg(long)]
        yes: bool,
    },
    /// Take back the last merge, move or removal
    Undo,
}

pub fn run(console: &mut Console, args: &PlayersArgs) -> Result {
    let store = Store::open()?;
    match &args.action {
        None => list(console, &store, args.json),
        Some(PlayersAction::Rename { old, new, yes }) => {
            rename(console, &store, old, new, *yes).map(drop)
        }
        Some(PlayersAction::Move { from, to, yes }) => {
            move_visit(console, &store, from, to, *yes).map(drop)
        }
        Some(PlayersAction::Remove { name, yes }) => {
            let name = existing(&store, name)?;
            let rounds = count(store.rounds_of(&name)?, "round");
            if agrees(console, &tr!("Remove {name} and {rounds}?", name, rounds), *yes)? {
                Store::open_or_create()?.remove(&name)?;
                console
                    .say(tr!("Removed {name}. To take it back: brain-games players undo", name))?;
            }
            Ok(())
        }
        Some(PlayersAction::Undo) => undo(console),
    }
}

pub fn undo(console: &mut Console) -> Result {
    match Store::open_or_create()?.undo()? {
        Some((player, counts)) => {
            console.say(tr!("Gave {counts} back to {player}.", counts, player))
        }
        None => Err(Exit::Fault(tr!("There is no merge, move or removal to undo."))),
    }
}

/// Gives records from one name to another, without asking if told `yes`. Returns whether it did.
pub type Change = fn(&mut Console, &Store, from: &Name, to: &Name, yes: bool) -> Result<bool>;

pub fn rename(
    console: &mut Console,
    store: &Store,
    old: &Name,
    new: &Name,
    yes: bool,
) -> Result<bool> {
    let old = existing(store, old)?;
    let Some(heir) = store.find_player(new)?.filter(|other| *other != old) else {
        Store::open_or_create()?.rename(&old, new)?;
        return console.say(tr!("Renamed {old} to {new}.", old, new)).map(|()| true);
    };
    let rows = store.records_of(&old, Share::Everything)?;
    console.say(tr!(
        "{heir} is another player, who would get {old}'s {counts}.",
        heir,
        old,
        counts = rows.counts()
    ))?;
    name_what_is_dropped(console, store, &rows, &heir)?;
    let is_agreed = agrees(console, &tr!("Merge {old} into {heir}?", old, heir), yes)?;
    if is_agreed {
        Store::open_or_create()?.hand_over(&old, Share::Everything, &heir)?;
        console.say(tr!(
            "Merged {old} into {heir}. To take it back: brain-games players undo",
            old,
            heir
        ))?;
    }
    Ok(is_agreed)
}

pub fn move_visit(
    console: &mut Console,
    store: &Store,
    from: &Name,
    to: &Name,
    yes: bool,
) -> Result<bool> {
    let (from, known) = (existing(store, from)?, store.find_player(to)?);
    if known.as_ref() == Some(&from) {
        return Err(Exit::Usage(tr!("Both names are {from}. Give two players.", from)));
    }
    let share = store.last_visit(&from)?;
    let visit = share.map(|it| store.records_of(&from, it)).transpose()?.unwrap_or_default();
    let Some((share, first)) = share.zip(visit.rounds.first()) else {
        return Err(Exit::Fault(tr!("{from} has no rounds to move.", from)));
    };
    let games =
        text::list(BTreeSet::from_iter(visit.rounds.iter().map(|it| named(&it.game))), "and");
    let right = visit.rounds.iter().filter(|round| round.correct).count();
    let (began, rounds) = (first.at.to_the_minute(), count(visit.rounds.len(), "round"));
    console.say(tr!(
        "{from}'s last visit, on {began}: {rounds} of {games}, {right} right.",
        from,
        began,
        rounds,
        games,
        right
    ))?;
    let question = match &known {
        Some(to) => tr!("Move it to {to}?", to),
        None => tr!("Move it to {to}, who is a new player?", to),
    };
    let to = known.unwrap_or(to.clone());
    name_what_is_dropped(console, store, &visit, &to)?;
    let is_agreed = agrees(console, &question, yes)?;
    if is_agreed {
        Store::open_or_create()?.hand_over(&from, share, &to)?;
        console.say(tr!(
            "Moved {rounds} from {from} to {to}. To take it back: brain-games players undo",
            rounds,
            from,
            to
        ))?;
    }
    Ok(is_agreed)
}

/// A player has one try at each daily, so the heir's own stays unless the other is further.
fn name_what_is_dropped(console: &mut Console, store: &Store, rows: &Batch, heir: &Name) -> Result {
    for (daily, day) in rows.bookmarks.iter().filter_map(|it| Some((it, it.day()?))) {
        if let Some(own) = store.daily(heir, day)? {
            let (dropped, kept) =
                if daily.progress() > own.progress() { (&own, daily) } else { (daily, &own) };
            console.say(tr!(
                "{whose}'s daily of {date} would be dropped, since {heir} has one.",
                whose = dropped.player,
                date = day.date,
                heir = kept.player
            ))?;
        }
    }
    Ok(())
}

fn agrees(console: &mut Console, question: &str, yes: bool) -> Result<bool> {
    match if yes { Ok(true) } else { console.confirm(question) } {
        Ok(false) => console.say(tr!("Nothing was changed.")).map(|()| false),
        Err(Exit::Left) => {
            console.say(tr!("Nothing was changed. A script can add --yes.")).map(|()| false)
        }
        agreed => agreed,
    }
}

fn existing(store: &Store, name: &Name) -> Result<Name> {
    let advice = match store.near_player(name)? {
        Some(near) => tr!("Did you mean {near}?", near),
        None => tr!("To list them: brain-games players"),
    };
    store
        .find_player(name)?
        .ok_or_else(|| Exit::Fault(tr!("There is no player {name}. {advice}", name, advice)))
}

fn list(console: &mut Console, store: &Store, as_json: bool) -> Result {
    let (mut table, mut entries) =
        (Table::new(&[msg!("Name"), msg!(">Rounds"), msg!("Last played")]), Vec::new());
    let line = |name: Name| Ok((store.rounds_of(&name)?, store.last_played(&name)?, name));
    let lines: Vec<_> =
        store.under_one_lock(|store| store.players()?.into_iter().map(line).collect())?;
    for (rounds, last, name) in lines {
        let last = last.map(Moment::date);
        entries.push(json!({"name": name, "rounds": rounds, "last_played": last}));
        table.add([
            name.to_string(),
            rounds.to_string(),
            last.map(|date| date.to_string()).unwrap_or_default(),
        ]);
    }
    match (as_json, table.is_empty()) {
        (true, _) => super::print_json(&entries),
        (false, true) => {
            console.say(tr!("No players yet. Finish a round of any game, and your name is here."))
        }
        (false, false) => console.show(table),
    }
}
