//! A game with its level and options chosen.

use super::{Entry, GameOption, Question, Rng};
use crate::text::{Refusal, join, list, msg, named, quote, refuse, tr, typed};

/// The name of a level that options have replaced.
const CUSTOM: &str = msg!("custom");

type Options = Vec<(&'static GameOption, Vec<i64>)>;

/// A game, a level and options that are known to be playable. [`Entry::settings`] makes one.
#[derive(Clone, Debug)]
pub struct Settings {
    game: Entry,
    level: usize,
    origin: Origin,
    players: usize,
    options: Options,
    /// The values that a custom game takes from its level, such as the pegs when only the colours
    /// were given. The level is stored as `custom`, so the flags have to carry them.
    implied: Options,
}

impl Settings {
    pub(crate) fn in_a_sentence(&self) -> String {
        let (game, level) = (named(self.game().name()), named(self.level_name()));
        tr!("It asks {game} at level {level}.", game, level)
    }

    pub(crate) fn new(game: Entry, level: usize) -> Self {
        let (options, implied) = Default::default();
        Self { game, level, origin: Origin::Level, players: 1, options, implied }
    }

    /// The settings that were stored as this [`level_name`](Self::level_name) and these
    /// [`flags`](Self::flags). A second try keeps no level, and gets the default one.
    ///
    /// # Errors
    /// If the game has no such level, or cannot be played with the flags.
    pub fn restore(game: Entry, level_name: &str, flags: &str) -> Result<Self, Refusal> {
        let level = match Origin::of_stored(level_name) {
            Origin::Level if level_name == CUSTOM => game.settings(),
            Origin::Level => game.settings().with_level_called(level_name)?,
            origin => game.settings().with_origin(origin),
        };
        let settings = level.with_flags(flags)?;
        if level_name == CUSTOM && !settings.is_custom() {
            refuse!(
                "{flags} does not make a custom level of {name}.",
                flags = quote(flags),
                name = game.name()
            );
        }
        Ok(settings)
    }

    pub(crate) fn with_origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// The same game, for this many `players` who take turns.
    #[must_use]
    pub fn for_players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// How many take turns.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The same game at the level with this name, alias or number.
    ///
    /// # Errors
    /// If the game has no such level.
    pub fn with_level(self, name: &str) -> Result<Self, Refusal> {
        let (levels, wanted) = (self.game.description().levels, typed::normalise(name));
        let named = levels.iter().position(|level| level.is_called(&wanted));
        let numbered = || (1..=levels.len()).position(|number| number.to_string() == wanted);
        self.with_level_at(named.or_else(numbered), name)
    }

    /// Like [`with_level`](Self::with_level), but a number does not stand for a named level. Stored
    /// levels are read with this.
    ///
    /// # Errors
    /// If the game has no such level.
    pub fn with_level_called(self, name: &str) -> Result<Self, Refusal> {
        let levels = self.game.description().levels;
        let wanted = typed::normalise(name);
        self.with_level_at(levels.iter().position(|level| level.is_called(&wanted)), name)
    }

    /// The level with this index. Without one, `name` is refused.
    fn with_level_at(self, index: Option<usize>, name: &str) -> Result<Self, Refusal> {
        let levels = self.game.description().levels;
        match index {
            Some(index) => self.at_level(index + 1),
            None => {
                let aliases = levels.iter().filter_map(|level| level.alias);
                let names = levels.iter().map(|level| level.name).chain(aliases);
                refuse!(
                    "There is no level {name}. Choose {names}.",
                    name = quote(name),
                    names = list(names, "or")
                )
            }
        }
    }

    /// The same game with these options, each a name and its value as typed.
    ///
    /// # Errors
    /// If the game lacks an option, or cannot be played with the values.
    pub fn with_options<'a>(
        mut self,
        options: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Refusal> {
        let game = self.game.description();
        for (name, value) in options {
            let Some(option) = game.options.iter().find(|option| option.name == name) else {
                refuse!("{game} has no option {option}.", game = game.name, option = quote(name));
            };
            self = self.without(option);
            self.options.push((option, option.read(value)?));
        }
        self.checked()
    }

    /// The same game with `values` for one of its options, as [`GameOption::read`] would give them.
    pub(crate) fn with(self, option: &'static GameOption, values: &[i64]) -> Result<Self, Refusal> {
        let mut settings = self.without(option);
        settings.options.push((option, values.to_vec()));
        settings.checked()
    }

    /// The same game and options at the level with this number, which the game must have.
    ///
    /// # Errors
    /// If the options cannot be played at that level.
    pub fn at_level(&self, level: usize) -> Result<Self, Refusal> {
        Self { level, ..self.clone() }.checked()
    }

    /// The same game with options as [`flags`](Self::flags) writes them.
    fn with_flags(self, flags: &str) -> Result<Self, Refusal> {
        let mut parts = flags.split("--").map(str::trim);
        if parts.next() != Some("") {
            refuse!("{flags} does not start with a flag.", flags = quote(flags));
        }
        self.with_options(parts.map(|flag| flag.split_once(' ').unwrap_or((flag, ""))))
    }

    /// Has the game check the settings. It notes the implied values again, since a change may have
    /// made the old ones wrong.
    fn checked(mut self) -> Result<Self, Refusal> {
        self.implied.clear();
        self.game.check_options(self)
    }

    /// Notes the value that the level gives `option`, unless the option was set.
    pub(crate) fn implying(mut self, option: &'static GameOption, value: i64) -> Self {
        if self.values(option).is_empty() {
            self.implied.push((option, vec![value]));
        }
        self
    }

    pub(crate) fn without(mut self, option: &GameOption) -> Self {
        self.options.retain(|(set, _)| *set != option);
        self
    }

    /// The game that these are settings of.
    pub fn game(&self) -> Entry {
        self.game
    }

    /// The number of the level, from 1.
    pub fn level(&self) -> usize {
        self.level
    }

    /// Where the questions come from.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The name of the level, or `custom` if an option replaces it.
    pub fn level_name(&self) -> &'static str {
        if self.is_custom() {
            return CUSTOM;
        }
        self.origin.stored_name().unwrap_or(self.game.description().levels[self.level - 1].name)
    }

    /// The number of the level, if [`level_name`](Self::level_name) names one of the game's.
    pub fn named_level(&self) -> Option<usize> {
        (self.origin == Origin::Level && !self.is_custom()).then_some(self.level)
    }

    fn is_custom(&self) -> bool {
        self.options.iter().any(|(option, _)| option.replaces_level)
    }

    /// The values given for `option`; none if it was not set.
    pub fn values(&self, option: &GameOption) -> &[i64] {
        self.options.iter().find(|(set, _)| *set == option).map_or(&[], |(_, values)| values)
    }

    /// Whether `option` was given.
    pub(crate) fn has(&self, option: &GameOption) -> bool {
        !self.values(option).is_empty()
    }

    /// The options as they would be typed: `--ops mul --tables 7,8`.
    pub fn flags(&self) -> String {
        let mut options = Vec::from_iter(self.options.iter().chain(&self.implied));
        options.sort_by_key(|(option, _)| option.name);
        join(options.iter().map(|(option, values)| option.as_flag(values)), " ")
    }

    /// The options as [`with_options`](Self::with_options) takes them.
    pub fn typed_options(&self) -> Vec<(&'static str, String)> {
        let options = self.options.iter().chain(&self.implied);
        options.map(|(option, values)| (option.name, option.written(values))).collect()
    }

    /// Whether this is one of the game's levels, unchanged.
    pub fn is_standard(&self) -> bool {
        self.origin == Origin::Level && self.options.is_empty()
    }

    /// What will be asked, in a few lines.
    pub fn outline(&self) -> Vec<String> {
        (self.game.description().outline)(self)
    }

    /// How many answers the player may try at each question.
    pub fn attempts(&self) -> u32 {
        (self.game.description().attempts)(self)
    }

    /// Makes one question.
    pub fn deal(&self, rng: &mut Rng) -> Question {
        self.game.generate(self, rng)
    }
}

/// Why a question is asked. Only one from a level says how good the player is at that level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It was dealt from a level, with or without options.
    Level,
    /// It is from the standard sprint's mix, which is none of the levels.
    StandardSprint,
    /// It was made for one player, to suit their goal or to be like one of their misses.
    Drill,
    /// It was asked before, or was read from text.
    SecondTry,
    /// It is from the paper of a named exam.
    Exam,
}

impl Origin {
    /// The origin of a round that was stored with this name for its level.
    pub fn of_stored(level_name: &str) -> Self {
        let others = [Self::StandardSprint, Self::SecondTry, Self::Exam];
        others.into_iter().find(|it| it.stored_name() == Some(level_name)).unwrap_or(Self::Level)
    }

    /// What is stored in place of the level's name. Released records hold these words.
    pub(super) fn stored_name(self) -> Option<&'static str> {
        match self {
            Self::Level => None,
            Self::StandardSprint | Self::Drill => Some("drill"),
            Self::SecondTry => Some("review"),
            Self::Exam => Some("exam"),
        }
    }
}
