//! The level and options that a player last chose for a game.

use brain_games::modes::Mode;
use brain_games::text::join;
use brain_games::{Entry, Settings};

use super::history::WHOSE;
use super::{Result, Store};
use crate::name::Name;

/// No index tells a chosen level from a sprint's, so the search stops after so many rounds.
const ROUNDS_SEARCHED: usize = 5000;

fn last_choice_sql() -> String {
    let among = |modes: &[Mode]| join(modes.iter().map(|mode| format!("'{mode}'")), ", ");
    let [level, tables] = [Mode::AT_A_CHOSEN_LEVEL, Mode::WITH_CHOSEN_TABLES].map(among);
    let chosen = format!("mode IN ({level}) OR mode IN ({tables}) AND options GLOB '--tables *'");
    format!(
        "SELECT level, options FROM rounds INDEXED BY rounds_by_game
         {WHOSE} AND ({chosen}) AND level NOT IN ('review', 'drill') AND at >= (
             SELECT min(at) FROM (
                 SELECT at FROM rounds {WHOSE} ORDER BY at DESC LIMIT {ROUNDS_SEARCHED}))
         ORDER BY at DESC, rowid DESC LIMIT 1"
    )
}

impl Store {
    /// None if there was no such choice, or this version cannot play it.
    pub fn last_choice(&self, player: &Name, game: Entry) -> Result<Option<Settings>> {
        let latest = self.select_one(&last_choice_sql(), [&player.key(), game.name()], |row| {
            Ok(Settings::restore(game, row.get_ref(0)?.as_str()?, row.get_ref(1)?.as_str()?).ok())
        })?;
        Ok(latest.flatten())
    }
}
