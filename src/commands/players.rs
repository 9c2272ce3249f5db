//! `brain-games players`: list, rename and remove profiles.

use brain_games::text::count;
use serde_json::json;

use crate::cli::{PlayersAction, PlayersArgs};
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::store::{Moment, Store};
use crate::ui::console::{Console, Table};

pub fn run(console: &mut Console, args: &PlayersArgs) -> Result {
    let store = Store::open()?;
    match &args.action {
        None => list(console, &store, args.json),
        Some(PlayersAction::Rename { old, new }) => {
            let old = existing(&store, old)?;
            let other = store.find_player(new)?.filter(|other| *other != old);
            Store::open_or_create()?.rename(&old, new, Moment::now())?;
            console.say(match other {
                Some(other) => format!("Merged {old} into {other}."),
                None => format!("Renamed {old} to {new}."),
            })
        }
        Some(PlayersAction::Remove { name, yes }) => {
            let name = existing(&store, name)?;
            let rounds = count(store.rounds_of(&name)?, "round");
            if !yes && !console.confirm(&format!("Remove {name} and {rounds} for good?"))? {
                return console.say("Nothing was removed.");
            }
            Store::open_or_create()?.remove(&name)?;
            console.say(format!("Removed {name}."))
        }
    }
}

fn existing(store: &Store, name: &Name) -> Result<Name> {
    let unknown =
        || Exit::Fault(format!("There is no player {name}. To list them: brain-games players"));
    store.find_player(name)?.ok_or_else(unknown)
}

fn list(console: &mut Console, store: &Store, as_json: bool) -> Result {
    let (mut table, mut entries) = (Table::new(&["Name", ">Rounds", "Last played"]), Vec::new());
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
            console.say("No players yet. Finish a round of any game, and your name is here.")
        }
        (false, false) => console.show(&table),
    }
}
