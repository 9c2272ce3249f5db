//! One run of the program, from the welcome to the goodbye.

use brain_games::Description;
use brain_games::engine::Outcome;
use brain_games::modes::Plan;

use super::console::{Console, style};
use super::dialogue;
use super::introductions::Introductions;
use crate::app::{Play, Tally};
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::random;
use crate::store::{self, Batch, Keeper, PlayId, Store};

pub struct Visit {
    pub console: Console,
    /// Those who take turns. Empty only until they have been greeted.
    pub players: Vec<Name>,
    pub(super) introductions: Introductions,
    keeper: Keeper,
    tally: Tally,
}

impl Visit {
    pub fn new(console: Console, keeper: Keeper, players: Vec<Name>) -> Self {
        let (introductions, tally) = Default::default();
        Self { console, players, introductions, keeper, tally }
    }

    /// Welcomes, runs `play`, and says goodbye however the player leaves.
    pub fn host(mut self, play: impl FnOnce(&mut Self) -> Result) -> Result {
        self.console.say(style::bold("Welcome to the Brain Games!"))?;
        let result = play(&mut self);
        self.keeper.finish();
        self.pass_on_warning();
        if let Ok(()) | Err(Exit::Left | Exit::Interrupted) = result {
            let Tally { played, won, lost, rounds, rounds_won, has_uncounted_wins } = self.tally;
            if has_uncounted_wins {
                self.console.say(format!("Rounds won: {rounds_won} of {rounds}."))?;
            }
            self.console
                .say(format!("Games played: {played}, won: {won}, lost: {lost}. Goodbye!"))?;
        }
        result
    }

    /// Asks the name, unless it is known, and says hello.
    pub fn greet(&mut self) -> Result {
        if self.players.is_empty() {
            let last = if self.console.is_terminal() {
                self.read(Store::last_player).flatten()
            } else {
                None
            };
            let last = last.map(|name| name.to_string());
            let name =
                self.console.ask("What's your name, dear guest?", last.as_deref(), str::parse)?;
            self.players.push(name);
        }
        self.console.say_all(self.players.iter().map(|name| format!("Hello, {name}!")))
    }

    /// The player, or the first of several.
    pub fn player(&self) -> &Name {
        &self.players[0]
    }

    pub fn is_saving(&self) -> bool {
        self.keeper.is_saving()
    }

    pub fn save(&mut self, batch: Batch) {
        if batch.len() > 0 {
            self.keeper.save(batch);
            self.pass_on_warning();
        }
    }

    /// Opens the records now, so that the first answer of a race does not wait for that.
    pub fn prepare_to_save(&mut self) {
        self.keeper.save(Batch::default());
        self.pass_on_warning();
    }

    /// The result of `query`, unless the records are off or out of order.
    pub fn read<T>(&mut self, query: impl FnOnce(&Store) -> store::Result<T>) -> Option<T> {
        let result = self.keeper.read(query);
        self.pass_on_warning();
        result
    }

    /// A game of `plan` for the players.
    pub fn begin<'p>(&self, plan: &'p mut Plan) -> Result<Play<'p>> {
        Ok(Play::new(plan, self.players.clone(), PlayId(random::number()?)))
    }

    /// Plays to the end, and counts the game for the goodbye.
    pub fn play(&mut self, play: &mut Play) -> Result<Outcome> {
        let outcome = dialogue::run(self, play);
        self.tally.add(play);
        outcome
    }

    /// Lets each player have a `turn` by themselves, until one of them quits.
    pub fn one_by_one(
        &mut self,
        mut turn: impl FnMut(&mut Self) -> Result<Outcome>,
    ) -> Result<Outcome> {
        let everyone = self.players.clone();
        let mut outcome = Ok(Outcome::Completed);
        for (index, player) in everyone.iter().enumerate() {
            if everyone.len() > 1 {
                self.hand_over(player, index > 0)?;
            }
            self.players = vec![player.clone()];
            outcome = turn(self);
            if matches!(outcome, Ok(Outcome::Quit) | Err(_)) {
                break;
            }
        }
        self.players = everyone;
        outcome
    }

    fn hand_over(&mut self, player: &Name, follows_another: bool) -> Result {
        if follows_another {
            // The next player may get the same questions, so the answers go out of sight.
            self.console.pause(&format!("Press a key when {player} is ready."))?;
            self.console.turn_page()?;
        }
        self.console.say(format!("{player}'s turn."))
    }

    pub fn show_rules(&mut self, game: &'static Description) -> Result {
        self.introductions.show_rules(&mut self.console, game)
    }

    fn pass_on_warning(&mut self) {
        if let Some(warning) = self.keeper.take_warning() {
            self.console.warn(&warning);
        }
    }
}
