//! The `brain-games` program: parse, dispatch, exit.

mod cli;
mod commands;
mod console;
mod exit;
mod language;
mod name;
mod random;
mod reports;
mod store;
mod ui;

use std::process::ExitCode;

fn main() -> ExitCode {
    let result = cli::parse().and_then(cli::run);
    store::waiting::block_if_interrupted();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(exit) => exit.report(),
    }
}
