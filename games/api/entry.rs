//! Games and questions as values, whatever their type.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::{Description, Game, Origin, Rng, Settings};
use crate::text::{Refusal, in_english, typed};

/// The lines of working, and the answer.
type Explained = (Vec<String>, String);

/// A game as a value that can be listed, chosen and played.
#[derive(Clone, Copy)]
pub struct Entry {
    description: fn() -> &'static Description,
    generate: fn(&Settings, &mut Rng) -> Arc<dyn Game>,
    parse: fn(&str) -> Result<Arc<dyn Game>, Refusal>,
    settle: fn(Settings) -> Result<Settings, Refusal>,
    outline: fn(&Settings) -> Vec<String>,
    work_out: fn(&str) -> Result<Explained, Refusal>,
}

impl Entry {
    /// The entry for the game `G`.
    pub const fn of<G: Game>() -> Self {
        Self {
            description: G::description,
            generate: |settings, rng| Arc::new(G::generate_question(settings, rng)),
            parse: |text| Ok(Arc::new(G::parse(text)?)),
            settle: G::settle,
            outline: G::outline,
            work_out: G::work_out,
        }
    }

    /// The game's name, rules, levels and options.
    pub fn description(self) -> &'static Description {
        (self.description)()
    }

    /// The game's name.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// The game at its default level, with no options.
    pub fn settings(self) -> Settings {
        Settings::new(self, self.description().usual_level())
    }

    /// The game at each of its levels, in order.
    pub fn levels(self) -> impl Iterator<Item = Settings> {
        (1..=self.description().levels.len()).map(move |level| Settings::new(self, level))
    }

    /// The question that `text` states, as it is stored in every language. Its level is named `review`.
    ///
    /// # Errors
    /// If the text is not a question of this game.
    pub fn parse(self, text: &str) -> Result<Question, Refusal> {
        let settings = self.settings().with_origin(Origin::SecondTry);
        Ok(Question::new(settings, in_english(|| (self.parse)(text))?))
    }

    /// See [`Game::work_out`].
    ///
    /// # Errors
    /// If the text is not a question of this game.
    pub fn work_out(self, text: &str) -> Result<(Vec<String>, String), Refusal> {
        (self.work_out)(text)
    }

    pub(crate) fn generate(self, settings: &Settings, rng: &mut Rng) -> Question {
        Question::new(settings.clone(), (self.generate)(settings, rng))
    }

    pub(crate) fn outline(self, settings: &Settings) -> Vec<String> {
        (self.outline)(settings)
    }

    pub(crate) fn settle(self, settings: Settings) -> Result<Settings, Refusal> {
        (self.settle)(settings)
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One question of any game. It dereferences to the [`Game`] methods.
#[derive(Clone)]
pub struct Question {
    settings: Settings,
    game: Arc<dyn Game>,
    choices: Vec<String>,
}

impl Question {
    fn new(settings: Settings, game: Arc<dyn Game>) -> Self {
        Self { settings, game, choices: Vec::new() }
    }

    /// The same question, to be answered by picking one of `choices`.
    pub(crate) fn with_choices(self, choices: Vec<String>) -> Self {
        Self { choices, ..self }
    }

    /// The same question, stored as if `settings` had dealt it. This is for a dealer that writes
    /// its questions itself.
    pub(crate) fn dealt_from(self, settings: Settings) -> Self {
        Self { settings, ..self }
    }

    pub(crate) fn with_origin(self, origin: Origin) -> Self {
        Self { settings: self.settings.with_origin(origin), ..self }
    }

    /// The answers to pick from, each with its letter. Most questions have none.
    pub fn choices(&self) -> impl Iterator<Item = (char, &str)> {
        ('a'..).zip(self.choices.iter().map(String::as_str))
    }

    /// The choice that a letter stands for.
    pub(crate) fn choice(&self, typed: &str) -> Option<&str> {
        let typed = typed::normalise(typed);
        let key = typed.trim_end_matches([')', '.']);
        self.choices().find(|(letter, _)| key == letter.to_string()).map(|(_, choice)| choice)
    }

    /// What it was dealt from.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The description of its game.
    pub fn description(&self) -> &'static Description {
        self.settings.game().description()
    }

    /// The same question for a second try. Its level is named `review`, since the player has seen
    /// the answer.
    #[must_use]
    pub fn again(&self) -> Self {
        Self::new(self.settings.clone().with_origin(Origin::SecondTry), self.game.clone())
    }
}

impl Deref for Question {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        &*self.game
    }
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        // A solution is quicker to write than a question, and usually settles it.
        self.settings.game() == other.settings.game()
            && self.solution() == other.solution()
            && self.question() == other.question()
    }
}

impl fmt::Debug for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.description().name, self.question())
    }
}
