//! `brain-games completions`: a script for the shell, made from the clap definition.

use std::io::{self, Write};

use clap_complete::Shell;

use crate::cli;
use crate::exit::Result;

pub fn run(shell: Shell) -> Result {
    // clap_complete panics if it cannot write, so it is not given stdout.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    Ok(io::stdout().write_all(&script)?)
}
