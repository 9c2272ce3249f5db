//! `brain-games completions`: a script for the shell, made from the clap definition.

use std::io::{self, Write};

use brain_games::text::join;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use crate::cli;
use crate::exit::Result;

const PROGRAM: &str = env!("CARGO_BIN_NAME");

pub fn run(shell: Shell) -> Result {
    let mut program = with_files_only_for_paths(cli::command());
    // clap_complete panics if it cannot write, so it is not given stdout.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, PROGRAM, &mut script);
    let script = String::from_utf8_lossy(&script);
    let script = match shell {
        // Its bash script spells the hyphen in two ways, so no command's case would be reached.
        Shell::Bash => script.replace("brain__subcmd__games", "brain__games"),
        Shell::Fish => script.into_owned() + &arguments_for_fish(&program),
        _ => script.into_owned(),
    };
    Ok(io::stdout().write_all(script.as_bytes())?)
}

/// A shell offers file names for any value that it is told nothing about, such as a seed.
fn with_files_only_for_paths(command: Command) -> Command {
    let hinted = |arg: Arg| {
        let is_free = cli::takes_values(&arg) && arg.get_possible_values().is_empty();
        let is_unknown = is_free && arg.get_value_hint() == ValueHint::Unknown;
        if is_unknown { arg.value_hint(ValueHint::Other) } else { arg }
    };
    command.mut_args(hinted).mut_subcommands(with_files_only_for_paths)
}

/// clap_complete tells fish about flags only, and not about an argument such as a game's name.
fn arguments_for_fish(program: &Command) -> String {
    let takes_a_path = |arg: &Arg| arg.get_value_hint() == ValueHint::AnyPath;
    let line = |command: &Command| {
        let words = command.get_positionals().flat_map(Arg::get_possible_values);
        format!(
            "complete -c {PROGRAM} -n \"__fish_brain_games_using_subcommand {}\" -f -a \"{}\"\n",
            command.get_name(),
            join(words.map(|word| word.get_name().to_owned()), " ")
        )
    };
    program
        .get_subcommands()
        .filter(|it| !it.get_positionals().any(takes_a_path))
        .map(line)
        .collect()
}
