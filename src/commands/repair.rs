//! `brain-games repair`: sound records from all that can be read of damaged ones.

use brain_games::text::count;

use crate::exit::Result;
use crate::store::repair::{self, Outcome};
use crate::ui::console::Console;

pub fn run(console: &mut Console) -> Result {
    match repair::run()? {
        Outcome::NoRecords => {
            console.say("There are no records yet, so there is nothing to repair.")
        }
        Outcome::Sound => console.say("The records are sound. Nothing was changed."),
        Outcome::Repaired { saved, losses, kept_as } => {
            console.say(format!(
                "Repaired the records. Saved: {}, {}, {}.",
                count(saved.rounds, "round"),
                count(saved.results, "result"),
                count(saved.dailies, "daily challenge"),
            ))?;
            console.say(losses.to_string())?;
            console.say(format!("The damaged file is kept as {}", kept_as.display()))
        }
    }
}
