//! The `brain-games` program: parse, dispatch, exit.

mod cli;
mod commands;
mod console;
mod exit;
mod name;
mod play;
mod store;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::parse().and_then(commands::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(exit) => exit.report(),
    }
}
