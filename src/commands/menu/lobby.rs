//! What the menu keeps in mind from one game to the next.

use std::collections::HashMap;

use brain_games::Settings;
use brain_games::engine::{Outcome, Session};
use brain_games::modes::Setup;
use brain_games::text::{msg, tr};

use super::steps::{self, unless_back};
use crate::commands::flags::PlayArgs;
use crate::commands::game;
use crate::console::{Console, Menu};
use crate::exit::Result;
use crate::ui::Visit;

pub const NO_RECORDS: &str = msg!("The records are not in use just now.");

/// A part of the menu. It returns `Exit::Back` if the player backs out of its first step.
pub type Page = fn(&mut Lobby) -> Result;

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
    sessions: HashMap<Choice, (Setup, Session)>,
}

impl<'a> Lobby<'a> {
    pub fn new(visit: &'a mut Visit, args: &'a PlayArgs) -> Self {
        Self { visit, args, sessions: HashMap::new() }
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

    /// Plays until the player has had enough. Going back from a game leads to the main menu.
    pub fn play(&mut self, settings: Settings, args: &PlayArgs) -> Result {
        let (game, players) = (settings.game(), self.visit.players.len());
        self.visit.show_rules(&settings)?;
        let (level, flags) = (settings.level(), settings.flags());
        let key = Choice { game: game.name(), level, flags, is_practice: args.practice, players };
        let setup = game::setup(settings, args, players)?;
        let (mut setup, mut session) =
            self.sessions.remove(&key).unwrap_or_else(|| (setup.clone(), setup.session()));
        let ladder = game::ladder_to_follow(self.visit, &setup);
        let outcome = unless_back(game::play_until_done(
            self.visit,
            (&mut setup, &mut session),
            ladder,
            Vec::new(),
        ))?;
        // A game that was left may be resumed, and its next questions must not be seen before that.
        let is_over = session.outcome().is_some()
            && (outcome != Some(Outcome::Quit) || setup.seed.is_chosen());
        if is_over && setup.settings.level() == level {
            self.sessions.insert(key, (setup, session));
        }
        Ok(())
    }

    /// Runs `activity` and waits, since the menu is tall enough to push its end off the screen.
    pub fn show(&mut self, activity: impl FnOnce(&mut Visit) -> Result) -> Result {
        let shown = activity(self.visit);
        unless_back(shown.and_then(|()| self.console().pause(&tr!("Press a key for the menu."))))
            .map(drop)
    }
}

/// Lists `pages`, each with its key, its name and a few words, and opens the chosen one.
/// The `unlisted` ones only answer to their keys.
pub fn open_one_of(
    lobby: &mut Lobby,
    prompt: &str,
    pages: &[(char, &str, &str, Page)],
    unlisted: &[&str],
) -> Result {
    let pick = |lobby: &mut Lobby| {
        let mut menu = Menu::new(prompt, Some(0));
        for &(key, name, about, page) in pages {
            menu.add(key, name, about, page);
            if unlisted.contains(&name) {
                menu.hidden();
            }
        }
        steps::pick(lobby.console(), menu)
    };
    lobby.then(pick, |lobby, page| page(lobby))
}
