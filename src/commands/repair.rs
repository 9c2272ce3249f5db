//! `brain-games repair`: sound records from a backup and what can be read of the damaged ones.

use crate::console::Console;
use crate::exit::Result;
use crate::store::repair::{self, Outcome, Repaired};
use brain_games::text::tr;

pub fn run(console: &mut Console) -> Result {
    match repair::run()? {
        Outcome::NoRecords => {
            console.say(tr!("There are no records yet, so there is nothing to repair."))
        }
        Outcome::Sound => console.say(tr!("The records are sound. Nothing was changed.")),
        Outcome::Repaired(Repaired { saved, backup, damaged }) => {
            console.say(tr!("Repaired the records. Saved: {saved}.", saved))?;
            console.say(match &backup {
                Some(backup) => {
                    tr!("All that was in this backup is there: {file}", file = backup.display())
                }
                None => tr!("There was no backup to start from."),
            })?;
            let Some((losses, kept_as)) = damaged else {
                return console
                    .say(tr!("The records were gone, so anything played after it is lost."));
            };
            console.say(tr!("The damaged file is kept as {file}", file = kept_as.display()))?;
            console.say(losses.to_string())?;
            console.say_all(losses.has_rows().then(|| match backup {
                Some(_) => tr!("Any of those that came after the backup are lost."),
                None => tr!("Those are lost."),
            }))
        }
    }
}
