//! A list of settings to change one by one. Its options are those that its games describe.

use std::time::Duration;

use brain_games::modes::Course;
use brain_games::text::join;
use brain_games::{Entry, GameOption, Settings, standard_sprint};

use super::steps::{self, unless_back};
use super::{levels, options};
use crate::commands::flags::{GameFlags, quizzes_or_all, seconds};
use crate::console::{Console, Menu};
use crate::exit::{Exit, Result};

#[derive(Clone, Copy)]
pub enum Field {
    Games,
    Level,
    Time,
    Option(&'static GameOption),
}

#[derive(Clone, Default)]
pub struct Form {
    /// With no game and no flag, the form stands for the standard sprint.
    pub games: Vec<Entry>,
    pub flags: GameFlags,
    pub time: Option<Duration>,
}

impl Form {
    pub fn of(settings: &Settings) -> Self {
        let level = Some(settings.level().to_string());
        let flags = GameFlags { level, options: settings.typed_options() };
        Self { games: vec![settings.game()], flags, time: None }
    }

    /// The settings of each game, or none for the standard sprint.
    pub fn settings(&self) -> Result<Vec<Settings>> {
        if self.games.is_empty() && self.flags.is_empty() {
            return Ok(Vec::new());
        }
        self.flags.settings_of_all(&self.games_asked())
    }

    /// Lets the player change `fields` and the options, until they choose to start.
    /// A change that cannot be played is refused at once.
    pub fn fill(&mut self, console: &mut Console, fields: &[Field]) -> Result {
        while let Some(field) = steps::pick(console, self.menu(fields))? {
            let Some(changed) = unless_back(self.clone().change(console, field))? else { continue };
            match changed.settings() {
                Ok(_) => *self = changed,
                Err(Exit::Usage(why)) => console.refuse(why)?,
                Err(other) => return Err(other),
            }
        }
        Ok(())
    }

    fn games_asked(&self) -> Vec<Entry> {
        if self.games.is_empty() { vec![standard_sprint().game()] } else { self.games.clone() }
    }

    /// The options of all the games, each once.
    fn options(&self) -> Vec<&'static GameOption> {
        let mut all: Vec<&GameOption> = Vec::new();
        for option in self.games_asked().iter().flat_map(|game| game.description().options) {
            if all.iter().all(|known| known.name != option.name) {
                all.push(option);
            }
        }
        all
    }

    fn value_of(&self, option: &GameOption) -> Option<&str> {
        let set = self.flags.options.iter().find(|(name, _)| *name == option.name);
        set.map(|(_, value)| value.as_str())
    }

    fn menu(&self, fields: &[Field]) -> Menu<Option<Field>> {
        let mut menu = Menu::new("Options:", None);
        let options = self.options().into_iter().map(Field::Option);
        for (key, field) in (1..).zip(fields.iter().copied().chain(options)) {
            let (name, value) = self.describe(field);
            let row = menu.add(key, name, value, Some(field));
            if let Field::Option(option) = field {
                row.aside(option.help).also(option.aliases);
            }
        }
        menu.add('s', "start", "with these", None).by_default();
        menu
    }

    /// The name of `field` and its value.
    fn describe(&self, field: Field) -> (&'static str, String) {
        let Course { games, time, .. } =
            Course::new(self.settings().unwrap_or_default(), self.time);
        match field {
            Field::Games => ("games", join(games.iter().map(|it| it.game().name()), ", ")),
            Field::Level => {
                let named =
                    games.first().filter(|_| !self.games.is_empty() || !self.flags.is_empty());
                ("level", named.map_or("standard", Settings::level_name).to_owned())
            }
            Field::Time => ("time", format!("{} seconds", time.as_secs())),
            Field::Option(option) => {
                (option.name, options::describe(option, self.value_of(option)))
            }
        }
    }

    fn change(mut self, console: &mut Console, field: Field) -> Result<Self> {
        match field {
            Field::Games => {
                self.games = tick_games(console, &self.games)?;
                let offered = self.options();
                self.flags.options.retain(|(name, _)| offered.iter().any(|it| it.name == *name));
            }
            Field::Level => {
                let current = self.flags.settings(self.games_asked()[0])?;
                for size in self.options().into_iter().filter(|option| option.replaces_level) {
                    self.set(size, None);
                }
                let list = levels::list("Level:", &current, |level| self.with_options(level));
                self.flags.level = Some(steps::pick(console, list)?.level().to_string());
            }
            Field::Time => {
                let (prompt, advice) = ("Seconds:", "Type how long it lasts, such as 60.");
                self.time = Some(steps::ask(console, prompt, advice, |it| seconds(it.trim()))?);
            }
            Field::Option(option) => {
                let value = options::ask(console, option, self.value_of(option))?;
                self.set(option, value);
            }
        }
        Ok(self)
    }

    /// `level` with the options that are set, if it can be played with them.
    fn with_options(&self, level: Settings) -> Settings {
        let flags = GameFlags { level: Some(level.level().to_string()), ..self.flags.clone() };
        flags.settings(level.game()).unwrap_or(level)
    }

    fn set(&mut self, option: &GameOption, value: Option<String>) {
        self.flags.options.retain(|(name, _)| *name != option.name);
        self.flags.options.extend(value.map(|value| (option.name, value)));
    }
}

fn tick_games(console: &mut Console, chosen: &[Entry]) -> Result<Vec<Entry>> {
    let quizzes = quizzes_or_all(&[]);
    let names = Vec::from_iter(quizzes.iter().map(|game| game.name().to_owned()));
    let ticked = Vec::from_iter((0..quizzes.len()).filter(|&at| chosen.contains(&quizzes[at])));
    Ok(steps::tick(console, "Games", &names, &ticked)?.into_iter().map(|at| quizzes[at]).collect())
}
