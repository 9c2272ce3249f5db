//! Games and questions as values, whatever their type.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::blocks::{Board, Part};
use super::{Description, Game, Move, Origin, Rng, Settings, Skill, Teaching};
use crate::text::{Refusal, in_english, typed};

/// A game as a value that can be listed, chosen and played.
#[derive(Clone, Copy)]
pub struct Entry {
    description: fn() -> &'static Description,
    generate: fn(&Settings, &mut Rng) -> Arc<dyn Game>,
    parse: fn(&str) -> Result<Arc<dyn Game>, Refusal>,
    check_options: fn(Settings) -> Result<Settings, Refusal>,
}

impl Entry {
    /// The entry for the game `G`.
    pub const fn of<G: Game>() -> Self {
        Self {
            description: G::description,
            generate: |settings, rng| Arc::new(G::generate_question(settings, rng)),
            parse: |text| Ok(Arc::new(G::parse(text)?)),
            check_options: G::check_options,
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
        in_english(|| self.read(text))
    }

    /// The same for text in the player's language.
    pub(crate) fn read(self, text: &str) -> Result<Question, Refusal> {
        Ok(Question::new(self.settings().with_origin(Origin::SecondTry), (self.parse)(text)?))
    }

    pub(crate) fn generate(self, settings: &Settings, rng: &mut Rng) -> Question {
        Question::new(settings.clone(), (self.generate)(settings, rng))
    }

    pub(crate) fn check_options(self, settings: Settings) -> Result<Settings, Refusal> {
        (self.check_options)(settings)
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
    example: Option<Box<Self>>,
}

impl Question {
    fn new(settings: Settings, game: Arc<dyn Game>) -> Self {
        Self { settings, game, choices: Vec::new(), example: None }
    }

    /// The same question, to be asked once `example` has been worked out.
    pub(crate) fn with_example(self, example: Self) -> Self {
        Self { example: Some(example.into()), ..self }
    }

    /// The question that is worked out for the player before this one is asked. Most have none.
    pub fn example(&self) -> Option<&Self> {
        self.example.as_deref()
    }

    /// See [`Teaching::picture`].
    pub fn picture(&self) -> Vec<String> {
        self.teaching().map(Teaching::picture).unwrap_or_default()
    }

    /// See [`Teaching::another`].
    pub(crate) fn another(&self, rng: &mut Rng) -> Option<Self> {
        self.settings.game().parse(&self.teaching()?.another(rng)?).ok()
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

    /// How many answers the player may try.
    pub fn max_attempts(&self) -> u32 {
        self.settings.attempts()
    }

    /// The question of its [view](Game::view).
    pub fn question_parts(&self) -> Vec<Part> {
        self.view(&[], "").question
    }

    /// The legend of its [view](Game::view).
    pub fn legend(&self) -> Vec<String> {
        self.view(&[], "").legend
    }

    /// The board of its [view](Game::view) after `moves`.
    pub fn board(&self, moves: &[Move]) -> Option<Board> {
        self.view(moves, "").board.or_else(|| (self.max_attempts() > 1).then(|| Board::of(moves)))
    }

    /// See [`Teaching::explain`]. It is empty in a game that does not teach.
    pub fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        self.teaching().map(|it| it.explain(wrong)).unwrap_or_default()
    }

    /// See [`Teaching::diagnose`].
    pub fn diagnose(&self, wrong: &str) -> Vec<String> {
        self.teaching().map(|it| it.diagnose(wrong)).unwrap_or_default()
    }

    /// See [`Teaching::slips`].
    pub fn slips(&self) -> Vec<String> {
        self.teaching().map(Teaching::slips).unwrap_or_default()
    }

    /// See [`Teaching::skills`].
    pub fn skills(&self) -> Vec<Skill> {
        self.teaching().map(Teaching::skills).unwrap_or_default()
    }

    /// See [`Teaching::topic`].
    pub fn topic(&self) -> Option<&'static str> {
        self.teaching()?.topic()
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
