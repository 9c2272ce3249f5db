//! `brain-games repair`: sound records from a backup and what can be read of the damaged ones.

use crate::console::Console;
use crate::exit::Result;
use crate::store::repair::{self, Outcome, Repaired};

pub fn run(console: &mut Console) -> Result {
    match repair::run()? {
        Outcome::NoRecords => {
            console.say("There are no records yet, so there is nothing to repair.")
        }
        Outcome::Sound => console.say("The records are sound. Nothing was changed."),
        Outcome::Repaired(Repaired { saved, backup, damaged }) => {
            console.say(format!("Repaired the records. Saved: {saved}."))?;
            console.say(match &backup {
                Some(backup) => {
                    format!("All that was in this backup is there: {}", backup.display())
                }
                None => "There was no backup to start from.".to_owned(),
            })?;
            let Some((losses, kept_as)) = damaged else {
                return console.say("The records were gone, so anything played after it is lost.");
            };
            console.say(format!("The damaged file is kept as {}", kept_as.display()))?;
            console.say(losses.to_string())?;
            console.say_all(losses.has_rows().then_some(match backup {
                Some(_) => "Any of those that came after the backup are lost.",
                None => "Those are lost.",
            }))
        }
    }
}
