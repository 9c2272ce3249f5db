//! Flags made from what each game says about itself.

use brain_games::text::{join, list};
use brain_games::{CATALOGUE, Description, Entry, GameOption, Settings, Takes};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use crate::exit::Result;

pub fn subcommand(game: Entry) -> Command {
    let game = game.description();
    let mut about = game.summary.to_owned();
    about[..1].make_ascii_uppercase();
    let described = game.levels.iter().filter(|level| !level.about.is_empty());
    let levels = join(described.map(|level| format!("\n  {:14}{}", level.name, level.about)), "");
    let heading = if levels.is_empty() { "" } else { "\n\nLevels:" };
    let aliases = match game.aliases {
        [] => String::new(),
        aliases => format!("\n\nAlso called {}.", list(aliases, "or")),
    };
    Command::new(game.name)
        .aliases(game.aliases)
        .about(about)
        .after_help(format!("{}{heading}{levels}{aliases}", game.rules))
        .args(flags(game))
}

/// `--level` and the game's own options.
pub fn flags(game: &Description) -> impl Iterator<Item = Arg> {
    let default = &game.levels[game.default_level - 1];
    let (named, numbered): (Vec<_>, Vec<_>) =
        game.levels.iter().map(|level| level.name).partition(|name| name.parse::<u8>().is_err());
    let range = numbered.last().map(|last| format!("1 to {last}"));
    let names = range
        .as_deref()
        .into_iter()
        .chain(named)
        .chain(game.levels.iter().filter_map(|level| level.alias));
    let help =
        format!("{} [default: {}]", list(names, "or"), default.alias.unwrap_or(default.name));
    [Arg::new("level").long("level").value_name("LEVEL").help(help)]
        .into_iter()
        .chain(game.options.iter().map(flag))
}

fn flag(option: &GameOption) -> Arg {
    Arg::new(option.name)
        .long(option.name)
        .aliases(option.aliases)
        .value_name(if matches!(option.takes, Takes::Number(..)) { "N" } else { "LIST" })
        .help(format!("{}: {}", option.help, option.valid_values()))
}

/// The level and the games' own options, as they were typed.
#[derive(Default)]
pub struct GameFlags {
    pub level: Option<String>,
    pub options: Vec<(&'static str, String)>,
}

impl GameFlags {
    /// `game` at this level, with those of the options that it has.
    pub fn settings(&self, game: Entry) -> Result<Settings> {
        let settings = self
            .level
            .as_ref()
            .map_or(Ok(game.settings()), |level| game.settings().with_level(level))?;
        let options = self.options.iter().filter(|(name, _)| takes(game, name));
        Ok(settings.with_options(options.map(|(name, value)| (*name, value.as_str())))?)
    }
}

fn takes(game: Entry, option: &str) -> bool {
    game.description().options.iter().any(|declared| declared.name == option)
}

impl FromArgMatches for GameFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |name: &str| matches.try_get_one::<String>(name).ok().flatten().cloned();
        let options = CATALOGUE.iter().flat_map(|game| game.description().options);
        Ok(Self {
            level: given("level"),
            options: options
                .filter_map(|option| Some((option.name, given(option.name)?)))
                .collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

/// Which flags these are depends on the command, so they are added where that is declared.
impl Args for GameFlags {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
