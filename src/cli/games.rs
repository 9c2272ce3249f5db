//! Flags made from what each game says about itself.

use brain_games::text::{join, list};
use brain_games::{Description, Entry, GameOption, Settings, Takes};
use clap::{Arg, ArgMatches, Command};

use crate::exit::{Exit, Result};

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

pub fn settings(game: Entry, matches: &ArgMatches) -> Result<Settings> {
    let given = |name: &str| matches.get_one::<String>(name).map(String::as_str);
    let options = game
        .description()
        .options
        .iter()
        .filter_map(|option| Some((option.name, given(option.name)?)));
    let settings =
        given("level").map_or(Ok(game.settings()), |level| game.settings().with_level(level))?;
    settings.with_options(options).map_err(Exit::from)
}
