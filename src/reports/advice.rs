//! What reports advise. It is a value that can be started, and is shown as the command for it.

use std::fmt;

use brain_games::text::join;
use brain_games::training::facts::Tables;
use brain_games::{Entry, Settings};
use serde::{Serialize, Serializer};

use crate::name::Name;

#[derive(Clone)]
pub struct Advice {
    pub practice: Practice,
    pub player: Option<Name>,
}

#[derive(Clone)]
pub enum Practice {
    /// Questions like those that were missed in the skill with this name.
    Skill(Entry, String),
    Sprint(Settings),
    /// Training in only these games, so that others do not crowd out their misses.
    Train(Vec<Entry>),
    Tables(Tables),
    Today,
}

impl Practice {
    pub fn advised_to(self, player: &Name) -> Advice {
        Advice { practice: self, player: Some(player.clone()) }
    }
}

/// The name of a skill as one word, which needs no quotes in any shell.
pub fn skill_word(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    join(words, "-").to_lowercase()
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match &self.practice {
            Practice::Skill(game, name) => {
                format!("train {} --skill {}", game.name(), skill_word(name))
            }
            Practice::Sprint(settings) => {
                let is_usual = settings.level() == settings.game().settings().level();
                let level = (!is_usual).then(|| format!(" --level {}", settings.level_name()));
                let game = format!("sprint {} {}", settings.game().name(), settings.flags());
                game.trim_end().to_owned() + &level.unwrap_or_default()
            }
            Practice::Train(games) => {
                format!("train {}", join(games.iter().map(|it| it.name()), " "))
            }
            Practice::Tables(tables) => format!("train --tables {tables}"),
            Practice::Today => "today".to_owned(),
        };
        write!(f, "brain-games {words}")?;
        self.player.iter().try_for_each(|player| write!(f, " {}", player.flag()))
    }
}

impl Serialize for Advice {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
