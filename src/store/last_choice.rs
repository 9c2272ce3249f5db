//! The level and options that a player last chose for a game.

use brain_games::text::join;
use brain_games::{Entry, Settings};

use super::history::WHOSE;
use super::{Result, Store};
use crate::name::Name;

/// No index tells a chosen level from a sprint's, so the search stops after so many rounds.
const ROUNDS_SEARCHED: usize = 5000;

/// The rounds that the menu's times tables deal: no other option, and the game's usual level.
const TABLES_ALONE: &str = "options GLOB '--tables *' AND level = ?3";

const AT_A_CHOSEN_LEVEL: &[&str] = &["classic", "hot-seat", "practice"];

fn among(modes: &[&str]) -> String {
    format!("mode IN ({})", join(modes.iter().map(|mode| format!("'{mode}'")), ", "))
}

impl Store {
    /// None if there was no such choice, or this version cannot play it. Times tables do not count.
    pub fn last_choice(&self, player: &Name, game: Entry) -> Result<Option<Settings>> {
        let at_a_level = among(AT_A_CHOSEN_LEVEL);
        self.last_settings(player, game, &format!("{at_a_level} AND NOT ({TABLES_ALONE})"))
    }

    /// The settings of the times tables that the player last chose from `game`.
    pub fn last_tables(&self, player: &Name, game: Entry) -> Result<Option<Settings>> {
        let [at_a_level, training] = [AT_A_CHOSEN_LEVEL, &["train"]].map(among);
        // Training also drills tables of its own choosing, but never in its first round.
        let chosen = format!("({at_a_level} OR {training} AND number = 1) AND {TABLES_ALONE}");
        self.last_settings(player, game, &chosen)
    }

    fn last_settings(&self, player: &Name, game: Entry, chosen: &str) -> Result<Option<Settings>> {
        let sql = format!(
            "SELECT level, options FROM rounds INDEXED BY rounds_by_game
             {WHOSE} AND {chosen} AND level NOT IN ('review', 'drill') AND at >= (
                 SELECT min(at) FROM (
                     SELECT at FROM rounds {WHOSE} ORDER BY at DESC LIMIT {ROUNDS_SEARCHED}))
             ORDER BY at DESC, rowid DESC LIMIT 1"
        );
        let values = [&player.key(), game.name(), game.settings().level_name()];
        let latest = self.select_one(&sql, values, |row| {
            Ok(Settings::restore(game, row.get_ref(0)?.as_str()?, row.get_ref(1)?.as_str()?).ok())
        })?;
        Ok(latest.flatten())
    }
}
