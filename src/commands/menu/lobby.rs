//! What the menu keeps in mind from one game to the next.

use std::collections::HashMap;

use brain_games::engine::Session;
use brain_games::{Entry, Settings};

use super::steps::unless_back;
use crate::app::tables::Tables;
use crate::cli::PlayArgs;
use crate::commands::game;
use crate::exit::Result;
use crate::name::Name;
use crate::store::{self, Store};
use crate::ui::Visit;
use crate::ui::console::Console;

pub const NO_RECORDS: &str = "The records are not in use just now.";

#[derive(PartialEq, Eq, Hash)]
struct Choice {
    game: &'static str,
    level: usize,
    flags: String,
    is_practice: bool,
    players: usize,
}

pub struct Lobby<'a> {
    pub visit: &'a mut Visit,
    pub args: &'a PlayArgs,
    /// A game that is chosen again goes on with its session, and so deals new questions.
    sessions: HashMap<Choice, Session>,
    /// The last choice for each game. The records cannot tell it under `--no-save`, or when no
    /// round was finished.
    last_choices: HashMap<&'static str, Settings>,
    /// The last times tables, which are kept apart from their game's level and options.
    last_tables: Option<Settings>,
}

impl<'a> Lobby<'a> {
    pub fn new(visit: &'a mut Visit, args: &'a PlayArgs) -> Self {
        Self {
            visit,
            args,
            sessions: HashMap::new(),
            last_choices: HashMap::new(),
            last_tables: None,
        }
    }

    pub fn console(&mut self) -> &mut Console {
        &mut self.visit.console
    }

    /// Two steps in a row. Going back from the `second` leads to the `first` again.
    pub fn then<A, B>(
        &mut self,
        mut first: impl FnMut(&mut Self) -> Result<A>,
        mut second: impl FnMut(&mut Self, A) -> Result<B>,
    ) -> Result<B> {
        loop {
            let chosen = first(self)?;
            if let Some(done) = unless_back(second(self, chosen))? {
                return Ok(done);
            }
        }
    }

    pub fn last_choice(&mut self, game: Entry) -> Option<Settings> {
        let in_mind = self.last_choices.get(game.name()).cloned();
        self.recall(in_mind, |store, player| store.last_choice(player, game))
    }

    pub fn last_tables(&mut self) -> Option<Tables> {
        let in_mind = self.last_tables.clone();
        let last = self.recall(in_mind, |store, player| store.last_tables(player, Tables::game()));
        last.as_ref().map(Tables::of)
    }

    /// Line mode recalls nothing, so that a script's lines mean the same whatever was played.
    fn recall(
        &mut self,
        in_mind: Option<Settings>,
        read: impl Fn(&Store, &Name) -> store::Result<Option<Settings>>,
    ) -> Option<Settings> {
        if !self.visit.console.is_terminal() {
            return None;
        }
        let player = self.visit.player().clone();
        in_mind.or_else(|| self.visit.read(|store| read(store, &player))?)
    }

    pub fn remember(&mut self, choice: Settings) {
        let is_tables_alone = Tables::of(&choice).settings().is_ok_and(|tables| {
            (tables.level(), tables.flags()) == (choice.level(), choice.flags())
        });
        if is_tables_alone {
            self.last_tables = Some(choice);
        } else {
            self.last_choices.insert(choice.game().name(), choice);
        }
    }

    /// Plays until the player has had enough. Going back from a game leads to the main menu.
    pub fn play(&mut self, settings: Settings, args: &PlayArgs) -> Result {
        let (game, players) = (settings.game(), self.visit.players.len());
        self.remember(settings.clone());
        self.visit.show_rules(game.description())?;
        let (level, flags) = (settings.level(), settings.flags());
        let key = Choice { game: game.name(), level, flags, is_practice: args.practice, players };
        let session = self.sessions.entry(key).or_insert(game::session(settings, args, players)?);
        unless_back(game::play_until_done(self.visit, session)).map(drop)
    }

    /// Runs `activity` and waits, since the menu is tall enough to push its end off the screen.
    pub fn show(&mut self, activity: impl FnOnce(&mut Visit) -> Result) -> Result {
        let shown = activity(self.visit);
        unless_back(shown.and_then(|()| self.console().pause("Press a key for the menu.")))
            .map(drop)
    }
}
