//! The command line. The games' subcommands are made from the catalogue.

mod commands;
mod completions;
mod errors;
mod help;
mod man;

use std::ffi::OsString;

use brain_games::text::{tr, translated};
use brain_games::{CATALOGUE, Entry, Settings};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::commands::explain::ExplainArgs;
use crate::commands::flags::{self, Everywhere, GameFlags, PlayArgs, Players};
use crate::commands::game::Level;
use crate::exit::{Exit, Result};
use crate::name::Name;
use commands::Command;
pub use commands::run;
use help::{EXAMPLES, whole as help_page};

const NAME_VARIABLE: &str = "BRAIN_GAMES_NAME";

#[derive(Parser)]
#[command(about = tr!("Brain games that explain every mistake. With no command, a menu opens"))]
#[command(name = "brain-games", bin_name = "brain-games", version, max_term_width = 80)]
#[command(override_usage = tr!("brain-games [COMMAND] [OPTIONS]"))]
#[command(after_help = tr!("Examples:\n{examples}", examples = translated(EXAMPLES)))]
struct Cli {
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    everywhere: Everywhere,
}

pub struct Invocation {
    pub task: Task,
    /// From `--name` or the environment.
    pub name: Option<Name>,
    pub players: Option<Players>,
    pub everywhere: Everywhere,
}

pub enum Task {
    Menu(PlayArgs),
    Game(Settings, Level, PlayArgs),
    Other(Command),
}

/// The whole definition: the games first, then the other commands.
pub fn command() -> clap::Command {
    let games = CATALOGUE.iter().map(|&game| flags::subcommand(game));
    with_negatives(Command::augment_subcommands(Cli::command().subcommands(games)))
}

/// Only this `game`, or without one only the other commands. Either is quicker to build than all.
fn command_for(game: Option<Entry>) -> clap::Command {
    with_negatives(match game {
        Some(game) => Cli::command().subcommand(flags::subcommand(game)),
        None => Command::augment_subcommands(Cli::command()),
    })
}

fn with_negatives(command: clap::Command) -> clap::Command {
    // A negative number is then a bad value, and gets the valid ones, not an unknown flag.
    let take_negatives = |command: clap::Command| {
        command.mut_args(|arg| {
            let takes_values = takes_values(&arg);
            arg.allow_negative_numbers(takes_values)
        })
    };
    take_negatives(command).mut_subcommands(take_negatives)
}

pub fn takes_values(arg: &Arg) -> bool {
    arg.get_num_args().map_or(arg.get_action().takes_values(), |count| count.takes_values())
}

pub fn parse() -> Result<Invocation> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    ExplainArgs::shield_minus_signs(&mut arguments);
    crate::language::follow_the_command(&arguments);
    let game = arguments.get(1).and_then(|first| brain_games::find(first.to_str()?));
    if game.is_none() {
        // Finding the time zone takes 2 ms, which can pass while the commands are defined.
        std::thread::spawn(crate::store::Moment::now);
    }
    // Help, a mistake or a game that comes after a flag takes the whole definition.
    let top = command_for(game)
        .try_get_matches_from(&arguments)
        .or_else(|_| command().try_get_matches_from(&arguments))
        .map_err(|error| errors::presentable(error, &arguments))?;
    let cli = Cli::from_arg_matches(&top)?;
    let mut name = top.get_one::<Name>("name");
    let task = match top.subcommand() {
        None => Task::Menu(cli.play),
        Some((subcommand, matches)) => {
            refuse_misplaced_flags(&top, subcommand)?;
            name = matches.try_get_one("name").ok().flatten().or(name);
            match brain_games::find(subcommand) {
                Some(game) => Task::Game(
                    GameFlags::from_arg_matches(matches)?.settings(game)?,
                    if matches.contains_id("level") { Level::Fixed } else { Level::Free },
                    PlayArgs::from_arg_matches(matches)?,
                ),
                None => Task::Other(Command::from_arg_matches(&top)?),
            }
        }
    };
    let name = name.cloned().map_or_else(name_from_environment, |name| Ok(Some(name)))?;
    let players =
        top.subcommand().map_or(&top, |it| it.1).try_get_one("players").ok().flatten().cloned();
    Ok(Invocation { task, name, players, everywhere: cli.everywhere })
}

/// The menu's flags would otherwise be ignored when a command follows them.
fn refuse_misplaced_flags(top: &ArgMatches, subcommand: &str) -> Result {
    let menu_flags = PlayArgs::augment_args(clap::Command::new(""));
    let is_given =
        |id: &str| id != "name" && top.value_source(id) == Some(ValueSource::CommandLine);
    let given = menu_flags.get_arguments().find(|flag| is_given(flag.get_id().as_str()));
    let Some(flag) = given.and_then(|flag| flag.get_long()) else { return Ok(()) };
    let has_it = |own: &clap::Command| {
        own.get_arguments().any(|arg| arg.get_long() == Some(flag) && !arg.is_hide_set())
    };
    Err(Exit::Usage(if command().find_subcommand(subcommand).is_some_and(has_it) {
        tr!("Put --{flag} after the command: brain-games {subcommand} --{flag}", flag, subcommand)
    } else {
        tr!("{subcommand} takes no --{flag}.", subcommand, flag)
    }))
}

fn name_from_environment() -> Result<Option<Name>> {
    let set = std::env::var_os(NAME_VARIABLE).filter(|name| !name.is_empty());
    let name = set.map(|name| name.to_string_lossy().parse()).transpose();
    name.map_err(|refusal| Exit::Usage(format!("{NAME_VARIABLE}: {refusal}")))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definition_is_consistent() {
        super::command().debug_assert();
    }
}
