//! One run of the program, from the welcome to the goodbye.

use brain_games::engine::Outcome;
use brain_games::{Description, Question};

use super::Mode;
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::store::{self, Batch, Keeper, Store};
use crate::ui::console::{Console, style};

pub struct Visit {
    pub console: Console,
    /// Those who take turns. Empty only until they have been greeted.
    pub players: Vec<Name>,
    keeper: Keeper,
    outcomes: Vec<Outcome>,
    /// The games whose rules have been shown, the latest last.
    introduced: Vec<&'static str>,
    legend: Vec<String>,
}

impl Visit {
    pub fn new(console: Console, keeper: Keeper, players: Vec<Name>) -> Self {
        Self {
            console,
            players,
            keeper,
            outcomes: Vec::new(),
            introduced: Vec::new(),
            legend: Vec::new(),
        }
    }

    /// Welcomes, runs `play`, and says goodbye however the player leaves.
    pub fn host(mut self, play: impl FnOnce(&mut Self) -> Result) -> Result {
        self.console.say(style::bold("Welcome to the Brain Games!"))?;
        let result = play(&mut self);
        self.keeper.finish(&self.console);
        if let Ok(()) | Err(Exit::Left | Exit::Interrupted) = result {
            let count =
                |wanted: &[Outcome]| self.outcomes.iter().filter(|o| wanted.contains(o)).count();
            let (played, won, lost) = (
                self.outcomes.len(),
                count(&[Outcome::Won]),
                count(&[Outcome::Lost, Outcome::TimeUp]),
            );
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
        self.keeper.save(&self.console, batch);
    }

    /// Opens the records now, so that the first answer of a race does not wait for that.
    pub fn prepare_to_save(&mut self) {
        self.save(Batch::default());
    }

    /// The result of `query`, unless the records are off or out of order.
    pub fn read<T>(&mut self, query: impl FnOnce(&Store) -> store::Result<T>) -> Option<T> {
        self.keeper.read(&self.console, query)
    }

    /// Counts a game for the goodbye. One that was abandoned was not played, and a match or
    /// a sprint is neither won nor lost.
    pub fn tally(&mut self, mode: Mode, outcome: Outcome) {
        match (outcome, mode) {
            (Outcome::Quit, _) => {}
            (_, Mode::HotSeat | Mode::Sprint) => self.outcomes.push(Outcome::Completed),
            _ => self.outcomes.push(outcome),
        }
    }

    pub fn show_rules(&mut self, game: &'static Description) -> Result {
        self.introduced.push(game.name);
        self.console.say(game.rules)
    }

    /// Says what the question is about, unless the one before was about the same
    /// and there is no `caption` to add.
    pub(super) fn introduce(&mut self, question: &Question, caption: Option<String>) -> Result {
        let game = question.description();
        if caption.is_some() || self.introduced.last() != Some(&game.name) {
            let is_known = self.introduced.contains(&game.name);
            let rules = game.rules.lines().take(if is_known { 1 } else { usize::MAX });
            let caption =
                caption.map(|caption| style::dim(format!(" {caption}"))).unwrap_or_default();
            self.console.say(format!("\n{}{caption}", style::bold(format!("[{}]", game.name))))?;
            self.console.say_all(rules)?;
            self.introduced.retain(|&name| name != game.name);
            self.introduced.push(game.name);
        }
        let legend = question.legend();
        if legend != self.legend {
            self.console.say_all(legend.iter().map(|line| style::pegs(game, line)))?;
            self.legend = legend;
        }
        Ok(())
    }
}
