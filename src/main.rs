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
    // Finding the time zone takes 2 ms, which can pass while the command is read.
    std::thread::spawn(store::Moment::now);
    let result = cli::parse().and_then(cli::run);
    store::waiting::stand_by_if_leaving();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(exit) => exit.report(),
    }
}
